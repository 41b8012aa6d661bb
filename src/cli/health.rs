//! The health check of a server on this computer.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::web::Route;

pub async fn is_well(server: SocketAddr) -> bool {
    let answer = timeout(Duration::from_secs(4), request_health(server)).await;
    matches!(answer, Ok(Ok(answer)) if answer.starts_with("HTTP/1.0 200"))
}

async fn request_health(server: SocketAddr) -> std::io::Result<String> {
    let (mut stream, mut answer) = (TcpStream::connect(server).await?, String::new());
    let path = Route::Health;
    let request = format!("GET {path} HTTP/1.0\r\nAccept: application/json\r\n\r\n");
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut answer).await?;
    Ok(answer)
}
