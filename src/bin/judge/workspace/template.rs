//! The files of a new problem.

use super::{Description, Driver};

/// The solution that a stdin problem starts with.
pub const STARTER: &str = include_str!("stdin_solution.txt");

const LINK: &str = "- **Link:**";

/// File names and contents.
pub fn files(name: &str, description: &Description) -> [(&'static str, String); 3] {
    let Description { judge, limits, settings, .. } = description;
    let mut calls = format!(".limits({:?}, {})", limits.seconds, limits.megabytes);
    for setting in settings {
        calls += &format!(".{setting}");
    }
    let main = match &description.driver {
        Some(driver) => leetcode_main(driver).replace("$SETTINGS", &calls),
        // The judge's name goes in last, as it may hold anything.
        None => include_str!("stdin_main.txt")
            .replace("$SETTINGS", &calls)
            .replace("$JUDGE", &literal(judge)),
    };
    let files = [
        ("solution.rs", description.solution.clone()),
        ("main.rs", main),
        ("README.md", notes(name, description)),
    ];
    files.map(|(file, text)| (file, text.replace("\r\n", "\n")))
}

fn leetcode_main(Driver { site, class, imports, body }: &Driver) -> String {
    let site = match site.join(", ").as_str() {
        "" => String::new(),
        names => format!("    practice::site!({names});\n\n"),
    };
    let body: Vec<_> = body.iter().map(|line| format!("            {line}")).collect();
    include_str!("leetcode_main.txt")
        .replace("$SITE", &site)
        .replace("$CLASS", class)
        .replace("$IMPORTS", imports)
        .replace("$BODY", &body.join("\n"))
}

/// A Rust string that holds `text`, but for the characters that do not show.
fn literal(text: &str) -> String {
    let shows = |c: &char| !c.escape_debug().to_string().starts_with("\\u");
    format!("{:?}", text.replace(char::is_control, " ").chars().filter(shows).collect::<String>())
}

fn notes(name: &str, Description { title, link, .. }: &Description) -> String {
    let mut heading = String::new();
    for character in title.as_deref().unwrap_or(name).replace(char::is_control, " ").chars() {
        if "\\`*[]<>&".contains(character) {
            heading.push('\\');
        }
        heading.push(character);
    }
    let link = link.as_ref().map_or(String::new(), |link| format!(" <{link}>"));
    format!("# {heading}\n\n{LINK}{link}\n- **Task:**\n- **Limits:**\n- **Idea:**\n- **Cost:**\n")
}

pub fn link_in(notes: &str) -> Option<String> {
    let line = notes.lines().find_map(|line| line.strip_prefix(LINK))?;
    Some(line.split_once('<')?.1.split_once('>')?.0.into())
}
