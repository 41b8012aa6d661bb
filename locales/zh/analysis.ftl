# This is a model-made translation into Simplified Chinese.

replay-title = 复盘
replay-start = 点“下一步”，一步一步看。
replay-no-moves = 这局还没有人落子。
replay-move = 第 { $number } 步：{ $mark } 下 { $cell }
replay-players-move = 这一步是玩家选的。
replay-no-reason = 我忘了为什么走这一步。
replay-moves = 棋谱
replay-mistake = 失误了！
replay-mistake-tag = 失误
replay-stars = 看看棋盘上的 ★。
replay-thrown-away = 这局棋输在第 { $number } 步。
replay-draw-to-loss =
    { $mark } 本来很安全。下了 { $cell }，{ $mark } 就可能输了。{ $count ->
        [1] 只有下 { $held } 才安全。
       *[other] 下这些格子都安全：{ $held }。
    }
replay-win-to-draw =
    { $mark } 本来稳赢。下了 { $cell }，就只是平局了。{ $count ->
        [1] 只有下 { $held } 才稳赢。
       *[other] 下这些格子都稳赢：{ $held }。
    }
replay-win-to-loss =
    { $mark } 本来稳赢。下了 { $cell }，{ $mark } 就可能输了。{ $count ->
        [1] 只有下 { $held } 才稳赢。
       *[other] 下这些格子都稳赢：{ $held }。
    }
replay-flawless = 谁都没有失误。
replay-slips = 没有人输，但有失误。在棋谱里找找看。
replay-lost-from-the-start = 输的一方没有失误。在这个棋盘上，先走的总有办法赢。
replay-analyse = 研究这个局面

analyse-title = 研究局面
analyse-how = 点格子下棋。两边都由你来走。
analyse-to-move = 轮到 { $mark } 走。
analyse-can-win = 轮到 { $mark } 走。{ $mark } 有稳赢的走法。
analyse-can-draw = 轮到 { $mark } 走。都不出错，就是平局。
analyse-must-lose = 轮到 { $mark } 走。都不出错，就是对方赢。
analyse-won = { $mark } 赢了。
analyse-drawn = 这局是平局。
analyse-values = 每个格子显示：{ $mark } 下在这里，之后双方都不出错，结果会怎样。
analyse-win = 胜
analyse-draw = 平
analyse-loss = 负
analyse-distance = { $moves } 步
analyse-cell-wins = 下格子 { $cell }，{ $moves } 步后获胜。
analyse-cell-draws = 下格子 { $cell }，{ $moves } 步后打平。
analyse-cell-loses = 下格子 { $cell }，{ $moves } 步后输棋。
analyse-take-back = 退一步
analyse-start-again = 重新开始
analyse-play-on = 从这里起执 { $mark } 和{ $name }练习
analyse-opinions = 每个机器人当 { $mark } 会怎么下？
analyse-memories = 会学习的机器人会用上学到的东西（{ $machine }）。每个机器人都会说说它的第一个选择。
analyse-any-cell = 它可能选任何一个空格子。
analyse-many-cells = 它会从 { $count } 个格子里选一个。
analyse-cells =
    { $count ->
        [1] 它会下 { $cells }。
       *[other] 它会从 { $cells } 里选一个。
    }
analyse-let-it-move = 和{ $name }接着下
analyse-see-search = 看它怎么搜索

search-title = { $name }是怎样搜索的
search-opponent = 机器人
search-pruning = 剪枝
search-on = 开启
search-off = 关闭
search-step = 第 { $step } 步，共 { $steps } 步
search-finish-branch = 走完分支
search-next-cut = 下次剪枝
search-begin = { $mover } 想要最高分。它把走法一个个试过去。
search-try = 要是 { $moved } 下 { $cell } 呢？{ $mover } 接着能怎么走？
search-try-last = 要是 { $moved } 下 { $cell } 呢？这个局面有多好？
search-won = { $moved } 连成线了。这个局面得 { $score } 分。
search-drawn = 棋盘满了，是平局。得 { $score } 分。
search-horizon = 我不再往下想，只数还能连成的线。这个局面得 { $score } 分。
search-highest = { $mover } 试完了这里的走法。它选最高分：{ $score }。
search-lowest = { $mover } 试完了这里的走法。它选最低分：{ $score }。
search-cut-alpha = 剪掉！{ $moved } 在这里最多得 { $reached } 分，可它已经稳拿 { $bound } 分了。所以我跳过这 { $count } 个格子：{ $cells }。
search-cut-beta = 剪掉！这里至少是 { $reached } 分，可 { $moved } 能把分数压到 { $bound }。所以我跳过这 { $count } 个格子：{ $cells }。
search-done =
    算完了！最好的得分是 { $score }。{ $count ->
        [1] { $mover } 下 { $cells }。
       *[other] { $mover } 从 { $cells } 里选一个。
    }点“开头”看过程。
search-needless-win = 下格子 { $cells } 马上就赢。我不用搜索。
search-needless-block = 我必须挡住格子 { $cells }。我不用搜索。
search-level-root = 当前局面
search-level-highest = { $mark } 要最高分
search-level-lowest = { $mark } 要最低分
search-root = 当前
search-move = { $mark } 下 { $cell }
search-cut = ✂ 剪掉
search-waiting = 还没试
search-chosen = ★ 最佳
search-cuts = ✂ 剪掉 { $count } 个
search-below = 下有 { $count } 个
search-reading = 怎样看搜索树
search-scores-lookahead = 大号数字是局面的得分：{ $chooser } 还能连成的线数，减去 { $other } 还能连成的线数。
search-scores-perfect = 大号数字是局面的得分：{ $chooser } 赢则大于 0，{ $chooser } 输则小于 0，平局为 0。越早分出胜负，分数离 0 越远。
search-window = 阿尔法（α）是 { $chooser } 已经稳拿的分数。贝塔（β）是 { $other } 已经能把对方压到的分数。两者一旦相遇，其余走法就不会影响结果，可以剪掉，这就是剪枝。带 ≤ 或 ≥ 的分数只是一个界限。
search-ties = 在最顶层，“完美大师”让 α 比自己的最佳得分低 1，这样就能找出所有并列最佳的走法。
search-unpruned = 关闭剪枝后，α 和 β 始终是无穷，每种走法都会试一遍。
search-open = 点击树中的棋盘，展开它下面的走法。
search-counts = 查看过的局面数
search-counts-which = 搜索
search-with = 剪枝
search-without = 不剪枝
search-counts-here = 本次搜索
search-counts-textbook = 从空棋盘开始的教科书式搜索
search-counts-about = 剪枝从不改变最终的选择，只是省些功夫。教科书式搜索只问“胜、平还是负”，而且只需找到一种最佳走法，所以比“完美大师”剪得更多。
search-change-position = 摆另一个局面
error-search-board = 只有 3×3 棋盘能画出搜索过程。棋盘再大，搜索树就大得画不下了。
error-search-over = 这局已经结束，没有可搜索的走法了。

arena-title = 擂台
arena-about = 机器人在 { $board } 棋盘上两两对战，各先走 { $games } 局。赢一局得 2 分，平一局得 1 分。
arena-ranking = 排名
arena-opponent = 机器人
arena-points = 积分
arena-learns = 会学习
arena-seed = 随机种子
arena-seed-about = 每次碰运气猜哪一格，都由种子决定。种子一样，排名表就一样。
arena-run = 开始对战
arena-learners = 会学习的机器人从空白记忆开始，边下边学。你自己的机器人不会上场，也不会在这里学到东西。
arena-hurried = 为了少让你等，在这个棋盘上“深算者”搜索的局面只有平时的二十分之一，“神经网络”只有五十分之一。真正下棋时它们会更强。
arena-cross = 谁赢了谁
arena-cross-about = 每格是该行机器人先走时的胜–平–负局数。沿着一列往下看，就是该列机器人后走的对局。
arena-begins = 先走

race-title = 谁学得最好？
race-winner = { $names }赢了！它和{ $partner }下了 { $games } 局，输了 { $losses } 局。
race-tie = 并列第一：{ $names }。它们和{ $partner }各下了 { $games } 局，都输了 { $losses } 局。
race-cut-short = 这个棋盘上下棋很慢，所以比了 { $games } 局就停了。
race-unbeatable = 到第 { $games } 局已不可战胜
race-beatable = 还有 { $ways } 种办法能赢它
race-chart = 一共输了几局
race-about = 线越低、越平就越好。每个机器人都从零学起，棋盘（{ $board }）一样，陪练也一样。上场的是复制品，所以不会改变任何记忆。
race-larger-board = 会学习的机器人中，只有这些能下这个棋盘，而且这里不做证明。
race-again = 再赛一次
error-too-slow-to-race = 机器人“{ $opponent }”在 { $board } 棋盘上想得太久，不能参加比赛。
analyse-values-exactly = 这是之后双方都不出错时的结果。数字是到终局为止双方共走的步数，包括这一步。
arena-other = 换棋盘大小或种子
race-guess = 机器人都从空白记忆开始。谁会输得最少？
race-start = 开始比赛
race-running = 开赛啦！谁的线最低，谁就领先。
race-skip = 直接看结果
race-another = 换一场比赛
race-lap = 第 { $game } 局，共 { $games } 局
race-lost = 局输了
race-best = ★ 最佳
race-habits = 规划师起步就占优：它赢棋还靠天生的习惯，不全靠学习。
lab-title = 实验室
lab-race = 比赛和擂台
lab-race-about = 看看谁学得最快，谁下得最好。
lab-arena = 擂台
lab-analyse = 研究局面
lab-analyse-about = 哪一步能赢？随便摆摆看。
lab-search = 搜索
lab-search-about = 看机器人怎样往前想。

## The exam

exam-take = 考试
exam-title = { $name }的考试
exam-about = 考试能看出我有多厉害。考试时我什么也不学。
exam-running = 我正在和{ $examiner }下棋……
exam-finished = 我和{ $examiner }下了 { $games } 局，赢了 { $wins } 局
exam-another = 再考一次
exam-outdated = 这是以前的我的考试。考试开始后我又下了棋。
exam-again = 考一考现在的我
exam-examiner = 考官
exam-search = 往后推算
exam-search-on = 和平时一样
exam-search-quick = 只算一点
exam-search-off = 完全不算
exam-start = 开始
exam-how = 机器人的一份冻结副本和另一个不会学习的机器人下棋，双方轮流先走。棋盘多于 16 格时，每两局从同样的两个随机棋子开始。只要机器人没学到新东西，同一场考试的结果就不会变。
error-no-candidate = 只有机器人才能参加考试。请选一个机器人。
score-training = 训练分
score-exam = 考试分
score-ways = 先走赢它的办法
score-other-seat = 后走赢它的办法：{ $ways }。
score-untrained = 没训练过
score-about = 分数是每 100 局里没输的局数。
exam-defeats = 回放我输掉的棋局
exam-game = 第 { $number } 局
exam-more-defeats = 还有 { $count } 局
