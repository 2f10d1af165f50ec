//! Linking `os/allocator.rs` into a program.

use super::job::Job;
use super::library;
use super::library::Crate;
use super::{rustc, Builder};
use crate::error::Result;
use crate::files::hash;
use crate::workspace::{Reads, Snapshot};

const NAME: &str = "judge_allocator";
const SOURCE: &str = include_str!("../os/allocator.rs");

/// Makes a job's program count the memory that it reserves. As the allocator is a crate of its
/// own, the solution compiles to the same code as without it.
pub fn count_reserved_memory(builder: &Builder, job: &mut Job) -> Result {
    // A program can have only one.
    if job.program.text.contains("global_allocator") {
        return Ok(());
    }
    job.crates.push((NAME.into(), build(builder)?));
    job.program.push(&format!("\nextern crate {NAME} as _;\n"));
    Ok(())
}

fn build(builder: &Builder) -> Result<Crate> {
    let key = hash((SOURCE, &builder.rustc()?.version));
    let path = library::fresh_path(builder, "rlib");
    let entry = library::entry(builder, NAME);
    entry.fetch(key, &path, &builder.scratch, &mut Snapshot::default(), |_| {
        let folder = builder.scratch.subfolder()?;
        let file = folder.write(&format!("{NAME}.rs"), SOURCE.as_bytes())?;
        let flags = ["--edition=2021", "--crate-type=rlib", "-O", "--cfg", NAME];
        let command =
            builder.rustc()?.command(&flags.map(Into::into), &file, &folder.folder, &path);
        rustc::run(command, &mut Reads::new())
    })?;
    Ok(Crate { files: vec![path], key, folders: Vec::new(), reads: Reads::new() })
}
