# Replays, analysis, the search tree, the arena and the race. $mark, $mover and the like are X or O.

## The replay

replay-title = Replay
replay-start = Press Next to see each move.
replay-no-moves = This game has no moves yet.
replay-move = Move { $number }: { $mark } takes { $cell }
replay-players-move = The player chose this move.
replay-no-reason = I forgot why I made this move.
replay-moves = The moves
replay-mistake = A mistake!
replay-mistake-tag = mistake
replay-stars = Look for ★ on the board.
replay-thrown-away = The game was lost at move { $number }.
replay-draw-to-loss =
    { $mark } was safe. After { $cell }, { $mark } can be beaten. { $count ->
        [1] Only { $held } was safe.
       *[other] These were safe: { $held }.
    }
replay-win-to-draw =
    { $mark } had a sure win. After { $cell }, it is only a draw. { $count ->
        [1] Only { $held } kept the win.
       *[other] These kept the win: { $held }.
    }
replay-win-to-loss =
    { $mark } had a sure win. After { $cell }, { $mark } can be beaten. { $count ->
        [1] Only { $held } kept the win.
       *[other] These kept the win: { $held }.
    }
replay-flawless = Nobody made a mistake.
replay-slips = Nobody lost, but there were mistakes. Find them in the list.
replay-lost-from-the-start = The loser made no mistake. On this board, whoever begins can always win.
replay-analyse = Explore this board

## Analysis

analyse-title = Explore a board
analyse-how = Tap cells. You move for both sides.
analyse-to-move = { $mark } to move.
analyse-can-win = { $mark } to move. { $mark } has a sure win.
analyse-can-draw = { $mark } to move. With no mistakes, it is a draw.
analyse-must-lose = { $mark } to move. With no mistakes, the other side wins.
analyse-won = { $mark } has won.
analyse-drawn = The game is a draw.
analyse-values = Each cell shows what { $mark } gets by taking it, if nobody slips.
# These four are written inside a cell: keep them short.
analyse-win = Win
analyse-draw = Draw
analyse-loss = Loss
analyse-distance = in { $moves }
analyse-cell-wins =
    Cell { $cell } wins in { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
analyse-cell-draws =
    Cell { $cell } draws in { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
analyse-cell-loses =
    Cell { $cell } loses in { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
analyse-take-back = Take back
analyse-start-again = Start again
analyse-play-on = Practise from here as { $mark } against { $name }
analyse-opinions = What would each robot play as { $mark }?
analyse-memories = The learners use what they learned ({ $machine }). Each robot explains its first choice.
analyse-any-cell = It might pick any free cell.
analyse-many-cells =
    { $count ->
        [one] It picks among { $count } cell.
       *[other] It picks among { $count } cells.
    }
analyse-cells =
    { $count ->
        [1] It plays { $cells }.
       *[other] It picks one of { $cells }.
    }
analyse-let-it-move = Play on against { $name }
analyse-see-search = See its search

## The search tree

search-title = How { $name } searches
search-opponent = Robot
search-pruning = Pruning
search-on = On
search-off = Off
search-step = Step { $step } of { $steps }
search-finish-branch = Finish branch
search-next-cut = Next cut
search-begin = { $mover } wants the highest score. It tries its moves one by one.
search-try = What if { $moved } takes { $cell }? What could { $mover } do then?
search-try-last = What if { $moved } takes { $cell }? How good is that board?
search-won = { $moved } has a line. This board scores { $score }.
search-drawn = The board is full: a draw. It scores { $score }.
search-horizon = I look no further, and count the open lines. This board scores { $score }.
search-highest = { $mover } has tried every move here. It takes the highest score: { $score }.
search-lowest = { $mover } has tried every move here. It takes the lowest score: { $score }.
search-cut-alpha =
    Cut! Here { $moved } gets { $reached } at most. It is sure of { $bound } already. So I skip { $count ->
        [1] cell { $cells }.
       *[other] cells { $cells }.
    }
search-cut-beta =
    Cut! Here the score is { $reached } or more. { $moved } can keep it to { $bound }. So I skip { $count ->
        [1] cell { $cells }.
       *[other] cells { $cells }.
    }
search-done =
    Done! The best score is { $score }. { $count ->
        [1] { $mover } plays { $cells }.
       *[other] { $mover } picks one of { $cells }.
    } Press Start to watch.
search-needless-win = Cell { $cells } wins at once. I need no search.
search-needless-block = I must block cell { $cells }. I need no search.
search-level-root = The position
search-level-highest = { $mark } wants the highest
search-level-lowest = { $mark } wants the lowest
# These are written beside a small board: keep them short.
search-root = Now
search-move = { $mark } at { $cell }
search-cut = ✂ cut
search-waiting = not yet
search-chosen = ★ best
search-cuts = ✂ { $count } cut
search-below = { $count } below
search-reading = How to read the tree
search-scores-lookahead = The large number is a position’s score: the lines still open to { $chooser }, minus those still open to { $other }.
search-scores-perfect = The large number is a position’s score. It is above 0 if { $chooser } wins, below 0 if { $chooser } loses, and 0 for a draw. The sooner the win or loss, the further it is from 0.
search-window = Alpha (α) is the score that { $chooser } is already sure of. Beta (β) is the score that { $other } can already hold it down to. Once they meet, the other moves cannot matter, and are cut: that is pruning. A score with ≤ or ≥ is only a limit.
search-ties = At the top, Perfect keeps α one below its best score, so that it finds every move that ties for best.
search-unpruned = With pruning off, α and β stay infinite, and every move is tried.
search-open = Choose a board in the tree to open the moves below it.
search-counts = Positions visited
search-counts-which = Search
search-with = With pruning
search-without = Without pruning
search-counts-here = This search
search-counts-textbook = Textbook search of the empty board
search-counts-about = Pruning never changes the choice: it only saves work. The textbook search asks only “win, draw or loss?” and needs just one best move, so it cuts more than Perfect does.
search-change-position = Set up another board
error-search-board = The search is drawn only on the 3×3 board. On larger boards the tree is far too big.
error-search-over = This game is over, so there is no move to search for.

## The arena

arena-title = The arena
arena-about =
    Every robot plays every other on { $board }. Each begins { $games ->
        [one] { $games } game
       *[other] { $games } games
    }. A win is two points. A draw is one.
arena-ranking = Ranking
arena-opponent = Robot
arena-points = Points
arena-learns = learns
arena-seed = Seed
arena-seed-about = The seed decides every lucky guess. The same seed gives the same table.
arena-run = Play the games
arena-learners = The learners begin with an empty memory and learn as they go. Your own robots are not used, and learn nothing here.
arena-hurried = To keep the wait short on this board, Deep searches only a twentieth of its usual positions, and Network a fiftieth. They are stronger in a real game.
arena-cross = Who beat whom
arena-cross-about = Each cell gives wins–draws–losses for the row’s robot when it begins. Read down a column to see the games in which that robot moves second.
arena-begins = Begins

## The race

race-title = Who learns best?
race-winner =
    { $names } wins! It lost { $losses } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } against { $partner }.
race-tie =
    A tie: { $names }. Each lost { $losses } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } against { $partner }.
race-cut-short =
    Games on this board are slow, so the race stopped after { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
race-unbeatable = Unbeatable by game { $games }
race-beatable =
    { $ways ->
        [one] { $ways } way
       *[other] { $ways } ways
    } left to beat it
race-chart = Games lost so far
race-about = The lower and flatter the line, the better. Each learner starts from nothing on the same board ({ $board }), against the same partner. They are copies, so no memory is changed.
race-larger-board = Only these learners play this board, and no proof is computed on it.
race-again = Race again
error-too-slow-to-race = The robot “{ $opponent }” thinks too long on a { $board } board to take part in a race.
analyse-values-exactly = That is the result if both sides then play perfectly. The number counts the moves of both sides to the end, with this one.
arena-other = Another size or seed
race-guess = Each robot starts with an empty memory. Who will lose the fewest games?
race-start = Start the race
race-running = They’re off! The lowest line is winning.
race-skip = Skip to the end
race-another = Another race
race-lap = Game { $game } of { $games }
race-lost = lost
race-best = ★ best
race-habits = Planner has a head start. When it wins, it is by built-in habits, not by learning alone.
lab-title = The lab
lab-race = Race and arena
lab-race-about = See who learns fastest, and who plays best.
lab-arena = Arena
lab-analyse = Explore a board
lab-analyse-about = Which moves win? Try any board.
lab-search = Search
lab-search-about = Watch a robot think ahead.

## The exam

exam-take = Exam
exam-title = An exam for { $name }
exam-about = An exam shows how good I am. I learn nothing from it.
exam-running = I am playing { $examiner }…
exam-finished = I won { $wins } of { $games } against { $examiner }
exam-another = Another exam
exam-outdated = This is the exam of my earlier self. I have played more since it began.
exam-again = Examine me as I am now
exam-examiner = Examiner
exam-search = Thinking ahead
exam-search-on = As usual
exam-search-quick = A little
exam-search-off = Not at all
exam-start = Start
exam-how = A frozen copy of the robot plays another that never learns. They take turns to begin. On a board of more than 16 cells, each pair of games starts from the same two random marks. The same exam gives the same result until the robot learns something.
error-no-candidate = Only a robot can sit an exam. Pick one.
score-training = Training score
score-exam = Exam score
score-ways = Ways to beat it, going first
score-other-seat = Ways to beat it going second: { $ways }.
score-untrained = Not trained
score-about = A score is the games not lost, out of 100.
exam-defeats = Replay a game that I lost
exam-game = Game { $number }
exam-more-defeats = And { $count } more
