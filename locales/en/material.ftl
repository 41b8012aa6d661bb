# The lesson plan and the worksheet. The worksheet must fit on one A4 page.
# The engine supplies $all and $pruned (positions searched), $times (their ratio),
# and $ways and $perfect (the ways to beat Human-like and Perfect).

## The lesson plan

plan-link = Lesson plan
plan-title = How does a machine learn? A 45-minute lesson
plan-about = For ages 11 and up, with no programming. By the end, pupils can tell memorising from generalising, tell rules from search, and say why a proof is worth more than many games. You need a projector, a device for each pupil or pair, and a worksheet for each pupil.
plan-before = Before the lesson
plan-before-text = Print the worksheet. Create a class, and keep its settings: the whole class teaches one machine, Rote, and pupils begin. Put the class’s projector page on the screen, and check that one phone can join. Create the class here:
plan-minutes = { $from }–{ $until } min
plan-do = Do
plan-ask = Ask
plan-hear = Listen for
plan-join = Join
plan-join-do = Say that the machine knows the rules and nothing else, and learns only when it loses. Pupils scan the QR code on the projector, or type the class’s code here:
plan-join-ask = How many times must we beat it before nobody can?
plan-join-hear = Any guess. Write a few on the board, to check later.
plan-beat = Beat it
plan-beat-do = Everyone plays and tries to win. After a win, pupils press Play again and try the very same moves. On the projector, watch the lessons rise and the ways to win fall. If the class is stuck, let pupils press “Show me a weakness”. Then press “Pause play”.
plan-beat-ask = Why did your trick stop working? Why is it harder to win, even with a trick that you never used?
plan-beat-hear = It stores each loss and avoids it. We all teach the same machine, so one pupil’s win is a lesson against everyone.
plan-read = Read its memory
plan-read-do = On your teacher’s page, press “Lessons and training” to open the machine’s memory. Choose one lesson, and let a pupil explain its board and its star. Replay a game that it lost, and find the move that threw it away. Pupils do task 1. Your classes are listed here:
plan-read-ask = Where is the machine’s knowledge? What would happen if we pressed Clear?
plan-read-hear = It is all in this list. The program never changed, only its data. With an empty list it is a beginner again.
plan-race = Memorising against generalising
plan-race-do = Pupils do task 2. Then show Learner: beat it once along a row, and try the same on another row. Let pupils predict which learner will be unbeatable first, and run the race:
plan-race-ask = Why does Learner need so many fewer defeats than Rote?
plan-race-hear = Rote remembers whole positions. Learner keeps only the cells that mattered, so one lesson fits many positions that it has never seen.
plan-search = Rules against search
plan-search-do = Play one game against Blocker, read its reasons aloud, and beat it with two threats at once. Pupils do task 3. Then open Lookahead’s search: press Start, Next a few times, and Next cut. Switch pruning off and compare the counts:
plan-search-ask = Neither of these machines learns. Where do their good moves come from? Why is it safe to cut a branch?
plan-search-hear = A person wrote Blocker’s rules. A search tries moves and answers before it chooses. One good answer is enough to rule a move out, so a full search needs only { $pruned } of the { $all } positions.
plan-proof = What “proved” means
plan-proof-do = Go back to the projector page. If ways to win are left, resume play and hunt them down together. Compare the result with the first guesses. Pupils do task 4. To finish, show that every first move leads to a draw:
plan-proof-ask = Nobody has won for a while. Does that show that the machine is unbeatable?
plan-proof-hear = No: we may have missed a trick. Human-like seems strong, yet there are { $ways } ways to beat it. The proof tries every move of ours against every move that the machine might choose. Only a count of 0 proves it, and only for the order of play that was counted: let the machine begin, and it has more to learn.
plan-more = If there is time
plan-more-text = Play Planner on 15×15 with five in a row. It still learns, but there are far too many games to check them all, so nothing is proved. Ask what that means for machines that drive cars or read X-rays.

## The worksheet

sheet-link = Worksheet
sheet-answers-link = Answer key
sheet-print = Print this page from your browser, on A4.
sheet-title = How does a machine learn?
sheet-answers-title = How does a machine learn? Answer key
sheet-name = Name:
sheet-board-label = X holds { $crosses }. O holds { $noughts }.
sheet-cells = The cells’ numbers
sheet-cells-label = The cells are numbered from 1 to 9, row by row.
sheet-rules = Follow a rule
sheet-rules-text = You are X, and it is your move. Write a cell that fits each rule.
sheet-block = Block O’s line:
sheet-fork = Make two threats:
sheet-learning = Memorise or generalise?
sheet-learning-text = Two machines play O, and each has lost only the first game below. Rote remembers each whole position of that game, also turned or mirrored. Learner remembers the winning shape, also turned, mirrored or slid along. Who has learned to block X on the other boards: Rote, Learner, both or neither?
sheet-defeat = Lost to 1, 5, 2, 9, 3
sheet-who-blocks = Who blocks?
sheet-both = Both
sheet-neither = Neither
sheet-why-fewer = Which machine needs fewer defeats to become unbeatable, and why?
sheet-why-fewer-answer = Learner. One shape fits many positions, even those that it has never seen.
sheet-search = Search ahead
sheet-search-text = X has three moves. After each, both sides play their best. Write “X wins”, “Draw” or “O wins”.
sheet-x-to-move = X is to move
sheet-x-takes = X takes { $cell }:
sheet-x-wins = X wins
sheet-draw = Draw
sheet-o-wins = O wins
sheet-pruning = A full search visits { $all } positions, or { $pruned } if it skips moves that cannot matter. About how many times fewer is that? Which moves could X skip above?
sheet-pruning-answer = About { $times } times fewer. X can skip both others once it sees that the first move wins.
sheet-proof = Prove it
sheet-proof-text = Two machines each play 100 games and lose none. Then a computer checks every possible game in which you begin. Ways to beat Human-like: { $ways }. Ways to beat Perfect: { $perfect }.
sheet-proved = Which machine is proved unbeatable? Why were 100 games not enough to tell?
sheet-proved-answer = Only Perfect. A hundred games can miss a rare trick; a proof checks every game.
