# This is a model-made translation from the English.

problem-input = Не вийшло
problem-refused = Так не можна
problem-wait = Спробуй трохи згодом
problem-ours = Щось зламалося

error-unknown-cell = «{ $value }» — не клітинка. Напиши число, наприклад 5. Або літеру й число, наприклад h8.
error-cell-off-board = На цьому полі немає клітинки { $value }. Усього клітинок: { $cells }.
error-cell-taken = Клітинка { $cell } зайнята. Обери іншу.
error-game-over = Гру закінчено. У клітинку { $cell } піти не можна.
error-not-your-turn = Цю гру починає робот. Зачекай на його хід.
error-unknown-board = «{ $value }» — не розмір поля. Запиши ширину, висоту й довжину лінії так: 7x7x4. Кількість клітинок на стороні — від { $least } до { $most }, у лінії — від { $shortest } до { $longest }, і лінія має вміщатися на полі.
error-unknown-opponent = Суперника «{ $value }» немає. Є такі: { $known }.
error-not-on-this-board = Суперник «{ $opponent }» не грає на полі { $board }.
error-unknown-machine = Машини «{ $value }» немає. Укажи shared, mine або ідентифікатор машини.
error-missing = Бракує параметра «{ $name }».
error-bad-number = «{ $name }» має бути цілим числом від { $least } до { $most }, а не «{ $value }».
error-bad-choice = «{ $name }» не може мати значення «{ $value }». Можливі значення: { $known }.
error-not-found = Тут немає сторінки.
error-wrong-method = Ця адреса не приймає таких запитів. Користуйся кнопками на сторінках.
error-address-too-long =
    Адреса задовга. Можна щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
       *[many] { $limit } символів
    }.
error-body-too-large =
    Форма завелика. Можна щонайбільше { $limit ->
        [one] { $limit } байт
        [few] { $limit } байти
       *[many] { $limit } байтів
    }.
error-unreadable-body = Не вдається прочитати тіло запиту. Надішли звичайну форму або об’єкт JSON.
error-too-slow = Запит надходив надто довго.
error-cross-site = Цю форму надіслано з іншого сайту, тому її відхилено. Якщо сервер працює за проксі, адміністратор має запустити його з --public-url.
error-host-only = Це може лише адміністратор. Потрібен ключ, який сервер вивів під час запуску.
error-teacher-only = Це може лише твій учитель.
error-not-your-machine = Ця машина належить комусь іншому.
error-wrong-key = Неправильний ключ.
error-too-many-guesses = Забагато неправильних спроб. Трохи зачекай і спробуй ще раз.
error-too-many-newcomers = З цієї адреси створено забагато нових гравців, машин чи класів. Трохи зачекай і спробуй ще раз.
error-nothing-to-undo = Немає очищення, яке можна скасувати. Можливо, його вже скасовано.
error-busy = У мене забагато справ. Нічого не пропало. Спробуй ще раз.
error-not-stored = Сервер не зміг скористатися базою даних: можливо, диск заповнений. Нічого не змінилося. Повідом адміністратора, а тоді повернися й спробуй ще раз.
error-internal = Сервер помилився й записав причину у свій журнал.
error-outside-path = На цьому сервері Once Bitten міститься за адресою { $path }/.
error-this-computer-only = Це можна зробити лише на комп’ютері, де запущено Once Bitten.
error-desktop-only = Це працює, лише якщо Once Bitten запущено подвійним клацанням або командою: oncebitten desktop
error-backup-unknown = Цей файл — не резервна копія Once Bitten. Назва копії закінчується на .db. Нічого не змінено.
error-backup-damaged = Ця копія пошкоджена або обрізана. Нічого не змінено.
error-backup-newer = Цю копію створено новішою версією Once Bitten. Спершу оновіть програму. Нічого не змінено.
error-backup-gone = Ця копія більше не чекає на відповідь. Виберіть її файл ще раз.
error-disk = Не вдалося записати файл ({ $cause }). Нічого не змінено.
error-network = Комп’ютер не дозволив впустити учнів ({ $cause }). Можливо, порт зайнятий іншою програмою: закрийте її та спробуйте знову.
