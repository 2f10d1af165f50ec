//! Signs that a case's file, and not the solution, is the cause of a failure.

#[derive(Debug, PartialEq)]
pub enum TextDefect {
    NotUtf8 { line: usize },
    Typography { line: usize, character: char },
}

/// What word processors and web pages put in the place of plain characters.
const TYPOGRAPHY: [(&str, &str); 6] = [
    ("“”„", "\""),
    ("‘’", "'"),
    ("−–—‐", "-"),
    ("…", "..."),
    ("\u{a0}\u{2009}\u{202f}\u{3000}", " "),
    ("\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}", ""),
];

/// NUL is valid UTF-8, but means UTF-16 without its mark.
pub fn encoding(text: &[u8]) -> Option<TextDefect> {
    let end = match std::str::from_utf8(text) {
        Ok(text) => text.find('\0')?,
        Err(error) => error.valid_up_to(),
    };
    Some(TextDefect::NotUtf8 { line: text[..end].split(|&byte| byte == b'\n').count() })
}

/// The first such character, and the text with all of them made plain.
pub fn typography(text: &[u8]) -> Option<(TextDefect, Vec<u8>)> {
    let text = std::str::from_utf8(text).ok().filter(|text| !text.is_ascii())?;
    let plain = |character| {
        TYPOGRAPHY.iter().find(|(fancy, _)| fancy.contains(character)).map(|(_, plain)| *plain)
    };
    let (offset, character) =
        text.char_indices().find(|&(_, character)| plain(character).is_some())?;
    let mut mended = String::new();
    for character in text.chars() {
        match plain(character) {
            Some(plain) => mended += plain,
            None => mended.push(character),
        }
    }
    Some((
        TextDefect::Typography { line: text[..offset].split('\n').count(), character },
        mended.into(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smell_has_its_line() {
        assert_eq!(encoding(b"a\n\xc7\xd1"), Some(TextDefect::NotUtf8 { line: 2 }));
        assert_eq!(encoding("퀸".as_bytes()), None);
        let defect = TextDefect::Typography { line: 2, character: '“' };
        assert_eq!(typography("é\n“a” −1".as_bytes()), Some((defect, "é\n\"a\" -1".into())));
    }
}
