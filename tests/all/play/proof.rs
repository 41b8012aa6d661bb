//! The proof on the game page, from the first defeat to the last.

use crate::support::{Actor, Class, Server, in_time, play_by_hints};

#[tokio::test]
async fn each_defeat_says_how_the_ways_to_win_changed_until_none_is_left() {
    let server = Server::start().await;
    let against_rote = Class::create(&server, "7B").await.pupil(&server).await;
    let rises = check_each_defeat(&server.visitor()).await + check_each_defeat(&against_rote).await;
    assert!(rises > 0, "these games no longer show a rise");
}

/// Plays until the machine is unbeatable, and gives how often the count rose on the way.
async fn check_each_defeat(ada: &Actor) -> u32 {
    let (mut before, mut rises) = (ada.json("/").await["ways_left"].as_u64().unwrap(), 0);
    in_time("the machine is unbeatable", async {
        while before > 0 {
            let game = play_by_hints(ada).await;
            let (page, now) = (
                ada.get(game["url"].as_str().unwrap()).await,
                game["ways_left"].as_u64().unwrap(),
            );
            if game["status"] == "won" {
                let proof = page.text("#proof").replace(',', "");
                assert!(
                    now == before || proof.ends_with(&format!("{before} → {now}")),
                    "{proof}"
                );
                assert_eq!(page.count("#ways-rose"), usize::from(now > before));
                assert_eq!(page.text("#remark").contains("unbeatable"), now == 0);
                rises += u32::from(now > before);
            }
            assert_eq!(page.count("#goal.proved"), usize::from(now == 0));
            before = now;
        }
    })
    .await;
    assert_eq!(ada.get("/").await.count("#hint"), 0);
    rises
}
