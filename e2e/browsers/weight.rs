//! What a move costs on the school's network.

use super::proxy::{Events, Proxy};
use crate::chromium::{Browser, PHONE};
use crate::support::{Class, Server};

const GAMES: usize = 8;

/// Both ways, with headers and any redirect. A live page also fetches itself whenever its stream
/// opens, and tries again while moves overtake that. Those fetches are no move's.
fn bytes_of_taps(proxy: &Proxy) -> usize {
    let taps = proxy.exchanges_with("prefer: return=representation");
    (taps.iter().map(|it| it.request.len() + it.answer.len())).sum()
}

/// A pupil in an activity has the most cookies, and the longest address.
#[tokio::test]
async fn a_pupils_move_takes_under_three_kilobytes_on_average() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::start_with(&["--seed", "1"]).await;
    let proxy = Proxy::to(&server, Events::Passed).await;
    let class = Class::in_the_lobby(&server).await;
    class.go_to(2).await;
    let tab = browser.tab(PHONE, true).await;
    tab.open(&proxy.url(&format!("/join?code={}", class.code)))
        .await;
    tab.click("#join button").await;
    tab.open(&proxy.url("/")).await;
    proxy.until_open_streams_are(1).await;
    tab.click(".cell[name]").await;

    let (mut moves, mut games) = (Vec::new(), 0);
    while games < GAMES {
        let before = bytes_of_taps(&proxy);
        tab.click(".cell[name]").await;
        moves.push(bytes_of_taps(&proxy) - before);
        if tab.count("#again").await == 1 {
            games += 1;
            tab.click("#again button").await;
        }
    }
    let mean = moves.iter().sum::<usize>() / moves.len();
    println!("A move takes {mean} bytes on average, of {moves:?}");
    assert!((1_000..3_000).contains(&mean), "{moves:?}");

    // Nor does a move bring such a fetch about, by a new stream or by an event after the first.
    let streams = proxy.exchanges_with("accept: text/event-stream");
    assert!((1..GAMES).contains(&streams.len()), "{}", streams.len());
    for stream in streams {
        let events = String::from_utf8(stream.answer).unwrap();
        assert!(events.matches("data:").count() <= 1, "{events}");
    }
}
