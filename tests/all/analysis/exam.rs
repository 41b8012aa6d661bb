//! The exam.

use engine::lab::exam_game;
use engine::opponent::{Memory, Opponent};
use oncebitten::game::{Position, Side, Size};
use serde_json::Value;

use crate::support::{Actor, Page, Server, eventually, train};

/// Goes on for far longer than any test.
const ENDLESS: &str = "/exam?board=19x19x6&examiner=scorer&games=1000&opponent=network";

pub async fn sit(actor: &Actor, query: &str) -> Value {
    eventually("the exam is finished", async || {
        let exam = actor.json(&format!("/exam?{query}")).await;
        (exam["status"] == "finished").then_some(exam)
    })
    .await
}

fn tally(exam: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|field| exam[field].as_u64().unwrap())
}

#[test]
fn each_pair_of_games_shares_two_central_marks_and_exchanges_the_seats() {
    let random = Memory::empty(Opponent::RANDOM, Size::GOMOKU, 0);
    let first_seen = |number| {
        let mut seen = None;
        let candidate = |position: &Position| {
            seen.get_or_insert(*position);
            random.choose(position)
        };
        exam_game(Size::GOMOKU, 1, number, candidate, |it| random.choose(it));
        seen.unwrap()
    };
    let [begins, answers, next] = [0, 1, 2].map(first_seen);
    assert_eq!((begins.played(), answers.played()), (2, 3));
    assert!((Side::BOTH.iter()).all(|&side| begins.marks(side).is_subset(&answers.marks(side))));
    assert_ne!(begins, next);
    for cell in begins.taken() | next.taken() {
        let (column, row) = Size::GOMOKU.coordinates(cell);
        assert!((5..=9).contains(&column) && (5..=9).contains(&row));
    }
}

#[tokio::test]
async fn every_learner_sits_it_and_learns_nothing() {
    let (server, twin) = (Server::start().await, Server::start().await);
    let ada = server.visitor();
    for opponent in Opponent::all().filter(|opponent| opponent.learns()) {
        let query = format!("opponent={opponent}&examiner=perfect&games=30");
        let result = tally(&sit(&ada, &query).await);
        let [wins, draws, losses] = result;
        assert!(
            wins == 0 && losses > 10 && draws + losses == 30,
            "{opponent} {result:?}"
        );
        assert_eq!(tally(&sit(&twin.visitor(), &query).await), result);
    }
    let with_seed =
        async |seed| tally(&sit(&ada, &format!("examiner=random&games=200&seed={seed}")).await);
    assert_ne!(with_seed(1).await, with_seed(2).await);
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);
}

#[tokio::test]
async fn the_same_address_follows_training_and_a_clear() {
    let server = Server::start().await;
    let (ada, query) = (server.visitor(), "examiner=perfect");
    let before = tally(&sit(&ada, query).await);
    train(&ada, &[("games", "200")]).await;
    assert_eq!(tally(&sit(&ada, query).await), [0, 20, 0]);
    let begun = ada.follow(&ada.get("/memory").await, "#exam").await;
    sit(&ada, begun.url.split_once('?').unwrap().1).await;
    let page = ada.get(&begun.url).await;
    assert_eq!(page.text("#losses"), "0");
    assert!(page.text("#marks h2").ends_with("of 20 against Scorer"));
    ada.post("/clear", &[]).await.expect_status(200);
    assert_eq!(tally(&sit(&ada, query).await), before);
    assert!(before[2] > 0);
}

#[tokio::test]
async fn an_exam_that_was_left_half_way_is_not_shown_as_the_trained_machines() {
    let server = Server::start().await;
    let ada = server.visitor();
    assert_eq!(ada.json(ENDLESS).await["lesson_count"], 0);

    let plan = [
        ("opponent", "network"),
        ("board", "19x19x6"),
        ("games", "1"),
    ];
    train(&ada, &plan).await;

    let exam = ada.json(ENDLESS).await;
    assert!(
        exam["lesson_count"] == 1 && exam["is_outdated"] == false,
        "{exam}"
    );
}

#[tokio::test]
async fn without_its_search_an_untrained_network_is_helpless() {
    let server = Server::start().await;
    let (ada, query) = (
        server.visitor(),
        "opponent=network&board=6x6x4&examiner=blocker",
    );
    let wins = async |search| tally(&sit(&ada, &format!("{query}&search={search}")).await)[0];
    let (alone, searching) = (wins("off").await, wins("quick").await);
    assert!(alone <= 3 && searching >= 15, "{alone} {searching}");
}

#[tokio::test]
async fn a_long_exam_says_that_it_is_running_and_a_browser_may_have_only_four() {
    let server = Server::hosted().await;
    let ada = server.visitor();
    ada.get("/").await;
    let ask = async |seed| {
        let request = ada.request(reqwest::Method::GET, &format!("{ENDLESS}&seed={seed}"));
        Page::from(request.header("accept", "application/json")).await
    };
    for page in futures_util::future::join_all((1..=4).map(&ask)).await {
        let exam = page.expect_status(200).json();
        assert!(exam["status"] == "running" && exam.get("wins").is_none());
    }
    assert_eq!(ask(5).await.error(), (503, "busy".into()));
    let page = ada.get(&format!("{ENDLESS}&seed=1")).await;
    assert_eq!(page.count("#marks progress, #marks [data-repeat]"), 2);
}

#[tokio::test]
async fn an_impossible_exam_is_refused_with_its_cause() {
    let server = Server::start().await;
    for (query, code) in [
        ("examiner=rote", "bad-choice"),
        ("examiner=human", "bad-choice"),
        ("examiner=perfect&board=7x7x4", "not-on-this-board"),
        ("opponent=human", "no-candidate"),
        ("games=0", "bad-number"),
        ("games=1001", "bad-number"),
        ("seed=-1", "bad-number"),
        ("search=maybe", "bad-choice"),
    ] {
        let request = server
            .visitor()
            .request(reqwest::Method::GET, &format!("/exam?{query}"));
        let page = Page::from(request.header("accept", "application/json")).await;
        assert_eq!(page.error(), (400, code.into()), "{query}");
    }
}
