# The memory page, and training.

## The memory page

memory-title = What { $name } knows
memory-play = Play
memory-none = This robot never learns, so it has no memory. Pick a learner above.
memory-curve = My learning curve
memory-curve-about = Steep: I lose a lot. Flat: I have stopped losing.
memory-table = The robot’s results so far
memory-table-people = Against people
memory-table-training = In training
memory-table-lessons = Learned

proof-title = Can you still beat me?
proof-complete = I’m unbeatable. It is proved!
proof-weakness = I begin as O. With luck the game goes { $line }, and you win.

lessons-none = No lessons yet. Beat me, and they will show here.
lessons-pages = Pages
taught-by-person = Taught by a person
taught-by-training = Learned in training
taught-by-import = Imported from a file
taught-by-old-site = Imported from the old site, which kept no moves
taught-replay = Watch the game

matchboxes-none = Play me! I open a matchbox for each board I meet.
matchboxes-about = One box for each board. More beads mean I pick that move more often. In a full box, one dot stands for several beads.

## Training

train-title = Train me
train = Train
train-about = I play practice games against another robot, and learn from them. We take turns to begin. These games are counted apart from people’s games.
train-not-yours = You cannot train this robot.
train-own-machine = Train my own robot
sparring = Against
sparring-games = Games
hunter = Hunter
hunter-about = Hunter reads my memory, and always aims at my weakest spot. If I have none, it takes any cell.

run-running = Training…
run-finished = Training is done
run-stopped = Training was stopped
run-cleared = Training stopped, because the memory was cleared
run-failed = Training stopped, because the server could not go on
run-games =
    { $name } has played { $played } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } against { $partner }.
run-results = It won { $wins }, drew { $draws } and lost { $losses }.
run-lessons =
    It stored { $count ->
        [one] { $count } new lesson
       *[other] { $count } new lessons
    }.
run-matchboxes =
    It opened { $count ->
        [one] { $count } new matchbox
       *[other] { $count } new matchboxes
    }.
run-stop = Stop training
run-watch = Keep this page up to date
run-unwatch = Stop updating this page

## What can go wrong

error-does-not-learn = The robot “{ $opponent }” does not learn, so it cannot be trained.
error-already-training = This robot is being trained already. Wait for that to end, or stop it on the memory page.
error-impossible-position = No game of tic-tac-toe can reach the position in this link.
trains-another = I am training on something else. Go and watch.
ways-you-first = Ways to win if you begin
ways-machine-first = Ways to win if I begin
unbeatable = Unbeatable!
show-weakness = Show me a weak spot
transfer-title = Save or load a memory
rewards-now = Beads:
rewards-keep = Use these
rewards-keep-about = They count from its next game. Compare some first:
method-menace = This is reinforcement learning. The beads are my policy, and each game’s reward changes them.
memory-shipped = Its training is over. It learns nothing from your games.
