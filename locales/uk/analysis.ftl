# This is a model-made translation from the English.

replay-title = Повтор гри
replay-start = Натискай «Далі» й дивись кожен хід.
replay-no-moves = У цій грі ще немає ходів.
replay-move = Хід { $number }: { $mark } займає { $cell }
replay-players-move = Цей хід обрав гравець.
replay-no-reason = Я забув, чому так пішов.
replay-moves = Ходи
replay-mistake = Помилка!
replay-mistake-tag = помилка
replay-stars = Шукай ★ на полі.
replay-thrown-away = Гру втрачено на ході { $number }.
replay-draw-to-loss =
    { $mark } був у безпеці. Після ходу { $cell } його можна обіграти. { $count ->
        [1] Рятував лише хід { $held }.
       *[other] Рятували ходи: { $held }.
    }
replay-win-to-draw =
    { $mark } міг напевно виграти. Після ходу { $cell } — лише нічия. { $count ->
        [1] Перемогу зберігав лише хід { $held }.
       *[other] Перемогу зберігали ходи: { $held }.
    }
replay-win-to-loss =
    { $mark } міг напевно виграти. Після ходу { $cell } його можна обіграти. { $count ->
        [1] Перемогу зберігав лише хід { $held }.
       *[other] Перемогу зберігали ходи: { $held }.
    }
replay-flawless = Ніхто не помилився.
replay-slips = Ніхто не програв, але помилки були. Знайди їх у списку.
replay-lost-from-the-start = Переможений не помилявся. На цьому полі завжди може виграти той, хто починає.
replay-analyse = Вивчити це поле

analyse-title = Вивчи поле
analyse-how = Натискай на клітинки. Ти ходиш за обох.
analyse-to-move = Ходить { $mark }.
analyse-can-win = Ходить { $mark }. { $mark } може напевно виграти.
analyse-can-draw = Ходить { $mark }. Якщо ніхто не помилиться, буде нічия.
analyse-must-lose = Ходить { $mark }. Якщо ніхто не помилиться, виграє суперник.
analyse-won = { $mark } переміг.
analyse-drawn = Гра закінчилася внічию.
analyse-values = У клітинці написано, що отримає { $mark } за цей хід, якщо ніхто не помилиться.
analyse-win = Виграш
analyse-draw = Нічия
analyse-loss = Програш
analyse-distance = за { $moves }
analyse-cell-wins =
    Клітинка { $cell }: виграш за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
analyse-cell-draws =
    Клітинка { $cell }: нічия за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
analyse-cell-loses =
    Клітинка { $cell }: програш за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
analyse-take-back = Хід назад
analyse-start-again = Спочатку
analyse-play-on = Пробна гра звідси за { $mark }, робот — { $name }
analyse-opinions = Як кожен робот зіграв би за { $mark }?
analyse-memories = Ті, хто вчиться, користуються тим, що вивчили ({ $machine }). Кожен робот пояснює свій перший варіант.
analyse-any-cell = Може обрати будь-яку вільну клітинку.
analyse-many-cells =
    Обирає з-поміж { $count ->
        [one] { $count } клітинки
        [few] { $count } клітинок
       *[many] { $count } клітинок
    }.
analyse-cells =
    { $count ->
        [1] Ходить на { $cells }.
       *[other] Обирає одну з клітинок: { $cells }.
    }
analyse-let-it-move = Грати далі з роботом «{ $name }»
analyse-see-search = Переглянути пошук

search-title = Як шукає хід { $name }
search-opponent = Робот
search-pruning = Відсікання
search-on = Увімк.
search-off = Вимк.
search-step = Крок { $step } із { $steps }
search-finish-branch = До кінця гілки
search-next-cut = До відсікання
search-begin = { $mover } хоче найвищу оцінку. Він пробує ходи по черзі.
search-try = А якщо { $moved } займе { $cell }? Чим відповість { $mover }?
search-try-last = А якщо { $moved } займе { $cell }? Наскільки це добре?
search-won = { $moved } зібрав лінію. Оцінка: { $score }.
search-drawn = Клітинки скінчилися: нічия. Оцінка: { $score }.
search-horizon = Далі я не дивлюся, а рахую відкриті лінії. Оцінка: { $score }.
search-highest = { $mover } спробував тут усі ходи. Він бере найвищу оцінку: { $score }.
search-lowest = { $mover } спробував тут усі ходи. Він бере найнижчу оцінку: { $score }.
search-cut-alpha =
    Відсікаю! Тут { $moved } дістане щонайбільше { $reached }. А { $bound } він уже має. Пропускаю { $count ->
        [1] клітинку { $cells }.
       *[other] клітинки { $cells }.
    }
search-cut-beta =
    Відсікаю! Тут оцінка { $reached } або вища. А { $moved } може не пустити її вище за { $bound }. Пропускаю { $count ->
        [1] клітинку { $cells }.
       *[other] клітинки { $cells }.
    }
search-done =
    Готово! Найкраща оцінка: { $score }. { $count ->
        [1] { $mover } ходить на { $cells }.
       *[other] { $mover } обирає одну з клітинок: { $cells }.
    } Натисни «Початок» і подивися.
search-needless-win = Клітинка { $cells } одразу дає перемогу. Пошук мені не потрібен.
search-needless-block = Клітинку { $cells } треба заблокувати. Пошук мені не потрібен.
search-level-root = Позиція
search-level-highest = { $mark } шукає найвищу оцінку
search-level-lowest = { $mark } шукає найнижчу оцінку
search-root = Зараз
search-move = { $mark } на { $cell }
search-cut = ✂ відтято
search-waiting = ще ні
search-chosen = ★ вибір
search-cuts = ✂ відтято { $count }
search-below = нижче: { $count }
search-reading = Як читати дерево
search-scores-lookahead = Велике число — це оцінка позиції: лінії, ще відкриті для { $chooser }, мінус лінії, ще відкриті для { $other }.
search-scores-perfect = Велике число — це оцінка позиції. Вона більша за 0, якщо { $chooser } виграє, менша за 0, якщо { $chooser } програє, і дорівнює 0 в разі нічиєї. Що ближчий виграш чи програш, то далі вона від 0.
search-window = Альфа (α) — оцінка, яку { $chooser } уже собі забезпечив. Бета (β) — оцінка, вище за яку { $other } уже може його не пустити. Щойно вони зійдуться, решта ходів нічого не змінить, і їх відтинають: це і є відсікання. Оцінка зі знаком ≤ чи ≥ — лише межа.
search-ties = На верхівці дерева Ідеал тримає α на одиницю нижче за свою найкращу оцінку, щоб знайти всі рівноцінні найкращі ходи.
search-unpruned = Без відсікання α і β лишаються нескінченними, і пошук перебирає всі ходи.
search-open = Обери поле в дереві, щоб розгорнути ходи під ним.
search-counts = Переглянуто позицій
search-counts-which = Пошук
search-with = З відсіканням
search-without = Без відсікання
search-counts-here = Цей пошук
search-counts-textbook = Пошук за підручником із порожнього поля
search-counts-about = Відсікання ніколи не змінює вибору, а лише заощаджує роботу. Пошук за підручником питає тільки «виграш, нічия чи програш?», і йому досить одного найкращого ходу, тож він відтинає більше, ніж Ідеал.
search-change-position = Розставити інакше
error-search-board = Пошук можна показати лише на полі 3×3. На більших полях дерево завелике.
error-search-over = Гру закінчено, тож шукати хід уже не треба.

arena-title = Арена
arena-about =
    Кожен робот грає з кожним на полі { $board }. Кожен починає { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[other] { $games } ігор
    }. Перемога — два бали. Нічия — один.
arena-ranking = Рейтинг
arena-opponent = Робот
arena-points = Бали
arena-learns = вчиться
arena-seed = Зерно
arena-seed-about = Зерно — це число, що вирішує всі випадкові ходи. Те саме зерно — та сама таблиця.
arena-run = Провести ігри
arena-learners = Роботи, що вчаться, починають із порожньою пам’яттю й набираються досвіду в грі. Твої роботи участі не беруть і нічого тут не вчаться.
arena-hurried = Щоб не довелося довго чекати, на цьому полі Мислитель переглядає у двадцять разів менше позицій, ніж зазвичай, а Нейрон — у п’ятдесят. У справжній грі вони сильніші.
arena-cross = Хто кого обіграв
arena-cross-about = У кожній клітинці — перемоги–нічиї–поразки робота з цього рядка, коли він починає. У стовпчику — ігри, у яких робот з цього стовпчика ходить другим.
arena-begins = Починає

race-title = Хто вчиться найкраще?
race-winner =
    Перемагає { $names }! Програно { $losses } із { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[other] { $games } ігор
    }. Партнер — { $partner }.
race-tie =
    Порівну: { $names }. Кожен програв { $losses } із { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[other] { $games } ігор
    }. Партнер — { $partner }.
race-cut-short =
    Ігри на цьому полі повільні, тож перегони зупинено після { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[many] { $games } ігор
    }.
race-unbeatable = Непереможний після гри № { $games }
race-beatable =
    Ще { $ways ->
        [one] { $ways } спосіб
        [few] { $ways } способи
       *[other] { $ways } способів
    } його обіграти
race-chart = Програно ігор
race-about = Що нижча й рівніша лінія, то краще. Усі починають з нуля на тому самому полі ({ $board }) з тим самим партнером. Це копії, тож пам’ять роботів не змінюється.
race-larger-board = На цьому полі вчаться лише ці роботи, а доведення для нього не обчислюється.
race-again = Нові перегони
error-too-slow-to-race = Робот «{ $opponent }» надто довго думає на полі { $board }, щоб брати участь у перегонах.
analyse-values-exactly = Таким буде результат, якщо далі обидва грають без помилок. Число — скільки ходів обох сторін лишилося до кінця, разом із цим.
arena-other = Інший розмір чи зерно
race-guess = Усі роботи починають із порожньою пам’яттю. Хто програє найменше?
race-start = Почати перегони
race-running = Рушили! Чия лінія нижча, той попереду.
race-skip = Одразу до фінішу
race-another = Інші перегони
race-lap = Гра { $game } із { $games }
race-lost = програно
race-best = ★ найкращий
race-habits = Стратег має фору: йому допомагають вбудовані звички, а не лише навчання.
lab-title = Досліди
lab-race = Перегони й арена
lab-race-about = Дізнайся, хто найшвидше вчиться і хто найкраще грає.
lab-arena = Арена
lab-analyse = Вивчи поле
lab-analyse-about = Які ходи виграють? Перевір будь-яке поле.
lab-search = Пошук
lab-search-about = Подивися, як робот думає наперед.

## The exam

exam-take = Іспит
exam-title = { $name } складає іспит
exam-about = Іспит показує, як я граю. На ньому я нічого не вчуся.
exam-running = Триває іспит. Його приймає { $examiner }…
exam-finished = Я виграв { $wins } із { $games }. Екзаменатор — { $examiner }
exam-another = Інший іспит
exam-outdated = Це іспит моєї попередньої копії. Відколи він почався, були нові партії.
exam-again = Перевірити мене зараз
exam-examiner = Екзаменатор
exam-search = Думати наперед
exam-search-on = Як зазвичай
exam-search-quick = Трохи
exam-search-off = Зовсім ні
exam-start = Почати
exam-how = Заморожена копія робота грає з іншим роботом, який не вчиться. Починають по черзі. Якщо на полі понад 16 клітинок, кожна пара ігор починається з тих самих двох випадкових знаків. Той самий іспит дає той самий результат, доки робот чогось не навчиться.
error-no-candidate = Іспит може складати лише робот. Вибери робота.
score-training = Бал за тренування
score-exam = Бал за іспит
score-ways = Способів виграти, якщо ходити першим
score-other-seat = Способів виграти, якщо ходити другим: { $ways }.
score-untrained = Не тренувався
score-about = Бал — це непрограні ігри зі 100.
exam-defeats = Переглянь мої поразки
exam-game = Гра { $number }
exam-more-defeats = І ще { $count }
