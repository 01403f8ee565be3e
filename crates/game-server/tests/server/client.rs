//! Plain calls, written out by hand so that they can be as wrong as a test needs.

use serde_json::{Value, json};
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};

/// Sends a request such as `GET /api/games`, and returns the status and the body.
pub fn call(
    address: SocketAddr,
    request: &str,
    headers: &[String],
    body: &str,
) -> io::Result<(u16, Value)> {
    let mut text = format!("{request} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n");
    for header in headers {
        text += &format!("{header}\r\n");
    }
    text += &format!("Content-Length: {}\r\n\r\n{body}", body.len());

    let mut stream = TcpStream::connect(address)?;
    stream.write_all(text.as_bytes())?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;

    let (head, body) = response
        .split_once("\r\n\r\n")
        .ok_or(io::ErrorKind::UnexpectedEof)?;
    let status = head[9..12].parse().map_err(io::Error::other)?;
    Ok((status, serde_json::from_str(body).unwrap_or(json!(body))))
}
