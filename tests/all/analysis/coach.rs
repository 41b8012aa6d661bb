//! The coach, in the replay and on the analysis board.

use serde_json::json;

use crate::support::{Server, numbers};

const LOST: &str = "/replay?opponent=human&board=15x15x5&moves=h8,h9,i8,g10,j8,a1,k8,g8,l8";

#[tokio::test]
async fn it_names_the_losing_move_shows_the_win_and_offers_another_try() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let data = visitor.json(LOST).await;
    let chances = numbers(&data["chances"]);
    assert!(chances.len() == 10 && (1..100).contains(&chances[0]) && chances[6..] == [100; 4]);
    let turn = usize::try_from(data["losing_move"]["turn"].as_u64().unwrap()).unwrap();
    assert_eq!(turn % 2, 1);
    assert!(data["blunders"].is_null());

    let page = visitor
        .follow(&visitor.get(LOST).await, "#thrown-away")
        .await;
    let claim = if data["losing_move"]["is_proved"] == true {
        "Proved"
    } else {
        "My opinion"
    };
    assert!(page.text("#fault").starts_with(claim));
    assert_eq!(
        [".cell.starred", "#chances .chart", ".move-list b"].map(|it| page.count(it)),
        [1; 3]
    );

    let again = visitor.json(&page.attribute("#try-again", "href")).await;
    assert_eq!(numbers(&again["moves"]), numbers(&data["moves"])[..turn]);
    assert_eq!(
        (&again["opponent"], &again["mark"]),
        (&json!("champion"), &json!("o"))
    );
    let win = visitor.follow(&page, "#watch-win").await;
    assert!(
        visitor
            .follow(&win, "#to-end")
            .await
            .text("#remark")
            .contains("X has won")
    );
}

#[tokio::test]
async fn without_shipped_weights_it_gives_only_proofs() {
    let server = Server::start().await;
    let (visitor, path) = (server.visitor(), LOST.replace("15x15", "19x19"));
    let data = visitor.json(&path).await;
    assert_eq!(
        [&data["chances"][0], &data["chances"][6]],
        [&json!(null), &json!(100)]
    );
    let page = visitor.get(&path).await;
    assert!(page.text("#fault").starts_with("Proved"));
    assert_eq!([page.count("#chances"), page.count("#forced-win")], [0, 1]);
    assert!(
        page.attribute("#try-again", "href")
            .contains("opponent=deep")
    );
}

#[tokio::test]
async fn a_defeat_leads_to_the_coach_and_back_to_the_same_robot() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let mut game = visitor
        .new_game(&[("opponent", "champion"), ("board", "15x15x5")])
        .await;
    for cell in [1, 15, 211, 225, 8, 218, 106, 120, 4, 12] {
        if !game["url"].as_str().unwrap().contains("&end=")
            && !numbers(&game["moves"]).contains(&cell)
        {
            game = visitor.play(&game, cell).await;
        }
    }
    let ending = visitor.get(game["url"].as_str().unwrap()).await;
    assert_eq!(ending.text("#replay"), "Ask the coach");
    let replay = ending.attribute("#replay", "href");
    let data = visitor.json(&replay).await;
    assert!(
        data["turns"][1]["reason"]["text"]
            .as_str()
            .unwrap()
            .contains("in 100")
    );
    assert_eq!(
        data["step"],
        data["losing_move"]["turn"].as_u64().unwrap() + 1
    );
    let again = visitor.get(&replay).await.attribute("#try-again", "href");
    assert!(
        again.contains("opponent=champion") && again.contains("first=you"),
        "{again}"
    );
}

#[tokio::test]
async fn the_analysis_board_shows_visits_and_no_adviser_that_might_take_a_corner() {
    let server = Server::start().await;
    let (visitor, path) = (server.visitor(), "/analyse?board=15x15x5&moves=h8,h9");
    assert_eq!(visitor.json(path).await.get("search"), None);
    let search = visitor.json(&format!("{path}&all=1")).await["search"].take();
    let moves = search["moves"].as_array().unwrap();
    assert!(
        moves.len() > 1 && moves.is_sorted_by(|a, b| a["visits"].as_u64() >= b["visits"].as_u64())
    );
    let page = visitor.get(path).await;
    assert_eq!(
        [page.count("#weighed li"), page.count(".cell .rank")],
        [moves.len(); 2]
    );
    assert!(
        page.text("#weighed li").contains("visits") && page.text("#chance").contains("opinion")
    );
    for (adviser, count) in [
        ("champion", 1),
        ("deep", 1),
        ("random", 0),
        ("blocker", 0),
        ("learner", 0),
    ] {
        assert_eq!(
            page.count(&format!("#opinion-{adviser}")),
            count,
            "{adviser}"
        );
    }

    let corner_wins = "/analyse?board=15x15x5&moves=b1,f1,c1,h8,d1,h10,e1,k3";
    let page = visitor.get(corner_wins).await;
    assert!(page.text("#headline").contains("sure win"));
    assert_eq!(page.count("#opinion-blocker"), 1);
}

#[tokio::test]
async fn it_claims_no_more_than_it_knows() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for (query, verdict) in [
        ("board=6x6x4&moves=c4,a6,d4", "I think the game was lost"),
        (
            "moves=h8,a1,i8,a2,j8,a3,k8,a4,o15,a5",
            "The game was lost at move 9",
        ),
        ("moves=h8,i9&mark=o", "Nobody has lost"),
        ("opponent=champion&moves=h8", "Nobody has lost"),
    ] {
        let path = format!("/replay?{query}");
        visitor.json(&path).await;
        assert!(
            visitor
                .get(&path)
                .await
                .text("#verdict")
                .starts_with(verdict),
            "{query}"
        );
    }
}
