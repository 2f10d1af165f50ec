//! Makes each call of a recursive function a step of a trace. No line moves.
//!
//! With the macros spelt short, `fn go(n: u8, path: &mut Vec<u8>) -> bool { BODY }` gets this body:
//!
//! ```text
//! let call = enter("go", &|see| { see(n); see(*path); });
//! let result = { let path = &mut *path; run(move || -> bool { BODY }) };
//! call.leave(&|see| { see(result); see(*path); });
//! result
//! ```

use super::edit::{before, Edit};
use crate::rust::item::Attribute;
use crate::rust::recursion::Function;
use crate::rust::variables::{variables, Holder, TracedVariable};
use practice::trace::log::RESULT;
use practice::trace::logger::Access;

const CALL: &str = "::practice::trace::call";

pub fn edits(function: &Function) -> Vec<Edit> {
    let Function { source, name, returned, body, .. } = function;
    let attributes = Attribute::inner(source, body + 1);
    let start = attributes.last().map_or(body + 1, |last| last.tokens.end);
    let variables = variables(function);
    let at_start: String = variables.iter().map(show).collect();
    let flushes: String = variables.iter().map(flush).collect();
    let enter =
        format!("{flushes}let __call = {CALL}::enter({name:?}, &|__see| {{ {at_start}}}); ");
    if source.compact(returned.clone()) == "!" {
        return vec![before(source, start, enter)];
    }

    // The body may move a `&mut`, so it gets another, and the first is left for the end.
    let (mut reborrows, mut at_end, mut capture) = (String::new(), String::new(), "move");
    let mut flushes = String::new();
    for variable in variables.iter().filter(|variable| variable.outlives_body) {
        flushes += &flush(variable);
        at_end += &show(variable);
        match &variable.holder {
            Holder::Parameter(name) if name == "self" => capture = "",
            Holder::Parameter(name) => reborrows += &format!("let mut {name} = &mut *{name}; "),
            Holder::Static | Holder::ThreadLocal => {}
        }
    }
    // A closure cannot say that it returns an `impl Trait`.
    let can_be_written =
        !returned.is_empty() && returned.clone().all(|token| source.text(token) != "impl");
    let arrow = if can_be_written {
        format!("-> {}", source.one_line(returned.clone()))
    } else {
        String::new()
    };
    let result = format!("::practice::trace_value!(__see, {RESULT:?}, Owned, __result); ");
    vec![
        before(
            source,
            start,
            format!("{enter}let __result = {{ {reborrows}{CALL}::run({capture} || {arrow} {{ "),
        ),
        before(
            source,
            source.after(*body) - 1,
            format!("}}) }}; {flushes}__call.leave(&|__see| {{ {result}{at_end}}}); __result "),
        ),
    ]
}

/// A statement that flushes a `&mut` parameter, if it is a writer.
fn flush(TracedVariable { place, access, holder, .. }: &TracedVariable) -> String {
    match (access, holder) {
        (Access::Mutable, Holder::Parameter(_)) => format!("::practice::trace_flush!({place}); "),
        _ => String::new(),
    }
}

/// A statement that shows a variable to `__see`.
fn show(TracedVariable { name, place, access, holder, .. }: &TracedVariable) -> String {
    let access = match access {
        Access::Owned => "Owned",
        Access::Shared => "Shared",
        Access::Mutable => "Mutable",
    };
    let of = |place: &str| format!("::practice::trace_value!(__see, {name:?}, {access}, {place})");
    match holder {
        Holder::Parameter(_) => format!("{}; ", of(place)),
        // The solution's own code reads its `static mut` in the same way.
        Holder::Static => format!("unsafe {{ {}; }} ", of(place)),
        Holder::ThreadLocal => format!("{place}.with(|__value| {}); ", of("*__value")),
    }
}
