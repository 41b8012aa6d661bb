//! The old site's table as SQL and as JSON. The files in `fixtures/memory/dumps` were written by
//! MariaDB 10.11's dump tool and phpMyAdmin 5.2, from a database with other tables and a trigger.

use std::io::{Cursor, Write};

use engine::opponent::Rng;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::command_line::run;
use super::old_site::clean_boards;
use super::{import, won_games};
use crate::support::{Page, Server, sources};

const HEADINGS: [&str; 11] = [
    "id", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "v",
];
const TOP_ROW: &str = "1,2,2,2,1,1,0,0,0,0,5";

/// Imports into a machine that nobody has used.
async fn import_afresh(server: &Server, file: impl Into<Vec<u8>>) -> Page {
    let ada = server.visitor();
    ada.get("/healthz").await;
    import(&ada, file, &[("machine", "mine")]).await
}

fn boards(memory: &Value) -> Value {
    let boards = memory["lessons"].as_array().unwrap().iter();
    boards
        .map(|it| json!([it["winner"], it["loser"]]))
        .collect()
}

fn skipped(memory: &Value) -> &Value {
    &memory["imported"]["memories"][0]["skipped"]
}

/// In one of three letter cases, three line endings and five encodings.
fn saved_again(text: &str, [case, ending, encoding]: [u64; 3]) -> Vec<u8> {
    let text = match case % 3 {
        0 => text.to_owned(),
        1 => text.to_lowercase(),
        // JSON knows its escapes only in lower case.
        _ => text.to_uppercase().replace("\\N", "\\n"),
    };
    let text = text.replace(
        '\n',
        ["\n", "\r\n", "\r"][usize::try_from(ending % 3).unwrap()],
    );
    let marked = format!("\u{feff}{text}");
    match encoding % 5 {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
    }
}

#[tokio::test]
async fn each_real_dump_gives_the_table_in_any_letter_case_line_ending_and_encoding() {
    let (server, dumps) = (
        Server::start().await,
        sources("tests/fixtures/memory/dumps"),
    );
    assert_eq!(dumps.len(), 5);
    for dump in dumps {
        // Every value of each meets every value of each other.
        for way in (0..15).map(|number| [number, number + number / 3, number]) {
            let page = import_afresh(&server, saved_again(&dump, way)).await;
            let memory = page.expect_status(200).json();
            assert_eq!(boards(&memory), clean_boards(), "{way:?} {dump:.80}");
            assert_eq!(skipped(&memory), &json!([]), "{way:?} {dump:.80}");
        }
    }
}

#[tokio::test]
async fn any_statement_that_puts_a_row_into_the_table_counts() {
    let server = Server::start().await;
    let named = HEADINGS.join(",");
    let assigned = "a1=2, a2=2, a3='2', xo.a4=1, a5=1, a6=0, a7=0, a8=0, a9=0";
    let defaults = HEADINGS
        .map(|name| format!("{name} decimal(2,0) DEFAULT '0'"))
        .join(",");
    let object = r#"{"a1":2,"a2":2,"a3":2,"a4":1,"a5":1,"a6":0,"a7":0,"a8":0,"a9":"0"}"#;
    let other = object.replace("\"a9\":\"0\"", "\"a9\":1");
    for file in [
        format!("INSERT INTO xo ({named}) VALUES ({TOP_ROW});"),
        format!("insert low_priority ignore `site`.`xo` value ({TOP_ROW})"),
        format!(
            "INSERT OR REPLACE INTO xo VALUES ROW({TOP_ROW}) ON DUPLICATE KEY UPDATE v=VALUES(v);"
        ),
        "INSERT INTO xo VALUES (NULL,2,2,2,1,1,0,0,0,0,5);".to_owned(),
        format!("INSERT INTO xo SET {assigned} ON DUPLICATE KEY UPDATE a1=0;"),
        format!("INSERT INTO xo SELECT {TOP_ROW} FROM DUAL;"),
        format!(
            "CREATE TABLE IF NOT EXISTS xo ({defaults}, KEY (a1)); INSERT INTO xo (a5,a4,a3,a2,a1) VALUES (1,1,2,2,2);"
        ),
        format!(
            "mysqldump: [Warning] Using a password can be insecure.\nINSERT INTO xo VALUES ({TOP_ROW});"
        ),
        format!("[{object}]"),
        format!("{{\"xo\": [{object}]}}"),
        format!(
            "/** Export to JSON plugin for PHPMyAdmin */\n\n// site.old\n\n[{other}]\n// site.xo\n\n[{object}]"
        ),
    ] {
        let memory = import_afresh(&server, file.clone())
            .await
            .expect_status(200)
            .json();
        assert_eq!(boards(&memory), json!([[[1, 2, 3], [4, 5]]]), "{file}");
        assert_eq!(skipped(&memory), &json!([]), "{file}");
    }
}

#[tokio::test]
async fn a_file_without_a_readable_row_or_one_that_breaks_off_is_an_error() {
    let server = Server::start().await;
    let whole = format!("INSERT INTO xo VALUES ({TOP_ROW})");
    for (file, code) in [
        (HEADINGS.join(","), "file-no-rows"),
        ("CREATE TABLE xo (id int);".to_owned(), "file-no-rows"),
        ("INSERT INTO xo VALUES (1,2,3);".to_owned(), "file-no-rows"),
        (
            "INSERT INTO xo SELECT * FROM old;".to_owned(),
            "file-no-rows",
        ),
        (
            r#"[{"type":"table","name":"xo","data":[]}]"#.to_owned(),
            "file-no-rows",
        ),
        (format!("{whole},\n(2,2,1"), "file-damaged"),
        (format!("{whole},"), "file-damaged"),
        (
            format!("INSERT INTO notes VALUES ('unclosed);\n{whole};"),
            "file-damaged",
        ),
        (
            r#"[{"type":"table","name":"xo","data":[{"id""#.to_owned(),
            "file-damaged",
        ),
    ] {
        let refusal = import_afresh(&server, file.clone()).await;
        assert_eq!(refusal.error(), (400, code.into()), "{file}");
    }
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);

    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("xo.sql"),
        "INSERT INTO xo VALUES (1,2,3);",
    )
    .unwrap();
    let complaint = run(folder.path(), "import xo.sql").await.unwrap_err();
    assert!(complaint.contains("no row of the table xo can be read in the file (1 found)"));
}

/// Checks that the page and the command line both refuse a file, and name this lower-case cause.
async fn assert_refused(server: &Server, file: &[u8], code: &str, cause: &str) {
    let refusal = import_afresh(server, file).await;
    assert_eq!(refusal.error(), (400, code.into()));
    let message = refusal.json()["message"].as_str().unwrap().to_lowercase();
    assert!(message.contains(cause), "{message}");
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("dump"), file).unwrap();
    let complaint = run(folder.path(), "import dump").await.unwrap_err();
    assert!(complaint.to_lowercase().contains(cause), "{complaint}");
}

#[tokio::test]
async fn a_dump_without_the_table_names_the_tables_that_it_has() {
    let server = Server::start().await;
    let many: String = (10..99)
        .map(|it| format!("CREATE TABLE t{it} (id int);"))
        .collect();
    for (file, names) in [
        (
            "CREATE TABLE `site`.`users` (id int); INSERT INTO users VALUES (1); INSERT INTO old_xo VALUES (1);",
            ": old_xo, users",
        ),
        (
            r#"[{"type":"database","name":"site"},{"name":"users","data":[]}]"#,
            ": users",
        ),
        (
            "// site.users\n[{\"id\":1}]\n// site.игры\n[]",
            ": users, игры",
        ),
        (&many, "t28, t29, …"),
    ] {
        assert_refused(&server, file.as_bytes(), "file-no-rows", names).await;
    }
    let empty = b"CREATE TABLE users (id int); CREATE TABLE xo (id int);";
    assert_refused(&server, empty, "file-no-rows", "each needs").await;
}

#[tokio::test]
async fn a_compressed_dump_is_to_be_unpacked_and_unmarked_utf16_to_be_saved_as_utf8() {
    let server = Server::start().await;
    let dump = format!("INSERT INTO xo VALUES ({TOP_ROW});");
    let mut gzip = GzEncoder::new(Vec::new(), Compression::none());
    gzip.write_all(dump.as_bytes()).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("xo.sql", SimpleFileOptions::default())
        .unwrap();
    zip.write_all(dump.as_bytes()).unwrap();
    for file in [gzip.finish().unwrap(), zip.finish().unwrap().into_inner()] {
        assert_refused(&server, &file, "file-unknown", "unpack it").await;
    }
    let unmarked: Vec<_> = dump.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(&server, &unmarked, "file-unknown", "saved as utf-8").await;
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);
}

#[tokio::test]
async fn windows_1251_text_beside_the_values_is_passed_over() {
    let server = Server::start().await;
    for text in [
        format!(
            "-- Дамп\nINSERT INTO гости VALUES ('Я'),('её \\'ход\\'');\nINSERT INTO xo VALUES ({TOP_ROW});"
        ),
        format!(
            "Таблица\n{},заметка\n{TOP_ROW},\"да, победа\"",
            HEADINGS.join(",")
        ),
    ] {
        let file = encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
        let memory = import_afresh(&server, file).await.expect_status(200).json();
        assert_eq!(boards(&memory), json!([[[1, 2, 3], [4, 5]]]), "{text}");
        assert_eq!(skipped(&memory), &json!([]), "{text}");
    }
}

/// A row of the table, and the board that it should give.
fn any_row(id: usize, rng: &mut Rng) -> ([String; 11], Option<Value>) {
    // From so few games, some come twice.
    let moves = won_games("3x3x3", 1, rng.below(25)).pop_first().unwrap();
    let mut fields = HEADINGS.map(|_| "0".to_owned());
    fields[0] = id.to_string();
    let mut sides = [Vec::new(), Vec::new()];
    for (turn, &cell) in moves.iter().enumerate() {
        fields[usize::from(cell)] = (2 - turn % 2).to_string();
        sides[turn % 2].push(cell);
    }
    sides.iter_mut().for_each(|cells| cells.sort_unstable());
    let is_spoiled = id > 1 && rng.below(6) == 0;
    if is_spoiled {
        rng.pick(&["7", "NULL", "-1"])
            .unwrap()
            .clone_into(&mut fields[5]);
    }
    (
        fields,
        (moves.len() % 2 == 1 && !is_spoiled).then(|| json!(sides)),
    )
}

fn as_sql(rows: &[[String; 11]], rng: &mut Rng) -> String {
    let mut text = String::new();
    let mut rest = rows;
    while !rest.is_empty() {
        let statement;
        (statement, rest) = rest.split_at(rest.len().min(rng.pick(&[1, 2, 9]).unwrap()));
        let mut pick = |choices: &[&'static str]| rng.pick(choices).unwrap();
        let (gap, quote) = (
            pick(&["", " ", "\n", " /* ),( */ ", " -- it's\n"]),
            pick(&["", "'", "\""]),
        );
        let (turn, is_named) = (pick(&["", "......"]).len(), pick(&["", "named"]).len() > 1);
        let list = |mut items: Vec<String>| {
            items.rotate_left(if is_named { turn } else { 0 });
            format!("({})", items.join(&format!(",{gap}")))
        };
        let names = list(HEADINGS.map(|name| format!("`{name}`")).into());
        let quoted =
            |row: &[String; 11]| list(row.iter().map(|it| format!("{quote}{it}{quote}")).collect());
        let tuples: Vec<_> = statement.iter().map(quoted).collect();
        text += &format!(
            "{}{} {} {} VALUES{gap}{}{}",
            pick(&[
                "",
                "INSERT INTO xo2 VALUES ('); INSERT INTO xo VALUES (1)\\'');",
                "# xo\n"
            ]),
            pick(&["INSERT INTO", "REPLACE INTO", "INSERT IGNORE INTO"]),
            pick(&["xo", "`xo`", "site.\"xo\""]),
            if is_named { &names } else { "" },
            tuples.join(&format!(",{gap}")),
            pick(&[";", ";\n", "\n"]),
        );
    }
    text
}

fn as_json(rows: &[[String; 11]]) -> String {
    let object = |row: &[String; 11]| Value::from_iter(HEADINGS.into_iter().zip(row.clone()));
    let data: Vec<_> = rows.iter().map(object).collect();
    let tables = json!([{ "name": "other", "data": data }, { "name": "xo", "data": data }]);
    serde_json::to_string_pretty(&tables).unwrap()
}

#[tokio::test]
async fn every_row_of_any_dump_is_added_or_skipped_and_no_damage_to_it_breaks_the_server() {
    let server = Server::start().await;
    for seed in 0..60 {
        let mut rng = Rng::seeded(seed);
        let ids = 1..=rng.pick(&[1, 5, 30]).unwrap();
        let (rows, won): (Vec<_>, Vec<_>) = ids.map(|id| any_row(id, &mut rng)).unzip();
        let text = if seed % 4 == 0 {
            as_json(&rows)
        } else {
            as_sql(&rows, &mut rng)
        };
        let mut file = saved_again(&text, [(); 3].map(|()| rng.below(15)));
        let memory = import_afresh(&server, file.clone())
            .await
            .expect_status(200)
            .json();

        let mut expected = Vec::new();
        for board in won.into_iter().flatten() {
            expected.extend((!expected.contains(&board)).then_some(board));
        }
        assert_eq!(boards(&memory), json!(expected), "{text}");
        let groups = skipped(&memory).as_array().unwrap().iter();
        let left_out: u64 = groups.map(|group| group["count"].as_u64().unwrap()).sum();
        assert_eq!(left_out, (rows.len() - expected.len()) as u64, "{text}");

        let mut anywhere = |file: &[u8]| usize::try_from(rng.below(file.len() as u64)).unwrap();
        for symbol in *b"'\\();/*\xd0" {
            let place = anywhere(&file);
            file[place] = symbol;
        }
        file.truncate(1 + anywhere(&file));
        let status = import_afresh(&server, file).await.status;
        assert!([200, 400].contains(&status), "{status} for seed {seed}");
    }
}
