//! The files of a new problem.

use super::signature::{Parameter, Signature};
use crate::problem::Limits;

/// File names and contents. `name` and every part of `signature` have been checked to be plain.
pub fn files(
    name: &str,
    signature: Option<&Signature>,
    limits: Limits,
) -> [(&'static str, String); 3] {
    let (solution, main) = signature.map_or_else(|| stdin(name), leetcode);
    let main = main.replace("$LIMITS", &format!("{:?}, {}", limits.seconds, limits.megabytes));
    let readme =
        format!("# {name}\n\n- **Link:**\n- **Task:**\n- **Limits:**\n- **Idea:**\n- **Cost:**\n");
    [("solution.rs", solution), ("main.rs", main), ("README.md", readme)]
}

fn stdin(name: &str) -> (String, String) {
    let judges = [
        ("boj", "Baekjoon"),
        ("cses", "CSES"),
        ("cf", "Codeforces"),
        ("abc", "AtCoder"),
        ("arc", "AtCoder"),
    ];
    let prefix = name
        .trim_end_matches(|c: char| !c.is_ascii_digit())
        .split(|c: char| !c.is_ascii_lowercase())
        .next();
    let judge =
        judges.iter().find(|(short, _)| Some(*short) == prefix).map_or("stdin", |(_, judge)| judge);
    (
        include_str!("stdin_solution.txt").into(),
        include_str!("stdin_main.txt").replace("$JUDGE", judge),
    )
}

fn leetcode(Signature { name, parameters, returned }: &Signature) -> (String, String) {
    let list = |each: &dyn Fn(&Parameter) -> String, separator| {
        parameters.iter().map(each).collect::<Vec<_>>().join(separator)
    };
    let borrow = |parameter: &Parameter| if parameter.is_mutable_borrow { "&mut " } else { "" };
    let declared = list(
        &|parameter| format!("{}: {}{}", parameter.name, borrow(parameter), parameter.owned_type),
        ", ",
    );
    let arrow = returned.as_ref().map_or(String::new(), |returned| format!(" -> {returned}"));
    let shown = list(&|parameter| format!("{0} = {{{0}:?}}", parameter.name), ", ");
    let solution = format!("impl Solution {{\n    pub fn {name}({declared}){arrow} {{\n        todo!(\"{shown}\")\n    }}\n}}\n");

    // Numbered, so that an argument called `output` cannot hide ours.
    let variable = |parameter: &Parameter| {
        format!(
            "argument_{}",
            1 + parameters.iter().take_while(|other| other.name != parameter.name).count()
        )
    };
    let read = |parameter: &Parameter| {
        let mutable = if parameter.is_mutable_borrow { "mut " } else { "" };
        format!(
            "    let {mutable}{}: {} = arguments.read(\"{}\")?;\n",
            variable(parameter),
            parameter.owned_type,
            parameter.name
        )
    };
    let call = format!(
        "solution::Solution::{name}({})",
        list(&|parameter| format!("{}{}", borrow(parameter), variable(parameter)), ", ")
    );
    let changed = parameters
        .iter()
        .find(|parameter| parameter.is_mutable_borrow)
        .filter(|_| returned.is_none());
    let (call, result, result_type) = match changed {
        Some(changed) => (call, variable(changed), &changed.owned_type[..]),
        None => (
            format!("let result = {call}"),
            "result".into(),
            returned.as_deref().unwrap_or_default(),
        ),
    };
    let has_floats = result_type.contains("f32") || result_type.contains("f64");
    let main = include_str!("leetcode_main.txt")
        .replace("$TOLERANCE", if has_floats { ".tolerance(1e-5)" } else { "" })
        .replace("$MUT", if parameters.is_empty() { "" } else { "mut " })
        .replace("$READ", &list(&read, ""))
        .replace("$CALL", &call)
        .replace("$RESULT", &result);
    (solution, main)
}
