//! A player on one connection. A full HTTP client would cost more than the server under test,
//! and flatter every ratio.

use oncebitten::opponent::Dice;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

pub struct Client {
    port: u16,
    stream: BufReader<TcpStream>,
    pub cookies: String,
    /// Whole lines, sent with every request.
    pub headers: &'static str,
    /// How many cells the board has that it plays on.
    pub cells: u16,
    pub requests: u32,
    pub body: Vec<u8>,
    /// The size of the latest answer, with its headers.
    pub received: usize,
    pub location: String,
}

impl Client {
    pub async fn connect(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (cookies, location, body) = Default::default();
        Self {
            port,
            stream: BufReader::new(stream),
            cookies,
            headers: "",
            cells: 9,
            requests: 0,
            body,
            received: 0,
            location,
        }
    }

    /// The same player, on a new connection.
    pub async fn twin(&self) -> Self {
        Self {
            cookies: self.cookies.clone(),
            ..Self::connect(self.port).await
        }
    }

    pub async fn get(&mut self, path: &str) {
        assert_eq!(self.send("GET", path, "").await, 200, "{path}");
    }

    pub async fn json(&mut self, path: &str) -> serde_json::Value {
        let headers = std::mem::replace(&mut self.headers, "Accept: application/json\r\n");
        self.get(path).await;
        self.headers = headers;
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Posts a form, fetches the page that it leads to, and gives that page's address.
    pub async fn post(&mut self, path: &str, form: &str) -> String {
        assert_eq!(
            self.send("POST", path, form).await,
            303,
            "{path}: {}",
            String::from_utf8_lossy(&self.body)
        );
        let next = std::mem::take(&mut self.location);
        self.get(&next).await;
        next
    }

    /// Makes one move at random, in a new game if there is none. `None` once it is over.
    pub async fn make_move(&mut self, game: Option<String>, dice: &mut Dice) -> Option<String> {
        let path = game.as_deref().unwrap_or("/new");
        let moves = path
            .split('&')
            .find_map(|pair| pair.strip_prefix("moves="))
            .unwrap_or_default();
        let taken: Vec<u16> = moves.split(',').flat_map(str::parse).collect();
        let free: Vec<_> = (1..=self.cells)
            .filter(|cell| !taken.contains(cell))
            .collect();
        let next = self
            .post(path, &format!("cell={}", dice.pick(&free).unwrap()))
            .await;
        (!next.contains("&end=")).then_some(next)
    }

    /// Waits for the next event of a stream that was opened with [`Self::get`].
    pub async fn next_event(&mut self) {
        let mut line = String::new();
        while !line.starts_with("data:") {
            line.clear();
            assert!(
                self.stream.read_line(&mut line).await.unwrap() > 0,
                "the stream ended"
            );
        }
    }

    pub async fn send(&mut self, method: &str, path: &str, body: &str) -> u16 {
        let Self {
            cookies, headers, ..
        } = self;
        let length = body.len();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: school.test\r\nCookie: {cookies}\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        self.requests += 1;

        let mut line = String::new();
        self.received = self.stream.read_line(&mut line).await.unwrap();
        let (status, mut length) = (line[9..12].parse().unwrap(), Some(0));
        let mut is_closing = false;
        while line != "\r\n" {
            line.clear();
            self.received += self.stream.read_line(&mut line).await.unwrap();
            match line.trim_end().split_once(": ") {
                Some(("content-length", bytes)) => length = bytes.parse().ok(),
                Some(("transfer-encoding", _)) if !path.ends_with("/events") => length = None,
                Some(("connection", "close")) => is_closing = true,
                Some(("location", url)) => url.clone_into(&mut self.location),
                Some(("set-cookie", cookie)) => self
                    .cookies
                    .extend([cookie.split(';').next().unwrap(), "; "]),
                _ => {}
            }
        }
        self.body.clear();
        match length {
            Some(length) => self.read(length).await,
            None => while self.read_chunk().await > 0 {},
        }
        self.received += self.body.len();
        if is_closing {
            self.stream = Self::connect(self.port).await.stream;
        }
        status
    }

    async fn read_chunk(&mut self) -> usize {
        let mut line = String::new();
        self.stream.read_line(&mut line).await.unwrap();
        let length = usize::from_str_radix(line.trim(), 16).unwrap();
        self.read(length).await;
        self.stream.read_line(&mut line).await.unwrap();
        length
    }

    async fn read(&mut self, length: usize) {
        let start = self.body.len();
        self.body.resize(start + length, 0);
        self.stream
            .read_exact(&mut self.body[start..])
            .await
            .unwrap();
    }
}
