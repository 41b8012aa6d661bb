//! Moving from the PHP site: its table and its links.

use serde_json::{Value, json};

use super::{OLD_TABLE, import, report};
use crate::support::Server;

/// The fixture's boards: the winner's cells and the loser's.
pub fn clean_boards() -> Value {
    json!([
        [[1, 2, 3], [4, 5]],
        [[1, 4, 7], [2, 5]],
        [[1, 5, 9], [2, 3]],
        [[1, 3, 5, 7], [2, 4, 6]],
        [[3, 6, 9], [1, 5]],
        [[1, 3, 5, 8, 9], [2, 4, 6, 7]],
    ])
}

fn each_line(text: &str, change: impl Fn(Vec<&str>) -> String) -> String {
    text.lines()
        .map(|line| change(line.split(',').collect()) + "\n")
        .collect()
}

fn variants() -> Vec<(&'static str, Vec<u8>)> {
    let (heading, rows) = OLD_TABLE.split_once('\n').unwrap();
    let (tabs, titled) = (
        OLD_TABLE.replace(',', "\t"),
        format!("Таблица \"xo\", 2013\n\n{OLD_TABLE}"),
    );
    let rule = "+----+----+\n";
    let drawn = each_line(OLD_TABLE, |fields| format!("| {} |", fields.join(" | ")));
    let backwards: Vec<_> = rows.lines().rev().collect();
    let texts = [
        ("clean", OLD_TABLE.to_owned()),
        ("semicolons", OLD_TABLE.replace(',', ";")),
        ("tabs", tabs.clone()),
        (
            "quoted",
            each_line(OLD_TABLE, |fields| format!("\"{}\"", fields.join("\",\""))),
        ),
        (
            "quoted, no heading",
            each_line(rows, |fields| format!("\"{}\"", fields.join("\";\""))),
        ),
        (
            "quoted decimals",
            each_line(rows, |fields| format!("\"{},0\"", fields.join(",0\",\""))),
        ),
        ("spaces", OLD_TABLE.replace(',', " , ")),
        ("no heading", rows.to_owned()),
        (
            "no heading or id",
            each_line(rows, |fields| fields[1..].join(",")),
        ),
        (
            "no heading or v",
            each_line(rows, |fields| fields[..10].join(",")),
        ),
        ("title, no heading", format!("xo\n{rows}")),
        (
            "byte-order mark, CRLF",
            format!("\u{feff}{}", OLD_TABLE.replace('\n', "\r\n")),
        ),
        ("CR", OLD_TABLE.replace('\n', "\r")),
        ("no last newline", OLD_TABLE.trim_end().to_owned()),
        ("capitals", OLD_TABLE.to_uppercase()),
        ("blank rows", OLD_TABLE.replace('\n', "\n\n,,,,,,,,,,\n")),
        ("title", titled.clone()),
        (
            "Excel's hint",
            format!("sep=;\n{}", OLD_TABLE.replace(',', ";")),
        ),
        (
            "empty columns",
            each_line(rows, |fields| format!(",{},,", fields.join(","))),
        ),
        (
            "columns moved",
            each_line(OLD_TABLE, |fields| {
                [&fields[5..], &fields[..5]].concat().join(",")
            }),
        ),
        (
            "sorted otherwise",
            format!("{heading}\n{}", backwards.join("\n")),
        ),
        (
            "decimals",
            each_line(rows, |fields| fields.join(",0;") + ",0"),
        ),
        ("exponents", each_line(rows, |fields| fields.join("E+00,"))),
        ("full-width digits", rows.replace('2', "２")),
        ("drawn by mysql", format!("{rule}{drawn}{rule}")),
    ];
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encoded = [
        ("UTF-16", wide(&format!("\u{feff}{tabs}"), u16::to_le_bytes)),
        (
            "UTF-16, big end first",
            wide(&format!("\u{feff}{titled}"), u16::to_be_bytes),
        ),
        (
            "cp1251",
            encoding_rs::WINDOWS_1251.encode(&titled).0.into_owned(),
        ),
    ];
    texts
        .map(|(name, text)| (name, text.into_bytes()))
        .into_iter()
        .chain(encoded)
        .collect()
}

#[tokio::test]
async fn every_way_of_saving_the_table_gives_the_same_memory() {
    let server = Server::start().await;
    for (name, file) in variants() {
        let ada = server.visitor();
        ada.get("/").await;
        let page = import(&ada, file, &[("machine", "mine")]).await;
        assert_eq!(page.status, 200, "{name}: {}", page.body);
        let memory = page.json();
        let boards = memory["lessons"].as_array().unwrap().iter();
        let boards: Value = boards
            .map(|board| json!([board["winner"], board["loser"]]))
            .collect();
        assert_eq!(boards, clean_boards(), "{name}");
        assert_eq!(
            memory["imported"]["memories"][0]["skipped"],
            json!([]),
            "{name}"
        );
    }
}

#[tokio::test]
async fn rows_that_are_no_finished_win_are_listed_by_line() {
    let server = Server::start().await;
    let ada = server.visitor();
    let rubbish = [
        "",
        "7,2,2,2,1,1,0,0,0,0,5",
        "8,2,1,0,0,0,0,0,0,0,2",
        "9,1,1,1,2,2,0,2,0,0,6",
        "10,2,2,2,2,2,2,2,2,2,9",
        "11,2,7,2,1,1,0,0,0,0,5",
        "12,\"2,NULL,2,1,1,0,0,0,0,5",
        "13,2,2",
        "14,0,0,0,1,1,0,2,2,2,5",
    ];
    let file = format!("{OLD_TABLE}{}", rubbish.join("\n")).replace('\n', "\r\n");
    let report = report(&ada, file, "shared").await;
    assert_eq!(report["added"]["final_boards"], 7);
    let rows = |why, lines: &[u32]| json!({ "kind": "row", "why": why, "count": lines.len(), "numbers": lines });
    assert_eq!(
        report["skipped"],
        json!([
            rows("already-known", &[9]),
            rows("not-a-win", &[10, 11, 12]),
            rows("malformed", &[13, 14, 15])
        ])
    );
    assert_eq!(
        ada.json("/analyse?opponent=classic&moves=1,4,2").await["candidates"],
        json!([3])
    );
}

#[tokio::test]
async fn old_links_lead_to_classic_and_change_nothing() {
    let server = Server::start().await;
    let ada = server.visitor();
    let link = |cells: &str| {
        let cells: String = (1..)
            .zip(cells.chars())
            .map(|(cell, mark)| format!("a{cell}={mark}&"))
            .collect();
        format!("/xo.php?{cells}v=0")
    };
    assert_eq!(ada.get("/xo.php").await.url, "/");
    assert!(
        ada.get(&link("000000000"))
            .await
            .url
            .starts_with("/?opponent=classic")
    );
    let game = ada.json(&link("210000000")).await;
    assert_eq!(
        (&game["moves"], &game["practice"]),
        (&json!([1, 2]), &json!(true))
    );
    assert!(game["url"].as_str().unwrap().contains("opponent=classic"));
    assert_eq!(ada.json(&link("222110000")).await["status"], "won");
    for cells in ["100000000", "222111000", "300000000", "x00000000"] {
        assert_eq!(ada.get(&link(cells)).await.status, 400, "{cells}");
    }

    report(&ada, OLD_TABLE, "shared").await;
    assert_eq!(ada.get("/clear.php").await.text("h1"), "Clear the memory?");
    assert_eq!(server.count("SELECT count(*) FROM final_boards").await, 6);
}
