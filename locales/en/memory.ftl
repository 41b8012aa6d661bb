# The memory page, and training.

## The memory page

memory-title = What { $name } knows
memory-play = Play it
memory-none = This opponent does not learn, so it has no memory. Choose one of the learners above.
memory-curve = The learning curve
memory-curve-about = Where the line is steep, the machine loses often. Where it is flat, it has stopped losing.
memory-table = The machine’s results so far
memory-table-people = Against people
memory-table-training = In training
memory-table-lessons = Lessons

proof-title = Can it still be beaten?
proof-complete = Hooray! It is proved unbeatable.
proof-about = These count every different game that you could still win. Zero would prove it unbeatable.
proof-zero-means = Zero is a proof: every move of yours was tried against every reply the machine might make, and you win none of those games. It holds for games begun with the memory as it is now.
proof-weakness = The machine begins as O. With luck the game goes { $line }, and you win.

lessons-none = It has nothing yet. Beat it or train it, and each lesson will be drawn here.
lessons-pages = Pages
taught-by-person = Taught by a person
taught-by-training = Learned in training
taught-by-import = Imported from a file
taught-by-old-site = Imported from the old site, which kept no moves
taught-replay = Replay the game

matchboxes-none = Play it or train it, and a matchbox will appear for each position that it meets.
matchboxes-about = Each box is one position, in which X began. The more beads a move has, the likelier it is to be drawn. Mirror images share their beads, and in a full box one dot stands for several.

## Training

train-title = Train it
train = Train
train-about = They take turns to begin. Training games are counted apart from people’s games.
train-not-yours = This machine is not yours to train.
train-own-machine = Train my own machine
sparring = Against
sparring-games = Games
hunter = Hunter
hunter-about = The Hunter reads the machine’s memory, and always aims for its likeliest defeat. When it sees none, it takes any cell.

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

error-does-not-learn = The opponent “{ $opponent }” does not learn, so it cannot be trained.
error-already-training = This machine is being trained already. Wait for that to end, or stop it on the memory page.
error-impossible-position = No game of tic-tac-toe can reach the position in this link.
