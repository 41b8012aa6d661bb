# This is a model-made translation into Simplified Chinese.

pupil-count = { $pupils } 名学生
game-count = { $games } 局
lesson-count = { $lessons } 条经验
win-count = { $wins } 胜
save = 保存
back-to-class = 返回班级

classes-title = 一起来教一台机器
teach-a-class = 我是老师
teach-about = 学生凭班级码加入。您可以带他们上一节 45 分钟的课，也可以让他们自由下棋。
class-name = 班级名称
class-unnamed = 我们班
create-class = 创建班级，自由下棋
for-pupils = 我是学生
in-class = 你已加入班级“{ $class }”。
join-about = 老师会给你看班级码。有它就够了。
your-classes = 您的班级
open-projector = 投影页
open-teacher-page = 教师页
sign-out = 退出登录
sign-out-about = 适用于公用电脑。再次进入需要您的专属链接。
link-lesson-plan = 教案
link-worksheet = 学习单
link-answers = 参考答案

join-title = 加入班级
join = 加入
class-code = 加入码
join-either-code = 输入大屏幕上的班级码，或者你的个人码。
you-are = 你是{ $name }。
not-me = 这不是我
not-me-about = 换成新玩家，星星和成绩都从零开始。
name-and-code = 我的名字和个人码
your-name = 你的名字
type-name = 输入名字
redraw-name = 再抽一个名字
name-is-public = 这里的每个人都能看到这个名字。
personal-code = 你的个人码
personal-code-about = 在别的设备上输入它，就能找回你的星星和机器。别告诉别人。
personal-code-none = 选个名字就能得到个人码。有了它，换了设备星星也还在。
someone-else = 换个人？
resume = 接着玩
leave-class = 退出“{ $class }”

qr-label = 用于加入本班的二维码
unreachable = 目前只有这台电脑能访问服务器。要让学生加入，请连接他们所在的网络，再用这条命令重新启动：oncebitten --lan
joining-locked = 已停止加入。
projector-lessons =
    { $count ->
       *[other] 学到的经验
    }
projector-matchboxes =
    { $count ->
       *[other] 在用的火柴盒
    }
projector-games =
    { $count ->
       *[other] 已下局数
    }
projector-ways =
    { $count ->
       *[other] 剩余赢法
    }
projector-paused = 已暂停。
projector-unbeatable-second = 你们把它教会了！只要你们先走，再开新局谁也赢不了它。
projector-unbeatable-first = 你们把它教会了！只要它先走，再开新局谁也赢不了它。
projector-machines = 不可战胜的机器：{ $machines } 台中有 { $unbeatable } 台
projector-leader = 目前领先：{ $name }的机器。
projector-leader-unnamed = 这些数字来自领先的那台机器。
projector-ranking = 最佳小老师
projector-waiting = 等待学生加入……
projector-welcome = 欢迎！
newest-by-pupil = 最新经验，是{ $name }教的
newest-by-someone = 最新经验，是访客教的
newest-by-training = 最新经验，来自训练
newest-by-import = 最新经验，来自文件

teacher-private = 教师页：请勿投影
unpause = 继续下棋
lock = 停止加入
unlock = 允许加入
saved = 已保存。
teacher-settings = 设置
teacher-opponent-about = “死记者”够全班玩几分钟。“领悟者”输大约 15 局后就不可战胜了。大棋盘请选“规划师”。
opponent-up-to = { $name }（最大 { $side }×{ $side }）
pupils-begin = 学生先走
teacher-address = 学生访问地址
teacher-address-about = 这台电脑连着多个网络。请选择学生设备所在的那个。
teacher-machine-each = 每名学生一台机器
teacher-typed-names = 允许学生自己输入名字
teacher-ranking = 显示排名
teacher-hints = 允许提示和分析
teacher-hints-about = 关闭后，服务器不再向学生提供提示和分析。不过学生若打开无痕窗口，就会被当作访客，从而绕过限制。
download-results = 本班所有棋局（CSV）
has-left = 已退出
teacher-new-name = 新名字（留空则随机抽取）
rename = 改名
remove-pupil-about = 他们的名字、成绩和回答将被删除，教给机器的经验会保留。
teacher-memory = 经验与训练
teacher-export = 导出
teacher-clear = 清空或撤销
private-link = 您的专属链接
private-link-about = 任何浏览器打开它，都能以本班教师的身份进入。请保存一份，不要让学生看到。
delete-class = 删除班级
delete-class-about = 这将删除所有学生的名字、个人码、成绩和回答，以及本班的机器，且无法撤销。
delete-class-yes = 删除班级及其全部数据

records-about = 谁教的经验最多，谁就排第一。排名只是图个开心。
records-hidden = 老师隐藏了排名。这里是你自己的成绩。
records-empty = 还没有人下完一局。
records-you = （你）
records-higher = 前面的名次
records-lower = 后面的名次
column-name = 名字
column-opponent = 对手
column-lessons = 教会的经验
csv-separator = ,

error-unknown-code = 找不到这个班级码。看看大屏幕，再试一次。
error-unknown-personal-code = 找不到这个个人码。可以请老师帮你查。
error-no-such-class = 没有这个班级，也许已经被删除了。
error-members-only = 只有本班师生才能查看班级页面。如果这是你的班级，请先加入。
error-unknown-pupil = 本班没有这名学生。
error-locked = 这个班级已停止加入。如果你加入过，请输入你的个人码。
error-class-full = 班级已满，最多 { $limit } 名学生。
error-too-many-classes = 服务器已满，最多 { $limit } 个班级。请先删除一个旧班级。
error-paused = 看前面！进度不会丢。
error-no-hints = 老师暂时关掉了提示。
error-in-a-class = 在班级里，你要和老师选的机器下棋。
error-human-opponent = 班级的对手必须是机器，不能是另一位玩家。
error-no-typed-names = 在这个班级里，只有老师能输入名字。
error-empty-name = 名字里至少要有一个看得见的字符。
error-long-name = 名字太长了，最多 { $limit } 个字符。
error-name-taken = 班里已经有学生用这个名字了。

plan-link = 教案
plan-about = 本课用时 { $minutes } 分钟，适合 10 岁及以上的学生，无需编程。您需要一台投影仪，以及每人或每两人一台设备。每个环节，教师页都会显示下面这些话。
plan-before = 课前准备
plan-before-text = 请先在教师页演练一遍，并用一部手机确认能够加入。如果想布置作业，或给先完成的学生加个任务，可以打印学习单。在这里创建班级：
plan-minutes = 第 { $from }–{ $until } 分钟
plan-do = 说什么，做什么
plan-ask = 提问
plan-hear = 预期回答

sheet-link = 学习单
sheet-answers-link = 参考答案
sheet-print = 请用浏览器把本页打印在 A4 纸上。
sheet-title = 机器是怎样学习的？
sheet-answers-title = 机器是怎样学习的？参考答案
sheet-name = 姓名：
sheet-board-label = X 占了 { $crosses }。O 占了 { $noughts }。
sheet-cells = 格子编号
sheet-cells-label = 格子从 1 到 9 逐行编号。
sheet-rules = 按规则下棋
sheet-rules-text = 你执 X，轮到你走。为每条规则写出一个合适的格子。
sheet-block = 挡住 O 的连线：
sheet-fork = 制造两个威胁：
sheet-learning = 死记硬背还是举一反三？
sheet-learning-text = 两台机器都执 O，都只输过下面的第一局。“死记者”记住那局的每个完整局面，旋转、翻转后也认得。“领悟者”记住获胜的棋形，旋转、翻转、平移后也认得。在其余棋盘上，谁学会了挡住 X：死记者、领悟者、都会，还是都不会？
sheet-defeat = 输棋过程：1, 5, 2, 9, 3
sheet-who-blocks = 谁会挡？
sheet-both = 都会
sheet-neither = 都不会
sheet-why-fewer = 哪台机器输更少的局数就能变得不可战胜？为什么？
sheet-why-fewer-answer = 领悟者。一个棋形能用于许多局面，没见过的也适用。
sheet-search = 向前搜索
sheet-search-text = X 有三种走法，之后双方都走最好的棋。请填写“X 胜”“平局”或“O 胜”。
sheet-x-to-move = 轮到 X 走
sheet-x-takes = X 下 { $cell }：
sheet-x-wins = X 胜
sheet-draw = 平局
sheet-o-wins = O 胜
sheet-pruning = X 先看了其中一种走法，发现能赢。X 还需要看另外两种吗？说说理由。
sheet-pruning-answer = 不需要。没有比赢更好的结果，所以其他走法不会改变选择。
sheet-proof = 能相信它吗？
sheet-proof-text = 小明和一台机器下了 100 局，每局都先下正中间，一局也没赢。小明说：“谁也赢不了它。”
sheet-proved = 小明为什么可能说错了？你会怎么试？
sheet-proved-answer = 小明只试了一部分棋局。可以试试别的开局；查遍每种棋局才算证明。
not-me-question = 你不是{ $name }吗？
not-me-code = 用这个码能找回原来的玩家：
it-is-me = 是我
start-as-someone-new = 换成新玩家
now-someone-new = 你现在是新玩家了。
it-was-me = 换回去
leave-class-yes = 是，退出班级
projector-ways-rose = 数字变大了：它躲开一个陷阱，棋下得更久，又有别的陷阱。
free-play = 自由下棋
nothing-saved = 没有保存任何内容。
teacher-downloads = 成绩与打印
teacher-machines = 机器
all-machines = 本班所有机器
export-all = 全部导出（ZIP）
clear-all = 全部清空
clear-all-about = 每名学生的机器和班级的机器都会忘掉经验。成绩和回答会保留。每台机器都能在各自的“清空”页撤销。
clear-all-yes = 是，全部清空
remove-ticked = 移除勾选的学生……
remove-question = 要移除 { $pupils } 名学生吗？
remove-yes = 是，移除
remove-no = 不，保留
games-in-all = 总局数：{ $games }。
games-of-others = 其中您或已移除的学生下的局数：{ $games }。
flood = 有 { $pupils } 名学生一下子涌入，之后什么也没做，看起来像是程序所为。
flood-remove = 停止加入并移除他们
remote-qr = 用我的手机遥控
remote-qr-about = 请用您自己的手机扫码，不要投影出去。
show-link = 显示链接
save-link = 保存为文件
renew-link = 更换链接
renew-link-about = 旧链接将失效，其他所有浏览器都会退出本班的登录。
renew-link-yes = 是，更换
gone-title = 你已离开班级
gone-removed = 你不在这个班级里了。如果弄错了，请问问老师。
gone-deleted = 老师已经解散了这个班级。
play-on-my-own = 我自己玩
records-title = 排行榜
records-past-the-end = 名单没有这么长。
records-top = 看前几名
error-too-late-to-return = 现在来不及换回去了。输入你的个人码就能回来。
plan-no-devices = 如果设备都连不上
plan-no-devices-text = 在“快来加入”环节选择“只用投影”。学生轮流在投影的棋盘上下棋，举手投票，由您点数并输入。
sheet-elsewhere = 一辆汽车在晴天学会了自动驾驶。想想小明的错误，你觉得这辆车会怎样？
sheet-elsewhere-answer = 它在雨天或夜里可能出错。这些情况还没试过，而且我们没法试遍每一条路。
