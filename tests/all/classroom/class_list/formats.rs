//! Lists as teachers type them and as school systems export them. All the people are made up.

use super::{counts, listed, upload};
use crate::support::{Class, Server};

const PLAIN: [&str; 2] = ["Ada|Ada Lovelace|", "Ben|Ben Okri|"];
const NUMBERED: [&str; 2] = ["Ada|Ada Lovelace|007", "Ben|Ben Okri|012"];
const MAILED: [&str; 2] = ["Ada|Ada Lovelace|ada@x.test", "Ben|Ben Okri|ben@x.test"];

/// A list, how many of its rows are skipped, and the class that it gives.
#[rustfmt::skip]
const LISTS: &[(&str, u64, [&str; 2])] = &[
    ("Ada Lovelace\nBen Okri", 0, PLAIN),
    ("\u{FEFF}\r\n  Ada   Lovelace \r\n\r\n\r\nBen\u{A0}Okri\r\n", 0, PLAIN),
    ("Ada Lovelace\rBen Okri\r", 0, PLAIN),
    ("Lovelace, Ada\nOkri, Ben", 0, PLAIN),
    ("Lovelace, Ada\nBen Okri,", 0, PLAIN),
    ("Name\nLovelace, Ada\nOkri, Ben", 0, PLAIN),
    ("1. Ada Lovelace\n2) Ben Okri", 0, PLAIN),
    ("1\tAda Lovelace\t7B\n2\tBen Okri\t7B", 0, PLAIN),
    ("Class 7B\n\nAda Lovelace\nBen Okri\nMrs Patel\nTotal: 2", 3, PLAIN),
    ("7B autumn 2026\nAda Lovelace\nBen Okri", 1, PLAIN),
    ("Ada, Ben, Ada", 1, ["Ada|Ada|", "Ben|Ben|"]),
    ("1 Ada Lovelace (SEN)\n2 Ben (EAL) Okri", 0, PLAIN),
    ("Number,Name\n1,Ada Lovelace\n2,Ben Okri", 0, PLAIN),
    ("Name\tFirst name\nLovelace\tAda\nOkri\tBen", 0, PLAIN),
    ("Ada Lovelace\tada@x.test\tStudent\nBen Okri\tben@x.test\tStudent", 0, MAILED),
    ("Child,Email\nAda Roy,roy@x.test\nBen Roy,roy@x.test", 0, ["Ada|Ada Roy|roy@x.test", "Ben|Ben Roy|"]),
    ("ПІБ дитини\nМельник Зоряна\nБойко Устим", 0, ["Зоряна|Мельник Зоряна|", "Устим|Бойко Устим|"]),
    ("Мельник Олена\nБойко Іван", 0, ["Іван|Бойко Іван|", "Олена|Мельник Олена|"]),
    ("欧阳明、李小明、欧阳明", 1, ["小明|李小明|", "欧阳明|欧阳明|"]),
    ("王伟 李小明 王伟", 1, ["小明|李小明|", "王伟|王伟|"]),
    ("ada\nben", 0, ["ada|ada|", "ben|ben|"]),
    ("LOVELACE Ada\nOKRI Ben", 0, ["Ada|LOVELACE Ada|", "Ben|OKRI Ben|"]),
    ("Ada Lovelace\t007\nBen Okri\t012", 0, NUMBERED),
    ("Lovelace, Ada, 007\nOkri, Ben, 012", 0, NUMBERED),
    ("Lovelace, Ada;007\nOkri, Ben;012", 0, NUMBERED),
    ("Ada Lovelace, ada@x.test\nBen Okri, ben@x.test", 0, MAILED),
    ("\tSurname\tForename\tStudent No.\n1\tLovelace\tAda\t007\n2\tOkri\tBen\t012", 0, NUMBERED),
    ("sep=;\nYear 7, set B;;\n;;\nLast name;First name;ID\nLovelace;Ada;=\"007\"\n;;\nOkri;Ben;'012", 2, NUMBERED),
    ("Name,Parent email,ID\nAda Lovelace,p@x.test,007\nName,Parent email,ID\nBen Okri,q@x.test,012", 1, NUMBERED),
    // Moodle's participants, with a column of ids that the school does not use.
    ("\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n\
      Ada,Lovelace,,ada@x.test,\"A, B\"\nBen,Okri,,ben@x.test,", 0, MAILED),
    // Canvas's gradebook.
    ("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n\
      \"Lovelace, Ada\",501,007,,7B,9\n\"Okri, Ben\",502,012,,7B,\n\"Student, Test\",503,,,7B,", 3, NUMBERED),
    // Google Classroom's grades.
    ("Last Name,First Name,Email Address,Quiz\nDate,,,Sep 1\nPoints,,,100\n\
      Lovelace,Ada,ada@x.test,88\nOkri,Ben,ben@x.test,\nClass average,,,88", 3, MAILED),
    // OneRoster's users.
    ("sourcedId,status,dateLastModified,enabledUser,orgSourcedIds,role,username,userIds,givenName,familyName,middleName,identifier,email\n\
      u1,active,,true,o1,student,al,,Ada,Lovelace,May,1,ada@x.test\nu2,active,,true,o1,teacher,rp,,Ria,Patel,,2,ria@x.test\n\
      u3,active,,true,o1,student,bo,,Ben,Okri,,3,ben@x.test\nu4,tobedeleted,,false,o1,student,cy,,Cy,Young,,4,cy@x.test", 2, MAILED),
    ("Список 7Б класса\n№;ФИО ученика;Логин\n1;Иванов Пётр Ильич;pivanov\n2;Ёлкина Анна;aelkina", 1,
     ["Анна|Ёлкина Анна|aelkina", "Пётр|Иванов Пётр Ильич|pivanov"]),
    ("Иванов Пётр\nСоколова Анна", 0, ["Анна|Соколова Анна|", "Пётр|Иванов Пётр|"]),
    ("Пётр Иванов\nАнна Соколова", 0, ["Анна|Анна Соколова|", "Пётр|Пётр Иванов|"]),
    ("Прізвище,Ім’я,Роль\nКоваль,Ярина,Учень\nМельник,Іван,Учень\nБойко,Олена,Вчитель", 1,
     ["Іван|Іван Мельник|", "Ярина|Ярина Коваль|"]),
    ("七年级二班名单\n序号,学号,姓名\n1,007,王小明\n2,012,李 华", 1, ["小明|王小明|007", "李华|李华|012"]),
    ("姓\t名\n欧阳\t小雪\n张\t子涵", 0, ["子涵|张子涵|", "小雪|欧阳小雪|"]),
];

#[tokio::test]
async fn each_gives_its_pupils_whether_it_is_pasted_or_a_file_in_either_unicode() {
    let server = Server::hosted().await;
    for &(list, skipped, pupils) in LISTS {
        let class = Class::create(&server, "7B").await;
        let report = class.add(list).await;
        assert_eq!(listed(&class).await, pupils, "{list}\n{}", report.body);
        assert_eq!(counts(report), [2, 0, skipped], "{list}");

        let units = "\u{FEFF}".encode_utf16().chain(list.encode_utf16());
        for file in [
            list.into(),
            Vec::from_iter(units.flat_map(u16::to_le_bytes)),
        ] {
            assert_eq!(
                counts(upload(&class, "", file).await),
                [0, 2, skipped],
                "{list}"
            );
        }
    }
}
