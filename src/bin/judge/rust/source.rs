//! A Rust file as tokens.

use super::lexer::{next_token, TokenKind};
use crate::error::{Error, Location, Result, SourceError};
use crate::files;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Much of what reads tokens recurses into brackets.
pub const MAX_BRACKET_DEPTH: usize = 256;

pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
    /// The next token at the same depth.
    after: usize,
}

pub struct Source {
    pub path: PathBuf,
    /// The path as the user knows it.
    pub name: String,
    /// The text has LF line ends and no byte-order mark, as the compiler sees it.
    pub text: String,
    pub tokens: Vec<Token>,
    /// Comments, doc comments included, are not tokens.
    pub comments: Vec<Range<usize>>,
    line_breaks: Vec<usize>,
}

impl Source {
    pub fn read(root: &Path, path: &Path) -> Result<Source> {
        let file = files::relative(root, path);
        match String::from_utf8(files::read_text(path)?) {
            Ok(text) => Source::new(path, file, text),
            Err(error) => {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = valid.split(|&byte| byte == b'\n').count();
                Err(Error::Source(Location { file, line }, SourceError::NotUtf8))
            }
        }
    }

    /// Text that is in no file.
    pub fn of(name: &str, text: &str) -> Result<Source> {
        Source::new(Path::new(name), name.into(), text.into())
    }

    fn new(path: &Path, name: String, text: String) -> Result<Source> {
        let line_breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let (tokens, comments) = Default::default();
        let mut source = Source { path: path.into(), name, text, tokens, comments, line_breaks };
        match source.tokenize() {
            Ok(()) => Ok(source),
            Err((offset, fault)) => Err(Error::Source(source.place_at(offset), fault)),
        }
    }

    fn tokenize(&mut self) -> std::result::Result<(), (usize, SourceError)> {
        let bytes = self.text.as_bytes();
        let mut open: Vec<usize> = Vec::new();
        let mut start = 0;
        while start < bytes.len() {
            let (kind, length) =
                next_token(&self.text[start..]).ok_or((start, SourceError::NeverClosed))?;
            let span = start..start + length;
            let after = self.tokens.len() + 1;
            match kind {
                TokenKind::Open if open.len() == MAX_BRACKET_DEPTH => {
                    return Err((start, SourceError::TooDeep { limit: MAX_BRACKET_DEPTH }))
                }
                TokenKind::Open => open.push(self.tokens.len()),
                TokenKind::Close => {
                    let closes = |&opener: &usize| {
                        let pair = [bytes[self.tokens[opener].span.start], bytes[start]];
                        matches!(&pair, b"()" | b"[]" | b"{}")
                    };
                    let unmatched = (start, SourceError::Unmatched(bytes[start].into()));
                    let opener = open.pop().filter(closes).ok_or(unmatched)?;
                    self.tokens[opener].after = after;
                }
                _ => {}
            }
            match kind {
                TokenKind::Blank => {}
                TokenKind::Comment => self.comments.push(span),
                _ => self.tokens.push(Token { kind, span, after }),
            }
            start += length;
        }
        open.pop().map_or(Ok(()), |opener| {
            Err((self.tokens[opener].span.start, SourceError::NeverClosed))
        })
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A token's text; empty beyond either end of the file.
    pub fn text(&self, token: usize) -> &str {
        if token >= self.tokens.len() {
            return "";
        }
        let span = &self.tokens[token].span;
        &self.text[span.start..span.end]
    }

    pub fn before(&self, token: usize) -> &str {
        self.text(token.wrapping_sub(1))
    }

    /// Whether these tokens come one after the other from `start`.
    pub fn matches_at(&self, start: usize, texts: &[&str]) -> bool {
        (start..).zip(texts).all(|(token, text)| self.text(token) == *text)
    }

    /// Some tokens without the blanks and comments between them.
    pub fn compact(&self, tokens: Range<usize>) -> String {
        tokens.map(|token| self.text(token)).collect()
    }

    /// Some tokens on one line, with one blank in place of any blanks and comments between two.
    pub fn one_line(&self, tokens: Range<usize>) -> String {
        let mut line = String::new();
        for token in tokens.clone() {
            if token > tokens.start
                && self.tokens[token - 1].span.end < self.tokens[token].span.start
            {
                line.push(' ');
            }
            line += self.text(token);
        }
        line
    }

    /// The opening bracket of the innermost pair around a token.
    pub fn enclosing(&self, token: usize) -> Option<usize> {
        (0..token).rev().find(|&open| self.after(open) > token + 1)
    }

    /// The name, if the token is an identifier or a keyword.
    pub fn word(&self, token: usize) -> Option<&str> {
        if self.tokens.get(token)?.kind != TokenKind::Word {
            return None;
        }
        let text = self.text(token);
        Some(text.strip_prefix("r#").unwrap_or(text))
    }

    /// The contents, if the token is a string.
    pub fn string(&self, token: usize) -> Option<String> {
        let text = self.text(token);
        if let Some(raw) = text.strip_prefix('r') {
            return Some(raw.trim_matches('#').strip_prefix('"')?.strip_suffix('"')?.into());
        }
        Some(practice::leetcode::unescape(text.strip_prefix('"')?, '"')?.0)
    }

    /// The next token at the same depth.
    pub fn after(&self, token: usize) -> usize {
        self.tokens.get(token).map_or(token + 1, |token| token.after)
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

    /// The first of the outermost tokens that has this text.
    pub fn find(&self, range: Range<usize>, text: &str) -> Option<usize> {
        self.outermost(range).find(|&token| self.text(token) == text)
    }

    /// The token after the `<…>` at `start`, or `start` if there is none.
    pub fn after_generics(&self, start: usize) -> usize {
        let mut depth = 0;
        for token in self.outermost(start..self.tokens.len()) {
            match self.text(token) {
                "<" => depth += 1,
                _ if depth == 0 => return token,
                ">" if self.before(token) == "-" => {}
                ">" if depth == 1 => return token + 1,
                ">" => depth -= 1,
                _ => {}
            }
        }
        start
    }

    /// The parts of a list that commas separate.
    pub fn split_commas(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.outermost(range.clone()).filter(|&token| self.text(token) == ",");
        let mut parts = Vec::new();
        let mut start = range.start;
        for end in commas.chain([range.end]) {
            if start < end {
                parts.push(start..end);
            }
            start = end + 1;
        }
        parts
    }

    /// The same for parameters or fields, where a comma inside `<…>` separates nothing.
    pub fn split_parameters(&self, list: Range<usize>) -> Vec<Range<usize>> {
        let mut parameters: Vec<Range<usize>> = Vec::new();
        let is_open = |tokens: &Range<usize>| {
            let text = self.compact(tokens.clone()).replace("->", "").replace("<<", "");
            text.matches('<').count() > text.matches('>').count()
        };
        for part in self.split_commas(list) {
            match parameters.last_mut() {
                Some(last) if is_open(last) => last.end = part.end,
                _ => parameters.push(part),
            }
        }
        parameters
    }

    /// The bytes from the first of some tokens to the last.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    /// Whether a comment is `//!` or `/*!`.
    pub fn is_inner_doc(&self, comment: &Range<usize>) -> bool {
        self.text[comment.start + 2..].starts_with('!')
    }

    /// Whether a comment is `///` or `/**`.
    pub fn is_outer_doc(&self, comment: &Range<usize>) -> bool {
        let text = &self.text[comment.start..];
        text.starts_with("/**") && !text.starts_with("/**/") || text.starts_with("///")
    }

    /// The doc comments after the last token, which document nothing in this file.
    pub fn dangling_docs(&self) -> impl Iterator<Item = &Range<usize>> {
        let end = self.tokens.last().map_or(0, |last| last.span.end);
        self.comments_in(&(end..self.text.len()))
            .iter()
            .filter(|comment| self.is_outer_doc(comment))
    }

    /// The comments that start within some bytes.
    pub fn comments_in(&self, span: &Range<usize>) -> &[Range<usize>] {
        let from = |offset| self.comments.partition_point(|comment| comment.start < offset);
        &self.comments[from(span.start)..from(span.end)]
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.line_breaks.partition_point(|&line_break| line_break < offset)
    }

    pub fn place(&self, token: usize) -> Location {
        self.place_at(self.tokens.get(token).map_or(self.text.len(), |token| token.span.start))
    }

    pub fn error(&self, token: usize, fault: SourceError) -> Error {
        Error::Source(self.place(token), fault)
    }

    pub fn place_at(&self, offset: usize) -> Location {
        Location { file: self.name.clone(), line: self.line_at(offset) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn fault(text: &str) -> (usize, SourceError) {
        match Source::of("a.rs", text) {
            Err(Error::Source(place, fault)) => (place.line, fault),
            _ => panic!("{text:?} was accepted"),
        }
    }

    #[test]
    fn literals_and_comments_hide_their_contents() {
        let text = r####"r#mod 퀸::<'a> /* a /* } */ " */ '}' '\'' r##"a "# b"## "\"{" // ]"####;
        let source = Source::of("a.rs", text).unwrap();
        let tokens: Vec<_> = source.all().map(|token| source.text(token)).collect();
        let raw = r####"r##"a "# b"##"####;
        assert_eq!(tokens, ["r#mod", "퀸", "::", "<", "'a", ">", "'}'", r"'\''", raw, r#""\"{""#]);
        assert_eq!(source.string(8).unwrap(), "a \"# b");
    }

    #[test]
    fn broken_source_is_refused_at_its_line() {
        assert_eq!(fault("\n\"open"), (2, SourceError::NeverClosed));
        assert_eq!(fault("{\n(]}"), (2, SourceError::Unmatched(']')));
        assert_eq!(
            fault(&"(".repeat(100_000)),
            (1, SourceError::TooDeep { limit: MAX_BRACKET_DEPTH })
        );
    }
}
