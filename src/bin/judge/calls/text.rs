//! What a value's `Debug` text and a line of output have in common.

use practice::trace::debug::elements;

/// A value without the cell or the `Some` around it.
pub fn bare(mut text: &str) -> &str {
    const WRAPPERS: [(&str, &str); 3] =
        [("RefCell { value: ", " }"), ("Cell { value: ", " }"), ("Some(", ")")];
    for (start, end) in WRAPPERS {
        if let Some(inside) = text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)) {
            text = inside;
        }
    }
    text
}

pub fn number(text: &str) -> Option<i128> {
    bare(text).parse().ok()
}

/// The same for `[1, 2]`, `["1","2"]` and the line `1 2`.
pub fn words(text: &str) -> Vec<&str> {
    let parts = text.split(['[', ']', ',', '"', '\'', ' ', '\t']);
    parts.filter(|word| !word.is_empty()).collect()
}

/// The text that a list of bytes spells.
pub fn decode(list: &str) -> Option<String> {
    let bytes = elements(list)?.into_iter().map(|byte| byte.parse().ok());
    String::from_utf8(bytes.collect::<Option<_>>()?).ok()
}
