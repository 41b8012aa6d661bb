# This is a model-made translation into Simplified Chinese.

cell-free = 空
cell-outlined = 带边框
cell-starred = 带星星
place-1 = 左上
place-2 = 中上
place-3 = 右上
place-4 = 左中
place-5 = 正中
place-6 = 右中
place-7 = 左下
place-8 = 中下
place-9 = 右下
confirm-move = 落子
nudge-left = 左移一格
nudge-up = 上移一格
nudge-down = 下移一格
nudge-right = 右移一格

lesson-title = 经验 { $number }
lesson-shape =
    { $moves ->
        [1] 有了这个棋形，{ $mark } 下在星星上就赢了。
       *[other] 有了这个棋形，阴影格子又空着，{ $mark } 就下在星星上。这样 { $mark } { $moves } 步内就能赢。
    }
lesson-position =
    { $moves ->
        [1] 局面和这里一模一样时，{ $mark } 下在星星上就赢了。
       *[other] 局面和这里一模一样时，{ $mark } 下在星星上。这样 { $mark } { $moves } 步内就能赢。
    }
lesson-final-board = { $mark } 就是这样赢我的。
lesson-label = { $mark } 占了 { $held }。星星在 { $cell }。
board-label = 赢家占了 { $winner }。输家占了 { $loser }。

matchbox-used = 我的火柴盒
matchbox-used-about = 数字是每种走法的珠子数。

matchbox-caption = 第 { $move } 步 · { $beads } 颗珠子
matchbox-mark = { $mark } 占了格子 { $cell }。
matchbox-beads = 格子 { $cell } 有 { $beads } 颗珠子。

chart-games = 已下局数
curve-title = 一共输了几局
curve-empty = 还没下过棋。我每输一局，线就往上爬。
curve-people = 和人下：{ $games } 局中输了 { $losses } 局
curve-training = 训练中：{ $games } 局中输了 { $losses } 局
chart-as-table = 用表格显示

step-start = 开头
step-back = ← 上一步
step-next = 下一步 →
step-end = 结尾
beads-moved = 珠子：{ $before } → { $now }
beads-moved-about = 我从这个盒子里摸到了 { $cell }。
film-move = { $mark } 下 { $cell }。
reward-win = 赢
reward-draw = 平
reward-defeat = 输
rewards-in-words = 赢 { $win }，平 { $draw }，输 { $defeat }
