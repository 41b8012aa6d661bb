# The neural network: what is said of its weights, and its pages.

itself = Двойник
panel-studied =
    { $lessons ->
        [one] { $lessons } партия разобрана
        [few] { $lessons } партии разобрано
       *[many] { $lessons } партий разобрано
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

## Watching it teach itself, and playing its earlier selves

lab-network = Нейросеть
lab-network-about = Она знает только правила. Посмотри, как она учится сама.
network-title = Смотри, как я учусь сам
network-newborn = Мои веса случайны. Хороших ходов мне никто не покажет.
network-start = Учись сам!
network-play = Сыграть со мной
network-game = Я против себя, прямо сейчас
network-game-won = { $mark } выиграл на ходу { $moves }.
network-game-drawn = Ничья.
network-exams = Мои экзамены
network-points = Очки из 100
network-alone = Только то, что я выучил
network-with-search = Со встроенным поиском
network-ways = Осталось способов меня обыграть: { $ways }.
network-how = Играя с собой, он перед каждым ходом ведёт поиск, а потом сдвигает веса к тому, что поиск нашёл. Показанная партия сыграна только по весам. Партий в экзамене: { $games }; победа даёт два очка, ничья — одно. Пунктир — с коротким встроенным поиском, поэтому он начинается выше.
selves-title = Сыграй со мной прежним
selves-age = Разобрано партий
selves-missing = Копия после партии { $wanted } не сохранилась. Это я после партии { $age }.
selves-heat = Куда я хочу пойти
selves-heat-example = Допустим, ты сыграл так. Чем оранжевее клетка, тем сильнее я её хочу.
selves-heat-about = Таким было поле перед моим ходом. Чем оранжевее клетка, тем сильнее я её хочу.
selves-favourite = Больше всего: { $cell }, { $number }%
selves-how = Копия весов сохраняется после 10, 100, 1000 и 10 000 партий. Здесь все они играют, не думая наперёд, поэтому вся разница между ними выучена. Эти партии не идут в счёт и ничему не учат.
network-see-exams = Когда я играю с собой, каждая победа — ещё и поражение. Мою силу показывают только экзамены.

method-network = Это обучение с подкреплением. Я учу стратегию (какой ход пробовать) и оценку (кто выигрывает).
loss-title = Мои потери: насколько я ошибаюсь
loss-chart = Потери × 100
loss-policy = Стратегия: какой ход пробовать
loss-value = Оценка: кто выигрывает
loss-about = Обучение снижает потери. До 0 они не доходят: чем я сильнее, тем труднее мои партии.
