# This is a model-made translation from the English.

clear = Очистити
clear-title = Очистити пам’ять?
clear-question =
    { $lessons ->
        [one] Зникне { $lessons } урок
        [few] Зникнуть { $lessons } уроки
       *[many] Зникне { $lessons } уроків
    } (разом для всіх суперників і полів на цій машині), а також її криві навчання. Рахунки залишаться, а очищення можна буде скасувати.
clear-yes = Так, очистити
clear-no = Ні, залишити
clear-nothing-title = Нічого очищати
clear-nothing = Ця машина ще нічого не навчилася.
clear-not-yours = Ця машина не твоя, тож очистити її не можна.
clear-own-instead = Немає ключа? Для власної машини він не потрібен.
play-own-machine = Грати зі своєю машиною
cleared-title = Пам’ять очищено
cleared = Хто ти? Що це за гра? Не пам’ятаю жодного уроку.
undo = Скасувати очищення
undo-about =
    Останнє очищення стерло { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }. Скасування поверне все й збереже те, що вивчено відтоді.
undone-title = Я знову все пам’ятаю
undone =
    Очищення скасовано. Тепер ця машина має { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }.
