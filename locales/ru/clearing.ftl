# This is a model-made translation from English.

clear = Стереть
clear-title = Стереть память?
clear-question =
    Я забуду { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }. Твой счёт останется. Память можно будет вернуть.
clear-yes = Да, стереть
clear-no = Нет, оставить
clear-nothing-title = Стирать нечего
clear-nothing = У меня ещё нет ни одного урока.
clear-not-yours = Меня учат и другие, поэтому стереть мою память тебе нельзя.
clear-own-instead = Нет ключа? Для своей машины он не нужен.
play-own-machine = Играть со своей машиной
cleared-title = Память стёрта
cleared = Кто ты? Что это за игра? Я не помню ни одного урока.
undo = Вернуть память
undo-about =
    Я могу вспомнить { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }. Новые тоже останутся.
undone-title = Я снова всё помню
undone =
    Теперь я знаю { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }.
cleared-and-learning =
    Всё было стёрто. Но я учусь дальше и уже знаю { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }.
older-clears = Стёртое раньше ({ $count })
older-clear = Стирание { $number }. Уроков: { $lessons }. Партий: { $games }.
bring-back = Вернуть
clear-how-what = Стираются уроки всех соперников на всех полях этой машины и кривые обучения. Партия, начатая до этого, уже не засчитывается. У нейросети уроком считается каждая изученная партия.
clear-how-undo = Последние { $kept } стираний можно отменить в любом порядке. Выученное с тех пор сохранится. Из двух нейросетей остаётся только та, у которой больше партий.
clear-how-rank = Победы над машиной, чью память стёрли по твоей просьбе, идут в счёт, но не поднимают тебя в таблице, пока память не возвращена.
