# This is a model-made translation from the English.

pupil-count =
    { $pupils ->
        [one] { $pupils } учень
        [few] { $pupils } учні
       *[many] { $pupils } учнів
    }
game-count =
    { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[many] { $games } ігор
    }
lesson-count =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }
win-count =
    { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[many] { $wins } перемог
    }
save = Зберегти
back-to-class = Назад до класу

classes-title = Навчаємо машину разом
teach-a-class = Провести заняття
teach-about = Учні приєднуються за кодом. Проведіть заняття на 45 хвилин або дайте їм грати вільно.
class-name = Назва класу
class-unnamed = Наш клас
create-class = Створити клас для вільної гри
for-pupils = Для учнів
in-class = Ти в класі «{ $class }».
join-about = Учитель покаже код. Більше нічого не треба.
your-classes = Ваші класи
open-projector = Сторінка для проєктора
open-teacher-page = Сторінка вчителя
sign-out = Вийти
sign-out-about = Для спільного комп’ютера. Щоб повернутися, знадобиться ваше особисте посилання.
link-lesson-plan = План заняття
link-worksheet = Робочий аркуш
link-answers = Відповіді

join-title = Приєднатися до класу
join = Приєднатися
class-code = Код
join-either-code = Введи код із великого екрана. Або свій особистий код.
you-are = Ти — { $name }.
not-me = Це не я
not-me-about = Новий гравець починає без зірок і без рахунку.
name-and-code = Мої ім’я та код
your-name = Твоє ім’я
type-name = Введи ім’я
redraw-name = Витягти інше ім’я
name-is-public = Це ім’я тут бачать усі.
name-is-private = Інші гравці бачать тебе як «{ $name }».
personal-code = Твій особистий код
personal-code-about = Введи його на іншому пристрої, і твої зірки та машина будуть там. Тримай його в секреті.
personal-code-none = Обери ім’я — і отримаєш код. З ним твої зірки будуть на будь-якому пристрої.
someone-else = Це не ти?
resume = Продовжити
leave-class = Вийти з класу «{ $class }»

qr-label = QR-код, що веде на сторінку приєднання до цього класу
unreachable = Сервер доступний лише з цього комп’ютера. Щоб учні могли приєднатися, підключіться до їхньої мережі й перезапустіть його командою: oncebitten --lan
joining-locked = Вхід до класу закрито.
projector-lessons =
    { $count ->
        [one] урок
        [few] уроки
       *[other] уроків
    } вивчено
projector-matchboxes =
    { $count ->
        [one] коробочка
        [few] коробочки
       *[other] коробочок
    } у грі
projector-games =
    { $count ->
        [one] гру
        [few] гри
       *[other] ігор
    } зіграно
projector-ways =
    { $count ->
        [one] спосіб виграти лишився
        [few] способи виграти лишилося
       *[other] способів виграти лишилося
    }
projector-paused = Пауза.
projector-unbeatable-second = Ви навчили машину! Якщо починаєте ви, у новій грі її не обіграти.
projector-unbeatable-first = Ви навчили машину! Якщо починає вона, у новій грі її не обіграти.
projector-machines = Непереможних машин: { $unbeatable } із { $machines }
projector-leader = Найдалі — машина, яку навчає { $name }.
projector-leader-unnamed = Це числа машини, що просунулася найдалі.
projector-ranking = Найкращі наставники
projector-waiting = Чекаємо на учнів…
projector-welcome = Вітаємо!
newest-by-pupil = Останній урок: навчає { $name }
newest-by-someone = Останній урок: від гостя
newest-by-training = Останній урок: із тренування
newest-by-import = Останній урок: із файлу

teacher-private = Сторінка вчителя: не виводьте її на проєктор
unpause = Грати далі
lock = Вхід закрито
unlock = Вхід відкрито
saved = Збережено.
teacher-settings = Налаштування
teacher-opponent-about = Зубрила класові вистачить на кілька хвилин. Кмітливець стає непереможним приблизно після 15 поразок. Для великих полів оберіть Стратега.
opponent-up-to = { $name } (до { $side }×{ $side })
pupils-begin = Починають учні
teacher-address = Адреса для учнів
teacher-address-about = Цей комп’ютер підключено до кількох мереж. Оберіть ту, у якій працюють пристрої учнів.
teacher-machine-each = Окрема машина для кожного учня
teacher-typed-names = Учні можуть самі вводити імена
teacher-ranking = Показувати рейтинг
teacher-hints = Дозволити підказки й аналіз
teacher-hints-about = Поки це вимкнено, сервер не дає їх учням. Але в приватному вікні учень стає стороннім відвідувачем і обходить заборону.
download-results = Усі ігри класу (CSV)
has-left = уже не в класі
teacher-new-name = Нове ім’я (без нього — випадкове)
rename = Перейменувати
remove-pupil-about = Їхні імена, результати й відповіді зникнуть. Уроки, які вони дали машині, залишаться.
teacher-memory = Уроки й тренування
teacher-export = Експорт
teacher-clear = Очистити чи відновити
private-link = Ваше особисте посилання
private-link-about = Воно дає права вчителя цього класу в будь-якому браузері. Збережіть його й не показуйте учням.
delete-class = Видалити клас
delete-class-about = Буде видалено імена, коди, результати й відповіді всіх учнів, а також машини класу. Скасувати це неможливо.
delete-class-yes = Видалити клас і всі його дані
deleted-but-copied = Клас видалено. Імена учнів можуть залишитися у старих копіях даних, які може видалити адміністратор.

records-about = Угорі — той, хто дав найбільше уроків. Це просто для розваги.
records-hidden = Учитель приховав рейтинг. Тут лише твої результати.
records-empty = Ще ніхто не дограв жодної гри.
records-you = (ти)
records-higher = Вищі місця
records-lower = Нижчі місця
column-name = Ім’я
column-opponent = Суперник
column-lessons = Дано уроків
csv-separator = ;

error-unknown-code = Класу з таким кодом немає. Поглянь на великий екран і спробуй ще раз.
error-unknown-personal-code = Такого коду ні в кого немає. Твій код може підказати вчитель.
error-no-such-class = Такого класу немає. Можливо, його видалено.
error-members-only = Сторінки класу бачать лише його вчитель та учні. Якщо це твій клас, спершу приєднайся.
error-unknown-pupil = У цьому класі немає такого учня.
error-locked = Вхід до класу закрито. Якщо ти з цього класу, введи особистий код.
error-class-full =
    У класі немає місць. Він уміщує щонайбільше { $limit ->
        [one] { $limit } учня
        [few] { $limit } учнів
       *[many] { $limit } учнів
    }.
error-too-many-classes =
    Сервер заповнений. Він уміщує щонайбільше { $limit ->
        [one] { $limit } клас
        [few] { $limit } класи
       *[many] { $limit } класів
    }: спершу видаліть якийсь старий.
error-paused = Дивимося на дошку! Нічого не пропало.
error-no-hints = Учитель поки що вимкнув підказки.
error-in-a-class = У класі ти граєш із машиною, яку обрав учитель.
error-human-opponent = Суперником класу має бути машина, а не другий гравець.
error-no-typed-names = У цьому класі імена вводить лише вчитель.
error-empty-name = В імені має бути хоча б один видимий символ.
error-long-name =
    Ім’я задовге. Можна щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
       *[many] { $limit } символів
    }.
error-name-taken = Це ім’я в класі вже зайняте.

plan-link = План заняття
plan-about =
    Заняття триває { $minutes ->
        [one] { $minutes } хвилину
        [few] { $minutes } хвилини
       *[other] { $minutes } хвилин
    }. Вік — від { $youngest } до { $oldest } років, без програмування. Потрібні проєктор і пристрій на кожного учня чи пару. На кожному етапі ці слова видно на вашій сторінці.
plan-before = Перед заняттям
plan-before-text = Один раз проведіть репетицію на сторінці вчителя. Перевірте, чи вдається приєднатися з телефона. Роздрукуйте робочий аркуш, якщо потрібне завдання додому чи для тих, хто закінчить раніше. Створити клас можна тут:
plan-minutes = { $from }–{ $until } хв
plan-do = Скажіть і зробіть
plan-ask = Запитайте
plan-hear = Очікувана відповідь

sheet-link = Робочий аркуш
sheet-answers-link = Відповіді
sheet-print = Роздрукуйте цю сторінку з браузера на аркуші A4.
sheet-title = Як учиться машина?
sheet-answers-title = Як учиться машина? Відповіді
sheet-name = Ім’я:
sheet-board-label = X займає { $crosses }. O займає { $noughts }.
sheet-cells = Номери клітинок
sheet-cells-label = Клітинки пронумеровано від 1 до 9, рядок за рядком.
sheet-rules = Дій за правилом
sheet-rules-text = Ти граєш за X, твій хід. Запиши клітинку до кожного правила.
sheet-block = Перекрий лінію O:
sheet-fork = Створи дві загрози:
sheet-learning = Запам’ятати чи узагальнити?
sheet-learning-text = Дві машини грають за O, і кожна програла лише першу гру нижче. Зубрило пам’ятає всі її позиції повністю, також повернуті чи віддзеркалені. Кмітливець пам’ятає виграшну фігуру, також повернуту, віддзеркалену чи зсунуту. Хто зупинить X на інших полях: Зубрило, Кмітливець, обидва чи жоден?
sheet-defeat = Поразка: 1, 5, 2, 9, 3
sheet-who-blocks = Хто зупинить?
sheet-both = Обидва
sheet-neither = Жоден
sheet-why-fewer = Якій машині треба менше поразок, щоб стати непереможною, і чому?
sheet-why-fewer-answer = Кмітливцеві. Одна фігура підходить до багатьох позицій, навіть нових.
sheet-search = Думай наперед
sheet-search-text = X має три ходи. Далі обоє грають якнайкраще. Запиши: «Виграє X», «Нічия» чи «Виграє O».
sheet-x-to-move = Ходить X
sheet-x-takes = X займає { $cell }:
sheet-x-wins = Виграє X
sheet-draw = Нічия
sheet-o-wins = Виграє O
sheet-pruning = X спершу перевіряє один із цих ходів і бачить, що він виграє. Чи треба перевіряти два інші? Поясни.
sheet-pruning-answer = Ні. Нічого кращого за перемогу немає, тож інші ходи не змінять вибору.
sheet-proof = Чи можна їй вірити?
sheet-proof-text = Сашко грає з машиною 100 разів, завжди починає з центру й жодного разу не виграє. Він каже: «Її нікому не обіграти».
sheet-proved = Чому Сашко може помилятися? Що спробуєш ти?
sheet-proved-answer = Сашко перевірив не всі ігри. Треба почати інакше. Доведення — лише перевірка всіх ігор.
not-me-question = Ти не { $name }?
not-me-code = Цей код поверне попереднього гравця:
it-is-me = Це я
start-as-someone-new = Стати новим гравцем
now-someone-new = Тепер ти новий гравець.
it-was-me = Повернути як було
leave-class-yes = Так, вийти з класу
projector-ways-rose = Число зросло: машина оминає одну пастку, а в довших іграх є інші.
free-play = Вільна гра
nothing-saved = Нічого не збережено.
teacher-downloads = Результати й друк
teacher-machines = Машини
all-machines = Усі машини класу
export-all = Експорт усіх (ZIP)
clear-all = Очистити всі
clear-all-about = Машини всіх учнів і машина класу забудуть свої уроки. Рахунок і відповіді залишаться. Це можна скасувати.
clear-all-yes = Так, очистити всі
cleared-all = Пам’ять усіх машин очищено.
remove-ticked = Вилучити позначених…
remove-question =
    Вилучити { $pupils ->
        [one] { $pupils } учня
        [few] { $pupils } учнів
       *[other] { $pupils } учнів
    }?
remove-yes = Так, вилучити
remove-no = Ні, залишити
games-in-all = Усього ігор: { $games }.
games-of-others = З них зіграли ви або вилучені учні: { $games }.
flood =
    { $pupils ->
        [one] { $pupils } учень приєднався за одну мить і відтоді нічого не робив
        [few] { $pupils } учні приєдналися за одну мить і відтоді нічого не робили
       *[other] { $pupils } учнів приєдналися за одну мить і відтоді нічого не робили
    }. Схоже на програму.
flood-remove = Закрити вхід і вилучити їх
remote-qr = Керувати з телефона
remote-qr-about = Відскануйте це своїм телефоном. Не виводьте на проєктор.
show-link = Показати посилання
save-link = Зберегти у файл
renew-link = Замінити посилання
renew-link-about = Старе посилання перестане діяти, а всі інші браузери вийдуть із цього класу.
renew-link-yes = Так, замінити
gone-title = Ти більше не в класі
gone-removed = Тебе вже немає в його списку. Якщо це помилка, скажи вчителеві.
gone-deleted = Учитель видалив цей клас.
play-on-my-own = Грати без класу
records-title = Рекорди
records-past-the-end = Список не такий довгий.
records-top = На початок списку
error-too-late-to-return = Скасовувати вже пізно. Щоб повернутися, введи особистий код.
plan-no-devices = Якщо пристрої не підключаються
plan-no-devices-text = На першому етапі оберіть «Лише проєктор». Учні по черзі грають на ньому й голосують руками, а ви рахуєте руки та вводите числа.
sheet-elsewhere = Автомобіль навчився їздити в сонячні дні. Що каже про нього Сашкова помилка?
sheet-elsewhere-answer = У дощ чи вночі він може не впоратися. Там його не перевіряли, а всіх доріг не перевірити.
other-activities = Інше заняття
unit-link = Усі заняття
unit-title = Як навчаються машини: цикл занять
unit-about = Кожне заняття розраховане на один урок і не потребує програмування. Проводьте їх по черзі або оберіть одне. Вік указано за нашою оцінкою. Почати чи відрепетирувати будь-яке можна у своєму класі:
unit-teaches = Чого навчає
unit-ages = Вік
unit-ideas = Головні ідеї
unit-ideas-about = Головні ідеї — це п’ять ідей, які ініціатива AI4K12 пропонує для викладання ШІ в школі. Відповідність визначили ми самі. Не охоплено: { $ideas }.
unit-coders = Для тих, хто програмує:
idea-perception = 1. Сприйняття
idea-reasoning = 2. Подання та міркування
idea-learning = 3. Навчання
idea-interaction = 4. Природна взаємодія
idea-society = 5. Вплив на суспільство
