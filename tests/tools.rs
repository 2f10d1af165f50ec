//! `cargo judge` and `cargo queens`, run as users run them, in workspaces of their own.
//!
//! `cargo test-quick` leaves out the module `tools`.

mod fixtures;
mod process;
mod quick;

mod tools {
    mod advice;
    mod apart;
    mod approaches;
    mod bundle;
    mod cargo;
    mod clashes;
    mod confirming;
    mod constraints;
    pub mod course;
    mod crates;
    mod daily;
    mod exercises;
    mod findings;
    mod generated;
    mod hints;
    mod importing;
    mod layouts;
    mod learn;
    mod leetcode;
    // These look into /proc, and send signals. `systems` has what holds everywhere.
    #[cfg(target_os = "linux")]
    mod limits;
    pub mod listen;
    mod merging;
    mod other_judges;
    mod own_files;
    mod own_reference;
    mod pages;
    mod patterns;
    mod programs;
    mod published;
    mod queens;
    mod references;
    mod rules;
    mod shipped;
    mod sites;
    mod stale;
    mod stress;
    mod systems;
    mod testcase_ac;
    mod trace;
    mod trust;
    mod unchecked;
    mod verdicts;
    pub mod workspace;
}
