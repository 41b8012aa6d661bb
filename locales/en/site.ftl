# Words that every page may need.

language = Language
language-name = English
# A comma, a full stop, or anything else for a space.
thousands-separator = ,
number = { $number }

menu = Menu
menu-play = Play
menu-memory = Memory
menu-analyse = Analyse
menu-race = Race
menu-arena = Arena
menu-records = Records
menu-class = Class
menu-me = Me

go-back = Go back
back-to-game = Back to the game
see-memory = See the lessons
offline = The server did not answer. Nothing is lost: try again.
health = The server is well.

wins = Wins
draws = Draws
losses = Losses

board = Board
board-size = { $width }×{ $height }, { $line } in a row
width = Width
height = Height
line = In a row

machine-shared = Shared machine
machine-mine = My own machine
machine-class = The class’s machine
machine-other = Another player’s machine

key-label = Host’s key
key-where = The server printed it when it started: it is the part of the sign-in link after “key=”.

## Clear and Undo

clear = Clear
clear-title = Clear the memory?
clear-question =
    { $lessons ->
        [one] { $lessons } lesson will go
       *[other] { $lessons } lessons will go
    }, counting every learner and board on this machine, and so will its learning curves. Scores stay, and you can undo this.
clear-yes = Yes, clear it
clear-no = No, keep it
clear-nothing-title = Nothing to clear
clear-nothing = This machine has not learned anything yet.
clear-not-yours = This machine is not yours to clear.
clear-own-instead = No key? A machine of your own needs none.
play-own-machine = Play my own machine
cleared-title = Memory cleared
cleared = Who are you? What is this game? I have forgotten every lesson.
undo = Undo the clear
undo-about =
    The latest clear took { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    }. Undo brings everything back, and keeps what was learned since.
undone-title = It all comes back to me
undone =
    The clear is undone. This machine has { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    } now.
