# This is a model-made translation from the English.

pupil-count =
    { $pupils ->
        [one] { $pupils } учень
        [few] { $pupils } учні
       *[many] { $pupils } учнів
    }
game-count =
    { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[many] { $games } ігор
    }
lesson-count =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[many] { $lessons } уроків
    }
win-count =
    { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[many] { $wins } перемог
    }
save = Зберегти
back-to-class = Назад до класу

classes-title = Навчайте одну машину разом
teach-a-class = Провести заняття
teach-about = Учні приєднуються за кодом і грають, а на проєкторі видно, як машина вчиться.
class-name = Назва класу
class-unnamed = Наш клас
create-class = Створити клас
for-pupils = Для учнів
in-class = Ти в класі «{ $class }».
join-about = Код покаже вчитель. Ні пошта, ні пароль не потрібні.
your-classes = Ваші класи
open-projector = Сторінка для проєктора
open-desk = Сторінка вчителя
sign-out = Вийти
sign-out-about = Для спільного комп’ютера. Щоб повернутися, знадобиться ваше особисте посилання.
for-the-lesson = До заняття
for-the-lesson-about = План на 45 хвилин і робочий аркуш на одну сторінку, готові до друку.
link-lesson-plan = План заняття
link-worksheet = Робочий аркуш
link-answers = Відповіді

join-title = Приєднатися до класу
join = Приєднатися
class-code = Код
join-either-code = Код класу з проєктора або твій особистий код, якщо граєш не вперше.
you-are = Ти — { $name }.
not-me = Це не я
not-me-about = Почнеш спочатку як новий гравець. Повернути цього гравця можна лише за особистим кодом.
name-and-code = Мої ім’я та код
your-name = Твоє ім’я
type-name = Введи ім’я
redraw-name = Витягти інше ім’я
name-is-public = Це ім’я бачитимуть у рекордах усі на цьому сервері.
personal-code = Особистий код
personal-code-about = Введи його на іншому пристрої, щоб грати далі зі своїм рахунком і своєю машиною. Нікому його не показуй.
personal-code-none = Обери ім’я — і отримаєш код, з яким можна продовжити пізніше чи на іншому пристрої.
someone-else = Це не ти?
resume = Продовжити
leave-class = Вийти з класу «{ $class }»

qr-label = QR-код, що веде на сторінку приєднання до цього класу
unreachable = Сервер доступний лише з цього комп’ютера. Щоб учні могли приєднатися, підключіться до їхньої мережі й перезапустіть його командою: oncebitten --lan
joining-locked = Вхід до класу закрито.
projector-lessons = засвоєно уроків
projector-matchboxes = задіяно коробочок
projector-games = зіграно ігор
projector-ways = лишилося способів виграти
projector-paused = Пауза.
projector-unbeatable-second = Ви навчили машину: якщо починаєте ви, її не здолати в жодній новій грі.
projector-unbeatable-first = Ви навчили машину: якщо починає вона, її не здолати в жодній новій грі.
projector-machines = Непереможних машин: { $unbeatable } із { $machines }
projector-leader = Способи виграти й криву показано для машини, що просунулася найдалі. Її навчає { $name }.
projector-leader-unnamed = Способи виграти й криву показано для машини, що просунулася найдалі.
projector-ranking = Найкращі наставники
projector-waiting = Чекаємо на учнів…
projector-welcome = Вітаємо!
newest-by-pupil = Останній урок: навчає { $name }
newest-by-someone = Останній урок: від гостя
newest-by-training = Останній урок: із тренування
newest-by-import = Останній урок: із файлу

desk-private = Сторінка вчителя: не виводьте її на проєктор
pause = Призупинити гру
unpause = Пауза: продовжити
lock = Закрити вхід
unlock = Вхід закрито: відкрити
saved = Збережено.
desk-settings = Гра
desk-opponent-about = Зубрила класові вистачить на кілька хвилин. Кмітливець стає непереможним приблизно після 15 поразок. Для великих полів оберіть Стратега.
opponent-up-to = { $name } (до { $side }×{ $side })
pupils-begin = Починають учні
desk-address = Адреса для учнів
desk-address-about = Цей комп’ютер підключено до кількох мереж. Оберіть ту, у якій працюють пристрої учнів.
desk-machine-each = Окрема машина для кожного учня
desk-typed-names = Учні можуть самі вводити імена
desk-ranking = Показувати рейтинг
desk-hints = Дозволити підказки й аналіз
desk-hints-about = Поки це вимкнено, сервер не дає їх учням. Але в приватному вікні учень стає стороннім відвідувачем і обходить заборону.
download-results = Завантажити результати (CSV)
has-left = уже не в класі
desk-new-name = Нове ім’я (без нього — випадкове)
rename = Перейменувати
remove-pupil = Вилучити з класу
remove-pupil-about = Ім’я та результати учня зникнуть. Уроки, які він дав машині, залишаться.
desk-memory = Уроки й тренування
desk-export = Експорт
desk-clear = Очистити чи відновити
desk-machines-each = Учні грають із власними машинами: їх можна відкрити за іменами в списку. Ця машина чекає без змін.
desk-keeping = Збереження й видалення
private-link = Ваше особисте посилання
private-link-about = Воно дає права вчителя цього класу в будь-якому браузері. Додайте його в закладки й не показуйте учням.
delete-class = Видалити клас
delete-class-about = Буде видалено імена, коди й результати всіх учнів, а також машини класу. Скасувати це неможливо.
delete-class-yes = Видалити клас і всі його дані

records-about = Угорі — ті, хто дав машині найбільше уроків. Пробні ігри не зараховуються, а рахунок тут для розваги: покинутої гри ніхто не помітить.
records-hidden = Учитель приховав рейтинг. Тут лише твої результати.
records-empty = Ще ніхто не дограв жодної гри.
records-you = (ти)
records-higher = Вищі місця
records-lower = Нижчі місця
column-name = Ім’я
column-opponent = Суперник
column-lessons = Дано уроків
csv-separator = ;

error-unknown-code = Класу з таким кодом немає. Поглянь на проєктор і спробуй ще раз.
error-unknown-personal-code = Такого особистого коду ні в кого немає. Твій код може підказати вчитель.
error-no-such-class = Такого класу немає. Можливо, його видалено.
error-members-only = Сторінки класу бачать лише його вчитель та учні. Якщо це твій клас, спершу приєднайся.
error-unknown-pupil = У цьому класі немає такого учня.
error-locked = Учитель закрив вхід до класу. Якщо ти з цього класу, введи свій особистий код.
error-class-full =
    У класі немає місць. Він уміщує щонайбільше { $limit ->
        [one] { $limit } учня
        [few] { $limit } учнів
       *[many] { $limit } учнів
    }.
error-too-many-classes =
    Сервер заповнений. Він уміщує щонайбільше { $limit ->
        [one] { $limit } клас
        [few] { $limit } класи
       *[many] { $limit } класів
    }: спершу видаліть якийсь старий.
error-paused = Учитель призупинив гру. Поглянь на дошку! Нічого не пропало.
error-no-hints = Учитель поки що вимкнув підказки й аналіз.
error-in-a-class = Поки ти в класі, грати можна лише з машиною, яку обрав учитель.
error-human-opponent = Суперником класу має бути машина, а не другий гравець.
error-no-typed-names = У цьому класі імена вводить лише вчитель.
error-empty-name = В імені має бути хоча б один видимий символ.
error-long-name =
    Ім’я задовге. Можна щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
       *[many] { $limit } символів
    }.
error-name-taken = Це ім’я в класі вже зайняте.
