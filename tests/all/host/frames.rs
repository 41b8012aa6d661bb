//! Inside a learning platform's frame.

use crate::support::Server;

#[tokio::test]
async fn only_the_named_sites_may_frame_it_and_its_own_cookies_reach_a_frame() {
    let platforms = [
        "--embed-in",
        "https://Moodle.test:443/",
        "--embed-in",
        "http://old.test:8080",
    ];
    let server =
        Server::start_with(&[&platforms[..], &["--public-url", "https://games.test"]].concat())
            .await;
    let page = server.visitor().get("/").await;
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.ends_with("frame-ancestors https://moodle.test http://old.test:8080"),
        "{policy}"
    );
    let cookies: Vec<_> = page
        .headers
        .get_all("set-cookie")
        .iter()
        .map(|it| it.to_str().unwrap())
        .collect();
    assert_eq!(cookies.len(), 1);
    assert!(
        ["SameSite=None", "Partitioned", "Secure"]
            .iter()
            .all(|it| cookies[0].contains(it))
    );

    // A platform may show the pages, and still may not post to them.
    let post = server.visitor().request(reqwest::Method::POST, "/new");
    let post = post
        .header("origin", "https://moodle.test")
        .header("sec-fetch-site", "cross-site");
    assert_eq!(post.send().await.unwrap().status(), 403);

    let page = Server::start().await.visitor().get("/").await;
    assert!(
        page.headers["content-security-policy"]
            .to_str()
            .unwrap()
            .ends_with("frame-ancestors 'none'")
    );
    assert_eq!(page.count("#own-tab"), 0);
}
