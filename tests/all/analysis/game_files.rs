//! Games from other programs, pasted or uploaded, and the SGF that is downloaded.

use engine::game::{Game, Size};
use oncebitten::model::game_file::{read, to_sgf};
use proptest::prelude::*;
use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde_json::json;

use crate::support::{Actor, Page, Server};

const SGF: &str = "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[jf])";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1532\r\n10,6,20\r\npbrain-a.exe\r\npbrain-b.exe\r\n-1\r\n";

async fn open(visitor: &Actor, pasted: &str, file: &[u8]) -> Page {
    let file = Part::bytes(file.to_vec()).file_name("game");
    let form = Form::new()
        .text("moves", pasted.to_owned())
        .part("file", file);
    let request = visitor.request(Method::POST, "/replay/open");
    Page::from(request.header("accept", "application/json").multipart(form)).await
}

fn in_address(text: &str) -> String {
    format!(
        "/replay?{}",
        serde_urlencoded::to_string([("moves", text)]).unwrap()
    )
}

#[tokio::test]
async fn one_game_reads_the_same_however_it_is_written_or_sent() {
    let server = Server::start().await;
    let (visitor, moves) = (server.visitor(), json!([113, 99, 85]));
    for text in [
        "1. h8 i9 2. j10",
        "1.H8 I9\n2.J10 1-0",
        "h8,i9,j10,",
        "1 h8 2 i9 3 j10",
        "1、h8 2、i9 3、j10",
        "1,h8,i9\n2,j10",
        "113,i9,j10",
        "h8，i9、j10，",
        SGF,
        "(;GM[1]SZ[15]C[a; (comment\\]]\n;B[hh](;W[ig];B[jf];W[])(;W[aa]))",
        "(;GM[4]AB[hh]AW[ig];B[jf])",
        PSQ,
    ] {
        assert_eq!(
            visitor.json(&in_address(text)).await["moves"],
            moves,
            "{text}"
        );
        assert_eq!(
            open(&visitor, text, b"").await.json()["moves"],
            moves,
            "{text}"
        );
        let posted = visitor.post_json("/replay/open", &[("moves", text)]).await;
        assert_eq!(posted.json()["moves"], moves, "{text}");
        let marked = format!("\u{feff}{text}\r\n");
        let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.into(), marked.into_bytes(), utf_16] {
            assert_eq!(
                open(&visitor, "", &file).await.json()["moves"],
                moves,
                "{text}"
            );
        }
    }
    let shift_jis = b"(;GM[4]CA[SJIS]PB[\x95\\];B[hh];W[ig];B[jf])";
    assert_eq!(open(&visitor, "", shift_jis).await.json()["moves"], moves);
    let unnamed = b"(;GM[4]PB[\x95\\];B[hh];W[ig];B[jf])";
    assert_eq!(open(&visitor, "", unnamed).await.error().1, "game-encoding");
    let latin_1 = b"(;GM[4]SZ[15]PB[Ren\xe9e];B[hh];W[ig];B[jf])";
    assert_eq!(open(&visitor, "", latin_1).await.json()["moves"], moves);
    let practice = in_address(SGF).replace("/replay?", "/play?opponent=human&board=15x15x5&");
    assert_eq!(visitor.json(&practice).await["moves"], moves);
}

#[tokio::test]
async fn an_address_and_a_file_agree_on_the_board_and_on_stones_that_were_set_up() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for (text, moves) in [
        ("a1 b2", json!([7, 5])),
        ("a1 b2 d4", json!([211, 197, 169])),
        (
            "(;GM[1]SZ[15]AB[aa:ab]AW[ca:da];B[hh])",
            json!([1, 3, 16, 4, 113]),
        ),
        (
            "(;GM[4]SZ[15]AB[aa:ab]AW[ca:da];B[hh])",
            json!([1, 3, 16, 4, 113]),
        ),
    ] {
        assert_eq!(visitor.json(&in_address(text)).await["moves"], moves);
        let uploaded = open(&visitor, "", text.as_bytes()).await;
        assert_eq!(uploaded.json()["moves"], moves, "{text}");
    }
}

#[tokio::test]
async fn a_game_that_cannot_be_read_is_refused_with_its_cause() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for (text, error, named) in [
        (PSQ.replace("15x15", "20x20"), "board-not-played", "20×20"),
        (SGF.replace("15", "21"), "board-not-played", "21×21"),
        (PSQ.replace("9,7,1532", "9;7"), "unknown-cell", "9;7"),
        (PSQ.replace("9,7", "16,7"), "cell-off-board", "16,7"),
        (SGF.replace("ig", "hh"), "cell-taken", "h8"),
        (SGF.replace("W[", "B["), "out-of-turn", "2"),
        (SGF.replace("])", ""), "damaged-sgf", "SGF"),
        (SGF.repeat(2), "several-games", "2"),
        (format!("({})", ";".repeat(100_000)), "game-too-large", "KB"),
        (
            format!("(;{})", "AB[aa:ZZ]".repeat(20_000)),
            "game-too-large",
            "KB",
        ),
        ("h8 ".repeat(100_000), "game-too-large", "256"),
        ("1 h8 i9 3 j10".into(), "unknown-cell", "1 h8"),
        ("Gomoku 15x15\n1. h8 i9".into(), "unknown-cell", "Gomoku"),
        (PSQ.replace("10,6,20", "10,6"), "unknown-cell", "10,6"),
        (SGF.replace(";B[jf]", ";AE[hh]"), "edited-game", "stones"),
        (
            SGF.replace(";B[jf]", ";AB[aa]AW[bb]"),
            "edited-game",
            "stones",
        ),
        (SGF.replace("hh", "h8"), "damaged-sgf", "SGF"),
        ("h8,,i9".into(), "unknown-cell", "cell"),
        (" \n".into(), "no-game", "file"),
    ] {
        let answer = open(&visitor, "", text.as_bytes()).await.json();
        assert_eq!(answer["error"], error, "{answer}");
        assert!(
            answer["message"].as_str().unwrap().contains(named),
            "{answer}"
        );
    }
    assert_eq!(
        open(&visitor, "h8", SGF.as_bytes()).await.error().1,
        "two-games"
    );
    let elsewhere = in_address(SGF).replace("/replay?", "/play?board=7x7x4&");
    assert!(
        visitor
            .get(&elsewhere)
            .await
            .expect_status(400)
            .text("main")
            .contains("15x15x5")
    );
}

#[tokio::test]
async fn the_replay_offers_its_game_as_sgf() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let page = visitor.get(&in_address("h8 i9 j10")).await;
    let file = visitor
        .request(Method::GET, &page.attribute("#sgf", "href"))
        .send()
        .await
        .unwrap();
    assert!(
        file.headers()["content-disposition"]
            .to_str()
            .unwrap()
            .contains("game.sgf")
    );
    let expected = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[5 in a row]\n;B[hh];W[ig];B[jf])\n";
    assert_eq!(file.text().await.unwrap(), expected);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_comes_back_from_its_sgf(sides in [3..=19_u8, 3..=19], line in 3..=6_u8, cells: Vec<u16>) {
        let size = Size::new(sides[0], sides[1], line.min(sides[0])).unwrap();
        let mut game = Game::new(size);
        for number in cells {
            drop(game.play(size.cell(1 + number % size.cell_count()).unwrap()));
        }
        prop_assert_eq!(read(&to_sgf(&game), Size::CLASSIC), Ok(game));
    }

    #[test]
    fn whatever_is_read_is_a_game_that_can_be_written(
        text in r"\(;(GM\[[14]\]|(SZ|B|W|AB|AW|RU|LB)(\[[a-cz19:é\\]{0,5}\]){1,2}|[;()]){0,8}\)",
    ) {
        if let Ok(game) = read(&text, Size::GOMOKU) {
            prop_assert_eq!(read(&to_sgf(&game), Size::GOMOKU), Ok(game));
        }
    }
}
