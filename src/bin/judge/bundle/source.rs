//! A Rust file as tokens.

use crate::files;
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// `::`, or any one other mark.
    Mark,
    /// A number, string, character or lifetime.
    Literal,
    Open {
        close: usize,
    },
    Close,
}

pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

pub struct Source {
    pub path: PathBuf,
    /// The path as the user knows it.
    pub name: String,
    /// With LF line ends and no byte-order mark, as the compiler sees it.
    pub text: String,
    pub tokens: Vec<Token>,
    /// Doc comments too are not tokens.
    pub comments: Vec<Range<usize>>,
    line_breaks: Vec<usize>,
}

impl Source {
    pub fn read(root: &Path, path: &Path) -> Result<Source, String> {
        let name = files::relative(root, path);
        let text = String::from_utf8(files::read_text(root, path)?).map_err(|error| {
            let line = 1 + error.as_bytes()[..error.utf8_error().valid_up_to()]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            format!("{name}:{line}: this is not UTF-8; save the file as UTF-8")
        })?;
        Source::new(path, name, text)
    }

    pub fn new(path: &Path, name: String, text: String) -> Result<Source, String> {
        let line_breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut source = Source {
            path: path.into(),
            name,
            text,
            tokens: Vec::new(),
            comments: Vec::new(),
            line_breaks,
        };
        let mut open = Vec::new();
        let mut start = 0;
        while let Some(first) = source.text[start..].chars().next() {
            let rest = &source.text[start..];
            let (kind, length) = measure(first, rest)
                .ok_or_else(|| source.error_at(start, "this is never closed"))?;
            let span = start..start + length;
            match kind {
                Some(Kind::Open { .. }) => open.push(source.tokens.len()),
                Some(Kind::Close) => {
                    let pairs = |&opener: &usize| {
                        matches!((source.text(opener), first), ("(", ')') | ("[", ']') | ("{", '}'))
                    };
                    let opener = open
                        .pop()
                        .filter(pairs)
                        .ok_or_else(|| source.error_at(start, &format!("unmatched `{first}`")))?;
                    source.tokens[opener].kind = Kind::Open { close: source.tokens.len() };
                }
                None if first == '/' => source.comments.push(span.clone()),
                _ => {}
            }
            source.tokens.extend(kind.map(|kind| Token { kind, span }));
            start += length;
        }
        match open.pop() {
            Some(opener) => {
                Err(source
                    .error(opener, &format!("this `{}` is never closed", source.text(opener))))
            }
            None => Ok(source),
        }
    }

    /// A token's text; empty beyond either end of the file.
    pub fn text(&self, token: usize) -> &str {
        self.tokens.get(token).map_or("", |token| &self.text[token.span.clone()])
    }

    pub fn before(&self, token: usize) -> &str {
        self.text(token.wrapping_sub(1))
    }

    /// The name, if the token is an identifier or a keyword.
    pub fn word(&self, token: usize) -> Option<&str> {
        (self.tokens.get(token)?.kind == Kind::Word)
            .then(|| self.text(token).trim_start_matches("r#"))
    }

    /// The next token at the same depth.
    pub fn after(&self, token: usize) -> usize {
        match self.tokens.get(token) {
            Some(Token { kind: Kind::Open { close }, .. }) => close + 1,
            _ => token + 1,
        }
    }

    /// The tokens between an opening bracket and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.after(open) - 1).max(open + 1)
    }

    /// The tokens of `range` that are not inside brackets.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(range.start), |&token| Some(self.after(token)))
            .take_while(move |&token| token < range.end)
    }

    /// The parts of a list that commas separate.
    pub fn split_commas(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let ends = self
            .outermost(range.clone())
            .filter(|&token| self.text(token) == ",")
            .chain([range.end]);
        let parts =
            ends.scan(range.start, |start, end| Some(std::mem::replace(start, end + 1)..end));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The bytes from the first of some tokens to the last.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    /// Whether a comment is `//!` or `/*!`.
    pub fn is_inner_doc(&self, comment: &Range<usize>) -> bool {
        self.text[comment.start + 2..].starts_with('!')
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.line_breaks.partition_point(|&line_break| line_break < offset)
    }

    pub fn error(&self, token: usize, message: &str) -> String {
        self.error_at(
            self.tokens.get(token).map_or(self.text.len(), |token| token.span.start),
            message,
        )
    }

    fn error_at(&self, offset: usize, message: &str) -> String {
        format!("{}:{}: {message}", self.name, self.line_at(offset))
    }
}

fn is_word(character: char) -> bool {
    character == '_'
        || character.is_ascii_alphanumeric()
        || !(character.is_ascii() || character.is_whitespace())
}

fn prefix_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

/// The kind and length of what `text` starts with. Blanks and comments have no kind.
fn measure(first: char, text: &str) -> Option<(Option<Kind>, usize)> {
    let word = prefix_length(text, is_word);
    let hashes = prefix_length(&text[word..], |c| c == '#');
    let (kind, length) = match first {
        _ if first.is_whitespace() => {
            return Some((None, prefix_length(text, char::is_whitespace)))
        }
        _ if text.starts_with("//") => return Some((None, prefix_length(text, |c| c != '\n'))),
        _ if text.starts_with("/*") => return Some((None, block_comment(text.as_bytes())?)),
        _ if matches!(&text[..word], "r" | "br" | "cr")
            && text[word + hashes..].starts_with('"') =>
        {
            let body = word + hashes + 1;
            (
                Kind::Literal,
                body + text[body..].find(&format!("\"{}", "#".repeat(hashes)))? + 1 + hashes,
            )
        }
        _ if text.starts_with("r#") => (Kind::Word, 2 + prefix_length(&text[2..], is_word)),
        '0'..='9' => (Kind::Literal, word),
        _ if word > 0 => (Kind::Word, word),
        '"' => (Kind::Literal, quoted(text.as_bytes())?),
        // `'a` is a lifetime unless a quote closes it.
        '\'' => match 1 + prefix_length(&text[1..], is_word) {
            end if end > 1 && !text[end..].starts_with('\'') => (Kind::Literal, end),
            _ => (Kind::Literal, quoted(text.as_bytes())?),
        },
        '(' | '[' | '{' => (Kind::Open { close: 0 }, 1),
        ')' | ']' | '}' => (Kind::Close, 1),
        _ => (Kind::Mark, if text.starts_with("::") { 2 } else { 1 }),
    };
    Some((Some(kind), length))
}

fn quoted(text: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *text.get(end)? != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

fn block_comment(text: &[u8]) -> Option<usize> {
    let (mut depth, mut end) = (1, 2);
    while depth > 0 {
        (depth, end) = match text.get(end..end + 2)? {
            b"/*" => (depth + 1, end + 2),
            b"*/" => (depth - 1, end + 2),
            _ => (depth, end + 1),
        };
    }
    Some(end)
}
