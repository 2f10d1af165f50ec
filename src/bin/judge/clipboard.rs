//! The clipboard, through whichever program the system has for it.

use crate::error::{Result, UsageError};
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// They belong to macOS, Wayland, X11 and Windows. The last also serves Linux under Windows.
const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    // It would guess the type from the text, and a browser pastes no `text/x-c`.
    &["wl-copy", "--type", "text/plain"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy(text: &str) -> Result {
    let mut failed = None;
    for command in PROGRAMS {
        match run(command, text) {
            Ok(true) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            _ => failed = Some(command[0]),
        }
    }
    Err(UsageError::NoClipboard { failed }.into())
}

/// Whether the program took the text.
fn run(command: &[&str], text: &str) -> io::Result<bool> {
    let bytes = match command[0] {
        // It would read any other encoding as the console's code page.
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let mut program = Command::new(command[0]);
    // `pbcopy` takes its encoding from the locale.
    program.args(&command[1..]).env("LC_ALL", "en_US.UTF-8");
    // Some stay in the background to serve the text, and would hold our streams open.
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let written = child.stdin.take().expect("it is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}
