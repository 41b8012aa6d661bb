# The neural network: what is said of its weights, and its pages.

itself = Itself
panel-studied =
    { $lessons ->
        [one] { $lessons } game studied
       *[other] { $lessons } games studied
    }
projector-studied =
    { $count ->
        [one] game studied
       *[other] games studied
    }
run-studied =
    Its weights learned from { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
added-weights =
    Took over weights that learned from { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
ending-weights = Ouch! My weights have shifted a little. That trick may still work again.
network-looked = Where I looked
network-looked-about = Next best: { $cells }.
per-cent = { $number }%
cares-title = What I care about
cares-own = Making my row longer
cares-yours = Blocking your row
cares-row = { $marks } in a row
cares-at-first = At first: { $number }%.
cares-about = I am shown only this row. The bar is how much I want its yellow ends. The dashes are where I began.

## Watching it teach itself, and playing its earlier selves

lab-network = Neural network
lab-network-about = It knows only the rules. Watch it teach itself.
network-title = Watch me teach myself
network-newborn = My weights are random. Nobody will show me a good move.
network-start = Teach yourself!
network-play = Play me now
network-game = Me against me, right now
network-game-won = { $mark } won on move { $moves }.
network-game-drawn = A draw.
network-exams = My exams
network-points = Points out of 100
network-alone = Only what I learned
network-with-search = With built-in thinking ahead
network-ways = Ways left to beat me: { $ways }.
network-how = In self-play it searches before each move, and then shifts its weights towards what the search found. The game shown is played by the weights alone. Each exam has { $games } games, with two points for a win and one for a draw. The dashed line adds a short search, which is built in, so it starts higher.
selves-title = Play my younger selves
selves-age = Games studied
selves-missing = I kept no copy from game { $wanted }. This is me after game { $age }.
selves-heat = Where I want to move
selves-heat-example = Say you had played like this. The more orange a cell, the more I want it.
selves-heat-about = This was the board at my last turn. The more orange a cell, the more I want it.
selves-favourite = Favourite: { $cell }, { $number }%
selves-how = A copy of the weights is kept after 10, 100, 1,000 and 10,000 games. Here they all play without thinking ahead, so every difference between them was learned. These games do not score or teach.
network-see-exams = When I play myself, each win is also a defeat. Only exams show how good I am.

## Reinforcement learning, and the loss

method-network = This is reinforcement learning. I learn a policy (which move to try) and a value (who is winning).
loss-title = My loss: how wrong I am
loss-chart = Loss × 100
loss-policy = Policy: which move to try
loss-value = Value: who is winning
loss-about = Training pushes the loss down. It never reaches 0, because my games get harder as I improve.
