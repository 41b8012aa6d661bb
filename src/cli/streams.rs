//! Sending a stream of events without hyper, whose buffers would take 16 KB for each live page.

use axum::http::header;
use axum::response::Response;
use futures_util::StreamExt;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub fn is_a_stream(response: &Response) -> bool {
    (response.headers().get(header::CONTENT_TYPE)).is_some_and(|it| it == "text/event-stream")
}

/// Until the events end, or the visitor hangs up. The connection's end marks the body's.
pub async fn send(response: Response, connection: &mut TcpStream) -> io::Result<()> {
    let (head, mut events) = {
        let mut head =
            format!("HTTP/1.1 {}\r\nconnection: close\r\n", response.status()).into_bytes();
        for (name, value) in response.headers() {
            head.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
        }
        head.extend(b"\r\n");
        (head, response.into_body().into_data_stream())
    };
    connection.write_all(&head).await?;
    drop(head);
    let (mut from_browser, mut to_browser) = connection.split();
    loop {
        tokio::select! {
            event = events.next() => match event {
                Some(Ok(event)) => to_browser.write_all(&event).await?,
                _ => return Ok(()),
            },
            // A browser sends nothing more, so this is its end.
            end = from_browser.read_u8() => return end.map(drop),
        }
    }
}
