//! `judge remove`.

use super::CommandContext;
use crate::error::{Result, Status, UsageError};
use crate::report::{self, changes, print};

pub fn run(mut context: CommandContext) -> Result<Status> {
    let is_confirmed = context.args.flag("--yes")?;
    let name = context.name()?;
    context.args.finish()?;
    let name = context.workspace.existing(&name)?;
    if !is_confirmed {
        report::eprint(&changes::ask_to_remove(&name));
        let mut answer = String::new();
        let _ = std::io::stdin().read_line(&mut answer);
        if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
            return Err(UsageError::NotConfirmed(name).into());
        }
    }
    context.workspace.remove(&name)?;
    print(&changes::removed(&name))?;
    Ok(Status::Success)
}
