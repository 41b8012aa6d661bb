# The neural network: what is said of its weights, and its pages.

itself = Двійник
panel-studied =
    { $lessons ->
        [one] розібрано { $lessons } гру
        [few] розібрано { $lessons } гри
       *[many] розібрано { $lessons } ігор
    }
projector-studied =
    { $count ->
        [one] гру розібрано
        [few] гри розібрано
       *[many] ігор розібрано
    }
run-studied =
    Ваги навчилися на { $count ->
        [one] { $count } грі
        [few] { $count } іграх
       *[many] { $count } іграх
    }.
added-weights =
    Узято ваги, навчені на { $count ->
        [one] { $count } грі
        [few] { $count } іграх
       *[many] { $count } іграх
    }.
ending-weights = Ой! Мої ваги трохи зсунулися. Але цей прийом може спрацювати знову.
network-looked = Куди я дивився
network-looked-about = Трохи гірше: { $cells }.
per-cent = { $number }%
cares-title = Що для мене важливо
cares-own = Подовжити свій ряд
cares-yours = Заблокувати твій ряд
cares-row = { $marks } в ряд
cares-at-first = Спочатку: { $number }%.
cares-about = Мені показують лише цей ряд. Смужка — як сильно я хочу зайняти його жовті кінці. Пунктир — з чого я починав.
