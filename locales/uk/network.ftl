# The neural network: what is said of its weights, and its pages.

itself = Двійник
panel-studied =
    { $lessons ->
        [one] { $lessons } гру розібрано
        [few] { $lessons } гри розібрано
       *[many] { $lessons } ігор розібрано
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

## Watching it teach itself, and playing its earlier selves

lab-network = Нейромережа
lab-network-about = Вона знає лише правила. Подивися, як вона вчиться сама.
network-title = Дивись, як я вчуся сам
network-newborn = Мої ваги випадкові. Добрих ходів мені ніхто не покаже.
network-start = Вчися сам!
network-play = Зіграти зі мною
network-game = Я проти себе, просто зараз
network-game-won = { $mark } виграв на ході { $moves }.
network-game-drawn = Нічия.
network-exams = Мої іспити
network-points = Бали зі 100
network-alone = Лише те, що я вивчив
network-with-search = Із вбудованим пошуком
network-ways = Залишилося способів мене обіграти: { $ways }.
network-how = Граючи із собою, він перед кожним ходом веде пошук, а потім зсуває ваги до того, що пошук знайшов. Показану гру зіграно лише за вагами. Ігор в іспиті: { $games }; перемога дає два бали, нічия — один. Пунктир — із коротким вбудованим пошуком, тому він починається вище.
selves-title = Зіграй зі мною колишнім
selves-age = Розібрано ігор
selves-missing = Копія після гри { $wanted } не збереглася. Це я після гри { $age }.
selves-heat = Куди я хочу піти
selves-heat-example = Припустімо, ти зіграв так. Що помаранчевіша клітинка, то дужче я її хочу.
selves-heat-about = Таким було поле перед моїм ходом. Що помаранчевіша клітинка, то дужче я її хочу.
selves-favourite = Найбільше: { $cell }, { $number }%
selves-how = Копія ваг зберігається після 10, 100, 1000 і 10 000 ігор. Тут усі вони грають, не думаючи наперед, тому вся різниця між ними вивчена. Ці ігри не йдуть у рахунок і нічого не вчать.
network-see-exams = Коли я граю із собою, кожна перемога — це й поразка. Мою силу показують лише іспити.

method-network = Це навчання з підкріпленням. Я вчу стратегію (який хід пробувати) й оцінку (хто виграє).
loss-title = Мої втрати: наскільки я помиляюся
loss-chart = Втрати × 100
loss-policy = Стратегія: який хід пробувати
loss-value = Оцінка: хто виграє
loss-about = Навчання знижує втрати. До 0 вони не доходять: що я сильніший, то важчі мої ігри.
