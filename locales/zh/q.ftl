opponent-q = Q
opponent-q-about = 我给每一步一个价值。每下一局，价值就变一点。
opponent-q-detail = Q 使用表格型 Q 学习。所有价值都从 0 开始。赢的奖励是 1，平局是 0，输是 −1。和人下棋以及在证明中，它总走价值最高的一步；只有训练时才探索。内置的是规则，以及旋转或翻转后的棋盘算同一个棋盘。它可能以同样的方式输两次。
reason-highest-value = 我走 { $cell }。它的价值是 { $value }，没有更高的了。
method-q = 这是强化学习。一步棋的价值，就是预计它能带来的奖励。策略是选价值最高的一步。
lab-q = Q 学习
lab-q-about = 看奖励怎样从终局传回开局。适合 15 岁以上。
panel-states = { $lessons } 个局面
projector-states =
    { $count ->
       *[other] 有价值的局面
    }
run-states = 表里新增 { $count } 个局面。
added-states = 沿用了一张价值表，共 { $count } 个局面。
ending-values = 哎哟！奖励是 −1。我更新了我的价值。
q-values = 我的价值
q-values-about = 每个数是一步棋的价值。
q-cell = 第 { $cell } 格：{ $value }。
q-updates = 最近一局，从终局往回看
q-rule = 新价值 = 旧价值 + 步长 ×（奖励 + 折扣 × 下一步的最高价值 − 旧价值）
q-update = 第 { $number } 步：{ $old } → { $new }
q-update-last = 棋局结束，奖励是 { $reward }。所以：{ $sum }
q-update-earlier = 下一回合的最高价值是 { $next }。所以：{ $sum }
q-table = 价值表
q-table-empty = 所有价值都还是 0。和我下一局，或者训练我吧。
q-table-about = 价值从 −1（输）到 1（赢）。我会选一个黄色的格子。
dials-title = 旋钮
dial-exploration = 探索率（ε）
dial-exploration-about = 训练时随机走棋的比例。
dial-step = 步长（α）
dial-step-about = 一局棋能让价值变多少。
dial-discount = 折扣（γ）
dial-discount-about = 奖励往前传一步后还剩多少。
dials-keep = 设定旋钮
error-has-no-dials = 机器人“{ $opponent }”没有旋钮。
error-bad-fraction = “{ $name }”必须是 0 到 1 之间的数，比如 0.25，不能是“{ $value }”。
