//! What a class's pupils are not shown.

use crate::support::{Class, Server};

#[tokio::test]
async fn without_hints_a_pupil_can_replay_but_not_analyse() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7b").await;
    let pupil = class.pupil(&server).await;
    let replay = "/replay?moves=1,4,2,5,3&step=2";
    let analysis = "#blunder, #verdict, .starred, .move-list b, a[href^='/analyse']";
    assert!(pupil.get(replay).await.count(analysis) > 4);

    class.set(&[("hints", "false")]).await;
    let page = pupil.get(replay).await.expect_status(200);
    assert_eq!((page.count(".cell svg"), page.count(analysis)), (2, 0));
    let data = pupil.json(replay).await;
    assert!(data["blunders"].is_null() && data["thrown_away"].is_null());
    let large = pupil.json("/replay?moves=h8,h9,i8").await;
    assert!(large["moves"].is_array() && large["chances"].is_null());
    for (path, status) in [
        ("/analyse", 403),
        ("/replay/open", 403),
        ("/search", 403),
        ("/worksheet", 200),
    ] {
        assert_eq!(pupil.get(path).await.status, status, "{path}");
    }
}

#[tokio::test]
async fn the_answer_key_is_not_for_pupils() {
    let server = Server::hosted().await;
    let class = Class::create(&server, "7b").await;
    let pupil = class.pupil(&server).await;
    assert_eq!(pupil.get("/worksheet/answers").await.status, 403);
    assert_eq!(class.teacher.get("/worksheet/answers").await.status, 200);
}
