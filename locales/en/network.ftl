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
