//! The types that LeetCode's notation can spell.

use super::Arguments;
use crate::scan::{Error, Scanner, Token};

/// An integer, a float, `bool`, `char`, `String`, or a `Vec` of these.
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
                arguments.word(<$type>::NAME, |word| word.parse().ok())
            }

            fn to_notation(&self) -> String {
                format!($format, self)
            }
        }
    )*};
}
numbers!("{}": i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!("{:.5}": f32 f64);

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

/// A result of any type, for comparing answers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A number, `true`, `false` or `null`, as written.
    Word(String),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// The one value that `text` holds, after an optional `Output:`.
    pub fn from_text(text: &[u8]) -> Result<Value, Error> {
        let mut input = Scanner::new(text);
        let mut arguments = Arguments::new(&mut input);
        arguments.skip("Output:")?;
        let value = Value::parse(&mut arguments)?;
        match arguments.peek()? {
            None => Ok(value),
            Some(_) => Err(arguments.unexpected("nothing after the value")),
        }
    }

    fn parse_nested(arguments: &mut Arguments, depth: usize) -> Result<Value, Error> {
        match arguments.peek()? {
            Some('[') if depth == 100 => Err(arguments.unexpected("lists at most 100 deep")),
            Some('[') => arguments
                .list(|arguments| Value::parse_nested(arguments, depth + 1))
                .map(Value::List),
            Some('"' | '\'') => <String as Notation>::parse(arguments).map(Value::Text),
            _ => arguments.word("a value", |word| Some(Value::Word(word.into()))),
        }
    }
}

impl Notation for Value {
    fn parse(arguments: &mut Arguments) -> Result<Self, Error> {
        Value::parse_nested(arguments, 0)
    }

    fn to_notation(&self) -> String {
        match self {
            Value::Word(word) => word.clone(),
            Value::Text(text) => text.to_notation(),
            Value::List(values) => values.to_notation(),
        }
    }
}
