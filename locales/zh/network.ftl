# The neural network: what is said of its weights, and its pages.

itself = 它自己
panel-studied = 研究过 { $lessons } 局
projector-studied =
    { $count ->
       *[other] 研究过的棋局
    }
run-studied = 它的权重从 { $count } 局棋里学到了东西。
added-weights = 沿用了从 { $count } 局棋里学到的权重。
ending-weights = 哎呀！我的权重变了一点点。这招也许还管用。
network-looked = 我看了哪里
network-looked-about = 其次是：{ $cells }。
per-cent = { $number }%
cares-title = 我在意什么
cares-own = 接长我的棋子
cares-yours = 挡住你的棋子
cares-row = { $marks } 子相连
cares-at-first = 一开始：{ $number }%。
cares-about = 只给我看这一排棋子。长条表示我有多想下在两头的黄格里，虚线是我一开始的样子。

## Watching it teach itself, and playing its earlier selves

lab-network = 神经网络
lab-network-about = 它只懂规则。看它怎样自学。
network-title = 看我自学
network-newborn = 我的权重是随机的。没有人会教我好棋。
network-start = 开始自学！
network-play = 和现在的我下
network-game = 此刻，我和我下
network-game-won = { $mark } 在第 { $moves } 步赢了。
network-game-drawn = 平局。
network-exams = 我的考试
network-points = 得分（满分 100）
network-alone = 只靠学到的
network-with-search = 加上内置的推算
network-ways = 还能赢我的下法：{ $ways } 种。
network-how = 自己和自己下时，它每步之前先搜索，再把权重朝搜索的结果挪一点。这里显示的棋局只凭权重下成。每场考试 { $games } 局，赢一局得两分，平一局得一分。虚线加上了内置的简短搜索，所以起点更高。
selves-title = 和从前的我下
selves-age = 研究过的局数
selves-missing = 我没有保留第 { $wanted } 局时的副本。这是第 { $age } 局之后的我。
selves-heat = 我想下在哪里
selves-heat-example = 假如你这样下。格子越橙，我越想下。
selves-heat-about = 这是我上一步之前的棋盘。格子越橙，我越想下。
selves-favourite = 最想：{ $cell }，{ $number }%
selves-how = 下完 10、100、1,000 和 10,000 局时，各留一份权重。在这里它们都不往后推算，所以彼此的差别全是学来的。这些棋局不计分，也不用来学习。
network-see-exams = 我和自己下时，每赢一局也就输了一局。只有考试才能看出我有多厉害。

method-network = 这是强化学习。我学的是策略（该试哪一步）和价值（谁占上风）。
loss-title = 我的损失：我错得有多厉害
loss-chart = 损失 × 100
loss-policy = 策略：该试哪一步
loss-value = 价值：谁占上风
loss-about = 训练会让损失下降。它不会降到 0，因为我越强，棋局也越难。
