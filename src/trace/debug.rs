//! Taking a value's `Debug` text apart. It is all that a trace knows of a value.

/// The elements of a list, a set or a map.
pub fn elements(text: &str) -> Option<Vec<&str>> {
    let inside = text.strip_prefix(['[', '{'])?;
    let mut elements = Vec::new();
    let mut start = 0;
    for (position, character, depth) in outside_quotes(inside) {
        if depth < 0 || depth == 0 && character == ',' {
            elements.push(inside[start..position].trim());
            start = position + 1;
        }
        if depth < 0 {
            break;
        }
    }
    elements.retain(|element| !element.is_empty());
    Some(elements)
}

/// The text with the elements of each set and map sorted, as a hash set's order means nothing.
pub fn canonical(text: &str) -> String {
    let mut marks = outside_quotes(text);
    // A struct has a blank after its brace.
    let opens_set =
        |position: usize| text[position..].starts_with('{') && !text[position..].starts_with("{ ");
    let Some((open, _, inner)) = marks.find(|&(position, ..)| opens_set(position)) else {
        return text.into();
    };
    let close =
        marks.find(|&(.., depth)| depth < inner).map_or(text.len(), |(close, ..)| close + 1);
    let mut sorted: Vec<_> =
        elements(&text[open..]).unwrap_or_default().into_iter().map(canonical).collect();
    sorted.sort_by(|one: &String, other| (one.len(), one).cmp(&(other.len(), other)));
    format!("{}{{{}}}{}", &text[..open], sorted.join(", "), canonical(&text[close..]))
}

/// Each character that is not quoted, with its position and the depth of brackets after it.
fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char, i32)> + '_ {
    let mut quote = None;
    let mut is_escaped = false;
    let mut depth = 0;
    text.char_indices().filter_map(move |(position, character)| {
        match (quote, character) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| character != open),
            (None, '"' | '\'') => quote = Some(character),
            (None, _) => {
                depth +=
                    i32::from("[{(".contains(character)) - i32::from("]})".contains(character));
                return Some((position, character, depth));
            }
        }
        None
    })
}
