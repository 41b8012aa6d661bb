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
