//! What git makes of `Cargo.toml`, when two clones have changed it.

use super::references::has;
use super::workspace::Workspace;
use crate::process::{run, Finished};

fn git(workspace: &Workspace, line: &str) -> Finished {
    let mut git = workspace.command("git");
    git.current_dir(&workspace.0).args(["-c", "user.name=test", "-c", "user.email=test@localhost"]);
    run(git.args(line.split(' ')), "")
}

/// A repository whose branch `base` has the problems `p1` to `p7`, as many as a fresh clone.
fn repository(name: &str) -> Option<Workspace> {
    if !has("git") {
        return None;
    }
    let workspace = Workspace::new(name);
    workspace.write(".gitattributes", include_str!("../../.gitattributes"));
    workspace.write(".gitignore", include_str!("../../.gitignore"));
    git(&workspace, "init -b base").says(0, &[]);
    make(&workspace, "p1 p2 p3 p4 p5 p6 p7");
    workspace.write("problems/p1/statement.txt", "");
    commit(&workspace);
    assert!(!git(&workspace, "ls-files").success().contains("statement.txt"));
    Some(workspace)
}

fn make(workspace: &Workspace, names: &str) {
    for name in names.split(' ') {
        workspace.judge(&format!("new {name}")).success();
    }
}

fn commit(workspace: &Workspace) {
    git(workspace, "add .").says(0, &[]);
    git(workspace, "commit -m work").says(0, &[]);
}

/// Makes each change on a branch of its own, and tells whether git merges the two cleanly.
fn merges(workspace: &Workspace, theirs: impl Fn(), ours: impl Fn()) -> bool {
    git(workspace, "checkout -f -B theirs base").says(0, &[]);
    theirs();
    commit(workspace);
    git(workspace, "checkout -B ours base").says(0, &[]);
    ours();
    commit(workspace);
    git(workspace, "merge --no-edit theirs").code == Some(0)
}

fn assert_cargo_builds(workspace: &Workspace, names: &str) {
    let targets = workspace.cargo("metadata --no-deps --format-version=1", "").success();
    for name in names.split(' ') {
        assert!(targets.contains(&format!("\"name\":\"{name}\"")), "{name} has no target");
    }
}

#[test]
fn the_same_problems_merge_in_any_order() {
    let Some(workspace) = repository("merge-same") else { return };
    assert!(merges(&workspace, || make(&workspace, "aa bb"), || make(&workspace, "bb aa")));
    assert_cargo_builds(&workspace, "aa bb");
}

#[test]
fn a_problem_that_takes_the_place_of_another_is_never_merged_twice() {
    let Some(workspace) = repository("merge-replaced") else { return };
    for number in 1..=7 {
        let replace = || {
            workspace.judge(&format!("remove p{number} --yes")).success();
            make(&workspace, "aa");
        };
        if merges(&workspace, || make(&workspace, "aa"), replace) {
            assert_cargo_builds(&workspace, "aa");
        }
    }
}

#[test]
fn two_edits_of_one_setting_are_a_conflict() {
    let Some(workspace) = repository("merge-setting") else { return };
    let describe = |word: &str| workspace.edit("Cargo.toml", "Practise", word);
    assert!(!merges(&workspace, || describe("Solve"), || describe("Learn")));
}

#[test]
fn most_additions_merge_and_either_side_settles_the_rest() {
    let Some(workspace) = repository("merge-additions") else { return };
    let mut conflicts = 0;
    for number in 0..20 {
        let [theirs, ours] = [0, 1].map(|side| format!("boj{}", 1000 + 2 * number + side));
        if !merges(&workspace, || make(&workspace, &theirs), || make(&workspace, &ours)) {
            conflicts += 1;
            git(&workspace, "checkout --ours Cargo.toml").says(0, &[]);
            workspace.judge("test").says(0, &[&format!("Cargo.toml now builds {theirs}")]);
        }
        assert_cargo_builds(&workspace, &format!("{theirs} {ours}"));
    }
    assert!((1..=6).contains(&conflicts), "{conflicts} of 20");
}

#[test]
fn a_change_of_form_merges_with_an_addition_next_to_it() {
    let Some(workspace) = repository("merge-forms") else { return };
    let make_plain = || {
        for number in 1..=7 {
            workspace.solve(&format!("p{number}"), "fn main() {}");
        }
        workspace.judge("test --brief").says(0, &["builds p7 from problems/p7/solution.rs"]);
    };
    assert!(merges(&workspace, || make(&workspace, "a b c"), make_plain));
    assert_cargo_builds(&workspace, "a b c p1 p7");
}
