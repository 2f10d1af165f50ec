//! `judge bundle`.

use crate::process::{compile, editions, run};
use crate::workspace::{files, Workspace};
use pretty_assertions::assert_eq;
use std::process::Command;

/// The library in `tests/fixtures/bundle` is all awkward Rust, and every part of it that the
/// solution does not need holds the word UNREACHED.
#[test]
fn a_bundle_behaves_as_the_workspace_does_and_holds_no_more_than_it_needs() {
    let workspace = Workspace::with_sum("awkward", "");
    workspace.copy("tests/fixtures/bundle", "");
    for (path, text) in files(&workspace.0.join("src"))
        .into_iter()
        .filter(|(path, _)| path.extension() == Some("rs".as_ref()))
    {
        workspace.write(
            workspace.0.join("src").join(path),
            String::from_utf8(text).unwrap().replace("\r\n", "\n").replace('\n', "\r\n"),
        );
    }
    let submission = workspace.judge(&["bundle", "sum"]).success();
    assert!(!submission.contains("UNREACHED"), "{submission}");
    assert_eq!(
        submission.lines().position(|line| line.contains("pub fn solve")),
        workspace
            .read("problems/sum/solution.rs")
            .lines()
            .position(|line| line.contains("pub fn solve"))
    );

    let library = [
        "../src/lib.rs",
        "--crate-type=lib",
        "--crate-name=practice",
        "--edition=2021",
        "--out-dir=../target",
        "-Awarnings",
    ];
    run(workspace.command("rustc").args(library), "").success();
    let binary = [
        "sum/main.rs",
        "--extern=practice=../target/libpractice.rlib",
        "--edition=2021",
        "--out-dir=../target",
    ];
    run(workspace.command("rustc").args(binary), "").success();
    let expected = run(&mut Command::new(workspace.0.join("target/main")), "").success();
    assert!(expected.contains("dropped") && expected.contains("퀸"), "{expected}");

    let edition = editions().pop().unwrap();
    let program = compile(
        "awkward",
        &format!("pub fn judges_code_comes_first() {{}}\n{submission}"),
        &["--edition", edition],
    );
    assert_eq!(run(&mut Command::new(program), "").success(), expected);
}

#[test]
fn one_line_switches_boj9663_to_another_approach_alone() {
    let workspace = Workspace::new("approach");
    workspace.copy("problems/boj9663", "problems/boj9663");
    workspace.edit("problems/boj9663/solution.rs", "color_split::count", "sets::count");
    let submission = workspace.judge(&["bundle", "boj9663"]).success();
    let approaches = ["cells", "rows", "sets", "bitmask", "color_split"];
    assert_eq!(
        approaches
            .into_iter()
            .filter(|name| submission.contains(&format!("mod {name}")))
            .collect::<Vec<_>>(),
        ["sets"]
    );

    workspace.judge(&["bundle", "boj9663", "-o", "paste me.rs"]).success();
    assert_eq!(workspace.read("problems/paste me.rs"), submission);
    workspace
        .judge(&["bundle", "boj9663", "-o", "boj9663/solution.rs"])
        .refuses(2, "would overwrite");
}

#[test]
fn what_cannot_be_carried_is_refused_with_file_and_line() {
    let workspace = Workspace::with_sum("uncarried", "");
    for (code, message) in [
        ("const A: &str = include_str!(\"a.txt\");", "a judge has no file"),
        ("const A: &str = env!(\"HOME\");", "`env!` would have another value"),
        ("#[cfg(feature = \"fast\")] fn a() {}", "a judge sets no Cargo features"),
        ("#![no_std]", "a submission cannot carry"),
        ("extern crate practice;", "`extern crate`"),
        ("use crate::PROBLEM;", "only `crate::solution::…`"),
        ("mod missing;", "module `missing` must be in exactly one of"),
        ("fn a() { mod inner; }", "a module in a file"),
        ("const A: &str = \"open;", "this is never closed"),
        ("fn a() { (] }", "unmatched `]`"),
    ] {
        workspace.write("problems/sum/solution.rs", format!("// 한글\n{code}\n"));
        workspace
            .judge(&["bundle", "sum"])
            .refuses(1, &format!("problems/sum/solution.rs:2: {message}"));
    }
    workspace.write("problems/sum/solution.rs", b"\n// \xc7\xd1\xb1\xdb\n");
    workspace.judge(&["bundle", "sum"]).refuses(1, "problems/sum/solution.rs:2: this is not UTF-8");
}

#[test]
fn an_error_in_the_library_points_at_the_library() {
    let workspace = Workspace::with_sum("located", "");
    workspace.edit("src/lib.rs", "pub mod scan;", "pub mod scan;\npub mod mine;");
    workspace
        .write("src/mine.rs", "//! Docs,\n//! which go.\n\npub fn one() -> u8 {\n    missing\n}\n");
    workspace.edit("problems/sum/solution.rs", "input.read()?", "practice::mine::one().into()");
    workspace.judge(&["bundle", "sum"]).says(1, &["--> src/mine.rs:5:", " 5 |"]);
}
