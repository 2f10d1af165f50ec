//! What the course's pages say. They are Markdown, and the only list of steps, tasks and hints.

/// A section of the course's page that lists exercises.
#[derive(Debug, PartialEq)]
pub struct Step {
    pub title: String,
    /// The text above the list.
    pub idea: String,
    pub exercises: Vec<Listed>,
}

impl Step {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.exercises.iter().position(|exercise| exercise.name == name)
    }
}

/// A line such as `9. [lc22](lc22) Generate Parentheses`.
#[derive(Debug, PartialEq)]
pub struct Listed {
    pub name: String,
    pub title: String,
}

/// An exercise's own page.
#[derive(Debug, PartialEq)]
pub struct Task {
    pub heading: String,
    /// All that stands between the heading and the hints.
    pub text: String,
    pub hints: Vec<String>,
}

pub fn steps(page: &str, is_exercise: impl Fn(&str) -> bool) -> Vec<Step> {
    let mut steps = Vec::new();
    for section in page.split("\n## ").skip(1) {
        let mut lines = section.lines();
        let heading = lines.next().unwrap_or_default();
        let title = after_number(heading).unwrap_or(heading).to_string();
        let mut step = Step { title, idea: String::new(), exercises: Vec::new() };
        for line in lines {
            match listed(line) {
                Some(exercise) if is_exercise(&exercise.name) => step.exercises.push(exercise),
                None if step.exercises.is_empty() => step.idea += &format!("{line}\n"),
                _ => {}
            }
        }
        if !step.exercises.is_empty() {
            steps.push(step);
        }
    }
    steps
}

fn listed(line: &str) -> Option<Listed> {
    let (_, link) = after_number(line)?.split_once("](")?;
    let (name, title) = link.split_once(')')?;
    let is_folder = !name.contains(['/', '\\', '.']);
    is_folder.then(|| Listed { name: name.into(), title: title.trim().into() })
}

fn after_number(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(". ")?;
    number.parse::<u32>().is_ok().then_some(rest)
}

impl Task {
    pub fn read(page: &str) -> Task {
        let (heading, rest) = page.split_once('\n').unwrap_or((page, ""));
        let (text, folded) = rest.split_once("\n## Hints").unwrap_or((rest, ""));
        let mut hints = Vec::new();
        for piece in folded.split("</summary>").skip(1) {
            let hint = piece.split("</details>").next().unwrap_or(piece);
            hints.push(hint.trim().to_string());
        }
        Task { heading: heading.into(), text: text.trim().into(), hints }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_a_section_with_a_list_of_exercises() {
        let page = "# Course\n## 1. First\r\nIdea.\r\n1. [a](a) One\r\n2. [b](b) Gone\r\nMore.\n\
            ## About\nSee [a](a).\n1. [c](../c) Elsewhere\n";
        let exercises = vec![Listed { name: "a".into(), title: "One".into() }];
        let step = Step { title: "First".into(), idea: "Idea.\n".into(), exercises };
        assert_eq!(steps(page, |name| name != "b"), [step]);
    }

    #[test]
    fn a_task_ends_where_its_hints_begin() {
        let hint = |text| format!("<details>\n<summary>Hint</summary>\n\n{text}\n\n</details>\n");
        let task = Task::read(&format!("# A\n\nDo.\n\n## Hints\n\n{}{}", hint("x"), hint("y")));
        assert_eq!((task.text.as_str(), task.hints), ("Do.", vec!["x".into(), "y".into()]));
        assert!(Task::read("# A\nDo.").hints.is_empty());
    }
}
