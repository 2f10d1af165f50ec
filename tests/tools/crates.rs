//! Crates that a judge offers. A crate of our own, from a path, stands in for them.

use super::workspace::{Workspace, SOLVE};

const PROGRAM: &str = "use proconio::answer;\nfn main() { println!(\"{}\", answer()); }\n";

#[test]
fn a_crate_is_linked_where_the_judge_offers_it() {
    let workspace = Workspace::new("crates");
    for name in ["abc1_a", "cf1a", "elsewhere"] {
        workspace.judge_with(&format!("new {name} --from -"), &[], PROGRAM).success();
        workspace.case(&format!("{name}/1"), "", "42");
    }
    let refusal = "Codeforces does not offer the crate proconio";
    workspace.judge("test abc1_a").says(1, &["CE", "cargo add proconio@=0.5.0 --features derive"]);
    workspace.judge("test cf1a").says(1, &["CE", refusal]);

    workspace.add_crate("proconio", "0.4.5", "pub fn answer() -> u32 { 42 }");
    workspace
        .judge("test abc1_a")
        .says(0, &["building your crates", "1 of 1 accepted", "AtCoder has 0.5.0"]);
    workspace.judge("bundle abc1_a").says(0, &[PROGRAM]);
    workspace.judge("test cf1a").says(1, &["CE", refusal]);
    workspace.judge("test elsewhere").says(0, &["warning: the judge is unknown", "1 of 1"]);

    // The solution reaches the crate through a module of the library.
    workspace.append("src/lib.rs", "pub mod mine { pub fn get() -> u32 { proconio::answer() } }\n");
    let body = "practice::step!(\"one\"); output.line(practice::mine::get())";
    workspace.solve("abc1_a", format!("{SOLVE} {{ let _ = input; {body} }}"));
    workspace.judge("test abc1_a").says(0, &["1 of 1 accepted"]);
    workspace.judge("trace abc1_a").says(0, &["one"]);
}

#[test]
fn the_judges_edition_is_named_where_it_is_the_cause() {
    let workspace = Workspace::new("edition");
    let program = "fn gen() {}\nfn main() { gen() }\n";
    workspace.judge_with("new abc1_a --from -", &[], program).success();
    match crate::process::cargo_minor_version() >= 85 {
        true => workspace.judge("bundle abc1_a").says(1, &["the cause is edition 2024"]),
        false => workspace.judge("bundle abc1_a").says(0, &["fn gen"]),
    };
}
