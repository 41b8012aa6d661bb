# This is a model-made translation from English.

memory-title = Что знает { $name }
memory-play = Сыграть
memory-none = Этот робот не учится, и памяти у него нет. Выбери выше того, кто учится.
memory-curve = Как я учусь
memory-curve-about = Круто вверх — я часто проигрываю. Ровно — уже не проигрываю.
memory-table = Результаты робота
memory-table-people = С людьми
memory-table-training = Тренировки
memory-table-lessons = Выучено

proof-title = Меня ещё можно обыграть?
proof-complete = Я непобедим. Это доказано!
proof-weakness = Я начинаю за O. Если повезёт, партия пойдёт так: { $line } — и ты выиграешь.

lessons-none = Уроков пока нет. Обыграй меня, и они появятся здесь.
lessons-pages = Страницы
taught-by-person = Урок от человека
taught-by-training = Урок с тренировки
taught-by-import = Урок из файла
taught-by-old-site = Урок со старого сайта, где ходы не сохранялись
taught-replay = Смотреть партию

matchboxes-none = Сыграй со мной! Для каждого нового поля я завожу коробок.
matchboxes-about = На каждое поле — свой коробок. Чем больше бусин, тем чаще я выбираю этот ход. В полном коробке одна точка — это несколько бусин.

train-title = Потренируй меня
train = Тренировать
train-about = Я играю с другим роботом и учусь на этих партиях. Начинаем по очереди. Эти партии считаются отдельно от партий с людьми.
train-not-yours = Этого робота тебе тренировать нельзя.
train-own-machine = Тренировать своего робота
sparring = Партнёр
sparring-games = Партий
hunter = Охотник
hunter-about = Охотник читает мою память и всегда целит в самое слабое место. Если таких нет, он берёт любую клетку.

run-running = Идёт тренировка…
run-finished = Тренировка окончена
run-stopped = Тренировка остановлена
run-cleared = Тренировка остановлена: память стёрли
run-failed = Тренировка остановлена: сервер не смог её продолжить
run-games =
    { $name } и { $partner } сыграли { $played } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[many] { $games } партий
    }.
run-results = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }.
run-lessons =
    Робот запомнил { $count ->
        [one] { $count } новый урок
        [few] { $count } новых урока
       *[many] { $count } новых уроков
    }.
run-matchboxes =
    Робот открыл { $count ->
        [one] { $count } новый коробок
        [few] { $count } новых коробка
       *[many] { $count } новых коробков
    }.
run-stop = Остановить тренировку
run-watch = Обновлять страницу
run-unwatch = Не обновлять страницу

error-does-not-learn = Робот «{ $opponent }» не учится, поэтому тренировать его нельзя.
error-already-training = Этот робот уже тренируется. Дождись конца тренировки или останови её на странице «Память».
error-impossible-position = Позиция из этой ссылки не может возникнуть в крестиках-ноликах.
trains-another = Я занят другой тренировкой. Иди посмотри.
ways-you-first = Пути к победе, если начинаешь ты
ways-machine-first = Пути к победе, если начинаю я
unbeatable = Непобедим!
show-weakness = Покажи слабое место
transfer-title = Сохранить или загрузить память
rewards-now = Бусины:
rewards-keep = Применить
rewards-keep-about = Они действуют со следующей партии. Сначала сравни разные:
method-menace = Это обучение с подкреплением. Бусины — моя стратегия, и награда за каждую партию их меняет.
memory-shipped = Его обучение окончено. Из твоих партий он ничего не выучит.
