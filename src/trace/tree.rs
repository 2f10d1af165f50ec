//! A search as it is recorded: its events as a tree, and their counts at each depth.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    Step,
    /// A step that took no further step and found no solution.
    DeadEnd,
    Pruned,
    Solution,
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
    pub(super) depth: usize,
    /// Whether the current step has done nothing but prune.
    is_dead_end: bool,
    /// The position of the last step entered, if it was kept.
    last_step: Option<usize>,
}

impl<Label> Default for Recorder<Label> {
    fn default() -> Self {
        let tree = SearchTree { events: Vec::new(), rows: Vec::new() };
        Recorder { tree, depth: 0, is_dead_end: false, last_step: None }
    }
}

impl<Label> Recorder<Label> {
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

/// The form in which the counts travel from a solution to `cargo judge`.
impl SearchTree<()> {
    pub fn counts_to_text(&self) -> String {
        let mut text = String::new();
        for Counts { calls, dead_ends, pruned, solutions } in &self.rows {
            text += &format!("{calls} {dead_ends} {pruned} {solutions}\n");
        }
        text
    }

    pub fn from_counts(text: &str) -> Option<Self> {
        let row = |line: &str| {
            let numbers: Option<Vec<u64>> = line.split(' ').map(|word| word.parse().ok()).collect();
            let [calls, dead_ends, pruned, solutions] = numbers?[..] else { return None };
            Some(Counts { calls, dead_ends, pruned, solutions })
        };
        Some(SearchTree { events: Vec::new(), rows: text.lines().map(row).collect::<Option<_>>()? })
    }
}
