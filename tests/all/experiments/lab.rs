//! The experiments for one person in the lab, the exam's page, and the unit.

use serde_json::json;

use super::UNBEATABLE;
use crate::support::{Actor, Page, Server, numbers, train};

/// Presses a button of a form that changes only the address.
async fn press(actor: &Actor, page: &Page, form: &str, button: &str) -> Page {
    let (action, mut fields) = page.form(form);
    let button = format!("{form} {button}");
    fields.extend(
        page.attributes(&button, "name")
            .into_iter()
            .zip(page.attributes(&button, "value")),
    );
    let url = format!("{action}?{}", serde_urlencoded::to_string(fields).unwrap());
    actor.get(&url).await.expect_status(200)
}

async fn refusal(actor: &Actor, path: &str) -> (u16, String) {
    let request = actor.request(reqwest::Method::GET, path);
    Page::from(request.header("accept", "application/json"))
        .await
        .error()
}

#[tokio::test]
async fn good_data_goes_from_trainers_to_a_guess_to_the_exam_and_stores_nothing() {
    let server = Server::start().await;
    let ada = server.visitor();
    let mut page = ada.follow(&ada.get("/lab").await, "#good-data").await;
    for _ in 0..4 {
        page = press(&ada, &page, "#trainers", "#more-first-free").await;
    }
    assert_eq!(page.text("#budget"), "Games: 200 of 200");
    assert_eq!(page.count("[id^=more-][name]"), 0, "the budget is spent");

    let page = press(&ada, &page, "#train", "button").await;
    assert_eq!(page.count("#exam-score"), 0, "the guess comes first");
    let page = press(&ada, &page, "#guess", "#guess-80").await;
    let first = &ada.json(&page.url).await["tries"][0];
    assert_eq!(
        (&first["trainers"], &first["guess"]),
        (&json!("first-free:200"), &json!(80))
    );
    let lost = first["exam"]["tally"]["losses"].as_u64().unwrap();
    assert_eq!(page.text("#exam-score"), (100 - lost).to_string());
    assert_eq!(page.texts("#map text").join(""), "100?100???100?100");

    let page = press(&ada, &page, "#again", "button").await;
    assert_eq!(page.count("#map"), 1, "the map helps to choose");
    let page = press(&ada, &page, "#trainers", "#more-blocker").await;
    let page = press(&ada, &page, "#train", "button").await;
    let page = press(&ada, &page, "#guess", "#guess-60").await;
    assert_eq!(
        page.texts("#tries tbody th"),
        ["First Free 200", "Blocker 50"]
    );
    assert_eq!(server.count("SELECT count(*) FROM memories").await, 0);
}

#[tokio::test]
async fn rewards_are_compared_as_curves() {
    let server = Server::start().await;
    let ada = server.visitor();
    let page = press(&ada, &ada.get("/rewards").await, "#train", "button").await;
    let page = press(&ada, &page, "#beads", "#more-3").await;
    let page = press(&ada, &page, "#train", "button").await;
    let legend = ["win +3, draw +1, defeat 0", "win +3, draw +1, defeat −1"];
    assert_eq!(page.texts(".legend li"), legend);
    let defeats = ada.follow(&page, "#ending-3").await;
    assert_eq!(defeats.text("figcaption"), "Defeats in 100 games");
    assert_eq!(defeats.texts(".legend li"), legend);

    let memory = ada.submit(&page, "#keep", &[("rewards", "3,1,0")]).await;
    assert_eq!(
        memory.text("#rewards summary"),
        format!("Beads: {}", legend[0])
    );
    let shared = ada.json("/memory?opponent=menace").await;
    assert_eq!(
        shared["rewards"],
        json!({"win": 3, "draw": 1, "defeat": -1})
    );
}

#[tokio::test]
async fn the_proof_marks_a_list_and_its_shortest_defeat_can_be_played() {
    let server = Server::start().await;
    let ada = server.visitor();
    let marks = ada.json("/rules?cards=win,block,centre").await;
    assert_eq!(
        marks["ways_to_win"],
        json!({"you_first": 480, "machine_first": 64})
    );
    assert!(ada.json(&format!("/rules?cards={UNBEATABLE}")).await["beaten_by"].is_null());

    let page = ada.get("/rules?cards=win,block,centre").await;
    assert_eq!(page.text("#ways"), "There are still 544 ways to beat you.");
    assert!(
        page.text("#cards-address")
            .ends_with("/rules?cards=win,block,centre")
    );
    let line = numbers(&marks["beaten_by"]);
    let own: Vec<_> = line
        .iter()
        .copied()
        .skip(1 - line.len() % 2)
        .step_by(2)
        .collect();
    assert_eq!(page.count("#shortest .film li"), own.len());

    let board = ada.follow(&page, "#play-cards").await;
    let (_, fields) = board.form(if line.len() % 2 == 1 {
        "#board"
    } else {
        "#machine-begins"
    });
    let fields: Vec<_> = fields
        .iter()
        .filter(|it| it.0 != "once")
        .map(|(name, value)| (&**name, &**value))
        .collect();
    let won = ada.win(&fields, &own).await;
    let ending = ada.get(won["url"].as_str().unwrap()).await;
    assert_eq!(
        ada.follow(&ending, "#change-cards").await.text("#ways"),
        page.text("#ways")
    );
    assert_eq!(
        ada.submit(&ending, "#again", &[])
            .await
            .count("#change-cards[href*='win,block,centre']"),
        1
    );
}

#[tokio::test]
async fn a_games_cards_cannot_be_changed_without_making_it_practice() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada
        .new_game(&[("opponent", "cards"), ("cards", "centre"), ("cell", "1")])
        .await;
    assert_eq!(
        (numbers(&game["moves"]), &game["counts"]),
        (vec![1, 5], &json!(true))
    );
    let changed = game["url"]
        .as_str()
        .unwrap()
        .replace("cards=centre", "cards=side");
    assert_eq!(ada.json(&changed).await["practice"], true);
}

#[tokio::test]
async fn bad_choices_are_refused_by_name() {
    let server = Server::start().await;
    let ada = server.visitor();
    for (path, code) in [
        ("/rules?cards=win,luck", "unknown-card"),
        ("/play?opponent=cards&cards=luck", "unknown-card"),
        ("/play?opponent=cards&board=7x7x4", "not-on-this-board"),
        ("/good-data?trainers=forker:50", "bad-trainers"),
        ("/good-data?trainers=random:-1", "bad-trainers"),
        ("/good-data?trainers=random:150,blocker:51", "over-budget"),
        (
            "/good-data?trainers=random:4294967295,blocker:1",
            "over-budget",
        ),
        ("/good-data?trainers=random:0", "no-trainer"),
        ("/good-data?trainers=random:50&guess=101", "bad-number"),
        ("/rewards?rewards=1,2", "bad-rewards"),
        ("/rewards?rewards=10,0,0", "bad-rewards"),
        ("/rewards?beads=a,b,c", "bad-rewards"),
    ] {
        assert_eq!(refusal(&ada, path).await, (400, code.into()), "{path}");
    }
    let page = ada.get("/rules?cards=%3Cscript%3E").await;
    assert!(page.text("#problem").contains("“<script>”") && page.count("main script") == 0);
}

#[tokio::test]
async fn the_exams_page_has_three_figures_and_replays_every_lost_game() {
    let server = Server::start().await;
    let ada = server.visitor();
    let plan = [
        ("opponent", "rote"),
        ("sparring", "first-free"),
        ("games", "200"),
    ];
    let memory = train(&ada, &plan).await;
    let url = "/exam?opponent=rote&examiner=forker&games=40";
    let exam = crate::analysis::exam::sit(&ada, &url["/exam?".len()..]).await;
    let (page, lost) = (ada.get(url).await, exam["losses"].as_u64().unwrap());
    let lost_in_training = memory["run"]["results"]["losses"].as_u64().unwrap();
    assert_eq!(
        page.text("#training-score"),
        ((200 - lost_in_training) / 2).to_string()
    );
    assert_eq!(
        page.text("#exam-score"),
        ((40 - lost) * 100 / 40).to_string()
    );
    assert_eq!(exam["ways_to_win"], memory["ways_to_win"]);

    let replays = page.attributes("#defeats a", "href");
    assert!(lost > 6 && replays.len() as u64 == lost);
    for (replay, defeat) in replays.iter().zip(exam["defeats"].as_array().unwrap()) {
        let game = ada.json(&replay.replace("/replay", "/play")).await;
        assert_eq!(
            (&game["moves"], &game["status"]),
            (&defeat["moves"], &json!("won"))
        );
        ada.get(replay).await.expect_status(200);
    }
}

#[tokio::test]
async fn the_unit_has_four_activities_each_with_a_plan_that_fills_a_period() {
    let server = Server::start().await;
    let teacher = server.visitor();
    let page = teacher
        .follow(&teacher.get("/classes").await, "#unit")
        .await;
    let unit = teacher.json("/unit").await;
    let activities = unit["activities"].as_array().unwrap();
    let names: Vec<_> = activities
        .iter()
        .map(|it| it["name"].as_str().unwrap())
        .collect();
    assert_eq!(names, ["beat-it", "good-data", "rewards", "rules"]);
    for (name, activity) in names.iter().zip(activities) {
        assert_eq!(activity["minutes"], 45);
        let plan = teacher.follow(&page, &format!("#{name} a")).await;
        assert_eq!(plan.text("h1"), activity["title"]);
        assert!(plan.count(".plan-stage") >= 8);
    }
    assert!(
        page.text("#ideas")
            .contains("not covered: 1. Perception · 4. Natural interaction.")
    );
}
