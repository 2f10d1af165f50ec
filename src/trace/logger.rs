//! Writes the [log](super::log) of calls, within bounds on time and memory.

use super::debug::canonical;
use super::log::{Entry, NoteKind, Reading};
use std::collections::HashMap;
use std::fmt::{self, Debug, Write as _};
use std::io::Write;

/// A longer text is not logged. That also ends the text of a value with a cycle.
const MAX_TEXT: usize = 50_000;
/// A mutable value that has grown by more is no longer read. It is a list of results or a memo.
const MAX_GROWTH: usize = 2000;
/// The log is full once so many bytes of text have been made. That takes under half a second.
const MAX_BYTES: usize = 30 << 20;
/// So many first steps of the wanted levels are logged even then, as they are drawn.
pub const MAX_DRAWN: usize = 200;
/// A note counts as so many bytes more than its text.
const BYTES_A_NOTE: usize = 100;

/// How much of a search is logged.
#[derive(Clone, Copy)]
pub struct Detail {
    /// The number of levels of steps that are drawn.
    pub levels: usize,
    /// The number of first steps to log.
    pub calls: usize,
}

/// What a call may do with a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Owned,
    Shared,
    Mutable,
}

pub struct Value<'v> {
    pub name: &'static str,
    pub access: Access,
    /// Its address and size.
    pub place: (usize, usize),
    pub type_name: &'static str,
    pub debug: Option<&'v dyn Debug>,
}

/// Shows each variable of a call to the function that it is given.
pub type Values<'v> = &'v dyn Fn(&mut dyn FnMut(Value));

struct Variable {
    name: &'static str,
    is_mutable: bool,
    first_length: Option<usize>,
    is_too_long: bool,
}

/// A variable as an open call has it.
struct Held {
    reading: Reading,
    place: (usize, usize),
    /// Whether nothing can change it while the call lasts.
    is_frozen: bool,
}

pub struct Logger<W> {
    file: W,
    detail: Detail,
    variables: Vec<Variable>,
    texts: HashMap<String, usize>,
    /// The variables of each open step that is logged.
    open: Vec<Vec<Held>>,
    /// The number of open steps within those that are not logged.
    skipped: usize,
    calls: usize,
    drawn: usize,
    bytes: usize,
    is_full: bool,
}

impl<W: Write> Logger<W> {
    pub fn new(file: W, detail: Detail) -> Self {
        let (variables, texts, open, skipped, calls, drawn, bytes, is_full) = Default::default();
        Logger { file, detail, variables, texts, open, skipped, calls, drawn, bytes, is_full }
    }

    /// Whether what happens now is logged.
    pub fn is_listening(&self) -> bool {
        let has_room = !self.is_full || self.drawn < MAX_DRAWN;
        self.skipped == 0 && has_room && self.bytes <= 2 * MAX_BYTES
    }

    /// Starts a call, for which [`leave`](Self::leave) must follow.
    pub fn enter(&mut self, function: &str, values: Values) {
        if self.admits_step() {
            let held = self.read_all(values);
            let readings = held.iter().map(|held| held.reading).collect();
            self.start(Entry::Call(function, readings), held);
        }
    }

    /// Does the same for a step that a mark has named.
    pub fn enter_step(&mut self, label: &str) {
        if self.admits_step() {
            self.bytes += label.len();
            self.start(Entry::Step(&one_line(label)), Vec::new());
        }
    }

    pub fn note(&mut self, kind: NoteKind, text: &str) {
        self.check_room();
        if self.is_listening() && !self.open.is_empty() {
            self.bytes += BYTES_A_NOTE + text.len();
            self.write(Entry::Note(kind, &one_line(text)), false);
        }
    }

    /// A call that panics has no values.
    pub fn leave(&mut self, values: Option<Values>) {
        if self.skipped > 0 {
            self.skipped -= 1;
            return;
        }
        let entry = match values {
            None => Entry::Panic,
            Some(_) if self.bytes > 2 * MAX_BYTES => Entry::Return(Vec::new()),
            Some(values) => {
                Entry::Return(self.read_all(values).iter().map(|held| held.reading).collect())
            }
        };
        self.open.pop();
        self.write(entry, self.calls <= MAX_DRAWN || self.is_full || self.open.is_empty());
    }

    fn check_room(&mut self) {
        if !self.is_full && self.bytes > MAX_BYTES {
            self.fill();
        }
    }

    fn fill(&mut self) {
        self.is_full = true;
        self.write(Entry::Full, true);
    }

    /// Counts a new step, and tells whether it is logged.
    fn admits_step(&mut self) -> bool {
        self.check_room();
        if !self.is_full && self.calls == self.detail.calls {
            self.fill();
        }
        let is_drawn =
            self.skipped == 0 && self.open.len() < self.detail.levels && self.drawn < MAX_DRAWN;
        if self.is_full && !is_drawn {
            self.skipped += 1;
            return false;
        }
        self.calls += 1;
        self.drawn += usize::from(is_drawn);
        true
    }

    fn start(&mut self, entry: Entry, held: Vec<Held>) {
        // The process may be killed at any moment.
        self.write(entry, self.calls <= MAX_DRAWN || self.is_full || self.calls.is_power_of_two());
        self.open.push(held);
    }

    fn read_all(&mut self, values: Values) -> Vec<Held> {
        let mut all = Vec::new();
        values(&mut |value| all.push(self.read(value)));
        all
    }

    fn read(&mut self, value: Value) -> Held {
        let variable = self.variable_of(&value);
        let mut of_caller = self.open.last().into_iter().flatten();
        let outer = of_caller.find(|held| held.reading.variable == variable);
        let has_moved = outer.is_some_and(|outer| outer.place != value.place);
        let place = value.place;
        // The problem's input is mostly passed down by reference, and may be long.
        if let Some(outer) = outer.filter(|outer| outer.is_frozen && !has_moved) {
            return Held {
                reading: Reading { has_moved, ..outer.reading },
                place,
                is_frozen: true,
            };
        }
        let text = value.debug.and_then(|debug| self.text_of(variable, debug));
        let has_cell = text.as_ref().is_some_and(|text| text.contains("Cell { "));
        let is_frozen = value.access == Access::Shared && !has_cell;
        let text = text.map(|text| self.number_of(text));
        Held { reading: Reading { variable, text, has_moved }, place, is_frozen }
    }

    fn variable_of(&mut self, value: &Value) -> usize {
        let (name, is_mutable) = (value.name, value.access == Access::Mutable);
        let is_it = |known: &Variable| known.name == name && known.is_mutable == is_mutable;
        if let Some(known) = self.variables.iter().position(is_it) {
            return known;
        }
        let innermost = value.type_name.split([']', '>', ';']).next().unwrap_or_default();
        let is_bytes = innermost.ends_with("[u8") || innermost.ends_with("Vec<u8");
        self.write(Entry::Variable { name, is_mutable, is_bytes }, false);
        self.variables.push(Variable { name, is_mutable, first_length: None, is_too_long: false });
        self.variables.len() - 1
    }

    fn text_of(&mut self, variable: usize, debug: &dyn Debug) -> Option<String> {
        let variable = &mut self.variables[variable];
        if variable.is_too_long {
            return None;
        }
        let mut text = Bounded(String::new());
        let is_whole = write!(text, "{debug:?}").is_ok();
        let length = text.0.len();
        self.bytes += length;
        let has_grown = length > *variable.first_length.get_or_insert(length) + MAX_GROWTH;
        variable.is_too_long = variable.is_mutable && (has_grown || !is_whole);
        (is_whole && !variable.is_too_long).then_some(text.0)
    }

    fn number_of(&mut self, mut text: String) -> usize {
        /// Sorting a set's text takes about so many times as long as making it.
        const SORTING: usize = 10;
        if text.contains('{') {
            self.bytes += SORTING * text.len();
            text = canonical(&text);
        }
        if let Some(&number) = self.texts.get(&text) {
            return number;
        }
        self.write(Entry::Text(&one_line(&text)), false);
        self.texts.insert(text, self.texts.len());
        self.texts.len() - 1
    }

    /// A log that cannot be written is only shorter.
    fn write(&mut self, entry: Entry, is_urgent: bool) {
        let _ = writeln!(self.file, "{}", entry.to_line());
        if is_urgent {
            let _ = self.file.flush();
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ")
}

struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > MAX_TEXT {
            return Err(fmt::Error);
        }
        self.0 += text;
        Ok(())
    }
}
