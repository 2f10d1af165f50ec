//! The compiler that Cargo would use from the current folder.

use crate::error::{failed, Action, Error, Result};
use crate::workspace::{Read, Reads};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The first version that knows edition 2024.
const KNOWS_2024: u32 = 85;

pub struct Rustc {
    pub path: PathBuf,
    pub version: String,
}

impl Rustc {
    pub fn find() -> Result<Rustc> {
        let chosen = ["RUSTC", "CARGO_BUILD_RUSTC"].into_iter().find_map(env::var_os);
        let path = chosen.map(PathBuf::from).or_else(behind_rustup).unwrap_or("rustc".into());
        let mut rustc = Rustc { path, version: String::new() };
        rustc.version = rustc.ask(&["-vV"])?;
        Ok(rustc)
    }

    /// The clippy of the same toolchain, which takes the same arguments. It may not be installed.
    pub fn clippy(&self) -> Rustc {
        let name = format!("clippy-driver{}", env::consts::EXE_SUFFIX);
        Rustc { path: self.path.with_file_name(name), version: self.version.clone() }
    }

    /// What the compiler prints for these arguments.
    pub fn ask(&self, arguments: &[&str]) -> Result<String> {
        let output = Command::new(&self.path).args(arguments).output();
        let output = output.map_err(failed(Action::Run, &self.path))?;
        if !output.status.success() {
            return Err(Error::Compiler(String::from_utf8_lossy(&output.stderr).into()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// The name of the target that it builds for.
    pub fn host(&self) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    /// The flag for an edition, or for the newest before it that this compiler knows.
    pub fn edition(&self, wanted: u16) -> String {
        let newest = if minor_version(&self.version) >= Some(KNOWS_2024) { 2024 } else { 2021 };
        format!("--edition={}", wanted.min(newest))
    }

    /// The command that compiles `file`, which messages name from `base` on.
    pub fn command(
        &self,
        arguments: &[OsString],
        file: &Path,
        base: &Path,
        built: &Path,
    ) -> Command {
        let mut remapping = joined("--remap-path-prefix=", base);
        remapping.push("=");
        let mut command = Command::new(&self.path);
        command.args(arguments).arg(remapping).arg(file).arg("-o").arg(built);
        if !arguments.iter().any(|argument| argument == "--emit=metadata") {
            command.arg("--emit=link");
        }
        // With this, it lists on stdout all that it reads.
        command.arg("--emit=dep-info=-");
        // What Cargo tells this tool about its package must not change a build. No judge has it.
        for (name, _) in env::vars_os() {
            if is_from_cargo(&name.to_string_lossy()) {
                command.env_remove(&name);
            }
        }
        command
    }
}

/// The 75 of `1.75` or of `rustc 1.75.0`.
pub fn minor_version(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

fn is_from_cargo(variable: &str) -> bool {
    let is_about_package =
        ["CARGO_PKG_", "CARGO_MANIFEST_"].map(|start| variable.starts_with(start));
    variable == "CARGO" || is_about_package.contains(&true)
}

/// Runs the compiler, and returns its warnings. All that it has read is added to `reads`.
pub fn run(mut command: Command, reads: &mut Reads) -> Result<String> {
    let Output { status, stdout, stderr } =
        command.output().map_err(failed(Action::Run, command.get_program().as_ref()))?;
    reads.extend(String::from_utf8_lossy(&stdout).lines().filter_map(read_in));
    let messages = String::from_utf8_lossy(&stderr).into_owned();
    match status.code() {
        Some(0) => Ok(messages),
        Some(1) if blames_the_code(&messages) => Err(Error::Compile(messages)),
        _ => Err(Error::Compiler(format!("{messages}{status}"))),
    }
}

/// The list is written for `make`. Each file stands alone on a line, and each variable in a comment.
pub fn read_in(line: &str) -> Option<Read> {
    let Some(setting) = line.strip_prefix("# env-dep:") else {
        return Some(Read::File(line.strip_suffix(':')?.replace("\\ ", " ").into()));
    };
    let name = setting.split('=').next()?;
    // The compiler never has these from our own environment.
    (!is_from_cargo(name)).then(|| Read::Variable(name.into()))
}

pub fn joined(flag: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}

/// An error in the code has a number or a place. A full disk or a missing linker has neither.
fn blames_the_code(messages: &str) -> bool {
    let mut lines = messages.lines().peekable();
    while let Some(line) = lines.next() {
        let has_place_below =
            lines.peek().is_some_and(|next| next.trim_start().starts_with("--> "));
        let is_short_form = line.split_once(": error").is_some_and(|(place, _)| {
            place.ends_with(|c: char| c.is_ascii_digit()) && !place.starts_with(' ')
        });
        if line.starts_with("error[E")
            || line.starts_with("error") && has_place_below
            || is_short_form
        {
            return true;
        }
    }
    false
}

/// Under `cargo`, rustup has already chosen the toolchain. Going round its proxy, as Cargo does,
/// saves 10 ms a call.
fn behind_rustup() -> Option<PathBuf> {
    let name = format!("rustc{}", env::consts::EXE_SUFFIX);
    let on_path =
        env::split_paths(&env::var_os("PATH")?).find(|folder| folder.join(&name).is_file())?;
    let is_proxy = on_path.join(name.replace("rustc", "rustup")).is_file();
    let toolchain = Path::new(&env::var_os("RUSTUP_HOME")?)
        .join("toolchains")
        .join(env::var_os("RUSTUP_TOOLCHAIN")?);
    Some(toolchain.join("bin").join(name)).filter(|rustc| is_proxy && rustc.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_gives_files_and_variables() {
        let list =
            "-: a\\ b.rs\n\na\\ b.rs:\n\n# env-dep:A=x:\n# env-dep:B\n# env-dep:CARGO_PKG_NAME\n";
        let reads: Vec<_> = list.lines().filter_map(read_in).collect();
        let variable = |name: &str| Read::Variable(name.into());
        assert_eq!(reads, [Read::File("a b.rs".into()), variable("A"), variable("B")]);
    }

    #[test]
    fn only_an_error_with_a_place_is_the_codes() {
        assert!(blames_the_code("error: expected `;`\n --> <anon>:1:2\n"));
        assert!(blames_the_code("<anon>:1:2: error: expected `;`\n"));
        assert!(!blames_the_code(
            "warning: unused\n --> <anon>:1:2\nerror: No space left on device\n"
        ));
        assert!(!blames_the_code("error: linking with `cc` failed\n  = note: ld: error: full\n"));
    }
}
