//! A problem's own binary, as `cargo run --bin` builds it.

use super::workspace::{Workspace, SOLVE};
use crate::process::{run, Running};
use pretty_assertions::assert_eq;
use std::process::Command;

#[test]
fn a_binary_takes_what_people_save_and_type_and_fails_in_one_line() {
    let workspace = Workspace::with_sum("binary", "");
    let body = "for _ in 0..input.read_in(1..=20)? { let word: String = input.read()?; output.line(word.repeat(1 << 16))?; } Ok(())";
    workspace.solve(
        "sum",
        format!(
            "{SOLVE} {{ {} }}",
            body.replace(
                "word.repeat(1 << 16)",
                "word.repeat(if word == \"long\" { 1 << 18 } else { 1 })"
            )
        ),
    );
    workspace.cargo("build", "").success();
    let binary = workspace.0.join("target/debug/sum");

    let saved: [&[u8]; 6] = [
        b"1 a",
        b"1\r\na\r\n",
        b"\n\n  +01 \t\ra\r",
        b"\xef\xbb\xbf1 a",
        b"\xff\xfe1\0 \0a\0",
        b"\xfe\xff\x001\0\n\0a",
    ];
    for input in saved {
        assert_eq!(run(&mut Command::new(&binary), input).success(), "a\n");
    }
    let expected = "expected a whole number from 1 to 20";
    for word in ["abc", "8.5", "-1", "0", "21", "99999999999999999999999"] {
        run(&mut Command::new(&binary), format!("\r\n{word}\r\n"))
            .refuses(1, &format!("line 2: {expected}, found \"{word}\""));
    }
    run(&mut Command::new(&binary), "").refuses(1, &format!("line 1: {expected}, found the end"));
    run(&mut Command::new(&binary), "9".repeat(1 << 20)).refuses(1, expected);
    run(&mut Command::new(&binary), b"\0\x1b\x80\xff").refuses(1, "line 1: expected");
    run(Command::new(&binary).arg("8"), "").refuses(2, "< FILE");

    let mut typed = Running::start(&mut Command::new(&binary));
    for (line, answer) in [("3\nfirst\n", "first\n"), ("second\n", "second\n")] {
        typed.type_in(line);
        assert_eq!(typed.until("\n"), answer);
    }

    if cfg!(target_os = "linux") {
        let shell = |script: &str| {
            run(Command::new("bash").args(["-o", "pipefail", "-c", script]).arg(&binary), "1 long")
        };
        assert_eq!(shell("\"$0\" | head -c 3").success(), "lon");
        shell("\"$0\" >/dev/full").refuses(1, "cannot write the output: No space");
        shell("\"$0\" 1</dev/null").refuses(1, "cannot write the output: Bad file");
    }
}
