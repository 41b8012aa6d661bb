# This is a model-made translation into Simplified Chinese.

memory-title = { $name }学会了什么
memory-play = 和它下棋
memory-none = 这个对手不会学习，所以没有记忆。请在上面选一个会学习的。
memory-curve = 学习曲线
memory-curve-about = 曲线陡，说明机器常输；曲线平，说明它不再输了。
memory-table = 机器到目前的成绩
memory-table-people = 和人下
memory-table-training = 训练中
memory-table-lessons = 经验

proof-title = 还能打败它吗？
proof-complete = 太棒了！已证明它不可战胜。
proof-about = 这里统计的是你还能赢的所有不同棋局。降到零，就证明它不可战胜。
proof-zero-means = 零就是证明：你的每种走法和机器可能的每种应对都试过了，你一局也赢不了。这个结论适用于以当前记忆开始的棋局。
proof-weakness = 机器执 O 先走。运气好的话，棋会按 { $line } 走下去，你就赢了。

lessons-none = 它还什么都没学到。打败它或训练它，每条经验都会画在这里。
lessons-pages = 页码
taught-by-person = 玩家教的
taught-by-training = 训练中学到的
taught-by-import = 从文件导入
taught-by-old-site = 从旧网站导入，那里没有保存棋谱
taught-replay = 复盘这一局

matchboxes-none = 和它下棋或训练它，它每遇到一个新局面，这里就会多一个火柴盒。
matchboxes-about = 每个盒子对应一个 X 先走的局面。一种走法的珠子越多，就越容易被摸到。互为镜像的局面共用珠子；盒子装满时，一个点代表好几颗。

train-title = 训练它
train = 训练
train-about = 双方轮流先走。训练的棋局与和人下的棋局分开统计。
train-not-yours = 这台机器不是你的，不能训练。
train-own-machine = 训练我自己的机器
sparring = 陪练
sparring-games = 局数
hunter = 猎手
hunter-about = “猎手”会读取机器的记忆，专挑它最可能输的走法。找不到时，就随便下一格。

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

error-does-not-learn = 对手“{ $opponent }”不会学习，所以不能训练。
error-already-training = 这台机器正在训练。请等训练结束，或到“记忆”页停止训练。
error-impossible-position = 井字棋不可能下出这个链接里的局面。
