# This is a model-made translation from the English.

eyes-front = Дивимося на дошку!
eyes-front-pupil = Поглянь на вчителя. Нічого не пропало.
answered = є відповідь
answer-noted = Прийнято! Відповідь ще можна змінити.
answer-right = Правильно!
answer-was = Відповідь: { $answer }.
next-question = Наступне питання →
an-example = У тебе ще немає перемог, тож ось гра для прикладу.
figure-lesson = Його урок
figure-lost = Їхня поразка
figure-now = Ходить O
option-cell = Клітинка { $cell }
option-range = Від { $least } до { $most }
option-more = Понад { $least }
only-rote = Лише Зубрило
only-learner = Лише Кмітливець
watch-the-race = Рушили! Дивись на великий екран.
race-won-by = Перше місце: { $names }!
well-done = Молодець!

projector-defeats =
    { $count ->
        [one] поразка
        [few] поразки
       *[other] поразок
    }
projector-to-the-proof =
    { $count ->
        [one] поразка
        [few] поразки
       *[other] поразок
    } — і машина непереможна
projector-guesses = Ваші здогадки
wall-reached =
    Мають { $wins ->
        [one] { $wins } перемогу
        [few] { $wins } перемоги
       *[other] { $wins } перемог
    }: { $pupils } із { $all }
questions = Питання
question-number = Питання { $number }
answer-on-your-screen = Відповідай на своєму екрані.
each-their-own-board = У кожного своє поле. Дивись на свій екран.
lesson-of = Урок машини, яку навчає { $name }
answered-count = Відповіли: { $answered } із { $all }
hands-count = Піднято рук: { $hands }
right-count = Правильно: { $right } із { $all }
race-votes = Ваші голоси:
taking-turns = Сьогодні граємо по черзі на цьому екрані.
play-here = Грати тут

start-activity = Почати
start-named = Почати «{ $name }»
rehearse = Репетиція
rehearsal-notice = Репетиція: за учнів грає програма
simulated-name = { $name } (бот)
screen-of = Екран учня: { $name } (бот)
end-rehearsal = Завершити репетицію
about-minutes = близько { $minutes } хв
joined = Приєдналися
no-win-yet = Ще без перемог
everyone-has-won = Перемогу мають усі.
gone-quiet = Хвилину не грають
yet-to-answer = Ще не відповіли
reveal = Показати відповідь
whose-lesson = Чий урок?
show-lesson = Показати інший урок
pick-runners = Обрати цю пару
count-hands = Зберегти голоси
use-projector-only = Немає пристроїв? Лише проєктор
use-devices = Повернути пристрої учнів
taking-turns-teacher = Натисніть «Грати тут» на проєкторі й викликайте учнів по черзі.
leave-activity = Вийти із заняття
leave-activity-midway = Заняття не завершене, і продовжити його буде неможливо.
leave-activity-about = Клас повернеться до вільної гри. Результати залишаться в розділі «Результати й друк».
leave-activity-yes = Так, вийти

results-title = Результати
most-missed = Найбільше помилок:
download-answers = Завантажити (CSV)
download-run = { $name }, заняття № { $number } (CSV)
column-ways = Лишилося способів
column-progress = Поступ
column-right = Правильних відповідей
column-is-right = { $question }: правильно
column-is-right-most-missed = { $question }: правильно (найбільше помилок)

error-outside-stage = Твій клас зараз робить щось інше.
error-no-activity = У цьому класі зараз немає заняття.
error-unknown-run = Такого заняття в цьому класі не було.
error-too-many-runs = У цьому класі було забагато занять. Межа — { $limit }: створіть новий клас.
error-too-many-rounds =
    Це питання ставили надто часто. Межа — { $limit ->
        [one] { $limit } раз
        [few] { $limit } рази
       *[other] { $limit } разів
    }.
error-unknown-question = У цьому занятті немає такого питання.
error-question-not-open = Цього питання зараз не ставлять.
error-question-closed = На це питання вже не можна відповісти.
error-no-lesson-to-show = Ця машина ще не має уроку для питання. Оберіть іншого учня.
error-same-runners = Оберіть двох різних роботів, що вчаться.
error-too-many-rehearsals = На сервері триває забагато репетицій. Спробуйте згодом.

beat-it = Обіграй машину
beat-it-about = Учні обігрують машину, доки вона не стане непереможною, зазирають усередину й бачать, чому зрозуміти фігуру краще, ніж зубрити.
beat-it-teaches = Машина може вчитися на помилках, а довести, що вона довчилася, можна лише перебравши всі випадки.

beat-it-lobby = Приєднуйся
beat-it-lobby-pupil = Ти в класі! Зачекай на вчителя.
beat-it-lobby-say = «Ця машина знає лише правила хрестиків-нуликів. Відскануйте або введіть код». Коли з’являться імена, натисніть «Далі». Хто запізниться, може приєднатися на будь-якому етапі.
beat-it-lobby-ask = Як машина може навчитися грати краще?
beat-it-lobby-hear = Будь-які ідеї: їй підказують, вона повторює за нами, вона пробує сама. Відповіді поки не давайте.

beat-it-predict = Вгадай
beat-it-predict-pupil = Як гадаєш? Обери відповідь.
beat-it-predict-say = «Вона вчиться, лише коли програє. Потім ми всі зіграємо з однією машиною, яка завчає кожне програне поле напам’ять. Спробуйте вгадати».
beat-it-predict-ask = Чому ви так гадаєте?
beat-it-predict-hear = Важливі міркування, а не правильна відповідь. До здогадок повернемося після доведення.
beat-it-question-defeats = Скільки разів треба обіграти машину, щоб вона стала непереможною?

beat-it-own = Обіграй свою
beat-it-own-pupil = Обіграй свою машину.
beat-it-own-say = «У кожного з вас своя машина. Обіграйте її тричі. Після кожної перемоги пробуйте той самий прийом знову». Переходьте далі, коли виграють усі.
beat-it-own-ask = Чому ваш прийом перестав діяти?
beat-it-own-hear = Вона запам’ятала фігуру, якою її обіграли, і тепер блокує її.

beat-it-look = Зазирни всередину
beat-it-look-pupil = Натисни на клітинку.
beat-it-look-say = «Це один урок із пам’яті машини. Зірочка — там, де виграв X». Дайте обрати клітинку, тоді покажіть відповідь. Покажіть уроки двох-трьох учнів.
beat-it-look-ask = Поле повернули. Чому урок усе одно допомагає?
beat-it-look-hear = Машина зберігає лише фігуру, тож знаходить її будь-де.
beat-it-question-cell = Робот грає за O. Куди він зараз піде?
beat-it-question-cell-why = Він упізнає фігуру зі свого уроку й блокує її.

beat-it-hunt = Усі проти одного
beat-it-hunt-pupil = Знайди останні способи виграти.
beat-it-hunt-say = «Тепер ми всі граємо з однією машиною — Зубрилом. Він завчає поля повністю. Кожна перемога — урок проти нас усіх. Не виходить — беріть підказку: кожному вона покаже початок своєї перемоги». Грайте до нуля.
beat-it-hunt-ask = Чому нуль доводить, що ніхто не виграє?
beat-it-hunt-hear = Комп’ютер перебрав усі ігри. Якщо просто довго ніхто не виграє, це нічого не доводить.

beat-it-race = Перегони
beat-it-race-pupil = Обери переможця.
beat-it-race-say = «Дві машини починають з нуля проти того самого суперника. Голосуйте за ту, що програє менше ігор». Тоді почніть перегони. Можна обрати й іншу пару.
beat-it-race-ask = Чому одній машині знадобилося так мало поразок?
beat-it-race-hear = Одна фігура підходить до багатьох полів. А якщо зубрити, на кожне поле потрібна своя поразка.
beat-it-question-winner = Хто програє менше ігор?

beat-it-ticket = Перевір себе
beat-it-ticket-pupil = Обери одну відповідь.
beat-it-ticket-say = «Чотири питання, відповідайте самі. Два — про гру, яку ви виграли». Коли всі дадуть відповіді, показуйте правильні по одній.
beat-it-ticket-ask = Яке питання було найважчим?
beat-it-ticket-hear = Нехай учні пояснять свій вибір, перш ніж ви покажете відповідь.
beat-it-question-changed = Робот став грати краще. Що в ньому змінилося?
beat-it-question-changed-1 = Хтось переписав його програму
beat-it-question-changed-2 = Він запам’ятав уроки з програних ігор
beat-it-question-changed-3 = Він знайшов ходи в інтернеті
beat-it-question-changed-why = Програма лишилася та сама. Виросла тільки пам’ять.
beat-it-question-own-cell = Твій робот навчився цього від тебе. Він грає за O. Куди він піде?
beat-it-question-own-cell-why = Він упізнає фігуру зі свого уроку й блокує її.
beat-it-question-own-shape = Зубрило й Кмітливець програли лише твою гру. Хто тепер точно заблокує?
beat-it-question-own-shape-why = Кмітливець упізнає фігуру будь-де. Зубрило — лише те саме поле повністю, навіть повернуте.
beat-it-question-sure = За 100 ігор робота ніхто не обіграв. Він непереможний?
beat-it-question-sure-1 = Так, 100 ігор це доводять
beat-it-question-sure-2 = Ні, кожного робота можна обіграти
beat-it-question-sure-3 = Поки невідомо
beat-it-question-sure-why = Ми могли проґавити прийом. Щоб довести, треба перевірити всі ігри.

beat-it-results = Що ми зробили
beat-it-results-pupil = Сьогодні машина вчилася в тебе.
beat-it-results-say = Подякуйте класові. На вашій сторінці — ігри й відповіді кожного учня та питання, де було найбільше помилок: поверніться до нього наступного разу.
beat-it-results-ask = Чого ще машина може навчитися на своїх помилках?
beat-it-results-hear = Керувати авто, писати без помилок, помічати хвороби. Там усіх випадків не перевірити.
