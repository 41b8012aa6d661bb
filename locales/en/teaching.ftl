# The memory page, training, the race, and memories that travel.

## The learning curve

plot-games = Games played
curve-title = Games the machine has lost so far
curve-empty = No games yet. The line will climb with each defeat, and level off as the machine learns.
curve-people =
    Against people: lost { $losses } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
curve-training =
    In training: lost { $losses } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
