lab-coach = Тренер
lab-coach-about = Открой партию в «пять в ряд». Узнай, где её упустили.
coach-reviewing = Тренер смотрит каждый ход…
coach-thrown-away = Думаю, партия упущена на ходу { $number }.
coach-proved = Доказано: после { $cell } у { $winner } верная победа.
coach-opinion = Моё мнение: после { $cell } шансы { $mark } упали с { $before } до { $after } из 100.
coach-better = Думаю, { $cell } было лучше.
coach-better-wins = Доказано: { $cell } вело к победе.
coach-nothing = Я не нашёл хода, который проиграл эту партию.
coach-chances = Шансы из 100
coach-chance = { $mark }: { $chance }
coach-now = Сейчас
coach-chances-about = 0 и 100 доказаны. Остальное — моё мнение.
coach-win = Верная победа { $mark } с хода { $number }
coach-watch-win = Посмотреть по ходам
coach-how = Тренер ведёт поиск из каждой позиции. Победа доказана, когда поиск нашёл ответ на каждую защиту. На поле 15×15 всё остальное — мнение Чемпиона, сети, которая выучилась сама. Для других полей обученной сети нет, поэтому показано только то, что поиск может доказать. Поиск короткий и может пропустить длинный выигрыш.
replay-try-again = Попробовать отсюда ещё раз
replay-sgf = Скачать (SGF)

analyse-weighed = Ходы, которые я взвешиваю
analyse-chance = Моё мнение: шансы { $mark } — { $chance } из 100.
analyse-visits =
    { $visits ->
        [one] { $visits } посещение
        [few] { $visits } посещения
       *[other] { $visits } посещений
    }
analyse-no-search = поиск не нужен
analyse-weighed-exactly = Посещение — это один взгляд вперёд, который начинается с этого хода. Поиск чаще возвращается к ходам, которые кажутся лучшими. Это поле слишком велико, чтобы проверить все партии.

open-game-title = Покажи тренеру партию
open-game-paste = Вставь её ходы
open-game-file = Или выбери файл
open-game-formats = SGF, .psq или список ходов
open-game = Открыть
error-no-game = Вставь ходы или выбери файл, в котором они есть.
error-two-games = Вставь ходы или выбери файл, но не то и другое сразу.
error-board-not-played = Поле этой партии — { $value }. Здесь в «пять в ряд» играют на полях от { $least }×{ $least } до { $most }×{ $most }.
error-other-board = Эта партия для другого поля: { $board }.
error-damaged-sgf = Этот SGF повреждён или оборван.
error-several-games = В этом файле несколько партий ({ $count }). Сохрани только одну.
error-out-of-turn = В этой партии стороны ходят не по очереди. Посмотри на ход { $number }.
error-game-too-large = Для одной партии это слишком много. Сохрани только главный вариант, не больше { $limit } КБ.

ask-coach = Спросить тренера
