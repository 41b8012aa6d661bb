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

classes-title = Учим одну машину вместе
teach-a-class = Провести занятие
teach-about = Ученики входят по коду и играют, а на проекторе видно, как учится машина.
class-name = Название класса
class-unnamed = Наш класс
create-class = Создать класс
for-pupils = Ученикам
in-class = Ты в классе «{ $class }».
join-about = Код покажет учитель. Почта и пароль не нужны.
your-classes = Ваши классы
open-projector = Страница проектора
open-desk = Страница учителя
sign-out = Выйти
sign-out-about = Для общего компьютера. Чтобы вернуться, понадобится ваша секретная ссылка.
for-the-lesson = Для занятия
for-the-lesson-about = План на 45 минут и рабочий лист на одну страницу, готовые к печати.
link-lesson-plan = План занятия
link-worksheet = Рабочий лист
link-answers = Ответы

join-title = Войти в класс
join = Войти
class-code = Код
join-either-code = Код класса с проектора или твой личный код, если играешь не впервые.
you-are = Ты — { $name }.
not-me = Это не я
not-me-about = Начать заново как новый игрок. Вернуть прежнего можно только по личному коду.
name-and-code = Моё имя и код
your-name = Твоё имя
type-name = Введи имя
redraw-name = Вытянуть другое имя
name-is-public = Это имя видно в рекордах всем на этом сервере.
personal-code = Личный код
personal-code-about = Введи его на другом устройстве, и твой счёт и твоя машина будут там. Никому его не показывай.
personal-code-none = Выбери имя и получишь код. С ним можно продолжить позже или на другом устройстве.
someone-else = Это не ты?
resume = Продолжить
leave-class = Выйти из класса «{ $class }»

qr-label = QR-код, который ведёт на страницу входа в этот класс
unreachable = Сервер доступен только с этого компьютера. Чтобы ученики могли войти, подключитесь к их сети и перезапустите его командой: oncebitten --lan
joining-locked = Вход закрыт.
projector-lessons = уроков усвоено
projector-matchboxes = коробков в игре
projector-games = партий сыграно
projector-ways = путей к победе осталось
projector-paused = Пауза.
projector-unbeatable-second = Вы её научили: если начинаете вы, в новой партии машину уже не обыграть.
projector-unbeatable-first = Вы её научили: если начинает машина, в новой партии её уже не обыграть.
projector-machines = Непобедимых машин: { $unbeatable } из { $machines }
projector-leader = Пути к победе и кривая — у машины, которая продвинулась дальше всех. Её учит { $name }.
projector-leader-unnamed = Пути к победе и кривая — у машины, которая продвинулась дальше всех.
projector-ranking = Лучшие учителя
projector-waiting = Ждём учеников…
projector-welcome = Добро пожаловать!
newest-by-pupil = Последний урок даёт { $name }
newest-by-someone = Последний урок — от гостя
newest-by-training = Последний урок — с тренировки
newest-by-import = Последний урок — из файла

desk-private = Страница учителя: не выводите её на проектор
pause = Пауза
unpause = На паузе: продолжить
lock = Закрыть вход
unlock = Вход закрыт: открыть
saved = Сохранено.
desk-settings = Игра
desk-opponent-about = Зубрилы классу хватает на несколько минут. Умник становится непобедим примерно после 15 поражений. Для больших полей выбирайте Стратега.
opponent-up-to = { $name } (до { $side }×{ $side })
pupils-begin = Начинают ученики
desk-address = Адрес для учеников
desk-address-about = Этот компьютер подключён к нескольким сетям. Выберите ту, в которой устройства учеников.
desk-machine-each = Каждому ученику своя машина
desk-typed-names = Ученики могут сами вводить имена
desk-ranking = Показывать рейтинг
desk-hints = Разрешить подсказки и анализ
desk-hints-about = Пока это выключено, сервер не даёт их ученикам. Но в приватном окне сервер ученика не узнает, и так запрет можно обойти.
download-results = Скачать результаты (CSV)
has-left = уже не в классе
desk-new-name = Новое имя (пусто — случайное)
rename = Переименовать
remove-pupil = Удалить из класса
remove-pupil-about = Имя и результаты ученика исчезнут. Уроки, которые от него получила машина, останутся.
desk-memory = Уроки и тренировка
desk-export = Экспорт
desk-clear = Стереть или вернуть
desk-machines-each = Ученики играют со своими машинами: их можно открыть по именам в списке. Эта машина пока остаётся как была.
desk-keeping = Хранение и удаление
private-link = Ваша секретная ссылка
private-link-about = Она даёт любому браузеру права учителя этого класса. Сохраните её в закладках и не показывайте ученикам.
delete-class = Удалить класс
delete-class-about = Будут удалены имена, коды и результаты всех учеников, а также машины класса. Отменить это нельзя.
delete-class-yes = Удалить класс и все его данные

records-about = Выше те, кто дал машине больше уроков. Пробные партии не учитываются, а счёт ведётся для интереса: брошенные партии в него не попадают.
records-hidden = Учитель скрыл рейтинг. Здесь только твои результаты.
records-empty = Пока никто не доиграл ни одной партии.
records-you = (ты)
records-higher = Места выше
records-lower = Места ниже
column-name = Имя
column-opponent = Соперник
column-lessons = Дано уроков
csv-separator = ;

error-unknown-code = Класса с таким кодом нет. Посмотри на проектор и попробуй ещё раз.
error-unknown-personal-code = Такого личного кода ни у кого нет. Твой код может подсказать учитель.
error-no-such-class = Такого класса нет. Возможно, его удалили.
error-members-only = Страницы класса видны только его учителю и ученикам. Если это твой класс, сначала войди в него.
error-unknown-pupil = В этом классе нет такого ученика.
error-locked = Учитель закрыл вход в класс. Если ты из этого класса, введи личный код.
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
error-paused = Учитель поставил игру на паузу. Посмотри на доску! Ничего не пропало.
error-no-hints = Учитель пока отключил подсказки и анализ.
error-in-a-class = Пока ты в классе, играть можно только с машиной, которую выбрал учитель.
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
