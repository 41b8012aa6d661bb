# This is a model-made translation from the English.

clear = Очистити
clear-title = Очистити пам’ять?
clear-question =
    Я забуду { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }. Твій рахунок залишиться. Це можна буде скасувати.
clear-yes = Так, очистити
clear-no = Ні, залишити
clear-nothing-title = Нічого очищати
clear-nothing = У мене ще немає жодного уроку.
clear-not-yours = Мене вчать і інші, тому ти не можеш очистити мою пам’ять.
clear-own-instead = Немає ключа? Для власної машини він не потрібен.
play-own-machine = Грати зі своєю машиною
cleared-title = Пам’ять очищено
cleared = Хто ти? Що це за гра? Не пам’ятаю жодного уроку.
undo = Скасувати очищення
undo-about =
    Я можу згадати { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }. Нові теж залишаться.
undone-title = Я знову все пам’ятаю
undone =
    Тепер я знаю { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }.
cleared-and-learning =
    Усе було стерто. Але я вчуся далі й уже знаю { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }.
older-clears = Давніші очищення ({ $count })
older-clear = Очищення { $number }. Уроків: { $lessons }. Партій: { $games }.
bring-back = Повернути
clear-how-what = Очищення стирає уроки всіх суперників на всіх полях цієї машини та криві навчання. Партія, розпочата до нього, уже не зараховується. У нейромережі уроком вважається кожна вивчена партія.
clear-how-undo = Останні { $kept } очищень можна скасувати в будь-якому порядку. Вивчене відтоді збережеться. Із двох нейромереж залишається лише та, що має більше ігор.
clear-how-rank = Перемоги над машиною, яку очищено на твоє прохання, ідуть у рахунок, але не піднімають тебе в таблиці, доки очищення не скасовано.
