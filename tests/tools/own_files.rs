//! Every write to a user's file touches only what is ours, or refuses.

use super::workspace::{Workspace, JUDGE};
use crate::process::run;
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn a_run_has_a_folder_of_its_own() {
    let workspace = Workspace::with_sum("scratch", "");
    workspace.case("sum/1", "7", "7");
    let program = r#"fn main() {
        let stdin = || std::io::read_to_string(std::io::stdin());
        let input = std::fs::read_to_string("input.txt").or_else(|_| stdin()).unwrap();
        std::fs::write("output.txt", &input).unwrap();
        std::fs::write("input.txt", "left by an earlier run").unwrap();
        print!("{input}");
    }"#;
    workspace.solve("sum", program);
    workspace.case("sum/2", "8", "8");
    let built = workspace.program("echo", program);
    workspace.write("problems/input.txt", "stray");
    workspace.write("problems/output.txt", "mine");
    workspace.judge("test sum").says(0, &["2 of 2 accepted"]);
    workspace.judge_with("test sum --", &[&built], "").says(0, &["2 of 2 accepted"]);
    assert_eq!(workspace.read("problems/output.txt"), "mine");
}

#[test]
fn remove_takes_no_problem_that_was_only_guessed() {
    let workspace = Workspace::with_sum("guessed", "");
    workspace.write("inputs/old/notes", "");
    workspace.write("problems/sum/approaches/alt.rs", "");
    let before = workspace.users_files();
    for (folder, given) in [
        ("inputs/old", "."),
        ("", "."),
        ("problems/sum/approaches", "."),
        ("", "problems/sum/approaches/alt.rs"),
    ] {
        let mut judge = workspace.command(JUDGE);
        run(judge.current_dir(workspace.0.join(folder)).args(["remove", given, "--yes"]), "")
            .says(2, &[]);
    }
    assert!(workspace.users_files() == before);
    workspace.judge("remove ../problems/sum --yes").says(0, &["Removed sum"]);
}

#[test]
fn remove_without_a_question_takes_no_ending() {
    let workspace = Workspace::new("remove-twice");
    workspace.judge("new a").success();
    workspace.judge("new cf1850a").success();
    workspace.judge("remove A --yes").says(0, &["Removed a."]);
    let before = workspace.users_files();
    workspace.judge("remove a --yes").refuses(2, "to remove cf1850a, give that name");
    workspace.judge("remove cf1850a 1850a --yes").refuses(2, "nothing was removed");
    assert!(workspace.users_files() == before);
}

#[test]
fn a_manifest_that_could_be_misread_is_not_edited() {
    let workspace = Workspace::with_sum("manifest-string", "");
    workspace.case("sum/1", "1 5", "5");
    let notes =
        "[package.metadata]\nnotes = \"\"\"\n[[bin]]\npath = \"problems/gone/main.rs\"\n\"\"\"\n";
    workspace.append("Cargo.toml", notes);
    let before = workspace.users_files();
    workspace.judge("new other").refuses(2, "cannot be edited safely");
    workspace.judge("remove sum --yes").refuses(2, "cannot be edited safely");
    workspace.judge("test sum").says(0, &["AC  1"]);
    assert!(workspace.users_files() == before);
}

#[test]
fn redo_loses_and_breaks_nothing() {
    let workspace = Workspace::with_sum("redo-files", "");
    workspace.case("sum/1", "", "5");
    workspace.write("shared.rs", "pub const N: u8 = 5;");
    let program =
        "#[path = \"../../shared.rs\"] mod shared;\nfn main() { println!(\"{}\", shared::N); }";
    workspace.solve("sum", program);
    let path = workspace.0.join("problems/sum/solution.rs");
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    let before = workspace.users_files();
    fs::set_permissions(&path, read_only).unwrap();
    let refusal = workspace.judge("redo sum");
    fs::set_permissions(&path, writable).unwrap();
    refusal.refuses(2, "read-only");
    assert!(workspace.users_files() == before);

    let approach = redo(&workspace);
    workspace.judge(&format!("test sum --approach {approach}")).says(0, &["AC  1"]);

    #[cfg(unix)]
    {
        fs::remove_file(&path).unwrap();
        std::os::unix::fs::symlink(format!("approaches/{approach}.rs"), &path).unwrap();
        workspace.judge("redo sum").refuses(2, "is a link");
    }
}

/// Runs `redo sum`, and gives the name of the approach that it has kept.
fn redo(workspace: &Workspace) -> String {
    let said = workspace.judge("redo sum").says(0, &[]);
    said.split("--against ").nth(1).unwrap().lines().next().unwrap().into()
}

#[test]
fn redo_resets_a_solution_that_is_broken_or_gone() {
    let workspace = Workspace::with_sum("redo-broken", "");
    for broken in [&b"fn main() {\r\n"[..], b"// \xc7\xd1\nfn main() {}"] {
        workspace.solve("sum", broken);
        let kept = format!("problems/sum/approaches/{}.rs", redo(&workspace));
        assert_eq!(fs::read(workspace.0.join(kept)).unwrap(), broken);
        workspace.assert_state("sum", "not started");
    }
    fs::remove_file(workspace.0.join("problems/sum/solution.rs")).unwrap();
    workspace.judge("redo sum").says(0, &["no solution to keep"]);
    workspace.assert_state("sum", "not started");
    workspace.cargo("check", "").success();
}

#[test]
fn each_solution_that_redo_keeps_has_its_own_modules() {
    let workspace = Workspace::with_sum("redo-helpers", "");
    workspace.case("sum/1", "", "1");
    let kept = [1, 2].map(|number| {
        workspace.solve("sum", "mod helper;\nfn main() { println!(\"{}\", helper::N); }");
        workspace.write("problems/sum/helper.rs", format!("pub const N: u8 = {number};"));
        redo(&workspace)
    });
    workspace.judge(&format!("test sum --approach {}", kept[0])).says(0, &["AC  1"]);
    workspace.judge(&format!("test sum --approach {}", kept[1])).says(1, &["actual:   2"]);
    workspace.judge("test sum --approach helper").says(2, &["there is no approach"]);
}

#[test]
fn the_later_of_two_opposite_settings_holds() {
    let workspace = Workspace::with_sum("opposites", "");
    workspace.case("sum/1", "1 5", "\n5");
    for (setting, code) in [("lines", 1), ("tokens", 0), ("lines", 1)] {
        workspace.judge(&format!("set sum {setting}")).success();
        workspace.judge("test sum").says(code, &[]);
    }
}

#[test]
fn an_edit_keeps_the_way_in_which_a_file_was_saved() {
    let workspace = Workspace::with_sum("line-ends", "");
    let main = "problems/sum/main.rs";
    let on_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let plain = workspace.read(main);
    workspace.write(main, on_windows(&plain));
    workspace.judge("set sum tolerance=0.7").success();
    workspace.judge("new sum --approach ref").refuses(2, "keyword");
    workspace.judge("new sum --approach brute").success();
    let edited = plain.replace("256)", "256).tolerance(7e-1)") + "\npractice::approach!(brute);\n";
    assert_eq!(workspace.read(main), on_windows(&edited));
}

#[test]
fn a_folder_with_no_solution_is_a_leftover_and_stops_nothing() {
    let workspace = Workspace::with_sum("leftover", "");
    workspace.case("sum/1", "1 5", "5");
    workspace.write("problems/gone/constraints.txt", "");
    workspace.write("problems/half/main.rs", workspace.read("problems/sum/main.rs"));
    workspace.assert_state("gone", "left over");
    workspace.judge("test").says(0, &["1 of 1 accepted"]);
    workspace.cargo("check", "").success();
    workspace.judge("remove gone half --yes").says(0, &["Removed gone"]);
}

#[cfg(unix)]
#[test]
fn add_reads_only_the_files_of_its_case() {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;
    let workspace = Workspace::with_sum("unreadable-neighbour", "");
    workspace.write("downloads/1.in", "1 5");
    workspace.write("downloads/1.out", "5");
    let private = workspace.0.join("downloads/private");
    fs::create_dir(&private).unwrap();
    fs::set_permissions(&private, Permissions::from_mode(0o000)).unwrap();
    let mut judge = workspace.command(JUDGE);
    // Root reads any folder, unless it gives up that right.
    if fs::read_dir(&private).is_ok() {
        if !super::references::has("setpriv") {
            return;
        }
        judge = workspace.command("setpriv");
        judge.args(["--bounding-set=-dac_override,-dac_read_search", JUDGE]);
    }
    let added = run(judge.args(["add", "sum", "../downloads/1.in"]), "");
    fs::remove_dir(&private).unwrap();
    added.says(0, &["added inputs/sum/1.in"]);
}
