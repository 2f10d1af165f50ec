//! `judge remove`.

use super::Line;
use crate::error::{Misuse, Result, Status};
use crate::report::{self, changes, say};

pub fn run(mut line: Line) -> Result<Status> {
    let is_confirmed = line.args.flag("--yes")?;
    let name = line.name()?;
    line.args.finish()?;
    let name = line.workspace.existing(&name)?;
    if !is_confirmed {
        report::complain(&changes::ask_to_remove(&name));
        let mut answer = String::new();
        let _ = std::io::stdin().read_line(&mut answer);
        if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
            return Err(Misuse::NotConfirmed(name).into());
        }
    }
    line.workspace.remove(&name)?;
    say(&changes::removed(&name))?;
    Ok(Status::Fine)
}
