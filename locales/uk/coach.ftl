lab-coach = Тренер
lab-coach-about = Відкрий гру «п’ять у ряд». Дізнайся, де її втратили.
ask-coach = Спитати тренера
coach-reviewing = Тренер дивиться кожен хід…
coach-thrown-away = Думаю, гру втрачено на ході { $number }.
coach-proved = Доведено: після { $cell } { $winner } може напевно виграти.
coach-opinion = Моя думка: після { $cell } шанси { $mark } впали з { $before } до { $after } зі 100.
coach-better = Думаю, { $cell } було краще.
coach-better-wins = Доведено: { $cell } вело до перемоги.
coach-nothing = Я не знайшов ходу, який програв цю гру.
coach-nobody-lost = У цій грі ніхто не програв.
coach-chances = Шанси зі 100
coach-chance = { $mark }: { $chance }
coach-now = Зараз
coach-chances-about = 0 і 100 доведено. Решта — моя думка.
coach-win = Певна перемога { $mark } з ходу { $number }
coach-watch-win = Подивитися хід за ходом
coach-how = Тренер веде пошук із кожної позиції. Перемогу доведено, коли пошук знайшов відповідь на кожен захист. На полі 15×15 усе інше — думка Чемпіона, мережі, що навчилася сама. Для інших полів навченої мережі немає, тому показано лише те, що пошук може довести. Пошук короткий і може пропустити довгий виграш.
replay-try-again = Спробувати звідси ще раз
replay-sgf = Завантажити (SGF)

analyse-weighed = Ходи, які я зважую
analyse-chance = Моя думка: шанси { $mark } — { $chance } зі 100.
analyse-visits =
    { $visits ->
        [one] { $visits } відвідування
        [few] { $visits } відвідування
       *[other] { $visits } відвідувань
    }
analyse-no-search = пошук не потрібен
analyse-weighed-exactly = Відвідування — це один погляд наперед, що починається з цього ходу. Пошук частіше повертається до ходів, які здаються найкращими. Це поле завелике, щоб перевірити всі ігри.

open-game-title = Покажи тренерові гру
open-game-paste = Встав її ходи
open-game-file = Або обери файл
open-game-formats = SGF, .psq або список ходів
open-game = Відкрити
error-no-game = Встав ходи або обери файл, у якому вони є.
error-two-games = Встав ходи або обери файл, але не обидва одразу.
error-board-not-played = Поле цієї гри — { $value }. Тут у «п’ять у ряд» грають на полях від { $least }×{ $least } до { $most }×{ $most }.
error-other-board = Ця гра для іншого поля: { $board }.
error-damaged-sgf = Цей SGF пошкоджено або обірвано.
error-game-encoding = Деякі літери в цьому файлі не читаються. Збережи його в UTF-8.
error-several-games = У цьому файлі кілька ігор ({ $count }). Збережи лише одну.
error-out-of-turn = У цій грі сторони ходять не по черзі. Подивися на хід { $number }.
error-edited-game = У цьому файлі камені ставлять або прибирають не по черзі. Збережи гру, зіграну хід за ходом.
error-game-too-large = Для однієї гри це забагато. Збережи лише головний варіант, не більше { $limit } КБ.
