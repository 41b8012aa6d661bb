# Classes, their teachers and their pupils.

pupil-count =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
lesson-count =
    { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    }
win-count =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
save = Save
back-to-class = Back to the class

## Finding a class

classes-title = Teach one machine together
teach-a-class = Teach a class
teach-about = Pupils join with a code, and the projector shows the machine learning as they play.
class-name = Name of the class
class-unnamed = Our class
create-class = Create the class
for-pupils = For pupils
in-class = You are in the class “{ $class }”.
join-about = Your teacher shows a code. You need no e-mail and no password.
your-classes = Your classes
open-projector = Projector page
open-desk = Teacher’s page
sign-out = Sign out
sign-out-about = For a shared computer. You will need your private link to come back.
for-the-lesson = For the lesson
for-the-lesson-about = A plan for 45 minutes and a one-page worksheet, ready to print.
link-lesson-plan = Lesson plan
link-worksheet = Worksheet
link-answers = Answer key

## Who a player is

join-title = Join a class
join = Join
class-code = Code
join-either-code = The class’s code from the projector, or your personal code if you have played before.
you-are = You are { $name }.
not-me = Not me
not-me-about = Starts afresh as someone new. Only a personal code brings this player back.
name-and-code = My name and code
your-name = Your name
type-name = Type a name
redraw-name = Draw another name
name-is-public = Everyone on this server can see this name in the records.
personal-code = Personal code
personal-code-about = Type it on another device to carry on there, with your score and your machine. Keep it to yourself.
personal-code-none = Choose a name and you get a code, with which you can carry on later or on another device.
someone-else = Someone else?
resume = Carry on
leave-class = Leave “{ $class }”

## The projector

qr-label = A QR code that leads to the page for joining this class
unreachable = Only this computer can reach the server. To let pupils join, connect to their network and start it again with: oncebitten --lan
joining-locked = Joining is locked.
projector-lessons = lessons learned
projector-matchboxes = matchboxes in use
projector-games = games played
projector-ways = ways to win left
projector-paused = Paused.
projector-unbeatable-second = You taught it: no new game that you begin can beat it.
projector-unbeatable-first = You taught it: no new game that it begins can beat it.
projector-machines = Unbeatable machines: { $unbeatable } of { $machines }
projector-leader = The ways to win and the curve are those of the machine that has come furthest: { $name }’s.
projector-leader-unnamed = The ways to win and the curve are those of the machine that has come furthest.
projector-ranking = Best teachers
projector-waiting = Waiting for pupils…
projector-welcome = Welcome!
newest-by-pupil = Newest lesson, taught by { $name }
newest-by-someone = Newest lesson, taught by a guest
newest-by-training = Newest lesson, from training
newest-by-import = Newest lesson, from a file

## The teacher's page

desk-private = Teacher’s page: keep it off the projector
pause = Pause play
unpause = Paused: carry on
lock = Lock joining
unlock = Locked: let pupils join
saved = Saved.
desk-settings = The game
desk-opponent-about = Rote lasts a class a few minutes. The Learner is unbeatable after about 15 defeats. On large boards, choose the Planner.
opponent-up-to = { $name } (up to { $side }×{ $side })
pupils-begin = Pupils begin
desk-address = Address for pupils
desk-address-about = This computer is on several networks. Pick the one that the pupils’ devices are on.
desk-machine-each = One machine for each pupil
desk-typed-names = Pupils may type their own names
desk-ranking = Show the ranking
desk-hints = Allow hints and analysis
desk-hints-about = The server refuses them to pupils while this is off, but a pupil who opens a private window is a stranger, and gets round it.
download-results = Download the results (CSV)
has-left = has left
desk-new-name = New name (empty draws one)
rename = Rename
remove-pupil = Remove from the class
remove-pupil-about = Their name and results go. The lessons they taught stay.
desk-memory = Lessons and training
desk-export = Export
desk-clear = Clear or undo
desk-machines-each = Pupils are playing their own machines, which you reach by their names in the list. This one waits as it was.
desk-keeping = Keeping and deleting
private-link = Your private link
private-link-about = It makes any browser this class’s teacher. Bookmark it, and show it to no pupil.
delete-class = Delete the class
delete-class-about = This deletes every pupil’s name, code and results, and the class’s machines. It cannot be undone.
delete-class-yes = Delete the class and all its data

## Records

records-about = Those who have taught the most lessons come first. Practice games never count, and the scores are for fun: a game that is left unfinished is not counted.
records-hidden = Your teacher has hidden the ranking. These are your own results.
records-empty = Nobody has finished a game yet.
records-you = (you)
records-higher = Higher places
records-lower = Lower places
column-name = Name
column-opponent = Opponent
column-lessons = Lessons taught
# What spreadsheets split on where this language is spoken: a comma or a semicolon.
csv-separator = ,

## Refusals

error-unknown-code = No class has that code. Look at the projector, and try again.
error-unknown-personal-code = Nobody has that personal code. Your teacher can look yours up.
error-no-such-class = There is no such class. Perhaps it has been deleted.
error-members-only = Only a class’s teacher and pupils can see its pages. If it is your class, join it first.
error-unknown-pupil = This class has no such pupil.
error-locked = The teacher has locked this class. If you were in it, use your personal code.
error-class-full = This class is full. The limit is { $limit } pupils.
error-too-many-classes = This server is full. The limit is { $limit } classes: delete an old one first.
error-paused = Your teacher has paused the game. Look at the front! Nothing is lost.
error-no-hints = Your teacher has switched hints and analysis off for now.
error-in-a-class = While you are in a class, you play only the machine that your teacher chose.
error-human-opponent = A class needs a machine to play against, not a second player.
error-no-typed-names = In this class, only the teacher types names.
error-empty-name = A name needs at least one character that can be seen.
error-long-name = That name is too long. The limit is { $limit } characters.
error-name-taken = Another pupil in this class has that name.
