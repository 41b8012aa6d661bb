# This is a model-made translation from the English.

cell-free = вільна
cell-outlined = обведена
cell-starred = із зірочкою
place-1 = угорі ліворуч
place-2 = угорі посередині
place-3 = угорі праворуч
place-4 = посередині ліворуч
place-5 = у центрі
place-6 = посередині праворуч
place-7 = унизу ліворуч
place-8 = унизу посередині
place-9 = унизу праворуч
confirm-move = Ходити
nudge-left = На клітинку ліворуч
nudge-up = На клітинку вгору
nudge-down = На клітинку вниз
nudge-right = На клітинку праворуч

lesson-title = Урок { $number }
lesson-shape =
    { $moves ->
        [1] З такою фігурою { $mark } виграє ходом на зірочку.
        [one] Фігура така, а зафарбовані клітинки вільні? { $mark } ходить на зірочку й виграє за { $moves } хід.
        [few] Фігура така, а зафарбовані клітинки вільні? { $mark } ходить на зірочку й виграє за { $moves } ходи.
       *[other] Фігура така, а зафарбовані клітинки вільні? { $mark } ходить на зірочку й виграє за { $moves } ходів.
    }
lesson-position =
    { $moves ->
        [1] Саме на такому полі { $mark } виграє ходом на зірочку.
        [one] Саме на такому полі { $mark } ходить на зірочку й виграє за { $moves } хід.
        [few] Саме на такому полі { $mark } ходить на зірочку й виграє за { $moves } ходи.
       *[other] Саме на такому полі { $mark } ходить на зірочку й виграє за { $moves } ходів.
    }
lesson-final-board = Ось так { $mark } мене обіграв.
lesson-label = { $mark } займає { $held }. Зірочка — у клітинці { $cell }.
board-label = Переможець займає { $winner }. Переможений займає { $loser }.

matchbox-used = Моя коробочка
matchbox-used-about = Число — це скільки намистин має хід.

matchbox-caption =
    Хід { $move } · { $beads ->
        [one] { $beads } намистина
        [few] { $beads } намистини
       *[many] { $beads } намистин
    }
matchbox-mark = { $mark } займає клітинку { $cell }.
matchbox-beads =
    Клітинка { $cell } має { $beads ->
        [one] { $beads } намистину
        [few] { $beads } намистини
       *[many] { $beads } намистин
    }.

chart-games = Зіграно ігор
curve-title = Програно ігор
curve-empty = Ігор ще не було. Лінія росте, коли я програю.
curve-people =
    Проти людей: програно { $losses } із { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[many] { $games } ігор
    }
curve-training =
    На тренуваннях: програно { $losses } із { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[many] { $games } ігор
    }
chart-as-table = Показати таблицею

step-start = Початок
step-back = ← Назад
step-next = Далі →
step-end = Кінець
beads-moved = Намистини: { $before } → { $now }
beads-moved-about = З цієї коробочки я витяг хід { $cell }.
film-move = { $mark } ходить на { $cell }.
reward-win = Перемога
reward-draw = Нічия
reward-defeat = Поразка
rewards-in-words = перемога { $win }, нічия { $draw }, поразка { $defeat }
