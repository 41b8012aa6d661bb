//! The markbook's downloads.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use reqwest::Method;
use serde_json::{Value, json};

use super::{TICKET, write};
use crate::classroom::activity::answer;
use crate::support::{Class, Page, Server};

pub fn csv_rows(file: &Page) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(file.body.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// Each cell as a string, a whole number or null. It fails on a formula.
pub async fn sheet(class: &Class, name: &str) -> Vec<Vec<Value>> {
    let file = class
        .teacher
        .request(Method::GET, &class.path("/marks.xlsx"))
        .send()
        .await
        .unwrap();
    let mut workbook = Xlsx::new(Cursor::new(file.bytes().await.unwrap())).unwrap();
    assert!(workbook.worksheet_formula(name).unwrap().is_empty());
    let cell = |cell: &Data| match cell {
        Data::String(text) => json!(text),
        number => json!(number.to_string().parse::<u64>().ok()),
    };
    let cells = workbook.worksheet_range(name).unwrap();
    cells
        .rows()
        .map(|row| row.iter().map(cell).collect())
        .collect()
}

#[tokio::test]
async fn names_and_ids_stay_text_and_each_system_gets_the_file_that_it_reads() {
    let server = Server::hosted().await;
    let class = Class::with_list(
        &server,
        "7/Б \"x\"",
        "Name,ID\nAda King,007\nBen Li,=1+1\nZoe Kim,",
    )
    .await;
    class.ask("rules", "=SUM(A1)").await;
    class.set_homework("rules").await;
    let ada = class.tap(&server, "Ada").await;
    ada.go_to(1, TICKET).await;
    answer(&ada, "order", 1).await.expect_status(200);
    write(&ada, "q1", "=cmd|' /c calc'!A0")
        .await
        .expect_status(200);
    let date = class.json("/marks").await["runs"][0]["date"].take();
    let date = date.as_str().unwrap();

    let rows = json!([
        [
            "Name",
            "Id",
            "Total",
            "Out of",
            format!("Write the rules\n{date}")
        ],
        ["Out of", null, null, null, 4],
        ["Ada King", "007", 1, 4, 1],
        ["Ben Li", "=1+1", null, null, null],
        ["Zoe Kim", null, null, null, null],
    ]);
    assert_eq!(json!(sheet(&class, "Marks").await), rows);

    let column = async |query: &str, index: usize| {
        let rows = csv_rows(&class.page(&format!("/marks.csv{query}")).await);
        Vec::from_iter(rows.into_iter().map(|row| row[index].clone()))
    };
    assert_eq!(
        column("", 0).await,
        ["Student", "Zoe Kim", "Ada King", "Ben Li"]
    );
    assert_eq!(column("?for=canvas", 0).await[1], "Points Possible");
    assert_eq!(column("?for=canvas", 5).await[1..], ["4", "", "1", ""]);
    assert_eq!(
        column("?for=moodle&lang=ru", 2).await,
        ["SIS User ID", "007", "'=1+1"]
    );
    let cells = class.answers("?lang=en").await.concat();
    assert!(cells.contains(&"'=cmd|' /c calc'!A0".to_owned()));
    assert!(cells.iter().all(|it| !it.starts_with('=')));

    for (path, ending) in [
        ("/marks.xlsx", "marks.xlsx"),
        ("/marks.csv?run=1", "marks.csv"),
        ("/answers.csv", "answers.csv"),
    ] {
        let file = class.page(path).await;
        let header = file.headers["content-disposition"].to_str().unwrap();
        let name = header.split_once("filename*=UTF-8''").unwrap().1;
        assert!(name.starts_with('7') && name.contains("%D0%91"), "{name}");
        assert!(name.ends_with(&format!("-rules-{date}-{ending}")), "{name}");
        assert!(!name.contains("%2F") && !name.contains("%22"), "{name}");
    }
}

#[tokio::test]
async fn a_long_markbook_has_pages_and_leaves_out_a_run_that_never_left_its_lobby() {
    let server = Server::hosted().await;
    let class = Class::in_the_lobby(&server).await;
    for _ in 0..14 {
        class.lead("/activity", &[("activity", "rules")]).await;
        class.go_to(1).await;
    }
    assert_eq!(
        super::each(&class.json("/marks").await["runs"], "number"),
        json!(Vec::from_iter(2..=15))
    );
    let latest = class.page("/marks").await;
    assert_eq!((latest.count("thead a"), latest.count("#run-15")), (12, 1));
    let earlier = class.teacher.follow(&latest, "#earlier").await;
    assert_eq!(earlier.attributes("thead a", "id"), ["run-2", "run-3"]);
    assert_eq!(class.page("/marks?page=99").await.count("#run-2"), 1);
}
