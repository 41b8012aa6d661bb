//! A proxy between a browser and the server. It passes on what is meant for `classroom.test`, and
//! hangs up on the rest, so a browser that is told to use it reaches nothing else.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};

use crate::support::{Server, in_time};

/// What becomes of a request for a stream of events.
#[derive(Clone, Copy, PartialEq)]
pub enum Events {
    Passed,
    /// Kept from the browser, as by a proxy that waits for the end of each response.
    HeldBack,
}

/// One request, and as much of its answer as has passed.
#[derive(Clone, Default)]
pub struct Exchange {
    /// In lower case.
    pub request: String,
    pub answer: Vec<u8>,
}

pub struct Proxy {
    pub port: u16,
    exchanges: Arc<Mutex<Vec<Exchange>>>,
    open_streams: watch::Sender<usize>,
}

impl Proxy {
    pub async fn to(server: &Server, events: Events) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self {
            port: listener.local_addr().unwrap().port(),
            exchanges: Arc::default(),
            open_streams: watch::Sender::new(0),
        };
        let (server_port, open_streams) = (server.port, proxy.open_streams.clone());
        let exchanges = proxy.exchanges.clone();
        tokio::spawn(async move {
            while let Ok((browser, _)) = listener.accept().await {
                tokio::spawn(relay(
                    browser,
                    server_port,
                    events,
                    open_streams.clone(),
                    exchanges.clone(),
                ));
            }
        });
        proxy
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://classroom.test:{}{path}", self.port)
    }

    /// Those so far whose request has this line, in lower case, among its headers.
    pub fn exchanges_with(&self, header: &str) -> Vec<Exchange> {
        let line = format!("\n{header}\r");
        let mut exchanges = self.exchanges.lock().unwrap().clone();
        exchanges.retain(|it| it.request.contains(&line));
        exchanges
    }

    pub async fn until_open_streams_are(&self, count: usize) {
        let mut open_streams = self.open_streams.subscribe();
        let reached = open_streams.wait_for(|open| *open == count);
        in_time(&format!("{count} streams are open"), reached)
            .await
            .unwrap();
    }
}

async fn relay(
    mut browser: TcpStream,
    server_port: u16,
    events: Events,
    open_streams: watch::Sender<usize>,
    exchanges: Arc<Mutex<Vec<Exchange>>>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", server_port)).await?;
    let (mut from_browser, mut to_browser) = browser.split();
    let (mut from_server, mut to_server) = server.split();
    let is_stream = AtomicBool::new(false);
    let latest = AtomicUsize::new(usize::MAX);
    let requests = async {
        let mut buffer = vec![0; 16 * 1024];
        loop {
            let length = from_browser.read(&mut buffer).await?;
            let text = String::from_utf8_lossy(&buffer[..length]).to_lowercase();
            if length == 0 || text.contains("\nhost: ") && !text.contains("\nhost: classroom.test")
            {
                return Ok(());
            }
            if text.contains("\naccept: text/event-stream") && !is_stream.swap(true, Relaxed) {
                open_streams.send_modify(|open| *open += 1);
            }
            {
                let mut exchanges = exchanges.lock().unwrap();
                if text.contains("\nhost: ") {
                    latest.store(exchanges.len(), Relaxed);
                    exchanges.push(Exchange::default());
                }
                if let Some(exchange) = exchanges.get_mut(latest.load(Relaxed)) {
                    exchange.request.push_str(&text);
                }
            }
            to_server.write_all(&buffer[..length]).await?;
        }
    };
    let responses = async {
        let mut buffer = vec![0; 16 * 1024];
        while let length @ 1.. = from_server.read(&mut buffer).await? {
            if events == Events::Passed || !is_stream.load(Relaxed) {
                if let Some(exchange) = exchanges.lock().unwrap().get_mut(latest.load(Relaxed)) {
                    exchange.answer.extend(&buffer[..length]);
                }
                to_browser.write_all(&buffer[..length]).await?;
            }
        }
        Ok(())
    };
    let outcome = tokio::select! {
        outcome = requests => outcome,
        outcome = responses => outcome,
    };
    open_streams.send_modify(|open| *open -= usize::from(is_stream.load(Relaxed)));
    outcome
}
