//! The syntax of a layout: its lines, and how they nest.

use crate::constraints::read::tokens::{is_any, tokens, unquoted};
use crate::error::LayoutError;

const HEADING: &str = "input:";
/// Blocks nest this deep at most, as reading and drawing them recurse.
const MAX_DEPTH: usize = 6;
const TAB_WIDTH: usize = 4;

/// An error has the number of its line.
pub type Result<T> = std::result::Result<T, (usize, LayoutError)>;

pub struct Node {
    /// The number of its line.
    pub number: usize,
    pub shape: NodeKind,
}

pub enum NodeKind {
    Block { count: Vec<String>, body: Vec<Node> },
    Forms(Vec<Vec<Term>>),
}

pub enum Term {
    Literal(String),
    /// A name has a count if it is a list.
    Name {
        name: String,
        count: Option<Vec<String>>,
    },
}

struct RawLine {
    number: usize,
    indentation: usize,
    tokens: Vec<String>,
}

/// Gives the layout of a file, and the file with blank lines in its place.
pub fn split_off(text: &str) -> Result<(Vec<Node>, String)> {
    let mut rest: Vec<&str> = text.lines().collect();
    let heading =
        rest.iter().position(|line| is_heading(line)).ok_or((1, LayoutError::NoHeading))?;
    let margin = indentation(std::mem::take(&mut rest[heading]));
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(&mut rest).skip(heading + 1) {
        let code = without_comment(line);
        if code.trim().is_empty() {
            continue;
        }
        if indentation(code) <= margin {
            break;
        }
        let tokens = tokens(code);
        // A form may start with such a mark, as a kind of query.
        if tokens.windows(2).any(|pair| pair[0] != "|" && is_any(&pair[1], "<=|>=|==|consists")) {
            return Err((number, LayoutError::Constraint));
        }
        lines.push(RawLine { number, indentation: indentation(code), tokens });
        *line = "";
    }
    if lines.is_empty() {
        return Err((heading + 1, LayoutError::Empty));
    }
    Ok((nest(&lines, 0)?, rest.join("\n")))
}

fn is_heading(line: &str) -> bool {
    without_comment(line).trim().eq_ignore_ascii_case(HEADING)
}

/// A `#` that is a token of the input stands in quotes.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(start, _): &(usize, &str)| !line[..start].ends_with(['"', '\'']);
    line.match_indices('#').find(is_comment).map_or(line, |(start, _)| &line[..start])
}

fn indentation(line: &str) -> usize {
    let blanks = line.chars().take_while(|character| character.is_whitespace());
    blanks.map(|blank| if blank == '\t' { TAB_WIDTH } else { 1 }).sum()
}

fn nest(mut lines: &[RawLine], depth: usize) -> Result<Vec<Node>> {
    let mut nodes = Vec::new();
    while let Some((line, after)) = lines.split_first() {
        let inner = after.iter().take_while(|next| next.indentation > line.indentation).count();
        let (body, after) = after.split_at(inner);
        let at_line = |fault| (line.number, fault);
        let count = line.tokens.strip_suffix(&["times".into(), ":".into()]);
        let shape = match (count, body) {
            (None, []) => NodeKind::Forms(forms(&line.tokens).map_err(at_line)?),
            (None, [first, ..]) => return Err((first.number, LayoutError::Indented)),
            (Some(_), []) => return Err(at_line(LayoutError::Empty)),
            (Some(_), _) if depth == MAX_DEPTH => {
                return Err(at_line(LayoutError::TooDeep { limit: MAX_DEPTH }))
            }
            (Some(count), _) => {
                NodeKind::Block { count: count.into(), body: nest(body, depth + 1)? }
            }
        };
        nodes.push(Node { number: line.number, shape });
        lines = after;
    }
    Ok(nodes)
}

fn forms(tokens: &[String]) -> std::result::Result<Vec<Vec<Term>>, LayoutError> {
    let mut forms = Vec::new();
    for mut rest in tokens.split(|token| token == "|") {
        let mut form = Vec::new();
        while form.is_empty() || !rest.is_empty() {
            let (next, after) = term(rest)?;
            form.push(next);
            rest = after;
        }
        forms.push(form);
    }
    Ok(forms)
}

/// Reads the first term of a form, and gives what follows too.
fn term(tokens: &[String]) -> std::result::Result<(Term, &[String]), LayoutError> {
    let is_name = |token: &str| token.starts_with(|first: char| first.is_ascii_alphabetic());
    let unknown = || LayoutError::Unknown(tokens.join(" "));
    Ok(match tokens {
        [] => return Err(LayoutError::Empty),
        [name, open, rest @ ..] if is_name(name) && open == "[" => {
            let close = rest.iter().position(|token| token == "]").ok_or_else(unknown)?;
            let count = Some(rest[..close].into());
            (Term::Name { name: name.clone(), count }, &rest[close + 1..])
        }
        [name, rest @ ..] if is_name(name) => {
            (Term::Name { name: name.clone(), count: None }, rest)
        }
        [minus, digits, rest @ ..] if minus == "-" && digits.parse::<u64>().is_ok() => {
            (Term::Literal(format!("-{digits}")), rest)
        }
        [mark, ..] if is_any(mark, "[|]|:|,|.") => return Err(unknown()),
        [literal, rest @ ..] => (Term::Literal(unquoted(literal).unwrap_or(literal).into()), rest),
    })
}
