//! Games are scored and learned from, each exactly once.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{GAMES, LESSONS, Server, in_time, numbers};

#[tokio::test]
async fn one_loss_teaches_the_block_on_every_row_and_column() {
    let server = Server::start().await;
    let ada = server.visitor();
    let before = ada.json("/analyse?moves=1,5,2").await;
    assert_eq!(before["candidates"], json!([3, 4, 6, 7, 8, 9]));
    assert_eq!(before["reason"]["kind"], "guess");
    assert_eq!(
        (&before["values"]["3"], &before["values"]["4"]),
        (&json!("draw"), &json!("loss"))
    );
    assert_eq!(
        ada.json("/memory").await["ways_to_win"],
        json!({ "you_first": 131_184, "machine_first": 77_904 })
    );

    let won = ada.win(&[], &[1, 2, 3]).await;

    assert_eq!(won["learned"][0]["held"], json!([1, 2]));
    for (moves, block) in [("1,5,2", 3), ("7,5,8", 9), ("2,1,5", 8), ("9,5,6", 3)] {
        let after = ada.json(&format!("/analyse?moves={moves}")).await;
        assert_eq!(
            (&after["candidates"], &after["reason"]["kind"]),
            (&json!([block]), &json!("defend")),
            "{moves}"
        );
    }
    let memory = ada.json("/memory").await;
    assert_eq!(memory["games"], 1);
    assert_eq!(
        memory["lessons"].as_array().unwrap().len() as u64,
        server.count(LESSONS).await
    );
}

#[tokio::test]
async fn a_visit_and_an_unfinished_game_store_nothing() {
    let server = Server::start().await;
    let ada = server.visitor();
    for path in [
        "/",
        "/?machine=mine",
        "/memory?machine=mine",
        "/clear",
        "/healthz",
    ] {
        ada.get(path).await.expect_status(200);
    }
    ada.about_to_win(&[("machine", "mine")], &[1, 2, 3]).await;
    let rows = "SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM machines) + (SELECT count(*) FROM games)";
    assert_eq!(server.count(rows).await, 0);
}

#[tokio::test]
async fn posting_the_last_move_again_changes_nothing_and_shows_the_same() {
    let server = Server::start().await;
    let ada = server.visitor();
    let game = ada.about_to_win(&[], &[1, 2, 3]).await;
    let endings = join_all((0..5).map(|_| ada.play(&game, 3))).await;
    assert!(endings.iter().all(|ending| *ending == endings[0]));
    assert_eq!(
        endings[0]["score"],
        json!({ "wins": 1, "draws": 0, "losses": 0 })
    );
    assert_eq!(server.count(GAMES).await, 1);
}

#[tokio::test]
async fn going_back_and_winning_another_way_teaches_but_does_not_score() {
    let server = Server::start().await;
    let ada = server.visitor();
    let (game, first_ending) = in_time("a game is not won", async {
        loop {
            let game = ada.about_to_win(&[], &[1, 2, 3]).await;
            let ending = ada.finish(game.clone(), &[9, 8, 7, 6, 5, 4]).await;
            if ending["status"] != "won" {
                break (game, ending);
            }
            ada.post("/clear", &[]).await;
        }
    })
    .await;
    let games = server.count(GAMES).await;

    let records = ada.json("/records").await;
    let second_ending = ada.play(&game, 3).await;

    assert_eq!(
        (&second_ending["status"], &second_ending["counts"]),
        (&json!("won"), &json!(false))
    );
    assert_eq!(second_ending["score"], first_ending["score"]);
    assert_eq!(server.count(GAMES).await, games);
    assert_eq!(ada.json("/records").await, records);
    assert!(server.count(LESSONS).await > 0);
}

#[tokio::test]
async fn an_older_position_won_again_is_explained_and_keeps_its_reason() {
    let server = Server::start().await;
    let (ada, ben) = (server.visitor(), server.visitor());
    let older = ben.about_to_win(&[], &[1, 2, 3]).await;
    ada.win(&[], &[1, 2, 3]).await;
    assert_eq!(
        ben.json(older["url"].as_str().unwrap()).await["reason"]["kind"],
        "guess"
    );
    let ending = ben.play(&older, 3).await;
    assert!(
        ending["remark"]
            .as_str()
            .unwrap()
            .contains("I learned this while we played"),
        "{ending}"
    );
}

#[tokio::test]
async fn thirty_players_finishing_at_once_are_each_counted_once() {
    let server = Server::start().await;
    let players: Vec<_> = (0..30).map(|_| server.visitor()).collect();
    let games = join_all(
        players
            .iter()
            .map(|player| player.about_to_win(&[], &[1, 2, 3])),
    )
    .await;

    let twice = players
        .iter()
        .zip(&games)
        .flat_map(|(player, game)| [player.play(game, 3), player.play(game, 3)]);
    for ending in join_all(twice).await {
        assert_eq!(
            (&ending["status"], &ending["score"]["wins"]),
            (&json!("won"), &json!(1))
        );
    }
    join_all(players.iter().map(|player| async {
        for cells in [[5, 1, 9], [7, 8, 9], [2, 5, 8]] {
            player.finish(player.new_game(&[]).await, &cells).await;
        }
    }))
    .await;

    assert_eq!(server.count(GAMES).await, 120);
    assert_eq!(
        server
            .count("SELECT sum(wins + draws + losses) FROM scores")
            .await,
        120
    );
    assert_eq!(players[0].json("/memory").await["games"], 120);
}

#[tokio::test]
async fn every_learner_wakes_from_a_restart_as_it_was() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let mut pages = vec!["/".to_owned()];
    for (opponent, board) in [
        ("learner", "3x3x3"),
        ("rote", "3x3x3"),
        ("classic", "3x3x3"),
        ("menace", "3x3x3"),
        ("planner", "5x4x3"),
    ] {
        for (first, cells) in [
            ("you", [1, 2, 3]),
            ("machine", [5, 7, 3]),
            ("you", [9, 5, 1]),
            ("you", [4, 5, 6]),
        ] {
            let game = ada
                .new_game(&[("opponent", opponent), ("board", board), ("first", first)])
                .await;
            assert_eq!(
                numbers(&game["moves"]).len(),
                usize::from(first == "machine")
            );
            ada.finish(game, &cells).await;
        }
        pages.extend(
            ["/memory?", "/analyse?moves=1&"]
                .map(|page| format!("{page}opponent={opponent}&board={board}")),
        );
    }
    let before = join_all(pages.iter().map(|page| ada.json(page))).await;
    server.restart().await;
    assert_eq!(
        join_all(pages.iter().map(|page| ada.json(page))).await,
        before
    );
}

#[tokio::test]
async fn each_opponent_and_board_has_its_own_score_which_can_be_reset() {
    let server = Server::start().await;
    let ada = server.visitor();
    let wins = async |query: &str| ada.json(&format!("/?{query}")).await["score"]["wins"].clone();
    for (opponent, board) in [
        ("random", "3x3x3"),
        ("first-free", "3x3x3"),
        ("random", "4x4x3"),
    ] {
        ada.win(&[("opponent", opponent), ("board", board)], &[1, 2, 3])
            .await;
    }
    assert_eq!(
        ada.get("/?opponent=first-free").await.text("#score"),
        "You won 1 · drew 0 · lost 0"
    );
    let opponents = ada.get("/opponents?opponent=random").await;
    let question = ada.follow(&opponents, "#reset-scores").await;
    assert_eq!(wins("opponent=random").await, 1, "it asks first");

    ada.submit(&question, "#reset", &[]).await;
    assert_eq!(
        [
            wins("opponent=random").await,
            wins("opponent=first-free").await
        ],
        [0, 1]
    );
    ada.submit(&ada.get(&question.url).await, "#reset", &[("all", "1")])
        .await;
    assert_eq!(
        [
            wins("opponent=first-free").await,
            wins("opponent=random&board=4x4x3").await
        ],
        [0, 1]
    );
}

#[tokio::test]
async fn a_reset_score_keeps_the_lessons_that_were_taught() {
    let server = Server::start().await;
    let ada = server.visitor();
    let taught = ada.win(&[], &[1, 2, 3]).await["lesson_count"].take();

    ada.post("/score/reset", &[("all", "1")]).await;

    let line = ada.json("/records").await["players"][0].take();
    assert_eq!((&line["wins"], &line["lessons"]), (&json!(0), &taught));
}

#[tokio::test]
async fn two_people_share_a_screen_and_can_swap_who_begins() {
    let server = Server::start().await;
    let pair = server.visitor();
    let ending = pair
        .finish(
            pair.new_game(&[("opponent", "human")]).await,
            &[1, 4, 2, 5, 9, 6],
        )
        .await;
    assert_eq!(
        (&ending["moves"], &ending["status"]),
        (&json!([1, 4, 2, 5, 9, 6]), &json!("lost"))
    );
    let page = pair.get(ending["url"].as_str().unwrap()).await;
    assert_eq!(page.text("h1"), "O wins!");
    assert_eq!(
        pair.submit(&page, "#swap", &[]).await.text("h1"),
        "O to move"
    );
    assert_eq!(
        pair.submit(&page, "#again", &[]).await.text("h1"),
        "X to move"
    );
}
