# What several pages draw: boards, lessons, matchboxes and charts.

## The board

cell-free = free
cell-outlined = outlined
cell-starred = starred
place-1 = top left
place-2 = top middle
place-3 = top right
place-4 = middle left
place-5 = centre
place-6 = middle right
place-7 = bottom left
place-8 = bottom middle
place-9 = bottom right
confirm-move = Play
nudge-left = One cell left
nudge-up = One cell up
nudge-down = One cell down
nudge-right = One cell right

## Lessons

lesson-title = Lesson { $number }
lesson-shape =
    { $moves ->
        [1] With this shape, { $mark } wins on the star.
       *[other] With this shape and the shaded cells open, { $mark } starts on the star and wins within { $moves } moves.
    }
lesson-position =
    { $moves ->
        [1] On this exact board, { $mark } wins on the star.
       *[other] On this exact board, { $mark } starts on the star and wins within { $moves } moves.
    }
lesson-final-board = { $mark } beat me with this board.
lesson-label = { $mark } holds { $held }. The star is on { $cell }.
board-label = The winner holds { $winner }. The loser holds { $loser }.

## Matchboxes

matchbox-used = My matchbox
matchbox-used-about = Each number is a move’s beads.

matchbox-caption =
    Move { $move } · { $beads ->
        [one] { $beads } bead
       *[other] { $beads } beads
    }
matchbox-mark = { $mark } holds cell { $cell }.
matchbox-beads =
    Cell { $cell } has { $beads ->
        [one] { $beads } bead
       *[other] { $beads } beads
    }.

## Charts

chart-games = Games played
curve-title = Games lost so far
curve-empty = No games yet. The line climbs each time I lose.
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
chart-as-table = Show it as a table

## Buttons that step through a game or a search

step-start = Start
step-back = ← Back
step-next = Next →
step-end = End
beads-moved = Beads: { $before } → { $now }
beads-moved-about = I played { $cell } from this box.
film-move = { $mark } plays { $cell }.
reward-win = Win
reward-draw = Draw
reward-defeat = Defeat
rewards-in-words = win { $win }, draw { $draw }, defeat { $defeat }
