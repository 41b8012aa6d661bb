# This is a model-made translation into Simplified Chinese.

clear = 清空
clear-title = 要清空记忆吗？
clear-question = 这台机器上所有会学习的对手、所有棋盘的经验（共 { $lessons } 条）都会被清除，学习曲线也一样。成绩会保留，清空后可以撤销。
clear-yes = 是，清空
clear-no = 不，保留
clear-nothing-title = 没有可清空的
clear-nothing = 这台机器还什么都没学到。
clear-not-yours = 这台机器不是你的，不能清空。
clear-own-instead = 没有密钥？用你自己的机器就不需要。
play-own-machine = 和我自己的机器下棋
cleared-title = 记忆已清空
cleared = 你是谁？这是什么游戏？我把经验全忘光了。
undo = 撤销清空
undo-about = 上次清空删掉了 { $lessons } 条经验。撤销后会全部恢复，之后学到的也会保留。
undone-title = 我全想起来了
undone = 已撤销清空。这台机器现在有 { $lessons } 条经验。
