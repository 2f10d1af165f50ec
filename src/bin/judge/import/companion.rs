//! The message of the Competitive Companion browser extension (`jmerle/competitive-companion`).

use super::naming;
use crate::json::Object;
use crate::judges;
use crate::workspace::Setting;
use crate::workspace::{Description, Limits, NamedFiles, Sample};
use practice::leetcode::Value;

pub struct Received {
    /// The name is valid, but may be taken.
    pub name: String,
    /// Whether the name comes from the link, so that no other problem would get it.
    pub is_name_unique: bool,
    pub description: Description,
    /// The number of problems in its contest.
    pub batch_size: usize,
    pub files: Option<NamedFiles>,
}

pub fn read(message: &str, solution: Option<&str>) -> Option<Received> {
    let json = Value::from_json(message)?;
    let title = json.text("name")?;
    let link = json.text("url").filter(|link| super::is_plain_link(link));
    let judge = link.and_then(judges::by_link).filter(|&judge| *judge != judges::LEETCODE);
    // The group is `JUDGE - CATEGORY`.
    let site = json.text("group").and_then(|group| group.split(" - ").next());
    let site = site
        .filter(|site| !site.trim().is_empty() && judges::by_name(site) != Some(&judges::LEETCODE));
    let judge_name = judge.map(|judge| judge.name).or(site).unwrap_or(judges::UNKNOWN.name);

    let mut description = super::blank(judge_name, solution);
    description.title = Some(title.into());
    description.link = link.map(String::from);
    let seconds = json.word("timeLimit").map(|milliseconds: f64| milliseconds / 1000.0);
    description.limits = Limits::stated(seconds, json.word("memoryLimit"));
    if json.word("interactive") == Some(true) {
        description.settings.push(Setting::Interactive);
    }
    for test in json.list("tests")? {
        let [input, output] =
            [test.text("input")?, test.text("output")?].map(|text| text.replace("\r\n", "\n"));
        description.samples.push(Sample::new(input, Some(output)));
    }

    let files = if description.settings.is_empty() { named_files(&json) } else { None };
    description.settings.extend(files.clone().map(Setting::Files));

    let by_judge = judge.zip(link).and_then(|(judge, link)| naming::by_judge(judge, link, title));
    let by_title = || naming::by_title(site.unwrap_or_default(), link.unwrap_or_default(), title);
    Some(Received {
        is_name_unique: by_judge.is_some(),
        name: by_judge.unwrap_or_else(by_title),
        description,
        batch_size: json.field("batch").and_then(|batch| batch.word("size")).unwrap_or(1),
        files,
    })
}

/// The files that take the place of the standard streams. A pattern for a file to download is none.
fn named_files(json: &Value) -> Option<NamedFiles> {
    let name = |side| {
        let side = json.field(side)?;
        match side.text("type")? {
            "file" => side.text("fileName"),
            "stdin" | "stdout" => Some(""),
            _ => None,
        }
    };
    NamedFiles::new(name("input")?, name("output").unwrap_or_default())
}
