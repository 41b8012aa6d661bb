//! The words by which a list's headings, and its rows that are not pupils, are recognised.
//!
//! They are in English, Russian, Ukrainian and Chinese, and cover the exports of Moodle, Canvas,
//! Google Classroom and OneRoster. A phrase is written in lower case, with its words run together.

use crate::model::names::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    GivenName,
    FamilyName,
    /// A given name if there is also a column of family names, and otherwise a whole one.
    Name,
    WholeName,
    WholeNameFamilyFirst,
    Email,
    Username,
    Number,
    SystemId,
    /// An id, unless it only counts the rows.
    Ordinal,
    Role,
    Status,
}

#[rustfmt::skip]
const HEADINGS: [(Heading, &str); 12] = [
    (Heading::GivenName, "firstname firstnames first givenname givennames forename forenames имя імя 名 名字"),
    (Heading::FamilyName, "lastname lastnames last surname surnames familyname фамилия прізвище 姓 姓氏"),
    (Heading::Name, "name names"),
    (Heading::WholeName, "fullname displayname student students pupil pupils learner child children firstnamelastname firstnamesurname \
        полноеимя имяфамилия ученик ученики учащийся учащиеся студент ребенок ребёнок дитина повнеімя імяпрізвище учень учні 姓名 学生 学生姓名 学生名字 全名"),
    (Heading::WholeNameFamilyFirst, "lastfirst lastnamefirstname surnamefirstname surnameforename \
        фио фи фамилияимя фамилияимяотчество піб прізвищеімя прізвищеімяпобатькові"),
    (Heading::Email, "email emailaddress mail почта электроннаяпочта элпочта адресэлектроннойпочты \
        пошта електроннапошта елпошта адресаелектронноїпошти електроннаадреса 邮箱 电子邮箱 电子邮件 电子邮件地址 邮箱地址"),
    (Heading::Username, "username login loginid sisloginid логин имяпользователя логін імякористувача 用户名 账号"),
    (Heading::Number, "idnumber studentnumber studentno sisuserid sisid userid identifier upn admissionnumber \
        индивидуальныйномер идентификатор індивідуальнийномер ідентифікаційнийномер ідентифікатор 学号 学籍号"),
    (Heading::SystemId, "id sourcedid ид ід 编号"),
    (Heading::Ordinal, "number номер"),
    (Heading::Role, "role roles роль роли ролі 角色 身份"),
    (Heading::Status, "status enableduser статус 状态"),
];

/// These add nothing to a heading, as in "Name of pupil".
const FILLERS: &str = "student students pupil pupils child s of and legal \
    ученика учащегося обучающегося ребенка ребёнка учня дитини и та і";

/// Whole cells that stand where a name would.
const LABELS: &str = "pointspossible points date classaverage average total totals count \
    teststudent studenttest sep итого всего дата баллы разом усього всього бали 合计 总计 平均分 日期";

/// A name that begins with one of these is an adult's.
const TITLES: &str = "mr mrs ms miss dr teacher учитель учительница вчитель вчителька";

const STAFF: &str = "teacher editingteacher instructor ta aide administrator manager designer staff \
    proctor observer guardian parent relative учитель преподаватель ассистент вчитель викладач асистент \
    教师 老师 助教";

const INACTIVE: &str = "tobedeleted inactive suspended withdrawn false";

/// The words of a title above a list.
const TITLE_WORDS: &str = "class list register roster grade year period school exported \
    класс класса список клас класу";
/// Chinese has no spaces, so these are looked for anywhere.
const TITLE_PARTS: [&str; 4] = ["名单", "名册", "年级", "班级"];

/// Common Russian and Ukrainian ones. Lists in those languages put either name first.
const GIVEN_NAMES: &str = "александр алексей андрей артем арсений владимир глеб даниил данил денис дмитрий \
    егор иван илья кирилл лев максим марк матвей михаил никита николай олег павел петр роман сергей тимофей \
    ярослав алина алиса анастасия анна валерия варвара вера виктория дарья ева екатерина елена елизавета ирина \
    ксения мария милана наталья ольга полина софия софья татьяна ульяна юлия андрій богдан владислав данило \
    дмитро іван ігор ілля матвій микола михайло назар олександр олексій остап петро сергій тарас аліна \
    анастасія вікторія ганна дарина злата ірина катерина марія оксана олена соломія софія тетяна юлія";

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let mut words = words(cell);
        let whole = words.concat();
        words.retain(|word| !has(FILLERS, word));
        [whole, words.concat()].iter().find_map(|key| {
            let found = HEADINGS.iter().find(|(_, known)| has(known, key));
            found.map(|&(heading, _)| heading)
        })
    }
}

/// Whether a cell in the column of names is a heading, a total or the like.
pub fn is_label(cell: &str) -> bool {
    let is_a_caption = cell.contains(": ") || cell.contains('：') || cell.ends_with(':');
    let key = words(cell).concat();
    let is_a_heading = HEADINGS.iter().any(|(_, known)| has(known, &key));
    is_a_caption || is_a_heading || has(LABELS, key.trim_end_matches(char::is_numeric))
}

pub fn is_an_adults_name(cell: &str) -> bool {
    let words = words(cell);
    words.len() > 1 && has(TITLES, &words[0]) || cell.ends_with("老师")
}

pub fn is_common_given_name(word: &str) -> bool {
    has(GIVEN_NAMES, &word.to_lowercase().replace('ё', "е"))
}

pub fn is_staff_role(cell: &str) -> bool {
    words(cell).iter().any(|word| has(STAFF, word))
}

pub fn is_inactive_status(cell: &str) -> bool {
    has(INACTIVE, &words(cell).concat())
}

pub fn has_title_word(cell: &str) -> bool {
    words(cell).iter().any(|word| has(TITLE_WORDS, word))
        || TITLE_PARTS.iter().any(|part| cell.contains(part))
        || cell.ends_with('班')
}

/// In lower case, without punctuation. Unicode counts the Ukrainian apostrophe as a letter.
pub fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|it: char| !it.is_alphanumeric() || it == 'ʼ');
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}
