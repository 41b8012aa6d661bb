# This is a model-made translation from English.

clear = Стереть
clear-title = Стереть память?
clear-question =
    { $lessons ->
        [one] Исчезнет { $lessons } урок
        [few] Исчезнут { $lessons } урока
       *[many] Исчезнет { $lessons } уроков
    } (у всех соперников и на всех полях этой машины), а заодно и кривые обучения. Счёт останется, а память можно будет вернуть.
clear-yes = Да, стереть
clear-no = Нет, оставить
clear-nothing-title = Стирать нечего
clear-nothing = Эта машина ещё ничему не научилась.
clear-not-yours = Это не твоя машина: стереть её память нельзя.
clear-own-instead = Нет ключа? Для своей машины он не нужен.
play-own-machine = Играть со своей машиной
cleared-title = Память стёрта
cleared = Кто ты? Что это за игра? Я не помню ни одного урока.
undo = Вернуть память
undo-about =
    В последний раз стёрли { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }. Всё это можно вернуть, а выученное с тех пор сохранится.
undone-title = Я снова всё помню
undone =
    Память вернулась. Теперь у этой машины { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }.
