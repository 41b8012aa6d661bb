//! `/search`: the drawing agrees with the search that chooses the move.

use serde_json::json;

use crate::support::Server;

#[tokio::test]
async fn pruning_saves_work_and_keeps_the_choice() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for opponent in ["lookahead", "perfect"] {
        let query = format!("opponent={opponent}&moves=5,8");
        let played = visitor.json(&format!("/analyse?{query}")).await;
        for (pruning, count) in [("on", "with_pruning"), ("off", "without_pruning")] {
            let data = visitor
                .json(&format!("/search?{query}&pruning={pruning}"))
                .await;
            assert_eq!(data["candidates"], played["candidates"]);
            assert_eq!(data["root"]["nodes"], data["counts"][count]);
        }
    }
    let page = visitor.get("/search?opponent=perfect&pruning=off").await;
    assert_eq!(
        page.texts("#counts td"),
        ["31,621", "549,946", "18,297", "549,946"]
    );
    assert_eq!(
        (page.count(".tree-move"), page.count(".tree-move-cut")),
        (1 + 9 + 8, 0)
    );
}

#[tokio::test]
async fn every_step_marks_one_board_and_cuts_appear_when_they_are_made() {
    let server = Server::start().await;
    let (visitor, path) = (server.visitor(), "/search?opponent=perfect&moves=1,5,9,2,8");
    let mut cuts = 0;
    for step in 0..visitor.json(path).await["steps"].as_u64().unwrap() {
        let url = format!("{path}&step={step}");
        let (page, data) = (visitor.get(&url).await, visitor.json(&url).await);
        assert_eq!(page.count(".tree-move[aria-current]"), 1, "step {step}");
        if data["text"].as_str().unwrap().starts_with("Cut!") {
            let cut = data["node"]["cut"].as_array().unwrap();
            assert_eq!(
                page.count(".tree-level:last-child .tree-move-cut"),
                cut.len()
            );
            cuts += 1;
        }
    }
    assert!(cuts > 0);
}

#[tokio::test]
async fn a_forced_move_has_no_tree() {
    let server = Server::start().await;
    let (visitor, path) = (server.visitor(), "/search?moves=1,5,2");
    assert_eq!(visitor.json(path).await["steps"], json!(0));
    let page = visitor.get(path).await;
    assert!(page.text("#sentence").contains("I must block cell 3"));
    assert_eq!(page.count("#tree"), 0);
}
