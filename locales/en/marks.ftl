# The markbook, a run's results, and the teacher's own questions.

## The markbook

column-id = Id
column-total = Total
column-out-of = Out of
out-of = out of { $total }
count-of = { $count } of { $all }
goals-met = Goals met
to-mark = To mark: { $count }
earlier-runs = ← Earlier
later-runs = Later →
markbook-legend = A mark is the exit ticket’s right answers. ★ goals met · blank: absent · – no ticket answered · ? still to mark. A total counts only what has a mark.
download-workbook = Download (Excel)
download-for = CSV for { $system }

## One run

how-it-went = How it went
other-questions = Other questions
own-boards = Each pupil has a board from their own game.
took-no-part = Took no part: { $pupils }
written-answers = Written answers
mark-answers = Mark the answers
mark-right = { $name }: right.
mark-wrong = { $name }: not right.
they-answered = Their answer:
correct-hands = Correct the hands
column-mark = Mark out of { $total }
column-of-try = Try { $number }: { $what }
column-guess = Guess
column-entry = Entered cards
column-ways-first = Ways to beat it, going first
column-ways-second = Ways to beat it, going second
column-points = Points
column-place = Place
goal-name-one-seat = Unbeatable from one seat
goal-name-both-seats = Unbeatable from both seats
goal-name-fewest = Unbeatable with the fewest cards

## The teacher's own questions

edit-questions = Edit the questions
ticket-of = Exit ticket: { $activity }
ticket-about = Changes apply the next time that you start or set this activity. Limits: { $questions } questions, { $text } characters in a question, { $answer } in a written answer.
edit-question = Edit
add-choice = Add a choice question
add-written = Add a written question
is-written = A written answer, which you mark
question-text = The question
question-options = The options. Tick the right one.
option-number = Option { $number }
option-is-right = Option { $number } is right
question-why = What pupils read afterwards (optional)
question-cancel = Cancel
remove-this-question = Remove this question
restore-questions = Bring back the built-in questions
copy-questions = Copy to my other classes
copy-questions-about = This replaces their questions for this activity.
copy-questions-yes = Copy the questions
did-copy = You copied the questions.
did-copy-nothing = Nothing was copied. Tick a class first.

## Refusals

error-answer-changed = That answer has changed since this page was shown. Read it again.
error-empty-text = Write something first.
error-long-text = That is too long. The limit is { $limit } characters.
error-option-count = A choice needs from 2 to { $limit } options.
error-twin-options = Two options are the same.
error-no-right-option = Tick the right option. It cannot be an empty one.
error-ticket-full = The ticket has too many questions. The limit is { $limit }.
error-last-question = A ticket needs one question at least. Add another first.
