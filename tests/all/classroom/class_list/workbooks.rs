//! Lists in xlsx workbooks.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{counts, listed, upload};
use crate::support::{Class, Server};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each sheet has a name and its cells' XML. The style 1 is the number format `000`.
fn workbook(sheets: &[(&str, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (id, (name, cells)) in (1..).zip(sheets) {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{id}" Type="{RELATIONSHIPS}/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        add(
            &format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        );
    }
    let main = format!(
        r#"<Relationship Id="r" Type="{RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    add(
        "_rels/.rels",
        format!("<Relationships>{main}</Relationships>"),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{links}</Relationships>"),
    );
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets>{names}</sheets></workbook>"#),
    );
    let formats = r#"<numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>"#;
    let styles =
        r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs>"#;
    add(
        "xl/styles.xml",
        format!("<styleSheet>{formats}{styles}</styleSheet>"),
    );
    archive.finish().unwrap().into_inner()
}

fn texts(cells: &[(&str, &str)]) -> String {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#)
    };
    cells.iter().map(cell).collect()
}

#[tokio::test]
async fn ids_stay_as_they_are_shown_and_the_sheet_named_after_the_class_is_read() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let cells = texts(&[
        ("B1", "Autumn"),
        ("B3", "Name"),
        ("C3", "ID"),
        ("B4", "Ada Lovelace"),
        ("C4", "007"),
        ("B6", "Ben Okri"),
        ("B7", "Cy Young"),
        ("XFD1048576", "far away"),
    ]) + r#"<c r="C6" s="1"><v>12</v></c><c r="C7"><v>20260001</v></c>"#;
    let file = workbook(&[
        ("7A", texts(&[("A1", "Name"), ("A2", "Zoe Kim")])),
        ("7b", cells),
    ]);
    assert_eq!(counts(upload(&class, "", file.clone()).await), [3, 0, 1]);
    assert_eq!(
        listed(&class).await,
        [
            "Ada|Ada Lovelace|007",
            "Ben|Ben Okri|012",
            "Cy|Cy Young|20260001"
        ]
    );

    let preview = upload(&class, "?preview=true", file).await.url;
    let page = class.teacher.get(&preview).await;
    let other = class.teacher.follow(&page, "#sheets a:last-child").await;
    assert_eq!(other.texts("#added b"), ["Zoe"]);
}

#[tokio::test]
async fn a_small_file_that_unpacks_to_a_vast_one_is_refused() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7B").await;
    let file = workbook(&[("7B", " ".repeat(21 << 20))]);
    assert!(file.len() < 1 << 20);
    assert_eq!(
        upload(&class, "", file).await.error(),
        (413, "list-too-large".into())
    );
}
