# This is a model-made translation into Simplified Chinese.

memory-title = { $name }学会了什么
memory-play = 下棋
memory-none = 这个机器人不会学习，所以没有记忆。在上面选个会学习的吧。
memory-curve = 我的学习曲线
memory-curve-about = 线很陡：我常常输。线变平：我不再输了。
memory-table = 机器人到目前的成绩
memory-table-people = 和人下
memory-table-training = 训练中
memory-table-lessons = 已学到

proof-title = 你还能赢我吗？
proof-complete = 我不可战胜。已经证明啦！
proof-weakness = 我是 O，我先走。运气好的话，棋会按 { $line } 走，你就赢了。

lessons-none = 还没有经验。打败我，经验就会出现在这里。
lessons-pages = 页码
taught-by-person = 玩家教的
taught-by-training = 训练中学到的
taught-by-import = 从文件导入
taught-by-old-site = 从旧网站导入，那里没有保存棋谱
taught-replay = 看这局棋

matchboxes-none = 和我下棋吧！每遇到一个局面，我就开一个火柴盒。
matchboxes-about = 一个局面一个盒子。珠子越多，我越常走那一步。盒子满了，一个点就代表好几颗。

train-title = 训练我
train = 训练
train-about = 我和别的机器人下棋练习，边下边学。我们轮流先走。这些棋与和人下的棋分开算。
train-not-yours = 你不能训练这个机器人。
train-own-machine = 训练我自己的机器人
sparring = 陪练
sparring-games = 局数
hunter = 猎手
hunter-about = 猎手能看到我的记忆，专挑我最弱的地方。我要是没有弱点，它就随便下。

run-running = 训练中……
run-finished = 训练完成
run-stopped = 训练已停止
run-cleared = 记忆被清空，训练已停止
run-failed = 服务器无法继续，训练已停止
run-games = { $name }已和{ $partner }下了 { $played } 局，总共要下 { $games } 局。
run-results = 它的成绩是 { $wins } 胜 { $draws } 平 { $losses } 负。
run-lessons = 它记下了 { $count } 条新经验。
run-matchboxes = 它新开了 { $count } 个火柴盒。
run-stop = 停止训练
run-watch = 自动刷新本页
run-unwatch = 停止刷新本页

error-does-not-learn = 机器人“{ $opponent }”不会学习，所以不能训练。
error-already-training = 这个机器人正在训练。请等训练结束，或到“记忆”页停止训练。
error-impossible-position = 井字棋不可能下出这个链接里的局面。
trains-another = 我正在做别的训练。去看看吧。
ways-you-first = 你先走时的赢法
ways-machine-first = 我先走时你的赢法
unbeatable = 不可战胜！
show-weakness = 告诉我一个弱点
transfer-title = 保存或导入记忆
rewards-now = 珠子：
rewards-keep = 使用
rewards-keep-about = 从下一局开始生效。可以先比较一下：
method-menace = 这是强化学习。珠子就是我的策略，每局的奖励都会改变它们。
memory-shipped = 它的训练已经结束，不会从你的棋局里学习。
