//! An input as a stdin problem has it: tokens, in the order of a layout.

use super::push_number;
use crate::constraints::check::Bindings;
use crate::constraints::input::{Datum, Input, Kind, Schema};
use crate::constraints::layout::{Entry, Field, Layout};
use crate::constraints::rule::Path;
use crate::error::{Expectation, Mismatch};

/// The most consecutive rows that have no token.
const MAX_EMPTY_ROWS: usize = 300_000;

pub fn write(layout: &Layout, cases: &[Input]) -> String {
    let mut text = if layout.has_cases { format!("{}\n", cases.len()) } else { String::new() };
    for case in cases {
        write_items(&layout.lines, case, &mut Vec::new(), &mut text);
    }
    text
}

fn write_items(items: &[Entry], input: &Input, bindings: &mut Bindings, text: &mut String) {
    for item in items {
        match item {
            Entry::Times { path, index, body } => {
                for row in 0..input.part(path, bindings).map_or(0, Datum::measure) {
                    bindings.push((*index, row.into()));
                    write_items(body, input, bindings, text);
                    bindings.pop();
                }
            }
            Entry::Line { forms, choice } => {
                let form = choice.as_ref().and_then(|choice| input.part(choice, bindings));
                let start = text.len();
                for field in &forms[form.map_or(0, Datum::measure) as usize] {
                    match field {
                        Field::Literal(literal) => *text += &format!("{literal} "),
                        Field::Token { path, .. } => {
                            if let Some(token) = input.part(path, bindings) {
                                push_token(token, text);
                            }
                        }
                        Field::List { path, .. } => {
                            for token in input.part(path, bindings).map_or(&[][..], Datum::elements)
                            {
                                push_token(token, text);
                            }
                        }
                    }
                }
                // The last token needs no blank after it.
                if text.len() > start {
                    text.pop();
                }
                text.push('\n');
            }
        }
    }
}

/// Adds a number or a word, and a blank.
fn push_token(datum: &Datum, text: &mut String) {
    if let Datum::Number(number) = datum {
        push_number(*number, text);
    }
    for letter in datum.elements() {
        if let Some(letter) = char::from_u32(letter.measure() as u32) {
            text.push(letter);
        }
    }
    text.push(' ');
}

/// Reads every test case of a file, which must have the layout's lines, and no token more.
pub fn read(layout: &Layout, schema: &Schema, text: &str) -> Result<Vec<Input>, Mismatch> {
    let numbered = (1..).zip(text.lines());
    let tokens = numbered
        .flat_map(|(line, text)| text.split_whitespace().map(move |token| (line, token)))
        .collect();
    let empty = Input { values: vec![Datum::Unset; schema.variables.len()], calls: Vec::new() };
    let mut reader = TokenReader {
        schema,
        tokens,
        next: 0,
        rows_since_token: 0,
        line: None,
        input: empty.clone(),
        bindings: Vec::new(),
    };
    let count = if layout.has_cases {
        reader.token(&schema.variables[0].name, &Path::of(0))?
    } else {
        Datum::Number(1)
    };
    reader.end_line()?;
    let mut cases = Vec::new();
    for _ in 0..count.measure() {
        reader.begin_row()?;
        if layout.has_cases {
            reader.input.values[0] = count.clone();
        }
        reader.items(&layout.lines)?;
        cases.push(std::mem::replace(&mut reader.input, empty.clone()));
    }
    if reader.next < reader.tokens.len() {
        return Err(reader.mismatch(Expectation::End));
    }
    Ok(cases)
}

struct TokenReader<'r> {
    schema: &'r Schema,
    /// Each token has the number of its line.
    tokens: Vec<(usize, &'r str)>,
    next: usize,
    rows_since_token: usize,
    /// The number of the line that is being read, from its first token on.
    line: Option<usize>,
    input: Input,
    bindings: Bindings,
}

impl TokenReader<'_> {
    fn items(&mut self, items: &[Entry]) -> Result<(), Mismatch> {
        for item in items {
            match item {
                Entry::Times { path, index, body } => {
                    self.set(path, Datum::List(Vec::new()));
                    for row in 0..self.count(path)? {
                        self.begin_row()?;
                        self.bindings.push((*index, row));
                        self.items(body)?;
                        self.bindings.pop();
                    }
                }
                Entry::Line { forms, choice } => {
                    let form = forms.iter().position(|form| self.may_be(form)).unwrap_or(0);
                    choice.iter().for_each(|choice| self.set(choice, Datum::Number(form as i64)));
                    forms[form].iter().try_for_each(|field| self.field(field))?;
                    self.end_line()?;
                }
            }
        }
        Ok(())
    }

    /// A row may have no token, so the end of the file alone would not stop a huge count.
    fn begin_row(&mut self) -> Result<(), Mismatch> {
        self.rows_since_token += 1;
        if self.rows_since_token > MAX_EMPTY_ROWS {
            return Err(self.mismatch(Expectation::Count));
        }
        Ok(())
    }

    /// Takes the next token, which must be on the same line as those before it.
    fn advance(&mut self) -> Result<(), Mismatch> {
        let (line, _) = self.tokens[self.next];
        if *self.line.get_or_insert(line) != line {
            return Err(self.mismatch(Expectation::SameLine));
        }
        self.next += 1;
        self.rows_since_token = 0;
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Mismatch> {
        match (self.line.take(), self.tokens.get(self.next)) {
            (Some(line), Some(&(next, _))) if next == line => {
                Err(self.mismatch(Expectation::NewLine))
            }
            _ => Ok(()),
        }
    }

    /// Whether the next tokens have a form's literals, up to its first list.
    fn may_be(&self, form: &[Field]) -> bool {
        let single = form.iter().take_while(|field| !matches!(field, Field::List { .. }));
        single.zip(&self.tokens[self.next..]).all(|(field, (_, token))| match field {
            Field::Literal(literal) => literal == token,
            _ => true,
        })
    }

    fn field(&mut self, field: &Field) -> Result<(), Mismatch> {
        match field {
            Field::Literal(literal) if self.peek() == Some(literal) => self.advance()?,
            Field::Literal(literal) => {
                return Err(self.mismatch(Expectation::Literal(literal.clone())))
            }
            Field::Token { name, path } => {
                let token = self.token(name, path)?;
                self.set(path, token);
            }
            Field::List { name, path } => {
                let element = path.each();
                let tokens = (0..self.count(path)?).map(|_| self.token(name, &element));
                let list = Datum::List(tokens.collect::<Result<_, _>>()?);
                self.set(path, list);
            }
        }
        Ok(())
    }

    fn peek(&self) -> Option<&str> {
        self.tokens.get(self.next).map(|&(_, token)| token)
    }

    fn token(&mut self, name: &str, path: &Path) -> Result<Datum, Mismatch> {
        let datum = match self.schema.kind(path) {
            Some(Kind::Text) => self.peek().map(Datum::of_text),
            _ => self.peek().and_then(|token| token.parse().ok()).map(Datum::Number),
        };
        let datum = datum.ok_or_else(|| self.mismatch(Expectation::Name(name.into())))?;
        self.advance()?;
        Ok(datum)
    }

    fn count(&self, list: &Path) -> Result<i128, Mismatch> {
        let own = self.schema.counts.iter().find(|(path, _)| path == list);
        let count = own.and_then(|(_, count)| self.input.evaluate(count, &self.bindings));
        count.filter(|&count| count >= 0).ok_or_else(|| self.mismatch(Expectation::Count))
    }

    /// Sets a part. The lists on the way to it grow as need be, so that no count can ask for memory.
    fn set(&mut self, path: &Path, datum: Datum) {
        let place: Vec<_> =
            path.steps.iter().filter_map(|step| self.input.index(step, &self.bindings)).collect();
        let mut part = &mut self.input.values[path.variable];
        for index in place {
            if !part.is_set() {
                *part = Datum::List(Vec::new());
            }
            let Datum::List(elements) = part else { return };
            elements.resize(elements.len().max(index + 1), Datum::Unset);
            part = &mut elements[index];
        }
        *part = datum;
    }

    fn mismatch(&self, expected: Expectation) -> Mismatch {
        let found = self.tokens.get(self.next);
        let line = found.or(self.tokens.last()).map_or(1, |(line, _)| *line);
        Mismatch { line, expected, found: found.map(|(_, token)| token.to_string()) }
    }
}
