homework = 作业
catch-up = 你错过的活动
go-on = 继续
stop-work = 先停一下
finish = 完成
lab-activities = 一步一步来
you-guessed = { $question }你猜的是：{ $answer }
first-answer-stands = 先想一想，只能答一次。
tournament-no-entry = 回到上一步报名比赛，就能看到你的卡表现如何。

set-as-homework = 布置为作业
homework-and-questions = 作业与题目
open-runs = 对学生开放
reopen-run = 开放补做
close-run = 对学生关闭
run-is-open = 开放中
at-own-pace = 自主进行中
was-set = 已布置
was-taught = 已上课
did-assign = 作业已布置。学生课后在任何设备上都能看到。
did-reopen = 还没做的学生现在可以自己完成。
did-close = 已关闭。已完成的部分保留在“成绩”里。

error-too-many-open-runs = 对学生开放的活动太多了，最多 { $limit } 个。请先关闭一个。
error-run-not-open = 这个活动已关闭。你做过的都保存好了。
error-activity-stopped = 这局棋来自你停下的活动。请到实验室里重新打开它。
error-journey-is-homework = 闯关路不在课堂上带领，请布置为作业。

journey = 闯关路
journey-about = 八颗星，从第一次获胜到五子棋。每颗星算一分。
journey-results = 终点
journey-results-pupil = 老师能看到你得到的每一颗星。
