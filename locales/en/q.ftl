# Q-learning, for students of 15 and up, and so in the textbooks’ terms.

opponent-q = Q
opponent-q-about = I give each move a value. Each game moves my values a little.
opponent-q-detail = Q uses tabular Q-learning. Every value starts at 0. The reward is 1 for a win, 0 for a draw and −1 for a defeat. Against people, and in the proof, it takes a move with the highest value. Only in training does it explore. Built in are the rules, and that a turned or mirrored board is the same board. It can lose the same way twice.
reason-highest-value = I take { $cell }. Its value is { $value }, and none is higher.
method-q = This is reinforcement learning. A move’s value is the reward that it is expected to bring. The policy is to take the highest.
lab-q = Q-learning
lab-q-about = Watch a reward flow back through a game. For ages 15 and up.
panel-states =
    { $lessons ->
        [one] { $lessons } position
       *[other] { $lessons } positions
    }
projector-states =
    { $count ->
        [one] position valued
       *[other] positions valued
    }
run-states = New positions in its table: { $count }.
added-states = Took over a table of values. Positions: { $count }.
ending-values = Ouch! A reward of −1. I have updated my values.
q-values = My values
q-values-about = Each number is a move’s value.
q-cell = Cell { $cell }: { $value }.
q-updates = The latest game, from its end
q-rule = New value = old + step size × (reward + discount × best next value − old)
q-update = Move { $number }: { $old } → { $new }
q-update-last = The game ended. Reward: { $reward }. So: { $sum }
q-update-earlier = Best value at my next turn: { $next }. So: { $sum }
q-table = The table
q-table-empty = Every value is still 0. Play me, or train me.
q-table-about = Values run from −1 (defeat) to 1 (win). I pick one of the yellow cells.
dials-title = Dials
dial-exploration = Exploration (ε)
dial-exploration-about = The share of my moves in training that are random.
dial-step = Step size (α)
dial-step-about = How far one game moves a value.
dial-discount = Discount (γ)
dial-discount-about = What a reward is worth one move earlier.
dials-keep = Set the dials
error-has-no-dials = The robot “{ $opponent }” has no dials.
error-bad-fraction = “{ $name }” must be a number from 0 to 1, like 0.25, and not “{ $value }”.
