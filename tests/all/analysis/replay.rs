//! `/replay`: reasons, mistakes, and never a move more.

use serde_json::json;

use crate::support::Server;

#[tokio::test]
async fn shows_each_reason_and_where_the_game_was_lost() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let game = visitor.new_game(&[("opponent", "lookahead")]).await;
    let game = visitor.finish(game, &[1, 2, 4]).await;
    assert_eq!(game["moves"], json!([1, 5, 2, 3, 4, 7]));
    let url = game["url"].as_str().unwrap().replace("/play", "/replay");

    let data = visitor.json(&url).await;
    let kinds = [1, 3, 5].map(|turn| data["turns"][turn]["reason"]["kind"].clone());
    assert_eq!(kinds, ["open-lines", "block", "win"]);
    assert_eq!(data["thrown_away"]["would_have_held"], json!([7]));

    let block = visitor.get(&format!("{url}&step=4")).await;
    assert!(block.text("#remark").contains("I block it"));
    assert!(block.count(".cell.outlined") > 0);
    let mistake = visitor.follow(&block, "#thrown-away").await;
    assert!(mistake.text("#blunder").contains("Only 7 was safe"));
    assert_eq!(mistake.attribute(".cell.starred i", "data-corner"), "7");
}

#[tokio::test]
async fn never_adds_a_move_or_invents_a_reason() {
    let server = Server::start().await;
    let data = server
        .visitor()
        .json("/replay?opponent=perfect&moves=1,5,2")
        .await;
    assert_eq!(data["moves"], json!([1, 5, 2]));
    assert!(data["turns"][1]["reason"].is_null() && data["thrown_away"].is_null());
}

#[tokio::test]
async fn of_several_mistakes_the_losers_last_threw_the_game_away() {
    let server = Server::start().await;
    let data = server
        .visitor()
        .json("/replay?opponent=human&moves=1,4,2,5,9,7,3")
        .await;
    assert!(data["blunders"].as_array().unwrap().len() > 1);
    assert_eq!(data["thrown_away"]["turn"], 5);
    assert_eq!(data["thrown_away"]["before"], "win");
}
