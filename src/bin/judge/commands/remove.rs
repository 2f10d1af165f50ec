//! `judge remove`.

use super::context::{sync_manifest, CommandContext};
use crate::error::{Result, Status, UsageError};
use crate::report::{self, changes, print};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let is_confirmed = context.args.flag("--yes")?;
    let given = context.names()?;
    let workspace = &context.workspace;
    let mut names = Vec::new();
    for given in given {
        let name = if workspace.has_remains(&given)? {
            given.clone()
        } else {
            workspace.resolve(&given)?
        };
        if is_confirmed && !workspace.is_whole(&given, &name) {
            return Err(UsageError::OnlyGuessed { given, name }.into());
        }
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return Err(UsageError::NoName.into());
    }
    if !is_confirmed {
        report::eprint(&changes::ask_to_remove(&names));
        let mut answer = String::new();
        let _ = std::io::stdin().read_line(&mut answer);
        if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
            return Err(UsageError::NotConfirmed(names.join(", ")).into());
        }
    }
    for name in &names {
        workspace.remove(name)?;
        print(&changes::removed(name))?;
    }
    sync_manifest(workspace, &[])?;
    Ok(Status::Success)
}
