//! What the memory page shows.

use serde_json::json;

use super::count;
use crate::support::{Server, train};

#[tokio::test]
async fn a_lesson_is_drawn_with_its_teacher_and_its_game() {
    let server = Server::start().await;
    let ada = server.visitor();
    let empty = ada.get("/memory").await;
    assert_eq!(empty.texts("#proof .figure"), ["131,184", "77,904"]);
    assert_eq!(
        (empty.count("#learners a"), empty.count(".chart-empty")),
        (7, 1)
    );

    for (first, line) in [("you", [1, 2, 3]), ("machine", [1, 5, 9])] {
        let won = ada.win(&[("first", first)], &line).await;
        let memory = ada.json("/memory").await;
        let newest = memory["lessons"].as_array().unwrap().last().unwrap();
        assert_eq!(
            (&newest["game"], &newest["taught_by"]),
            (&won["moves"], &json!("person"))
        );

        let page = ada.get("/memory").await;
        assert_eq!(
            page.count("#lessons .lesson .sketch"),
            count(&memory["lessons"])
        );
        assert_eq!(page.text(".source small"), "Taught by a person");
        let moves = won["moves"].to_string().replace(['[', ']'], "");
        let replay = page.attribute(".lessons > :last-child .source a", "href");
        assert!(
            replay.ends_with(&format!("first={first}&moves={moves}")),
            "{replay}"
        );
    }
}

#[tokio::test]
async fn people_and_training_are_told_apart() {
    let server = Server::start().await;
    let ada = server.visitor();
    ada.win(&[], &[1, 2, 3]).await;
    let memory = train(&ada, &[("games", "9")]).await;
    assert_eq!(
        (&memory["games"], &memory["training_games"]),
        (&json!(1), &json!(9))
    );

    let page = ada.get("/memory").await;
    let lost = &memory["run"]["results"]["losses"];
    assert_eq!(
        page.texts(".legend li"),
        [
            "Against people: lost 1 of 1 game".to_owned(),
            format!("In training: lost {lost} of 9 games")
        ]
    );
    assert!(
        page.attribute("path.people", "d")
            .starts_with("M0 1000L100 ")
    );
    assert!(page.attribute("path.training", "d").starts_with("M100 "));
    assert_eq!(page.count("#curve tbody tr"), 10);
}

#[tokio::test]
async fn a_long_memory_is_paged_and_its_page_stays_small() {
    let server = Server::start().await;
    let ada = server.visitor();
    for (opponent, drawing) in [("classic", ".lesson"), ("menace", ".matchbox")] {
        let memory = train(
            &ada,
            &[
                ("opponent", opponent),
                ("sparring", "forker"),
                ("games", "3000"),
            ],
        )
        .await;
        let (url, mut paged) = (format!("/memory?opponent={opponent}"), Vec::new());
        assert!(memory["pages"].as_u64() > Some(2));
        for page in 1..=memory["pages"].as_u64().unwrap() {
            let lessons = ada.json(&format!("{url}&page={page}")).await["lessons"].take();
            paged.extend(lessons.as_array().unwrap().clone());
        }
        assert_eq!(json!(paged), memory["lessons"]);

        let first = ada.get(&url).await;
        assert_eq!(first.count(drawing), 24);
        assert!(first.body.len() < 60_000, "{} bytes", first.body.len());
        let last = ada.follow(&first, "#pages a:last-child").await;
        assert_eq!(last.count(drawing), (paged.len() - 1) % 24 + 1);
    }
    assert_eq!(ada.get("/memory?page=0").await.status, 400);
}

#[tokio::test]
async fn a_weakness_is_offered_until_the_proof_is_complete() {
    let server = Server::start().await;
    let ada = server.visitor();
    let page = ada.get("/memory").await;
    assert_eq!(page.count(".proved"), 0);
    assert!(
        ada.follow(&page, "#you-first a")
            .await
            .body
            .contains("Try the star on")
    );
    assert_eq!(
        ada.follow(&page, "#machine-first a")
            .await
            .count("#weakness .strike"),
        1
    );
    let line = ada.json("/memory?hint=1").await["weakness"]
        .to_string()
        .replace(['[', ']'], "");
    assert_eq!(
        ada.json(&format!("/play?first=machine&moves={line}")).await["status"],
        "won"
    );

    let memory = train(&ada, &[("games", "400")]).await;
    assert_eq!(
        memory["ways_to_win"],
        json!({ "you_first": 0, "machine_first": 0 })
    );
    let page = ada.get("/memory").await;
    assert!(page.text("#proof.proved h2").contains("It is proved"));
    assert_eq!(page.count("#proof a"), 0);
}

#[tokio::test]
async fn each_page_says_what_its_opponent_cannot_do() {
    let server = Server::start().await;
    let ada = server.visitor();
    for (query, part, words) in [
        (
            "opponent=classic",
            "main",
            "never becomes unbeatable when you begin",
        ),
        ("opponent=planner", "#about", "built with good habits"),
        ("opponent=blocker", "#no-memory", "never learns"),
        ("opponent=human", "#no-memory", "never learns"),
        ("board=19x7x5", "#proof", "No proof on this board"),
    ] {
        assert!(
            ada.get(&format!("/memory?{query}"))
                .await
                .text(part)
                .contains(words),
            "{query}"
        );
    }
    let blocker = ada.json("/memory?opponent=blocker").await;
    assert_eq!(blocker["lessons"], json!([]));
    assert_eq!(
        blocker["ways_to_win"],
        json!({ "you_first": 6432, "machine_first": 1888 })
    );
    assert_eq!(
        ada.get("/memory?board=7x7x4").await.texts("#learners a"),
        ["Learner", "Planner", "Network"]
    );
}
