//! What a proxy says is believed only from a proxy, and plain http leads to https.

use futures_util::future::join_all;
use reqwest::Method;

use crate::support::{Actor, Class, Page, Server, own_network_address, plain_client};

const PUBLIC: [&str; 2] = ["--public-url", "http://games.test"];

/// How many of 700 wrong codes were tried, each with the `X-Forwarded-For` that its number gives.
async fn guesses(caller: impl Fn() -> Actor, from: impl Fn(usize) -> String) -> usize {
    let callers: Vec<_> = (0..25).map(|_| caller()).collect();
    let mut tried = 0;
    for round in 0..700 / callers.len() {
        let guess = |(index, caller): (usize, &Actor)| {
            let request = caller.request(Method::POST, "/join?code=AAAAAA");
            Page::from(request.header("x-forwarded-for", from(round * callers.len() + index)))
        };
        let answers = join_all(callers.iter().enumerate().map(guess)).await;
        tried += answers.iter().filter(|it| it.status == 404).count();
    }
    tried
}

fn varied(number: usize) -> String {
    format!("198.51.{}.{}", number / 250, number % 250)
}

#[tokio::test]
async fn another_computer_is_believed_only_if_it_is_named() {
    let Some(address) = own_network_address() else {
        return;
    };
    let named = address.to_string();
    for (proxy, is_believed) in [("203.0.113.0/24", false), (&named, true)] {
        let server = Server::start_with(&[PUBLIC[0], PUBLIC[1], "--trusted-proxy", proxy]).await;
        let tried = guesses(
            || Actor::calling_from(Some(address), server.url("")),
            varied,
        )
        .await;
        assert_eq!(tried == 700, is_believed, "{tried} behind {proxy}");
    }
}

#[tokio::test]
async fn loopback_is_believed_about_the_last_address_with_or_without_a_port() {
    let server = Server::start_with(&PUBLIC).await;
    let guesses = async |from: fn(usize) -> String| guesses(|| server.visitor(), from).await;
    assert_eq!(guesses(|it| format!("{}:5000", varied(it))).await, 700);
    assert!(guesses(|it| format!("198.51.100.7:{}", 5000 + it)).await < 700);
    assert!(guesses(|it| format!("{}, [2001:db8::7]:443", varied(it))).await < 700);
}

#[tokio::test]
async fn plain_http_leads_to_the_https_address_and_adds_no_pupil() {
    let server = Server::start_with(&["--public-url", "https://games.test"]).await;
    let class = Class::create(&server, "7B").await;
    let join = format!("/join?code={}", class.code);
    let ask = async |method, path: &str, (name, value): (&str, &str)| {
        Page::from(
            plain_client()
                .request(method, server.url(path))
                .header(name, value),
        )
        .await
    };

    for header in [("x-forwarded-proto", "http"), ("host", "192.0.2.7:3000")] {
        let page = ask(Method::GET, &join, header).await;
        assert_eq!(
            page.headers["location"],
            format!("https://games.test{join}")
        );
        let post = ask(Method::POST, &join, header).await;
        assert_eq!(post.headers["location"], "https://games.test/");
        ask(Method::GET, "/healthz", header)
            .await
            .expect_status(200);
    }
    assert_eq!(server.count("SELECT count(*) FROM pupils").await, 0);
    // A proxy that does not say may well be speaking https, and a redirect would never end.
    for header in [("x-forwarded-proto", "https"), ("host", "games.test")] {
        ask(Method::GET, &join, header).await.expect_status(200);
    }
}
