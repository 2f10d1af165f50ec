//! A value of any type in the site's notation, which is JSON without objects.

use super::{Arguments, Notation};
use crate::scan::{Error, Scanner};

/// Reading recurses, so it must stop somewhere.
const MAX_DEPTH: usize = 100;

/// A result of any type, for comparing answers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A number, `true`, `false` or `null`, as written.
    Word(String),
    Text(String),
    List(Vec<Value>),
}

/// Which spellings are values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    /// Any word is one, such as the `_` that stands for an element which does not matter.
    Loose,
    /// A word must be a number, `true`, `false` or `null`.
    Strict,
    /// Words are strict, and an object is read as a list of `[key, value]` pairs.
    Json,
}

impl Value {
    /// The one value that `text` holds, after an optional `Output:` and before any `Explanation:`.
    pub fn from_text(text: &[u8]) -> Result<Value, Error> {
        let mut input = Scanner::new(text);
        let mut arguments = Arguments::new(&mut input);
        arguments.skip_output_label()?;
        let value = Value::parse(&mut arguments)?;
        if !arguments.at_end()? {
            return Err(arguments.unexpected("nothing after the value"));
        }
        Ok(value)
    }

    /// Reads a JSON document. Each object becomes a list of `[key, value]` pairs.
    #[doc(hidden)]
    pub fn from_json(text: &str) -> Option<Value> {
        let mut no_more = Scanner::new(std::io::empty());
        let mut arguments = Arguments::new(&mut no_more);
        // The text does not pass through the scanner, whose lines have a limit.
        arguments.line = text.into();
        let value = Value::read(&mut arguments, Dialect::Json, 0).ok()?;
        arguments.peek().ok()?.is_none().then_some(value)
    }

    pub(super) fn read(
        arguments: &mut Arguments,
        dialect: Dialect,
        depth: usize,
    ) -> Result<Value, Error> {
        let inner = |arguments: &mut Arguments| Value::read(arguments, dialect, depth + 1);
        let member = |arguments: &mut Arguments| {
            let key = Value::Text(arguments.quoted("a key in quotes")?);
            arguments.expect(":", "a colon")?;
            Ok(Value::List(vec![key, inner(arguments)?]))
        };
        let word = |word: &str| {
            let is_strict =
                word.parse::<f64>().is_ok() || matches!(word, "true" | "false" | "null");
            (is_strict || dialect == Dialect::Loose).then(|| Value::Word(word.into()))
        };
        match arguments.peek()? {
            Some('[' | '{') if depth == MAX_DEPTH => {
                Err(arguments.unexpected(&format!("lists at most {MAX_DEPTH} deep")))
            }
            Some('[') => arguments.list(inner).map(Value::List),
            Some('{') if dialect == Dialect::Json => {
                arguments.sequence(["{", "}"], member).map(Value::List)
            }
            Some('"' | '\'') => <String as Notation>::parse(arguments).map(Value::Text),
            _ => arguments.word("a value", word),
        }
    }
}

impl Notation for Value {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        Value::read(arguments, Dialect::Loose, 0)
    }

    fn to_notation(&self) -> String {
        match self {
            Value::Word(word) => word.clone(),
            Value::Text(text) => text.to_notation(),
            Value::List(values) => values.to_notation(),
        }
    }
}
