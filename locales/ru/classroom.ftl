# This is a model-made translation from English.

pupil-count =
    { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
       *[many] { $pupils } учеников
    }
game-count =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
lesson-count =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }
win-count =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
save = Сохранить
back-to-class = Назад к классу

classes-title = Учим машину вместе
teach-a-class = Провести занятие
teach-about = Ученики входят по коду. Проведите занятие на 45 минут или дайте им играть свободно.
class-name = Название класса
class-unnamed = Наш класс
create-class = Создать класс для свободной игры
for-pupils = Ученикам
in-class = Ты в классе «{ $class }».
join-about = Учитель покажет код. Больше ничего не нужно.
your-classes = Ваши классы
open-projector = Страница проектора
open-teacher-page = Страница учителя
sign-out = Выйти
sign-out-about = Для общего компьютера. Чтобы вернуться, понадобится ваша секретная ссылка.
link-lesson-plan = План занятия
link-worksheet = Рабочий лист
link-answers = Ответы

join-title = Войти в класс
join = Войти
class-code = Код
join-either-code = Введи код с большого экрана. Или свой личный код.
you-are = Ты — { $name }.
not-me = Это не я
not-me-about = Новый игрок начинает без звёзд и без счёта.
name-and-code = Моё имя и код
your-name = Твоё имя
type-name = Введи имя
redraw-name = Вытянуть другое имя
name-is-public = Это имя видят здесь все.
name-is-private = Другие игроки видят тебя как «{ $name }».
personal-code = Твой личный код
personal-code-about = Введи его на другом устройстве, и твои звёзды и машина будут там. Держи его в секрете.
personal-code-none = Выбери имя и получишь код. С ним твои звёзды будут на любом устройстве.
someone-else = Это не ты?
resume = Продолжить
leave-class = Выйти из класса «{ $class }»

qr-label = QR-код, который ведёт на страницу входа в этот класс
unreachable = Сервер доступен только с этого компьютера. Чтобы ученики могли войти, подключитесь к их сети и перезапустите его командой: oncebitten --lan
joining-locked = Вход закрыт.
projector-lessons =
    { $count ->
        [one] урок выучен
        [few] урока выучено
       *[other] уроков выучено
    }
projector-matchboxes =
    { $count ->
        [one] коробок
        [few] коробка
       *[other] коробков
    } в игре
projector-games =
    { $count ->
        [one] партия сыграна
        [few] партии сыграно
       *[other] партий сыграно
    }
projector-ways =
    { $count ->
        [one] путь к победе остался
        [few] пути к победе осталось
       *[other] путей к победе осталось
    }
projector-paused = Пауза.
projector-unbeatable-second = Вы научили машину! Если начинаете вы, в новой партии её не обыграть.
projector-unbeatable-first = Вы научили машину! Если начинает она, в новой партии её не обыграть.
projector-machines = Непобедимых машин: { $unbeatable } из { $machines }
projector-leader = Дальше всех — машина, которую учит { $name }.
projector-leader-unnamed = Это числа машины, которая продвинулась дальше всех.
projector-ranking = Лучшие учителя
projector-waiting = Ждём учеников…
projector-welcome = Добро пожаловать!
newest-by-pupil = Последний урок даёт { $name }
newest-by-someone = Последний урок — от гостя
newest-by-training = Последний урок — с тренировки
newest-by-import = Последний урок — из файла

teacher-private = Страница учителя: не выводите её на проектор
unpause = Продолжить игру
lock = Вход закрыт
unlock = Вход открыт
saved = Сохранено.
teacher-settings = Настройки
teacher-opponent-about = Зубрилы классу хватает на несколько минут. Умник становится непобедим примерно после 15 поражений. Для больших полей выбирайте Стратега.
opponent-up-to = { $name } (до { $side }×{ $side })
pupils-begin = Начинают ученики
teacher-address = Адрес для учеников
teacher-address-about = Этот компьютер подключён к нескольким сетям. Выберите ту, в которой устройства учеников.
teacher-machine-each = Каждому ученику своя машина
teacher-typed-names = Ученики могут сами вводить имена
teacher-ranking = Показывать рейтинг
teacher-hints = Разрешить подсказки и анализ
teacher-hints-about = Пока это выключено, сервер не даёт их ученикам. Но в приватном окне сервер ученика не узнает, и так запрет можно обойти.
download-results = Все партии класса (CSV)
has-left = уже не в классе
teacher-new-name = Новое имя (пусто — случайное)
rename = Переименовать
remove-pupil-about = Их имена, результаты и ответы исчезнут. Уроки, которые они дали машине, останутся.
teacher-memory = Уроки и тренировка
teacher-export = Экспорт
teacher-clear = Стереть или вернуть
private-link = Ваша секретная ссылка
private-link-about = Она даёт любому браузеру права учителя этого класса. Сохраните её и не показывайте ученикам.
delete-class = Удалить класс
delete-class-about = Будут удалены имена, коды, результаты и ответы всех учеников, а также машины класса. Отменить это нельзя.
delete-class-yes = Удалить класс и все его данные
deleted-but-copied = Класс удалён. Имена учеников могут остаться в старых копиях данных, которые может удалить администратор.

records-about = Выше тот, кто дал больше уроков. Это просто для интереса.
records-hidden = Учитель скрыл рейтинг. Здесь только твои результаты.
records-empty = Пока никто не доиграл ни одной партии.
records-you = (ты)
records-higher = Места выше
records-lower = Места ниже
column-name = Имя
column-opponent = Соперник
column-lessons = Дано уроков
csv-separator = ;

error-unknown-code = Класса с таким кодом нет. Посмотри на большой экран и попробуй снова.
error-unknown-personal-code = Такого кода ни у кого нет. Твой код может подсказать учитель.
error-no-such-class = Такого класса нет. Возможно, его удалили.
error-members-only = Страницы класса видны только его учителю и ученикам. Если это твой класс, сначала войди в него.
error-unknown-pupil = В этом классе нет такого ученика.
error-locked = Вход в класс закрыт. Если ты из этого класса, введи личный код.
error-class-full =
    В классе нет мест. Он вмещает не больше { $limit ->
        [one] { $limit } ученика
        [few] { $limit } учеников
       *[many] { $limit } учеников
    }.
error-too-many-classes =
    На сервере нет мест. Он вмещает не больше { $limit ->
        [one] { $limit } класса
        [few] { $limit } классов
       *[many] { $limit } классов
    }: сначала удалите старый.
error-paused = Смотрим на доску! Ничего не пропало.
error-no-hints = Учитель пока выключил подсказки.
error-in-a-class = В классе ты играешь с машиной, которую выбрал учитель.
error-human-opponent = Классу в соперники нужна машина, а не второй игрок.
error-no-typed-names = В этом классе имена вводит только учитель.
error-empty-name = В имени должен быть хотя бы один видимый символ.
error-long-name =
    Имя слишком длинное. Можно не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
error-name-taken = В этом классе такое имя уже занято.

plan-link = План занятия
plan-about =
    Занятие длится { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }. Возраст — от { $youngest } до { $oldest } лет, без программирования. Нужны проектор и устройство на каждого ученика или пару. На каждом этапе эти слова видны на вашей странице.
plan-before = Перед занятием
plan-before-text = Один раз отрепетируйте занятие на странице учителя. Проверьте, что с телефона можно войти. Распечатайте рабочий лист, если нужно задание на дом или для тех, кто закончит раньше. Создать класс можно здесь:
plan-minutes = { $from }–{ $until } мин
plan-do = Что сказать и сделать
plan-ask = Вопрос
plan-hear = Ждём ответа

sheet-link = Рабочий лист
sheet-answers-link = Ответы
sheet-print = Распечатайте эту страницу из браузера на листе A4.
sheet-title = Как учится машина?
sheet-answers-title = Как учится машина? Ответы
sheet-name = Имя:
sheet-board-label = Клетки X: { $crosses }. Клетки O: { $noughts }.
sheet-cells = Номера клеток
sheet-cells-label = Клетки пронумерованы от 1 до 9, ряд за рядом.
sheet-rules = Следуй правилу
sheet-rules-text = Ты играешь за X, твой ход. Впиши клетку для каждого правила.
sheet-block = Закрой линию O:
sheet-fork = Создай две угрозы:
sheet-learning = Запомнить или обобщить?
sheet-learning-text = Две машины играют за O, и каждая проиграла только первую партию ниже. Зубрила помнит все её позиции целиком, даже повёрнутые и отражённые. Умник помнит победный узор, даже повёрнутый, отражённый и сдвинутый. Кто помешает X на других полях: Зубрила, Умник, оба или никто?
sheet-defeat = Проигрыш: 1, 5, 2, 9, 3
sheet-who-blocks = Кто помешает?
sheet-both = Оба
sheet-neither = Никто
sheet-why-fewer = Кому нужно меньше поражений, чтобы стать непобедимым, и почему?
sheet-why-fewer-answer = Умнику. Один узор подходит ко многим позициям, даже незнакомым.
sheet-search = Просчитай ходы
sheet-search-text = У X три хода. Дальше оба играют без ошибок. Впиши: «Победа X», «Ничья» или «Победа O».
sheet-x-to-move = Ходит X
sheet-x-takes = X на { $cell }:
sheet-x-wins = Победа X
sheet-draw = Ничья
sheet-o-wins = Победа O
sheet-pruning = X сначала проверяет один из этих ходов и видит, что он выигрывает. Нужно ли проверять два других? Объясни.
sheet-pruning-answer = Нет. Лучше победы ничего нет, поэтому другие ходы не изменят выбор.
sheet-proof = Можно ли ей верить?
sheet-proof-text = Саша играет с машиной 100 раз, всегда начинает с центра и ни разу не выигрывает. Саша говорит: «Её никому не обыграть».
sheet-proved = Почему Саша может ошибаться? Что попробуешь ты?
sheet-proved-answer = Проверены не все партии. Надо начать иначе. Доказательство — только проверка всех партий.
not-me-question = Ты не { $name }?
not-me-code = Этот код вернёт прежнего игрока:
it-is-me = Это я
start-as-someone-new = Стать новым игроком
now-someone-new = Теперь ты новый игрок.
it-was-me = Вернуть как было
leave-class-yes = Да, выйти из класса
projector-ways-rose = Число выросло: машина обходит одну ловушку, а в долгих партиях есть другие.
free-play = Свободная игра
nothing-saved = Ничего не сохранено.
teacher-downloads = Результаты и печать
teacher-machines = Машины
all-machines = Все машины класса
export-all = Экспорт всех (ZIP)
clear-all = Стереть память всех
clear-all-about = Машины всех учеников и машина класса забудут свои уроки. Счёт и ответы останутся. Это можно отменить.
clear-all-yes = Да, стереть у всех
cleared-all = Память всех машин стёрта.
remove-ticked = Удалить отмеченных…
remove-question =
    Удалить { $pupils ->
        [one] { $pupils } ученика
        [few] { $pupils } учеников
       *[other] { $pupils } учеников
    }?
remove-yes = Да, удалить
remove-no = Нет, оставить
games-in-all = Всего партий: { $games }.
games-of-others = Из них сыграно вами или удалёнными учениками: { $games }.
flood =
    { $pupils ->
        [one] { $pupils } ученик вошёл разом и с тех пор ничего не делал
        [few] { $pupils } ученика вошли разом и с тех пор ничего не делали
       *[other] { $pupils } учеников вошли разом и с тех пор ничего не делали
    }. Похоже на программу.
flood-remove = Закрыть вход и удалить их
remote-qr = Управлять с телефона
remote-qr-about = Отсканируйте это своим телефоном. Не выводите на проектор.
show-link = Показать ссылку
save-link = Сохранить в файл
renew-link = Заменить ссылку
renew-link-about = Старая ссылка перестанет работать, а все остальные браузеры выйдут из этого класса.
renew-link-yes = Да, заменить
gone-title = Ты больше не в классе
gone-removed = Тебя больше нет в его списке. Если это ошибка, скажи учителю.
gone-deleted = Учитель удалил этот класс.
play-on-my-own = Играть без класса
records-title = Рекорды
records-past-the-end = Список не такой длинный.
records-top = К началу списка
error-too-late-to-return = Отменять уже поздно. Чтобы вернуться, введи личный код.
plan-no-devices = Если устройства не подключаются
plan-no-devices-text = На первом этапе выберите «Только проектор». Ученики по очереди играют на нём и голосуют руками, а вы считаете руки и вводите числа.
sheet-elsewhere = Автомобиль научился ездить в солнечные дни. Что говорит о нём ошибка Саши?
sheet-elsewhere-answer = В дождь или ночью он может не справиться. Там его не проверяли, а все дороги не проверить.
other-activities = Другое занятие
unit-link = Все занятия
unit-title = Как учатся машины: цикл занятий
unit-about = Каждое занятие рассчитано на один урок и не требует программирования. Проводите их по порядку или выберите одно. Возраст указан по нашей оценке. Начать или отрепетировать любое можно в своём классе:
unit-teaches = Чему учит
unit-ages = Возраст
unit-ideas = Главные идеи
unit-ideas-about = Главные идеи — это пять идей, которые инициатива AI4K12 предлагает для преподавания ИИ в школе. Соответствие определили мы сами. Не охвачены: { $ideas }.
unit-coders = Для тех, кто программирует:
idea-perception = 1. Восприятие
idea-reasoning = 2. Представление и рассуждение
idea-learning = 3. Обучение
idea-interaction = 4. Естественное взаимодействие
idea-society = 5. Влияние на общество
