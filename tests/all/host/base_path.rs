//! The whole product under a path of a school's site.

use crate::support::{Actor, Server};

async fn under_games() -> Server {
    Server::start_with(&["--public-url", "http://school.test/Our/games/"]).await
}

#[tokio::test]
async fn a_program_plays_by_the_addresses_that_it_is_given() {
    let server = under_games().await;
    let ada = server.visitor();
    let game = ada
        .post_json("/Our/games/new", &[])
        .await
        .expect_status(200)
        .json();
    assert!(
        game["url"]
            .as_str()
            .unwrap()
            .starts_with("/Our/games/play?")
    );
    assert_eq!(ada.finish(game, &[]).await["counts"], true);

    let first_visit = server.visitor().get("/Our/games").await.expect_status(200);
    for cookie in first_visit.headers.get_all("set-cookie") {
        assert!(cookie.to_str().unwrap().contains("Path=/Our/games;"));
    }
    assert_eq!(
        ada.post_json("/new", &[]).await.error(),
        (404, "outside-path".into())
    );
    assert_eq!(ada.get("/").await.attribute("#back", "href"), "/Our/games/");
    ada.get("/healthz").await.expect_status(200);
    assert!(
        server
            .welcome
            .contains("http://school.test/Our/games/host?key=")
    );
}

#[tokio::test]
async fn a_name_that_looks_like_a_link_stays_as_it_was_typed() {
    let server = under_games().await;
    let teacher = Actor::new(server.url("/Our/games"));
    teacher.get(&server.sign_in_path()).await.expect_status(200);
    let name = "7B href=\"/a\" src=\"/b";

    let projector = teacher.post("/classes", &[("name", name)]).await;

    assert_eq!(projector.text("h1"), name);
    assert_eq!(
        projector.text("#join-address"),
        "school.test/Our/games/join"
    );
}
