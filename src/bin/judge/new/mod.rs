//! `judge new`: a problem's folder, its cases folder and its binary target, or none of them.

mod signature;
mod template;

use crate::files::{self, failed};
use crate::problem::Limits;
use signature::Signature;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Cargo's own folders, Rust's own crates, and Windows's devices (which also has com1 and lpt1).
const RESERVED: &str = "build deps examples incremental alloc core crate proc_macro self std super test aux con nul prn";

/// Returns what to tell the user.
pub fn create(
    root: &Path,
    name: &str,
    signature: Option<&str>,
    limits: Limits,
) -> Result<String, String> {
    check_fit(name)?;
    let signature = signature.map(Signature::parse).transpose()?;
    let manifest = root.join("Cargo.toml");
    let manifest_text = fs::read_to_string(&manifest).map_err(failed("read", &manifest))?;
    check_free(root, name, &manifest_text)?;

    let mut made = Made(Vec::new());
    let folder = root.join("problems").join(name);
    made.folder(&folder)?;
    for (file, contents) in template::files(name, signature.as_ref(), limits) {
        let path = folder.join(file);
        fs::write(&path, contents.replace("\r\n", "\n")).map_err(failed("write", &path))?;
    }
    // Cases may have been downloaded first.
    let cases = root.join("inputs").join(name);
    for missing in [root.join("inputs"), cases].iter().filter(|folder| !folder.is_dir()) {
        made.folder(missing)?;
    }

    let gap = if manifest_text.ends_with('\n') { "\n" } else { "\n\n" };
    let target = format!(
        "{gap}[[bin]]\nname = \"{name}\"\npath = \"problems/{name}/main.rs\"\nbench = false\n"
    );
    let target = if manifest_text.contains("\r\n") { target.replace('\n', "\r\n") } else { target };
    let mut file =
        fs::File::options().append(true).open(&manifest).map_err(failed("write", &manifest))?;
    if let Err(error) = file.write_all(target.as_bytes()) {
        let _ = file.set_len(manifest_text.len() as u64);
        return Err(failed("write", &manifest)(error));
    }
    made.0.clear();
    Ok(format!(
        "Made {name}. Next:\n  write  problems/{name}/solution.rs\n  add    inputs/{name}/1.in and 1.out\n  run    cargo judge test {name}\n"
    ))
}

fn check_fit(name: &str) -> Result<(), String> {
    let is_plain =
        name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-');
    let has_gap = name.split(['_', '-']).any(str::is_empty);
    if !is_plain
        || has_gap
        || !name.starts_with(|c: char| c.is_ascii_lowercase())
        || name.len() > 64
    {
        return Err(format!(
            "{name:?} is unfit as a name: use up to 64 lower-case letters and digits, starting with a letter, with single - or _ between them, like boj1000"
        ));
    }
    let is_device = name.len() == 4
        && matches!(name.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt");
    match is_device || RESERVED.split(' ').any(|reserved| reserved == name.replace('-', "_")) {
        true => Err(format!("the name {name} is reserved by Cargo, Rust or Windows")),
        false => Ok(()),
    }
}

fn check_free(root: &Path, name: &str, manifest: &str) -> Result<(), String> {
    let declared = manifest.lines().filter_map(|line| {
        let value = line.trim().strip_prefix("name")?.trim_start().strip_prefix('=')?;
        value.split(['"', '\'']).nth(1).map(String::from)
    });
    let folders =
        [files::names_in(&root.join("problems"))?, files::names_in(&root.join("src/bin"))?]
            .concat();
    // Cargo takes - and _ for the same, and some file systems ignore case.
    let plain = |name: &str| name.trim_end_matches(".rs").to_lowercase().replace('-', "_");
    match declared.chain(folders).find(|taken| plain(taken) == plain(name)) {
        Some(taken) => Err(format!("the name {name} is taken: this workspace already has {taken}")),
        None => Ok(()),
    }
}

/// New folders, which are removed again unless the list is cleared.
struct Made(Vec<PathBuf>);

impl Made {
    fn folder(&mut self, path: &Path) -> Result<(), String> {
        fs::create_dir(path).map_err(failed("create", path))?;
        self.0.push(path.into());
        Ok(())
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for folder in &self.0 {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
