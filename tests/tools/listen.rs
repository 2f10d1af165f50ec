//! `judge listen`, over a real socket on loopback.

use super::workspace::{Workspace, JUDGE};
use crate::process::{Running, TIMEOUT};
use pretty_assertions::assert_eq;
use std::io::{self, Write};
use std::net::TcpStream;

pub const EXTENSION: &str = "chrome-extension://abc";

fn send(address: &str, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    io::read_to_string(stream).unwrap().split(' ').nth(1).unwrap().into()
}

pub fn post(address: &str, origin: &str, body: &str) -> String {
    send(
        address,
        &format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ),
    )
}

pub fn message(name: &str, group: &str, link: &str, tests: &str) -> String {
    format!(
        r#"{{"name":{name:?},"group":{group:?},"url":{link:?},"interactive":false,"memoryLimit":64,"timeLimit":1500,
        "tests":[{tests}],"input":{{"type":"stdin"}},"batch":{{"id":"1","size":2}}}}"#
    )
}

#[test]
fn problems_arrive_and_nothing_else_does() {
    let workspace = Workspace::new("listen");
    let mut listener = Running::start(workspace.command(JUDGE).args(["listen", "--port", "0"]));
    let greeting = listener.until("\n");
    let address = greeting.split(' ').nth(2).unwrap().trim_end_matches('.');
    assert!(address.starts_with("127.0.0.1:"), "{greeting}");
    workspace
        .judge(&format!("listen --port {}", &address[10..]))
        .refuses(2, "cannot listen on port");

    // This one says nothing, and must hold up no other.
    let silent = TcpStream::connect(address).unwrap();
    let sample = r#"{"input":"1\n5\n","output":"5\n"}"#;
    let first = message(
        "G. Sum",
        "Codeforces - Round",
        "https://codeforces.com/problemset/problem/954/G",
        sample,
    );
    assert_eq!(post(address, "https://example.org", &first), "403");
    assert_eq!(post(address, EXTENSION, "{"), "400");
    assert_eq!(send(address, "POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n"), "413");
    workspace.judge("test").refuses(2, "no problems yet");

    assert_eq!(post(address, EXTENSION, &first), "200");
    let hostile = "\"); std::process::exit(1); //\n$SETTINGS ../";
    for link in ["https://example.org/1", "https://example.org/2"] {
        assert_eq!(post(address, EXTENSION, &message("../../up", hostile, link, sample)), "200");
    }
    workspace.judge("test cf954g").says(0, &["cf954g (Codeforces, 1.5 s, 64 MB)"]);
    workspace
        .judge("test --brief")
        .says(0, &["-up ... ignored, not started", "-up-2 ... ignored, not started"]);
    workspace.cargo("check", "").success();
    assert!(workspace
        .read("problems/cf954g/README.md")
        .contains("<https://codeforces.com/problemset/problem/954/G>"));

    for link in ["https://codeforces.com/contest/7/problems", "https://example.org/all"] {
        for title in ["A. Sum", "B. Echo", "A. Sum"] {
            let files = r#""input":{"type":"file","fileName":"a.in"}"#;
            let sent =
                message(title, "Site", link, sample).replace(r#""input":{"type":"stdin"}"#, files);
            assert_eq!(post(address, EXTENSION, &sent), "200");
        }
    }
    let names = workspace.judge("list").says(0, &["cf7a", "cf7b", "site-sum", "site-echo"]);
    assert!(!names.contains("site-sum-2"), "{names}");
    assert!(workspace.read("problems/cf7a/main.rs").contains(r#".files("a.in", "")"#));

    for host in ["www.acmicpc.net", "acmicpc.net"] {
        for (title, page) in [("Sum", "problem/1000"), ("Echo", "contest/problem/5/1")] {
            let sent = message(title, "Baekjoon", &format!("https://{host}/{page}"), sample);
            assert_eq!(post(address, EXTENSION, &sent), "200");
        }
    }
    let names = workspace.judge("list").says(0, &["boj1000", "baekjoon-echo"]);
    assert_eq!(names.matches("Baekjoon").count(), 2, "{names}");

    workspace.solve("cf954g", "// Mine.");
    workspace.case("cf954g/2", "own", "own");
    let tests = format!(r#"{sample},{{"input":"0","output":"0"}}"#);
    assert_eq!(
        post(
            address,
            EXTENSION,
            &message("G", "", "https://codeforces.com/contest/954/problem/G", &tests)
        ),
        "200"
    );
    listener.until("Kept cf954g as it is, and added 1 new sample");
    let kept = ["problems/cf954g/solution.rs", "inputs/cf954g/2.in", "inputs/cf954g/3.in"]
        .map(|file| workspace.read(file));
    assert_eq!(kept, ["// Mine.", "own", "0\n"]);
    assert!(io::read_to_string(silent).unwrap().starts_with("HTTP/1.1 408"));
}
