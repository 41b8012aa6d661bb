# The neural network: what is said of its weights, and its pages.

itself = Двойник
panel-studied =
    { $lessons ->
        [one] разобрана { $lessons } партия
        [few] разобрано { $lessons } партии
       *[many] разобрано { $lessons } партий
    }
projector-studied =
    { $count ->
        [one] партия разобрана
        [few] партии разобрано
       *[many] партий разобрано
    }
run-studied =
    Веса выучились на { $count ->
        [one] { $count } партии
        [few] { $count } партиях
       *[many] { $count } партиях
    }.
added-weights =
    Взяты веса, выученные на { $count ->
        [one] { $count } партии
        [few] { $count } партиях
       *[many] { $count } партиях
    }.
ending-weights = Ой! Мои веса немного сдвинулись. Но этот приём может сработать снова.
network-looked = Куда я смотрел
network-looked-about = Чуть хуже: { $cells }.
per-cent = { $number }%
cares-title = Что для меня важно
cares-own = Удлинить свой ряд
cares-yours = Закрыть твой ряд
cares-row = { $marks } в ряд
cares-at-first = Вначале: { $number }%.
cares-about = Мне показывают только этот ряд. Полоска — как сильно я хочу занять его жёлтые концы. Пунктир — с чего я начинал.
