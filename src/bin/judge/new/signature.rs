//! A LeetCode method's signature, as pasted from the site.

use crate::bundle::source::Source;
use std::ops::Range;
use std::path::Path;

const SCALARS: [&str; 17] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "char", "String",
];

/// Words that cannot name a function or an argument, in edition 2021 or 2024.
const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield Some None Ok Err";

pub struct Parameter {
    pub name: String,
    /// Without `&mut`.
    pub owned_type: String,
    pub is_mutable_borrow: bool,
}

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returned: Option<String>,
}

impl Signature {
    /// Takes the method alone, or with the braces and the `impl Solution` around it.
    pub fn parse(text: &str) -> Result<Signature, String> {
        let expected = || {
            format!("expected a signature like 'pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>', found {text:?}")
        };
        let read = |text: String| Source::new(Path::new(""), String::new(), text);
        let source = (0..=2)
            .find_map(|braces| read(format!("{text}\n{}", "}".repeat(braces))).ok())
            .ok_or_else(expected)?;
        let all = 0..source.tokens.len();
        let keyword =
            match all.clone().filter(|&token| source.text(token) == "fn").collect::<Vec<_>>()[..] {
                [keyword] if source.text(keyword + 2) == "(" => keyword,
                _ => return Err(expected()),
            };

        // A comma inside `<…>` ends no parameter.
        let inside = source.inside(keyword + 2);
        let colons: Vec<_> =
            source.outermost(inside.clone()).filter(|&token| source.text(token) == ":").collect();
        let start_of = |colon: usize| colon - 1 - usize::from(source.before(colon - 1) == "mut");
        if colons.first().map_or(inside.end, |&colon| start_of(colon)) != inside.start {
            return Err(format!("every argument needs a name and a type, and `self` is not supported; found {text:?}"));
        }
        let mut parameters: Vec<Parameter> = Vec::new();
        for (index, &colon) in colons.iter().enumerate() {
            let end = colons.get(index + 1).map_or(inside.end, |&next| start_of(next));
            let is_mutable_borrow =
                source.text(colon + 1) == "&" && source.text(colon + 2) == "mut";
            let tokens = colon + if is_mutable_borrow { 3 } else { 1 }
                ..end - usize::from(source.before(end) == ",");
            let name = identifier(&source, colon - 1)?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                return Err(format!("two arguments are called {name}"));
            }
            parameters.push(Parameter {
                name,
                owned_type: supported_type(&source, tokens)?,
                is_mutable_borrow,
            });
        }

        let arrow = inside.end + 1;
        let end = source
            .outermost(arrow..all.end)
            .find(|&token| matches!(source.text(token), "{" | "}" | ";"))
            .unwrap_or(all.end);
        let returned =
            match (arrow..end).map(|token| source.text(token)).collect::<String>().as_str() {
                "" | "->()" => None,
                text if text.starts_with("->") => Some(supported_type(&source, arrow + 2..end)?),
                _ => return Err(expected()),
            };
        if returned.is_none() && !parameters.iter().any(|parameter| parameter.is_mutable_borrow) {
            return Err(
                "the method has no result to judge: it needs a return type or a `&mut` argument"
                    .into(),
            );
        }
        Ok(Signature { name: identifier(&source, keyword + 1)?, parameters, returned })
    }
}

fn identifier(source: &Source, token: usize) -> Result<String, String> {
    let name = source.text(token);
    let is_plain = source.word(token).is_some_and(|word| word.is_ascii() && word == name);
    match is_plain && !KEYWORDS.split_whitespace().any(|keyword| keyword == name) {
        true => Ok(name.into()),
        false => Err(format!(
            "`{name}` cannot be a name here; use letters and digits, and add `_` to a keyword"
        )),
    }
}

fn supported_type(source: &Source, tokens: Range<usize>) -> Result<String, String> {
    if tokens.is_empty() {
        return Err("a type is missing in the signature".into());
    }
    let words: Vec<_> = tokens.clone().map(|token| source.text(token)).collect();
    let mut element = &words[..];
    while let ["Vec", "<", inner @ .., ">"] = element {
        element = inner;
    }
    match element {
        [scalar] if SCALARS.contains(scalar) => Ok(words.concat()),
        _ => Err(format!(
            "the type `{}` is not supported; integers, floats, bool, char, String and Vecs of these are",
            &source.text[source.span(tokens)]
        )),
    }
}
