# This is a model-made translation from the English.

memory-title = Що знає { $name }
memory-play = Зіграти
memory-none = Цей робот не вчиться, тож не має пам’яті. Обери вгорі того, хто вчиться.
memory-curve = Як я вчуся
memory-curve-about = Круто вгору — я часто програю. Рівно — уже не програю.
memory-table = Дотеперішні результати робота
memory-table-people = Проти людей
memory-table-training = На тренуваннях
memory-table-lessons = Вивчено

proof-title = Мене ще можна обіграти?
proof-complete = Я непереможний. Це доведено!
proof-weakness = Я починаю за O. Якщо пощастить, гра піде так: { $line } — і ти виграєш.

lessons-none = Уроків ще немає. Обіграй мене, і вони з’являться тут.
lessons-pages = Сторінки
taught-by-person = Навчила людина
taught-by-training = Засвоєно на тренуванні
taught-by-import = Імпортовано з файлу
taught-by-old-site = Імпортовано зі старого сайту, який не зберігав ходів
taught-replay = Переглянути гру

matchboxes-none = Зіграй зі мною! Для кожного нового поля я заводжу коробочку.
matchboxes-about = На кожне поле — своя коробочка. Що більше намистин, то частіше я обираю цей хід. У повній коробочці одна крапка — це кілька намистин.

train-title = Потренуй мене
train = Тренувати
train-about = Я граю з іншим роботом і вчуся на цих іграх. Починаємо по черзі. Ці ігри рахуються окремо від ігор із людьми.
train-not-yours = Цього робота тобі тренувати не можна.
train-own-machine = Тренувати свого робота
sparring = Партнер
sparring-games = Ігор
hunter = Мисливець
hunter-about = Мисливець читає мою пам’ять і завжди цілить у найслабше місце. Якщо таких немає, він бере будь-яку клітинку.

run-running = Триває тренування…
run-finished = Тренування завершено
run-stopped = Тренування зупинено
run-cleared = Тренування зупинено, бо пам’ять очищено
run-failed = Тренування зупинено, бо сервер не зміг продовжити
run-games =
    { $name } і { $partner }: зіграно { $played } із { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[many] { $games } ігор
    }.
run-results = Перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }.
run-lessons =
    Засвоєно { $count ->
        [one] { $count } новий урок
        [few] { $count } нові уроки
       *[many] { $count } нових уроків
    }.
run-matchboxes =
    Відкрито { $count ->
        [one] { $count } нову коробочку
        [few] { $count } нові коробочки
       *[many] { $count } нових коробочок
    }.
run-stop = Зупинити тренування
run-watch = Оновлювати цю сторінку
run-unwatch = Не оновлювати сторінку

error-does-not-learn = Робот «{ $opponent }» не вчиться, тож тренувати його не можна.
error-already-training = Цей робот уже тренується. Дочекайся кінця або зупини тренування на сторінці «Пам’ять».
error-impossible-position = Позиція з цього посилання не може виникнути в жодній грі в хрестики-нулики.
trains-another = У мене зараз інше тренування. Іди подивися.
ways-you-first = Способів виграти, якщо починаєш ти
ways-machine-first = Способів виграти, якщо починаю я
unbeatable = Непереможний!
show-weakness = Покажи слабке місце
transfer-title = Зберегти чи завантажити пам’ять
rewards-now = Намистини:
rewards-keep = Застосувати
rewards-keep-about = Вони діють із наступної гри. Спершу порівняй різні:
method-menace = Це навчання з підкріпленням. Намистини — моя стратегія, і нагорода за кожну гру їх змінює.
memory-shipped = Його навчання завершено. З твоїх ігор він нічого не вивчить.
