//! `cargo judge` and `cargo queens`, run as users run them, in workspaces of their own.

mod fixtures;
mod process;

mod tools {
    mod approaches;
    mod bundle;
    mod cargo;
    mod constraints;
    mod crates;
    mod daily;
    mod generated;
    mod importing;
    mod leetcode;
    #[cfg(target_os = "linux")]
    mod limits;
    mod listen;
    #[cfg(unix)]
    mod other_judges;
    mod queens;
    mod shipped;
    mod sites;
    mod stress;
    mod verdicts;
    mod workspace;
}
