# This is a model-made translation from English.

eyes-front = Смотрим на доску!
eyes-front-pupil = Посмотри на учителя. Ничего не пропало.
answered = есть ответ
answer-noted = Принято! Ответ ещё можно поменять.
answer-right = Верно!
answer-was = Ответ: { $answer }.
next-question = Следующий вопрос →
an-example = У тебя пока нет побед, поэтому вот партия для примера.
figure-lesson = Его урок
figure-lost = Их проигрыш
figure-now = Ходит O
option-cell = Клетка { $cell }
option-range = От { $least } до { $most }
option-more = Больше { $least }
only-rote = Только Зубрила
only-learner = Только Умник
watch-the-race = Поехали! Смотри на большой экран.
race-won-by = Первое место: { $names }!
well-done = Молодец!

projector-defeats =
    { $count ->
        [one] поражение
        [few] поражения
       *[other] поражений
    }
projector-to-the-proof =
    { $count ->
        [one] поражение
        [few] поражения
       *[other] поражений
    } — и машина непобедима
projector-guesses = Ваши догадки
wall-reached =
    Набрали { $wins ->
        [one] { $wins } победу
        [few] { $wins } победы
       *[other] { $wins } побед
    }: { $pupils } из { $all }
questions = Вопросы
question-number = Вопрос { $number }
answer-on-your-screen = Ответь на своём экране.
each-their-own-board = У каждого своё поле. Смотри на свой экран.
lesson-of = Урок машины, которую учит { $name }
answered-count = Ответили: { $answered } из { $all }
hands-count = Поднято рук: { $hands }
right-count = Верно: { $right } из { $all }
race-votes = Ваши голоса:
taking-turns = Сегодня играем по очереди на этом экране.
play-here = Играть здесь

start-activity = Начать
start-named = Начать «{ $name }»
rehearse = Репетиция
rehearsal-notice = Репетиция: за учеников играет программа
simulated-name = { $name } (бот)
screen-of = Экран ученика: { $name } (бот)
end-rehearsal = Закончить репетицию
about-minutes = около { $minutes } мин
joined = Вошли
no-win-yet = Пока без побед
everyone-has-won = Победа есть у всех.
gone-quiet = Минуту не играют
yet-to-answer = Ещё не ответили
reveal = Показать ответ
whose-lesson = Чей урок?
show-lesson = Показать другой урок
pick-runners = Выбрать эту пару
count-hands = Сохранить голоса
use-projector-only = Нет устройств? Только проектор
use-devices = Вернуть устройства учеников
taking-turns-teacher = Нажмите «Играть здесь» на проекторе и вызывайте учеников по очереди.
leave-activity = Выйти из занятия
leave-activity-midway = Занятие не окончено, и продолжить его будет нельзя.
leave-activity-about = Класс вернётся к свободной игре. Результаты останутся в разделе «Результаты и печать».
leave-activity-yes = Да, выйти

results-title = Результаты
most-missed = Больше всего ошибок:
download-answers = Скачать (CSV)
download-run = { $name }, занятие № { $number } (CSV)
column-ways = Осталось путей
column-progress = Прогресс
column-right = Верных ответов
column-is-right = { $question }: верно
column-is-right-most-missed = { $question }: верно (больше всего ошибок)

error-outside-stage = Твой класс сейчас занят другим.
error-no-activity = В этом классе сейчас не идёт занятие.
error-unknown-run = Такого занятия в этом классе не было.
error-too-many-runs = В этом классе прошло слишком много занятий. Предел — { $limit }: создайте новый класс.
error-too-many-rounds =
    Этот вопрос задавали слишком часто. Предел — { $limit ->
        [one] { $limit } раз
        [few] { $limit } раза
       *[other] { $limit } раз
    }.
error-unknown-question = В этом занятии нет такого вопроса.
error-question-not-open = Этот вопрос сейчас не задают.
error-question-closed = На этот вопрос уже нельзя ответить.
error-no-lesson-to-show = У этой машины ещё нет урока для вопроса. Выберите другого ученика.
error-same-runners = Выберите двух разных роботов, которые учатся.
error-too-many-rehearsals = На сервере идёт слишком много репетиций. Попробуйте позже.

beat-it = Обыграй машину
beat-it-about = Ученики обыгрывают машину, пока она не станет непобедимой, заглядывают внутрь и видят, почему понять узор лучше, чем зубрить.

beat-it-lobby = Заходи к нам
beat-it-lobby-pupil = Ты в классе! Подожди учителя.
beat-it-lobby-say = «Эта машина знает только правила крестиков-ноликов. Отсканируйте или введите код». Когда появятся имена, нажмите «Далее». Опоздавшие могут войти на любом этапе.
beat-it-lobby-ask = Как машина может научиться играть лучше?
beat-it-lobby-hear = Любые идеи: ей подсказывают, она повторяет за нами, она пробует сама. Ответ пока не давайте.

beat-it-predict = Угадай
beat-it-predict-pupil = Как думаешь? Выбери ответ.
beat-it-predict-say = «Она учится, только когда проигрывает. Потом мы все сыграем с одной машиной, которая заучивает каждое проигранное поле наизусть. Попробуйте угадать».
beat-it-predict-ask = Почему вы так думаете?
beat-it-predict-hear = Важны доводы, а не верный ответ. К догадкам вернёмся после доказательства.
beat-it-question-defeats = Сколько раз надо обыграть машину, чтобы она стала непобедимой?

beat-it-own = Обыграй свою
beat-it-own-pupil = Обыграй свою машину.
beat-it-own-say = «У каждого из вас своя машина. Обыграйте её три раза. После каждой победы пробуйте тот же приём снова». Переходите дальше, когда выиграют все.
beat-it-own-ask = Почему ваш приём перестал работать?
beat-it-own-hear = Она запомнила узор, которым её обыграли, и теперь закрывает его.

beat-it-look = Загляни внутрь
beat-it-look-pupil = Нажми на клетку.
beat-it-look-say = «Это один урок из памяти машины. Звёздочка — там, где выиграл X». Дайте выбрать клетку, затем покажите ответ. Покажите уроки двух-трёх учеников.
beat-it-look-ask = Поле повернули. Почему урок всё равно помогает?
beat-it-look-hear = Машина хранит только узор, поэтому находит его где угодно.
beat-it-question-cell = Робот играет за O. Куда он сейчас пойдёт?
beat-it-question-cell-why = Он узнаёт узор из своего урока и закрывает его.

beat-it-hunt = Все против одного
beat-it-hunt-pupil = Найди последние пути к победе.
beat-it-hunt-say = «Теперь мы все играем с одной машиной — Зубрилой. Он заучивает поля целиком. Каждая победа — урок против всех нас. Не получается — берите подсказку: каждому она покажет начало своей победы». Играйте до нуля.
beat-it-hunt-ask = Почему ноль доказывает, что никто не выиграет?
beat-it-hunt-hear = Компьютер перебрал все партии. Если просто долго никто не выигрывает, это ничего не доказывает.

beat-it-race = Гонка
beat-it-race-pupil = Выбери победителя.
beat-it-race-say = «Две машины начинают с нуля против одного и того же соперника. Голосуйте за ту, что проиграет меньше партий». Затем начните гонку. Можно выбрать и другую пару.
beat-it-race-ask = Почему одной машине понадобилось так мало поражений?
beat-it-race-hear = Один узор подходит ко многим полям. А если зубрить, на каждое поле нужно своё поражение.
beat-it-question-winner = Кто проиграет меньше партий?

beat-it-ticket = Проверь себя
beat-it-ticket-pupil = Выбери один ответ.
beat-it-ticket-say = «Четыре вопроса, отвечайте сами. Два — о партии, которую вы выиграли». Когда ответят все, показывайте ответы по одному.
beat-it-ticket-ask = Какой вопрос был самым трудным?
beat-it-ticket-hear = Пусть ученики объяснят свой выбор, прежде чем вы покажете ответ.
beat-it-question-changed = Робот стал играть лучше. Что в нём изменилось?
beat-it-question-changed-1 = Кто-то переписал его программу
beat-it-question-changed-2 = Он запомнил уроки из проигранных партий
beat-it-question-changed-3 = Он нашёл ходы в интернете
beat-it-question-changed-why = Программа осталась прежней. Выросла только память.
beat-it-question-own-cell = Твой робот научился этому у тебя. Он играет за O. Куда он пойдёт?
beat-it-question-own-cell-why = Он узнаёт узор из своего урока и закрывает его.
beat-it-question-own-shape = Зубрила и Умник проиграли только твою партию. Кто теперь точно закроет линию?
beat-it-question-own-shape-why = Умник узнает узор где угодно. Зубрила — только то же поле целиком, даже повёрнутое.
beat-it-question-sure = За 100 партий робота никто не обыграл. Он непобедим?
beat-it-question-sure-1 = Да, 100 партий это доказывают
beat-it-question-sure-2 = Нет, любого робота можно обыграть
beat-it-question-sure-3 = Пока неизвестно
beat-it-question-sure-why = Мы могли упустить приём. Чтобы доказать, надо проверить все партии.

beat-it-results = Что мы сделали
beat-it-results-pupil = Сегодня машина училась у тебя.
beat-it-results-say = Поблагодарите класс. На вашей странице — партии и ответы каждого ученика и вопрос, где было больше всего ошибок: вернитесь к нему в следующий раз.
beat-it-results-ask = Чему ещё машина может научиться на своих ошибках?
beat-it-results-hear = Водить автомобиль, писать без ошибок, замечать болезни. Там все случаи не проверить.
