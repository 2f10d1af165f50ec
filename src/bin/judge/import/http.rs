//! As much HTTP as one POST from a browser extension needs.

use super::MAX_MEGABYTES;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: u64 = 16 << 10;
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Malformed,
    NotAPost,
    /// Any web page can post to a local port. Its browser then says where it is from.
    Origin(String),
    TooLarge,
    TooSlow,
    NotAProblem,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => Refusal::TooSlow,
            _ => Refusal::Malformed,
        }
    }
}

/// The body of a request.
pub fn receive(stream: &TcpStream) -> Result<String, Refusal> {
    read_request(DeadlineReader { stream, deadline: Instant::now() + REQUEST_TIMEOUT })
}

pub fn respond(mut stream: &TcpStream, result: Result<bool, &Refusal>) {
    let status = match result {
        Ok(true) => "200 OK",
        Ok(false) => "500 Internal Server Error",
        Err(Refusal::Malformed | Refusal::NotAProblem) => "400 Bad Request",
        Err(Refusal::Origin(_)) => "403 Forbidden",
        Err(Refusal::NotAPost) => "405 Method Not Allowed",
        Err(Refusal::TooSlow) => "408 Request Timeout",
        Err(Refusal::TooLarge) => "413 Content Too Large",
    };
    let response = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(response.as_bytes());
    let _ = stream.shutdown(std::net::Shutdown::Write);
    // Closing with bytes unread would reset the connection, and could lose the response.
    let mut rest = DeadlineReader { stream, deadline: Instant::now() + Duration::from_millis(200) };
    let _ = io::copy(&mut rest, &mut io::sink());
}

fn read_request(stream: impl Read) -> Result<String, Refusal> {
    let mut reader = BufReader::new(stream).take(MAX_HEAD_BYTES);
    let mut head = Vec::new();
    loop {
        let mut line = String::new();
        reader.read_line(&mut line)?;
        match line.trim_end() {
            _ if reader.limit() == 0 => return Err(Refusal::TooLarge),
            "" => break,
            line => head.push(line.to_string()),
        }
    }
    let headers = |name: &'static str| {
        let fields = head.iter().skip(1).filter_map(|line| line.split_once(':'));
        fields
            .filter(move |(field, _)| field.trim().eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    };
    let is_extension = |origin: &str| {
        ["chrome-extension://", "moz-extension://"].iter().any(|scheme| origin.starts_with(scheme))
    };
    if let Some(origin) = headers("origin").find(|origin| !is_extension(origin)) {
        return Err(Refusal::Origin(origin.into()));
    }
    if !head.first().ok_or(Refusal::Malformed)?.starts_with("POST ") {
        return Err(Refusal::NotAPost);
    }
    let length = headers("content-length").next().and_then(|length| length.parse::<u64>().ok());
    let length = length.ok_or(Refusal::Malformed)?;
    if length > (MAX_MEGABYTES as u64) << 20 {
        return Err(Refusal::TooLarge);
    }
    reader.set_limit(length);
    let body = io::read_to_string(&mut reader)?;
    if reader.limit() > 0 {
        return Err(Refusal::Malformed);
    }
    Ok(body)
}

/// A stream whose reads, all together, end by a deadline.
struct DeadlineReader<'s> {
    stream: &'s TcpStream,
    deadline: Instant,
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_a_bounded_post_from_no_web_page_is_taken() {
        let post = |headers: &str| {
            read_request(format!("POST / HTTP/1.1\r\n{headers}\r\n\r\n{{}}").as_bytes())
        };
        assert_eq!(post("Origin: moz-extension://a\r\ncontent-length: 2"), Ok("{}".into()));
        assert_eq!(post("ORIGIN: null\r\nContent-Length: 2"), Err(Refusal::Origin("null".into())));
        assert_eq!(post("Content-Length: 3"), Err(Refusal::Malformed));
        assert_eq!(post("Content-Length: 99999999999"), Err(Refusal::TooLarge));
        assert_eq!(read_request(io::repeat(b'a')), Err(Refusal::TooLarge));
        assert_eq!(read_request(&b"GET / HTTP/1.1\r\n\r\n"[..]), Err(Refusal::NotAPost));
    }
}
