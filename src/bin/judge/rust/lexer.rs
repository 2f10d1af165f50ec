//! Where one token ends.

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Blank,
    /// A doc comment counts as a comment.
    Comment,
    Word,
    /// `::`, or any one other mark.
    Mark,
    /// A number, string, character or lifetime.
    Literal,
    Open,
    Close,
}

/// Words that cannot name a function, an argument or a module, in edition 2021 or 2024.
const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield Some None Ok Err";

pub fn is_reserved(word: &str) -> bool {
    KEYWORDS.split_whitespace().any(|keyword| keyword == word)
}

/// The kind and length of what `text` starts with, unless that is never closed.
pub fn next_token(text: &str) -> Option<(TokenKind, usize)> {
    Some(match text.as_bytes() {
        [b' ' | b'\t'..=b'\r', ..] => (TokenKind::Blank, text.len() - text.trim_start().len()),
        [b'(' | b'[' | b'{', ..] => (TokenKind::Open, 1),
        [b')' | b']' | b'}', ..] => (TokenKind::Close, 1),
        [b'/', b'/', ..] => (TokenKind::Comment, text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => (TokenKind::Comment, block_comment(text.as_bytes())?),
        [b':', b':', ..] => (TokenKind::Mark, 2),
        [b'"', ..] => (TokenKind::Literal, quoted(text.as_bytes())?),
        // `'a` is a lifetime unless a quote closes it.
        [b'\'', ..] => match 1 + word_length(&text[1..]) {
            end if end > 1 && !text[end..].starts_with('\'') => (TokenKind::Literal, end),
            _ => (TokenKind::Literal, quoted(text.as_bytes())?),
        },
        [b'0'..=b'9', ..] => (TokenKind::Literal, word_length(text)),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => word_or_raw_string(text)?,
        [0x80..=0xff, ..] if text.starts_with(char::is_whitespace) => {
            (TokenKind::Blank, text.len() - text.trim_start().len())
        }
        [0x80..=0xff, ..] => (TokenKind::Word, word_length(text)),
        _ => (TokenKind::Mark, 1),
    })
}

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut end = 0;
    while end < bytes.len() {
        match bytes[end] {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..=0xbf => end += 1,
            0xc0.. if !text[end..].starts_with(char::is_whitespace) => end += 1,
            _ => break,
        }
    }
    end
}

fn word_or_raw_string(text: &str) -> Option<(TokenKind, usize)> {
    let word = word_length(text);
    if word > 2 || !matches!(&text[..word], "r" | "br" | "cr") {
        return Some((TokenKind::Word, word));
    }
    let after_hashes = text[word..].trim_start_matches('#');
    let hashes = &text[word..text.len() - after_hashes.len()];
    match after_hashes.strip_prefix('"') {
        Some(body) => {
            let (_, rest) = body.split_once(&format!("\"{hashes}"))?;
            Some((TokenKind::Literal, text.len() - rest.len()))
        }
        None if text.starts_with("r#") => Some((TokenKind::Word, 2 + word_length(&text[2..]))),
        None => Some((TokenKind::Word, word)),
    }
}

fn quoted(text: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *text.get(end)? != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

fn block_comment(text: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let mut end = 2;
    while depth > 0 {
        match text.get(end..end + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                end += 1;
                continue;
            }
        }
        end += 2;
    }
    Some(end)
}
