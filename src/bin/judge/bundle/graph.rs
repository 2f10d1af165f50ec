//! Which part uses which, in the compiler's own words.

use super::annotate::{read_owner, target, Target, Zone, ZONES};
use super::parts::{PartId, Parts};
use super::unnamed::Unnamed;
use crate::files::hash;

pub struct Graph {
    /// Each part has a list of what it uses.
    pub uses: Vec<Vec<(Zone, Target)>>,
    /// The parts that count just by being there, such as a global allocator.
    pub linked: Vec<PartId>,
    /// The `cfg` options under which the compiler saw the library.
    pub options: Vec<String>,
}

impl Graph {
    /// A hash of all that a kept graph rests on, besides the library's text: how its parts are
    /// numbered, and the code that makes a graph. So two builds of this tool can share one.
    pub fn version(parts: &Parts) -> u64 {
        let numbering: Vec<_> =
            parts.all.iter().map(|part| (part.module, part.item.keyword)).collect();
        let code = [
            include_str!("graph.rs"),
            include_str!("annotate.rs"),
            include_str!("mentions.rs"),
            include_str!("unnamed.rs"),
        ];
        hash((numbering, code))
    }

    /// Reads the `warnings` about `annotated`, whose file the compiler calls `file`.
    pub fn new(parts: &Parts, annotated: &str, file: &str, warnings: &str, options: &str) -> Graph {
        let mut owner = None;
        let mut owners = Vec::new();
        for line in annotated.split('\n') {
            owner = read_owner(line).or(owner);
            owners.push(owner);
        }
        let includes: Vec<_> = (0..parts.all.len())
            .filter(|&id| parts.source(id).text(parts.all[id].item.keyword) == "include")
            .map(|id| (id, Zone::Anywhere))
            .collect();
        let mut uses = vec![Vec::new(); parts.all.len()];
        for warning in warnings.lines() {
            let Some(target) = target(parts, warning) else { continue };
            let line =
                warning.strip_prefix(file).and_then(|rest| rest.split(':').nth(1)?.parse().ok());
            let users = line.map_or(&includes[..], |line: usize| owners[line - 1].as_slice());
            for &(user, zone) in users {
                uses[user].push((zone, target));
            }
        }
        let Unnamed { hidden_impls, linked } = Unnamed::find(parts, &uses);
        for (uses, targets) in uses.iter_mut().zip(hidden_impls) {
            uses.extend(targets.into_iter().map(|target| (Zone::Hidden, target)));
            uses.sort_unstable();
            uses.dedup();
        }
        Graph { uses, linked, options: options.lines().map(String::from).collect() }
    }

    /// The form in which a graph is cached: the options, the linked parts, and then a line for each part.
    pub fn to_text(&self) -> String {
        let mut text = self.options.join(" ") + "\n";
        text.extend(self.linked.iter().map(|part| format!("{part} ")));
        text += "\n";
        for uses in &self.uses {
            for &(zone, target) in uses {
                text += &match target {
                    Target::Part(part) => format!("{}p{part} ", zone as usize),
                    Target::Generated(module) => format!("{}g{module} ", zone as usize),
                };
            }
            text += "\n";
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Graph> {
        let read_use = |word: &str| {
            let zone = *ZONES.get(word.get(..1)?.parse::<usize>().ok()?)?;
            let number = word.get(2..)?.parse().ok()?;
            Some((
                zone,
                if &word[1..2] == "p" { Target::Part(number) } else { Target::Generated(number) },
            ))
        };
        let mut lines = text.lines();
        let options = lines.next()?.split(' ').map(String::from).collect();
        let linked = lines.next()?.split_whitespace().map(|part| part.parse().ok());
        let linked = linked.collect::<Option<_>>()?;
        let uses = lines.map(|line| line.split_ascii_whitespace().map(read_use).collect());
        Some(Graph { uses: uses.collect::<Option<_>>()?, linked, options })
    }
}
