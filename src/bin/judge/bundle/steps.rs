//! Makes each call of a recursive function a step of a trace. No line moves.

use super::edit::{after, before, Edit};
use crate::rust::recursion::Function;

pub fn edits(function: &Function) -> Vec<Edit> {
    let Function { source, name, returned, body, .. } = function;
    let shown = |argument: String| {
        format!(
            ", {:?} = {argument}",
            argument.trim_start_matches("self.").trim_start_matches("r#")
        )
    };
    let arguments: String = function.arguments().into_iter().map(shown).collect();
    let enter = format!(" let __step = ::practice::trace_call!({name:?}{arguments});");
    if returned.is_empty() || matches!(&*source.compact(returned.clone()), "!" | "()") {
        return vec![after(source, *body, enter)];
    }
    // A closure cannot say that it returns an `impl Trait`.
    let can_be_written = returned.clone().all(|token| source.text(token) != "impl");
    let written = source.text[source.span(returned.clone())].replace('\n', " ");
    let arrow = if can_be_written { format!("-> {written}") } else { String::new() };
    let leave = "}); ::practice::trace::call::leave(__step, || ::practice::trace_text!(__result)); __result ";
    vec![
        after(
            source,
            *body,
            format!("{enter} let __result = ::practice::trace::call::run(move || {arrow} {{"),
        ),
        before(source, source.after(*body) - 1, leave),
    ]
}
