# This is a model-made translation from English.

problem-input = Не получилось
problem-refused = Так нельзя
problem-wait = Попробуй чуть позже
problem-ours = Что-то сломалось

error-unknown-cell = «{ $value }» — не клетка. Напиши число, например 5. Или букву и число, например h8.
error-cell-off-board = На этом поле нет клетки { $value }. Всего клеток: { $cells }.
error-cell-taken = Клетка { $cell } занята. Выбери другую.
error-game-over = Партия окончена. В клетку { $cell } пойти нельзя.
error-not-your-turn = Эту партию начинает робот. Подожди его хода.
error-unknown-board = «{ $value }» — не поле. Укажи ширину, высоту и длину линии, например 7x7x4. Сторона может быть от { $least } до { $most }, линия — от { $shortest } до { $longest }, и линия должна помещаться на поле.
error-unknown-opponent = Соперника «{ $value }» нет. Есть такие: { $known }.
error-not-on-this-board = Соперник «{ $opponent }» не играет на поле { $board }.
error-unknown-machine = Машины «{ $value }» нет. Укажи shared, mine или id машины.
error-missing = Не хватает параметра «{ $name }».
error-bad-number = Параметр «{ $name }» должен быть целым числом от { $least } до { $most }, а не «{ $value }».
error-bad-choice = Параметр «{ $name }» не может быть «{ $value }». Возможные значения: { $known }.
error-not-found = Здесь нет страницы.
error-wrong-method = Этот адрес не принимает такие запросы. Пользуйся кнопками на страницах.
error-address-too-long =
    Адрес слишком длинный. Можно не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
error-body-too-large =
    Форма слишком большая. Можно не больше { $limit ->
        [one] { $limit } байта
        [few] { $limit } байт
       *[many] { $limit } байт
    }.
error-unreadable-body = Не удалось прочитать тело запроса. Отправь обычную форму или объект JSON.
error-too-slow = Запрос шёл слишком долго.
error-cross-site = Форма отправлена с другого сайта, поэтому не принята. Если сервер работает за прокси, администратор должен запустить его с --public-url.
error-host-only = Это может только администратор. Нужен ключ, который сервер вывел при запуске.
error-teacher-only = Это может только твой учитель.
error-not-your-machine = Это чужая машина.
error-wrong-key = Неверный ключ.
error-too-many-guesses = Слишком много неверных попыток. Подожди немного и попробуй снова.
error-too-many-newcomers = С этого адреса создано слишком много игроков, машин или классов. Подожди немного и попробуй снова.
error-nothing-to-undo = Возвращать нечего. Возможно, память уже вернули.
error-busy = У меня слишком много дел. Ничего не пропало. Попробуй снова.
error-not-stored = Сервер не смог обратиться к базе данных: возможно, на диске нет места. Ничего не изменилось. Сообщи администратору, потом вернись назад и попробуй снова.
error-internal = На сервере произошла ошибка. Причина записана в его журнал.
error-outside-path = На этом сервере Once Bitten находится по адресу { $path }/.
error-this-computer-only = Это можно сделать только на компьютере, где запущен Once Bitten.
error-desktop-only = Это работает, только если Once Bitten запущен двойным щелчком или командой: oncebitten desktop
error-backup-unknown = Этот файл — не резервная копия Once Bitten. Имя копии оканчивается на .db. Ничего не изменено.
error-backup-damaged = Эта копия повреждена или обрезана. Ничего не изменено.
error-backup-newer = Эта копия создана более новой версией Once Bitten. Сначала обновите программу. Ничего не изменено.
error-backup-gone = Эта копия больше не ждёт ответа. Выберите её файл ещё раз.
error-disk = Не удалось записать файл ({ $cause }). Ничего не изменено.
error-network = Компьютер не позволил впустить учеников ({ $cause }). Возможно, порт занят другой программой: закройте её и попробуйте снова.
