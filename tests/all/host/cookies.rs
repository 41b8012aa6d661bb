//! Cookies: two servers in one jar, a browser that keeps none, and their size.

use std::collections::BTreeMap;

use reqwest::Method;
use reqwest::header::{HeaderName, HeaderValue};

use crate::support::{Actor, Class, Page, Server, plain_client};

/// One browser, which takes whole addresses.
fn browser() -> Actor {
    Actor::new(String::new())
}

/// The `name=value` of each cookie that an answer sets.
fn cookies_set(page: &Page) -> Vec<String> {
    let lines = page.headers.get_all("set-cookie").into_iter();
    lines
        .map(|line| line.to_str().unwrap().split(';').next().unwrap().to_owned())
        .collect()
}

async fn with_cookies(server: &Server, method: Method, path: &str, cookies: &[String]) -> Page {
    Page::from(
        plain_client()
            .request(method, server.url(path))
            .header("cookie", cookies.join("; ")),
    )
    .await
}

#[tokio::test]
async fn two_servers_leave_each_others_users_signed_in() {
    let (servers, ada) = ([Server::hosted().await, Server::hosted().await], browser());
    for (server, name) in servers.iter().zip(["Ada", "Lovelace"]) {
        ada.get(&server.url(&server.sign_in_path())).await;
        ada.post(&server.url("/me/name"), &[("name", name)])
            .await
            .expect_status(200);
    }
    let state = async |server: &Server| {
        let (me, classes) = (
            ada.json(&server.url("/me")).await,
            ada.json(&server.url("/classes")).await,
        );
        format!(
            "{} needs a key: {}",
            me["name"].as_str().unwrap(),
            classes["needs_key"]
        )
    };
    assert_eq!(state(&servers[0]).await, "Ada needs a key: false");
    assert_eq!(state(&servers[1]).await, "Lovelace needs a key: false");

    ada.post(&servers[1].url("/sign-out"), &[]).await;

    assert_eq!(state(&servers[0]).await, "Ada needs a key: false");
    assert_eq!(state(&servers[1]).await, "Lovelace needs a key: true");
}

#[tokio::test]
async fn each_cookie_is_set_once_under_the_servers_own_name() {
    let server = Server::hosted().await;
    let get = async |path: &str, cookies: &[String]| {
        with_cookies(&server, Method::GET, path, cookies).await
    };
    let is_host = async |cookies: &[String]| get("/classes", cookies).await.count("#sign-out") == 1;

    let signed_in = cookies_set(&get(&server.sign_in_path(), &[]).await);
    let [host, player] = signed_in.clone().try_into().unwrap();
    assert!(host.starts_with("host-") && player.starts_with("player-"));
    assert!(is_host(&signed_in).await);
    assert_eq!(cookies_set(&get("/", &signed_in).await), [""; 0]);

    // An earlier release left a copy under the plain name, which must not outlast signing out.
    let plain = format!("host={}", host.split_once('=').unwrap().1);
    let mut left = cookies_set(&with_cookies(&server, Method::POST, "/sign-out", &signed_in).await);
    left.push(plain);
    assert!(!is_host(&left).await);
}

#[tokio::test]
async fn a_browser_that_keeps_no_cookies_is_told_so_and_creates_nobody() {
    let server = Server::start_with(&["--open-classes"]).await;
    let class = Class::create(&server, "7B").await;
    let join = format!("/join?code={}", class.code);
    for (path, form) in [(&*join, "#join"), ("/classes", "#create")] {
        let (action, fields) = server.visitor().get(path).await.form(form);
        let refusal = Page::from(plain_client().post(server.url(&action)).form(&fields)).await;
        assert!(
            refusal
                .expect_status(400)
                .text("#problem")
                .contains("cookies")
        );
    }
    assert_eq!(server.count("SELECT count(*) FROM players").await, 0);
    assert_eq!(server.count("SELECT count(*) FROM classes").await, 1);
}

/// With the browser's other headers, a request must fit one of nginx's buffers of 4 KB.
#[tokio::test]
async fn a_teachers_cookies_stay_small_however_many_classes_they_make() {
    let server = Server::start().await;
    let create = format!("/classes?key={}", server.key);
    let (mut jar, mut codes) = (BTreeMap::new(), Vec::new());
    for _ in 0..150 {
        let cookies = Vec::from_iter(jar.values().cloned());
        let answer = with_cookies(&server, Method::POST, &create, &cookies).await;
        let size =
            |(name, value): (&HeaderName, &HeaderValue)| name.as_str().len() + value.len() + 4;
        assert!(answer.headers.iter().map(size).sum::<usize>() < 4_000);
        codes.push(answer.headers["location"].to_str().unwrap().to_owned());
        for cookie in cookies_set(&answer) {
            jar.insert(cookie.split('=').next().unwrap().to_owned(), cookie);
        }
    }
    let cookies = Vec::from_iter(jar.into_values());
    assert!(cookies.concat().len() < 3_000);
    let status = async |index: usize| {
        with_cookies(&server, Method::GET, &codes[index], &cookies)
            .await
            .status
    };
    assert_eq!(
        [status(99).await, status(100).await, status(149).await],
        [403, 200, 200]
    );
}
