# This is a model-made translation from English.

cell-free = свободна
cell-outlined = обведена
cell-starred = со звёздочкой
place-1 = слева вверху
place-2 = вверху посередине
place-3 = справа вверху
place-4 = слева посередине
place-5 = в центре
place-6 = справа посередине
place-7 = слева внизу
place-8 = внизу посередине
place-9 = справа внизу
confirm-move = Ход
nudge-left = На клетку влево
nudge-up = На клетку вверх
nudge-down = На клетку вниз
nudge-right = На клетку вправо

lesson-title = Урок { $number }
lesson-shape =
    { $moves ->
        [1] С таким узором { $mark } выигрывает ходом на звёздочку.
        [one] Узор такой, а закрашенные клетки свободны? { $mark } ходит на звёздочку и выигрывает за { $moves } ход.
        [few] Узор такой, а закрашенные клетки свободны? { $mark } ходит на звёздочку и выигрывает за { $moves } хода.
       *[other] Узор такой, а закрашенные клетки свободны? { $mark } ходит на звёздочку и выигрывает за { $moves } ходов.
    }
lesson-position =
    { $moves ->
        [1] Именно на таком поле { $mark } выигрывает ходом на звёздочку.
        [one] Именно на таком поле { $mark } ходит на звёздочку и выигрывает за { $moves } ход.
        [few] Именно на таком поле { $mark } ходит на звёздочку и выигрывает за { $moves } хода.
       *[other] Именно на таком поле { $mark } ходит на звёздочку и выигрывает за { $moves } ходов.
    }
lesson-final-board = Вот так { $mark } меня обыграл.
lesson-label = Клетки { $mark }: { $held }. Звёздочка в клетке { $cell }.
board-label = Клетки победителя: { $winner }. Клетки проигравшего: { $loser }.

matchbox-used = Мой коробок
matchbox-used-about = Число — это сколько бусин у хода.

matchbox-caption =
    Ход { $move } · { $beads ->
        [one] { $beads } бусина
        [few] { $beads } бусины
       *[many] { $beads } бусин
    }
matchbox-mark = В клетке { $cell } стоит { $mark }.
matchbox-beads =
    У клетки { $cell } — { $beads ->
        [one] { $beads } бусина
        [few] { $beads } бусины
       *[many] { $beads } бусин
    }.

chart-games = Сыграно партий
curve-title = Проиграно партий
curve-empty = Партий пока нет. Линия растёт, когда я проигрываю.
curve-people =
    С людьми: проиграно { $losses } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[many] { $games } партий
    }
curve-training =
    На тренировках: проиграно { $losses } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[many] { $games } партий
    }
chart-as-table = Показать таблицей

step-start = Начало
step-back = ← Назад
step-next = Далее →
step-end = Конец
beads-moved = Бусины: { $before } → { $now }
beads-moved-about = Из этого коробка я вытянул ход { $cell }.
film-move = { $mark } ходит на { $cell }.
reward-win = Победа
reward-draw = Ничья
reward-defeat = Поражение
rewards-in-words = победа { $win }, ничья { $draw }, поражение { $defeat }
