//! What one client with no key can do again and again. Each flood stops at its deadline.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Instant;

use futures_util::future::join_all;
use oncebitten::game::{Game, Outcome, Size};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::client::Client;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flood {
    Nothing,
    Imports,
    Exports,
    Filling,
    WrongCodes,
    NewPlayers,
    Experiments,
    Streams,
    Joins,
    ClearAndWin,
}

pub struct Flooder {
    pub port: u16,
    pub cookies: String,
    pub class_code: String,
    pub file: String,
    pub until: Instant,
    /// How often it got each status.
    pub answers: RefCell<BTreeMap<u16, u32>>,
}

impl Flood {
    pub const ALL: [Self; 10] = [
        Self::Nothing,
        Self::Imports,
        Self::Exports,
        Self::Filling,
        Self::WrongCodes,
        Self::NewPlayers,
        Self::Experiments,
        Self::Streams,
        Self::Joins,
        Self::ClearAndWin,
    ];
}

impl Flooder {
    pub async fn run(&self, flood: Flood) {
        let (import, own) = ("/memory/import?machine=mine", self.cookies.as_str());
        let join = format!("code={}", self.class_code);
        match flood {
            Flood::Nothing => {}
            Flood::Imports => self.import_and_clear(import).await,
            Flood::Exports => {
                self.repeat(40, own, "", |_| "/memory.json?machine=mine".into())
                    .await
            }
            Flood::Filling => self.repeat(1, "", &self.file, |_| import.into()).await,
            Flood::WrongCodes => self.repeat(16, "", "code=AAAAAA", |_| "/join".into()).await,
            Flood::NewPlayers => self.repeat(64, "", "name=Eve", |_| "/me/name".into()).await,
            Flood::Experiments => {
                let analyse = |_| "/analyse?board=15x15x5&all=1&moves=113,114,98,128".into();
                let arena = |seed| format!("/arena?board=15x15x5&seed={seed}");
                tokio::join!(
                    self.repeat(70, "", "", analyse),
                    self.repeat(20, "", "", arena)
                );
            }
            Flood::Streams => self.hold_streams(8_200).await,
            Flood::Joins => self.repeat(16, "", &join, |_| "/join".into()).await,
            Flood::ClearAndWin => self.clear_and_win().await,
        }
    }

    /// On so many connections, with no pause. It posts if there is a body.
    async fn repeat(
        &self,
        connections: u32,
        cookies: &str,
        body: &str,
        path: impl Fn(u32) -> String,
    ) {
        let method = if body.is_empty() { "GET" } else { "POST" };
        let ask = async |first: u32| {
            let mut client = Client::connect(self.port).await;
            for number in (first..).step_by(connections as usize) {
                cookies.clone_into(&mut client.cookies);
                self.note(client.send(method, &path(number), body).await);
            }
        };
        self.until_the_end(join_all((0..connections).map(ask)))
            .await;
    }

    async fn import_and_clear(&self, import: &str) {
        let mut client = self.connect().await;
        self.until_the_end(async {
            loop {
                self.note(client.send("POST", import, &self.file).await);
                client.send("POST", "/clear", "machine=mine").await;
            }
        })
        .await;
    }

    /// It keeps every connection, whatever the answer.
    async fn hold_streams(&self, count: usize) {
        let (code, cookies) = (&self.class_code, &self.cookies);
        let request = format!(
            "GET /class/{code}/events HTTP/1.1\r\nHost: school.test\r\nCookie: {cookies}\r\n\r\n"
        );
        let open = async |_| {
            let mut stream = TcpStream::connect(("127.0.0.1", self.port)).await.unwrap();
            stream.write_all(request.as_bytes()).await.unwrap();
            let mut start = [0; "HTTP/1.1 200".len()];
            stream.read_exact(&mut start).await.unwrap();
            self.note(str::from_utf8(&start[9..]).unwrap().parse().unwrap());
            stream
        };
        self.until_the_end(async {
            let mut held = Vec::new();
            while held.len() < count {
                held.extend(join_all((0..100).map(open)).await);
            }
            std::future::pending::<()>().await;
        })
        .await;
    }

    async fn clear_and_win(&self) {
        let mut client = self.connect().await;
        self.until_the_end(async {
            loop {
                win(&mut client, [1, 2, 3]).await;
                self.note(client.send("POST", "/clear", "machine=mine").await);
            }
        })
        .await;
    }

    async fn connect(&self) -> Client {
        let mut client = Client::connect(self.port).await;
        client.cookies.clone_from(&self.cookies);
        client
    }

    async fn until_the_end(&self, work: impl Future) {
        drop(tokio::time::timeout_at(self.until.into(), work).await);
    }

    fn note(&self, status: u16) {
        *self.answers.borrow_mut().entry(status).or_default() += 1;
    }
}

/// Wins one game against the player's own machine. Those that it blocks are abandoned.
pub async fn win(player: &mut Client, line: [u16; 3]) {
    loop {
        let mut url = "/new?machine=mine".to_owned();
        for cell in line {
            if player.send("POST", &url, &format!("cell={cell}")).await == 303 {
                url.clone_from(&player.location);
            }
        }
        if url.contains("&end=") {
            return;
        }
    }
}

/// One memory of an export: all 209,088 games of 3×3 that someone wins.
pub fn all_lost_games(opponent: &str) -> String {
    let (mut rows, mut open, mut id) = (String::new(), vec![Game::new(Size::CLASSIC)], 0);
    while let Some(game) = open.pop() {
        match game.position().outcome() {
            Some(Outcome::Draw) => {}
            Some(Outcome::Win(_)) => {
                id += 1;
                write!(rows, r#",{{"id":{id},"moves":[{game}]}}"#).unwrap();
            }
            None => open.extend(game.position().free().into_iter().map(|cell| {
                let mut longer = game.clone();
                longer.play(cell).unwrap();
                longer
            })),
        }
    }
    format!(
        r#"{{"opponent":"{opponent}","board":"3x3x3","seed":"1","lost_games":[{}]}}"#,
        &rows[1..]
    )
}

pub fn export_of(memories: &[String]) -> String {
    format!(
        r#"{{"format":"oncebitten-memory","version":1,"memories":[{}]}}"#,
        memories.join(",")
    )
}
