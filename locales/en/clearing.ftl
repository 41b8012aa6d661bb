# Clear and Undo.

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
