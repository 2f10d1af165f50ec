//! A search as it is recorded: its first events as a tree, and counts of all of them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    Step,
    /// A step that took no further step and found no solution.
    DeadEnd,
    Pruned,
    Solution,
    /// A line that the solution has printed.
    Print,
}

impl EventKind {
    /// Each kind has the word that stands for it in a tree's text.
    const WORDS: [(EventKind, &'static str); 5] = [
        (EventKind::Step, "step"),
        (EventKind::DeadEnd, "dead-end"),
        (EventKind::Pruned, "pruned"),
        (EventKind::Solution, "solution"),
        (EventKind::Print, "print"),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event<Label> {
    /// The number of steps that it happened in.
    pub depth: usize,
    pub kind: EventKind,
    pub label: Label,
}

impl<Label> Event<Label> {
    pub fn is_step(&self) -> bool {
        matches!(self.kind, EventKind::Step | EventKind::DeadEnd)
    }
}

/// What the steps of one depth did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub calls: u64,
    pub dead_ends: u64,
    pub pruned: u64,
    pub solutions: u64,
}

impl std::ops::Add for Counts {
    type Output = Counts;

    fn add(self, other: Counts) -> Counts {
        Counts {
            calls: self.calls + other.calls,
            dead_ends: self.dead_ends + other.dead_ends,
            pruned: self.pruned + other.pruned,
            solutions: self.solutions + other.solutions,
        }
    }
}

/// Steps from this depth on share one row of counts, which bounds the memory.
pub const MAX_ROW: usize = 100;

#[derive(Debug, PartialEq)]
pub struct SearchTree<Label> {
    /// Events are in the order of the search, so a step comes before all that happens in it.
    pub events: Vec<Event<Label>>,
    pub rows: Vec<Counts>,
}

impl<Label> SearchTree<Label> {
    pub fn total(&self) -> Counts {
        self.rows.iter().fold(Counts::default(), |total, &row| total + row)
    }

    /// The positions of the events that happen in this step itself.
    pub fn children(&self, step: usize) -> impl Iterator<Item = usize> + '_ {
        let depth = self.events[step].depth;
        let below =
            (step + 1..self.events.len()).take_while(move |&i| self.events[i].depth > depth);
        below.filter(move |&i| self.events[i].depth == depth + 1)
    }
}

pub struct Recorder<Label> {
    pub tree: SearchTree<Label>,
    max_events: usize,
    pub(super) depth: usize,
    /// Whether the current step has done nothing but prune.
    is_dead_end: bool,
    /// The position of the last step entered, if it was kept.
    last_step: Option<usize>,
}

impl<Label> Recorder<Label> {
    /// Keeps the first `max_events`, and counts all.
    pub fn new(max_events: usize) -> Self {
        let tree = SearchTree { events: Vec::new(), rows: Vec::new() };
        Recorder { tree, max_events, depth: 0, is_dead_end: false, last_step: None }
    }

    pub fn has_capacity(&self) -> bool {
        self.tree.events.len() < self.max_events
    }

    /// Notes an event, which is kept if it has a label. A step must later be left.
    pub fn note(&mut self, kind: EventKind, label: Option<Label>) {
        let position = label.is_some().then_some(self.tree.events.len());
        self.tree.events.extend(label.map(|label| Event { depth: self.depth, kind, label }));
        match kind {
            EventKind::Step | EventKind::DeadEnd => {
                self.depth += 1;
                self.row().calls += 1;
                self.is_dead_end = true;
                self.last_step = position;
            }
            EventKind::Print => {}
            EventKind::Pruned => self.row().pruned += 1,
            EventKind::Solution => {
                self.row().solutions += 1;
                self.is_dead_end = false;
            }
        }
    }

    pub fn leave(&mut self) {
        if self.is_dead_end {
            self.row().dead_ends += 1;
            if let Some(step) = self.last_step {
                self.tree.events[step].kind = EventKind::DeadEnd;
            }
        }
        self.is_dead_end = false;
        self.depth = self.depth.saturating_sub(1);
    }

    /// The counts of the current step's depth.
    fn row(&mut self) -> &mut Counts {
        let row = self.depth.saturating_sub(1).min(MAX_ROW);
        if self.tree.rows.len() <= row {
            self.tree.rows.resize(row + 1, Counts::default());
        }
        &mut self.tree.rows[row]
    }
}

/// The form in which a tree travels from a solution to `cargo judge`. Labels hold no line break.
impl SearchTree<String> {
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for Counts { calls, dead_ends, pruned, solutions } in &self.rows {
            text += &format!("{calls} {dead_ends} {pruned} {solutions}\n");
        }
        text += "events\n";
        for Event { depth, kind, label } in &self.events {
            let (_, word) = EventKind::WORDS[*kind as usize];
            text += &format!("{depth} {word} {label}\n");
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let row = |line: &str| {
            let numbers: Option<Vec<u64>> = line.split(' ').map(|word| word.parse().ok()).collect();
            let [calls, dead_ends, pruned, solutions] = numbers?[..] else { return None };
            Some(Counts { calls, dead_ends, pruned, solutions })
        };
        let event = |line: &str| {
            let (depth, rest) = line.split_once(' ')?;
            let (name, label) = rest.split_once(' ')?;
            let (kind, _) = EventKind::WORDS.into_iter().find(|(_, word)| *word == name)?;
            Some(Event { depth: depth.parse().ok()?, kind, label: label.into() })
        };
        let (rows, events) = text.split_once("events\n")?;
        Some(SearchTree {
            rows: rows.lines().map(row).collect::<Option<_>>()?,
            events: events.lines().map(event).collect::<Option<_>>()?,
        })
    }
}
