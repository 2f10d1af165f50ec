//! The types that LeetCode's notation can spell.

use super::Arguments;
use crate::scan::{Error, Scanner};

/// An integer, a float, `bool`, `char`, `String`, one of the site's [own types](crate::site), or a
/// `Vec` of these.
pub trait Notation: Sized {
    #[doc(hidden)]
    fn parse(arguments: &mut Arguments) -> Result<Self, Error>;

    /// The value as LeetCode prints it: no spaces, and floats with five decimals.
    fn to_notation(&self) -> String;
}

macro_rules! numbers {
    ($format:literal: $($type:ty)*) => {$(
        impl Notation for $type {
            fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
                arguments.word(<$type as crate::scan::Token>::NAME, |word| word.parse().ok())
            }

            fn to_notation(&self) -> String {
                format!($format, self)
            }
        }
    )*};
}
numbers!("{}": i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!("{:.5}": f32 f64);

/// What a method without a result gives.
impl Notation for () {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.word("null", |word| (word == "null").then_some(()))
    }

    fn to_notation(&self) -> String {
        "null".into()
    }
}

impl Notation for bool {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.word("true or false", |word| word.parse().ok())
    }

    fn to_notation(&self) -> String {
        self.to_string()
    }
}

impl Notation for char {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        const EXPECTED: &str = "one character in quotes";
        let text = arguments.quoted(EXPECTED)?;
        text.parse().map_err(|_| arguments.input.error(EXPECTED, text.as_bytes()))
    }

    fn to_notation(&self) -> String {
        self.to_string().to_notation()
    }
}

impl Notation for String {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.quoted("a string in quotes")
    }

    fn to_notation(&self) -> String {
        let mut text = String::with_capacity(self.len() + 2);
        text.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' | '\n' | '\r' | '\t' => text.extend(character.escape_default()),
                '\0'..='\x1f' => text += &format!("\\u{:04x}", u32::from(character)),
                _ => text.push(character),
            }
        }
        text + "\""
    }
}

impl<T: Notation> Notation for Vec<T> {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        arguments.list(T::parse)
    }

    fn to_notation(&self) -> String {
        format!("[{}]", self.iter().map(T::to_notation).collect::<Vec<_>>().join(","))
    }
}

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

    pub(super) fn parse_nested(
        arguments: &mut Arguments,
        is_word: fn(&str) -> bool,
        depth: usize,
    ) -> Result<Value, Error> {
        match arguments.peek()? {
            Some('[') if depth == MAX_DEPTH => {
                Err(arguments.unexpected(&format!("lists at most {MAX_DEPTH} deep")))
            }
            Some('[') => arguments
                .list(|arguments| Value::parse_nested(arguments, is_word, depth + 1))
                .map(Value::List),
            Some('"' | '\'') => <String as Notation>::parse(arguments).map(Value::Text),
            _ => arguments.word("a value", |word| is_word(word).then(|| Value::Word(word.into()))),
        }
    }
}

impl Notation for Value {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        Value::parse_nested(arguments, |_| true, 0)
    }

    fn to_notation(&self) -> String {
        match self {
            Value::Word(word) => word.clone(),
            Value::Text(text) => text.to_notation(),
            Value::List(values) => values.to_notation(),
        }
    }
}
