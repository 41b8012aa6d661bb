# This is a model-made translation from English.

replay-title = Разбор партии
replay-start = Нажимай «Далее» и смотри каждый ход.
replay-no-moves = В этой партии ещё нет ходов.
replay-move = Ход { $number }: { $mark } занимает { $cell }
replay-players-move = Этот ход выбрал игрок.
replay-no-reason = Я забыл, почему так пошёл.
replay-moves = Ходы
replay-mistake = Ошибка!
replay-mistake-tag = ошибка
replay-stars = Ищи ★ на поле.
replay-thrown-away = Партия упущена на ходу { $number }.
replay-draw-to-loss =
    { $mark } был в безопасности. После хода { $cell } его можно обыграть. { $count ->
        [1] Спасал только ход { $held }.
       *[other] Спасали ходы: { $held }.
    }
replay-win-to-draw =
    У { $mark } была верная победа. После хода { $cell } — только ничья. { $count ->
        [1] Победу сохранял только ход { $held }.
       *[other] Победу сохраняли ходы: { $held }.
    }
replay-win-to-loss =
    У { $mark } была верная победа. После хода { $cell } его можно обыграть. { $count ->
        [1] Победу сохранял только ход { $held }.
       *[other] Победу сохраняли ходы: { $held }.
    }
replay-flawless = Никто не ошибся.
replay-slips = Никто не проиграл, но ошибки были. Найди их в списке.
replay-lost-from-the-start = Проигравший не ошибался. На этом поле всегда может выиграть тот, кто начинает.
replay-analyse = Изучить это поле

analyse-title = Изучи поле
analyse-how = Нажимай на клетки. Ты ходишь за обоих.
analyse-to-move = Ходит { $mark }.
analyse-can-win = Ходит { $mark }. У { $mark } верная победа.
analyse-can-draw = Ходит { $mark }. Если никто не ошибётся, будет ничья.
analyse-must-lose = Ходит { $mark }. Если никто не ошибётся, выиграет соперник.
analyse-won = Победил { $mark }.
analyse-drawn = Партия закончилась вничью.
analyse-values = В клетке написано, что получит { $mark } за этот ход, если никто не ошибётся.
analyse-win = Победа
analyse-draw = Ничья
analyse-loss = Пораж.
analyse-distance = за { $moves }
analyse-cell-wins =
    Клетка { $cell }: победа за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
analyse-cell-draws =
    Клетка { $cell }: ничья за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
analyse-cell-loses =
    Клетка { $cell }: поражение за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
analyse-take-back = Ход назад
analyse-start-again = Сначала
analyse-play-on = Пробная партия отсюда: ты за { $mark }, робот — { $name }
analyse-opinions = Как каждый робот сыграл бы за { $mark }?
analyse-memories = Те, кто учится, используют то, что выучили ({ $machine }). Каждый робот объясняет свой первый вариант.
analyse-any-cell = Может выбрать любую свободную клетку.
analyse-many-cells =
    Выбирает из { $count ->
        [one] { $count } клетки
        [few] { $count } клеток
       *[many] { $count } клеток
    }.
analyse-cells =
    { $count ->
        [1] Ходит на { $cells }.
       *[other] Выбирает одну из клеток: { $cells }.
    }
analyse-let-it-move = Доиграть с роботом «{ $name }»
analyse-see-search = Смотреть перебор

search-title = Как { $name } ищет ход
search-opponent = Робот
search-pruning = Отсечение
search-on = Вкл.
search-off = Выкл.
search-step = Шаг { $step } из { $steps }
search-finish-branch = До конца ветки
search-next-cut = К отсечению
search-begin = { $mover } хочет самую высокую оценку. Он пробует ходы по очереди.
search-try = А если { $moved } займёт { $cell }? Чем ответит { $mover }?
search-try-last = А если { $moved } займёт { $cell }? Насколько это хорошо?
search-won = { $moved } собрал линию. Оценка: { $score }.
search-drawn = Клетки кончились: ничья. Оценка: { $score }.
search-horizon = Дальше я не смотрю и считаю открытые линии. Оценка: { $score }.
search-highest = { $mover } попробовал тут все ходы. Он берёт самую высокую оценку: { $score }.
search-lowest = { $mover } попробовал тут все ходы. Он берёт самую низкую оценку: { $score }.
search-cut-alpha =
    Отсекаю! Тут { $moved } получит не больше { $reached }. А { $bound } у него уже есть. Пропускаю { $count ->
        [1] клетку { $cells }.
       *[other] клетки { $cells }.
    }
search-cut-beta =
    Отсекаю! Тут оценка { $reached } или выше. А { $moved } может не пустить её выше { $bound }. Пропускаю { $count ->
        [1] клетку { $cells }.
       *[other] клетки { $cells }.
    }
search-done =
    Готово! Лучшая оценка: { $score }. { $count ->
        [1] { $mover } ходит на { $cells }.
       *[other] { $mover } выбирает одну из клеток: { $cells }.
    } Нажми «Начало» и посмотри.
search-needless-win = Клетка { $cells } сразу даёт победу. Перебор мне не нужен.
search-needless-block = Клетку { $cells } надо закрыть. Перебор мне не нужен.
search-level-root = Позиция
search-level-highest = { $mark } ищет максимум
search-level-lowest = { $mark } ищет минимум
search-root = Сейчас
search-move = { $mark } на { $cell }
search-cut = ✂ срез
search-waiting = ещё нет
search-chosen = ★ лучший
search-cuts = ✂ срез: { $count }
search-below = ниже: { $count }
search-reading = Как читать дерево
search-scores-lookahead = Крупное число — оценка позиции: линии, ещё открытые для { $chooser }, минус линии, ещё открытые для { $other }.
search-scores-perfect = Крупное число — оценка позиции. Она больше 0, если { $chooser } выигрывает, меньше 0, если { $chooser } проигрывает, и равна 0 при ничьей. Чем ближе победа или поражение, тем дальше она от 0.
search-window = Альфа (α) — оценка, которую { $chooser } себе уже обеспечил. Бета (β) — оценка, выше которой { $other } его уже не пустит. Когда они встречаются, остальные ходы ничего не решают, и их срезают: это и есть отсечение. Оценка со знаком ≤ или ≥ — лишь граница.
search-ties = На верхнем уровне Идеал держит α на единицу ниже лучшей оценки, чтобы найти все одинаково хорошие ходы.
search-unpruned = Без отсечения α и β остаются бесконечными, и проверяется каждый ход.
search-open = Выбери позицию в дереве, чтобы раскрыть ходы под ней.
search-counts = Проверено позиций
search-counts-which = Перебор
search-with = С отсечением
search-without = Без отсечения
search-counts-here = Этот перебор
search-counts-textbook = По учебнику, с пустого поля
search-counts-about = Отсечение никогда не меняет выбор, а только экономит силы. Перебор по учебнику выясняет лишь «победа, ничья или поражение?», и ему хватает одного лучшего хода, поэтому он отсекает больше, чем Идеал.
search-change-position = Расставить по-другому
error-search-board = Перебор можно посмотреть только на поле 3×3. На больших полях дерево слишком велико.
error-search-over = Партия окончена, так что искать ход незачем.

arena-title = Арена
arena-about =
    Каждый робот играет с каждым на поле { $board }. Каждый начинает { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[other] { $games } партий
    }. Победа — два очка. Ничья — одно.
arena-ranking = Рейтинг
arena-opponent = Робот
arena-points = Очки
arena-learns = учится
arena-seed = Жребий
arena-seed-about = Это число решает все ходы наугад. То же число — та же таблица.
arena-run = Сыграть партии
arena-learners = Те, кто учится, начинают с пустой памятью и учатся по ходу турнира. Твои роботы здесь не участвуют и ничему не учатся.
arena-hurried = Чтобы не пришлось долго ждать, на этом поле Мыслитель проверяет в двадцать раз меньше позиций, чем обычно, а Нейрон — в пятьдесят. В настоящей партии они сильнее.
arena-cross = Кто кого обыграл
arena-cross-about = В каждой ячейке — победы–ничьи–поражения робота из этой строки, когда он начинает. В столбце — партии, где робот этого столбца ходит вторым.
arena-begins = Начинает

race-title = Кто учится лучше?
race-winner =
    Побеждает { $names }! Он проиграл { $losses } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[other] { $games } партий
    }. Партнёр — { $partner }.
race-tie =
    Поровну: { $names }. Каждый проиграл { $losses } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[other] { $games } партий
    }. Партнёр — { $partner }.
race-cut-short =
    На этом поле игра идёт медленно, поэтому гонка остановилась после { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[many] { $games } партий
    }.
race-unbeatable = Непобедим к партии № { $games }
race-beatable =
    Ещё { $ways ->
        [one] { $ways } способ
        [few] { $ways } способа
       *[other] { $ways } способов
    } его обыграть
race-chart = Проиграно партий
race-about = Чем линия ниже и ровнее, тем лучше. Все начинают с нуля на одном поле ({ $board }) и с одним партнёром. Это копии, так что память роботов не меняется.
race-larger-board = На этом поле играют только эти участники, и доказательство для него не строится.
race-again = Повторить гонку
error-too-slow-to-race = На поле { $board } робот «{ $opponent }» думает слишком долго для гонки.
analyse-values-exactly = Таким будет итог, если дальше оба играют без ошибок. Число — сколько ходов обеих сторон осталось до конца, считая этот.
arena-other = Другой размер или жребий
race-guess = Все роботы начинают с пустой памятью. Кто проиграет меньше всех?
race-start = Начать гонку
race-running = Поехали! Чья линия ниже, тот впереди.
race-skip = Сразу к финишу
race-another = Другая гонка
race-lap = Партия { $game } из { $games }
race-lost = проиграно
race-best = ★ лучший
race-habits = У Стратега фора: ему помогают встроенные привычки, а не только учёба.
lab-title = Опыты
lab-race = Гонка и арена
lab-race-about = Узнай, кто быстрее учится и кто лучше играет.
lab-arena = Арена
lab-analyse = Изучи поле
lab-analyse-about = Какие ходы выигрывают? Проверь любое поле.
lab-search = Перебор
lab-search-about = Посмотри, как робот думает наперёд.

## The exam

exam-take = Экзамен
exam-title = { $name } сдаёт экзамен
exam-about = Экзамен показывает, как я играю. На нём я ничему не учусь.
exam-running = Идёт экзамен. Его принимает { $examiner }…
exam-finished = Я выиграл { $wins } из { $games }. Экзаменатор — { $examiner }
exam-another = Другой экзамен
exam-outdated = Это экзамен моей прежней копии. С его начала прошли новые партии.
exam-again = Проверить меня сейчас
exam-examiner = Экзаменатор
exam-search = Думать наперёд
exam-search-on = Как обычно
exam-search-quick = Немного
exam-search-off = Совсем нет
exam-start = Начать
exam-how = Замороженная копия робота играет с другим роботом, который не учится. Начинают по очереди. Если на поле больше 16 клеток, каждая пара партий начинается с одних и тех же двух случайных знаков. Тот же экзамен даёт тот же результат, пока робот чему-нибудь не научится.
error-no-candidate = Экзамен может сдавать только робот. Выбери робота.
score-training = Балл за тренировку
score-exam = Балл за экзамен
score-ways = Путей к победе, если ходить первым
score-other-seat = Путей к победе, если ходить вторым: { $ways }.
score-untrained = Не тренировался
score-about = Балл — это непроигранные партии из 100.
exam-defeats = Посмотри мои поражения
exam-game = Партия { $number }
exam-more-defeats = И ещё { $count }
