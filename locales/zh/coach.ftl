lab-coach = 教练
lab-coach-about = 打开一局五子棋，看看输在哪里。
coach-reviewing = 教练正在看每一步……
coach-thrown-away = 我觉得这局棋输在第 { $number } 步。
coach-proved = 已证明：走了 { $cell } 之后，{ $winner } 稳赢。
coach-opinion = 我的看法：走了 { $cell } 之后，{ $mark } 的胜算从 { $before }% 降到了 { $after }%。
coach-better = 我觉得 { $cell } 更好。
coach-better-wins = 已证明：走 { $cell } 能赢。
coach-nothing = 我没找到哪一步输掉了这局棋。
coach-chances = 胜算（%）
coach-chance = { $mark }：{ $chance }
coach-now = 现在
coach-chances-about = 0 和 100 是证明了的，其余是我的看法。
coach-win = { $mark } 从第 { $number } 步起稳赢
coach-watch-win = 一步一步看
coach-how = 教练会从每个局面往后搜索。搜索对每一种防守都找到了应对，才算证明了能赢。在 15×15 棋盘上，其余都是自学的网络“冠军”的看法。别的棋盘没有训练好的网络，所以只显示搜索能证明的结果。搜索很短，可能漏掉很长的赢法。
replay-try-again = 从这里再试一次
replay-sgf = 下载（SGF）

analyse-weighed = 我在考虑的走法
analyse-chance = 我的看法：{ $mark } 的胜算是 { $chance }%。
analyse-visits = 访问 { $visits } 次
analyse-no-search = 不用搜索
analyse-weighed-exactly = 一次访问，就是从这一步开始往后推算一次。看起来越好的走法，搜索回来得越多。这个棋盘太大，没法检查所有棋局。

open-game-title = 给教练看一局棋
open-game-paste = 粘贴棋谱
open-game-file = 或者选一个文件
open-game-formats = SGF、.psq 或一串走法
open-game = 打开
error-no-game = 请粘贴走法，或者选一个有走法的文件。
error-two-games = 粘贴走法和选文件，只能二选一。
error-board-not-played = 这局棋的棋盘是 { $value }。这里的五子棋只能在 { $least }×{ $least } 到 { $most }×{ $most } 的棋盘上下。
error-other-board = 这局棋用的是另一种棋盘：{ $board }。
error-damaged-sgf = 这份 SGF 已损坏或不完整。
error-several-games = 这个文件里有 { $count } 局棋。请只保存其中一局。
error-out-of-turn = 这局棋里双方没有轮流走。请看第 { $number } 步。
error-game-too-large = 对一局棋来说这太大了。请只保存主线，不超过 { $limit } KB。

ask-coach = 问问教练

coach-nobody-lost = 这局棋还没有人输。
error-edited-game = 这个文件里有棋子不是轮流摆上或拿走的。请保存一局一步步下出来的棋。
error-game-encoding = 这个文件里有些文字读不出来。请把它保存为 UTF-8。
