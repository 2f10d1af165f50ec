//! The variables that a trace reads in each call of a function: its parameters, their fields, and statics.

use super::item::Item;
use super::recursion::Function;
use super::signature::bound_names;
use super::source::Source;
use practice::trace::logger::Access;
use std::ops::Range;

pub struct TracedVariable {
    /// What a trace calls it.
    pub name: String,
    /// An expression for the value itself, behind any reference.
    pub place: String,
    pub access: Access,
    pub holder: Holder,
    /// Whether it is mutable, and can be read again once the body has run.
    pub outlives_body: bool,
}

#[derive(Clone)]
pub enum Holder {
    /// The parameter of this name is the variable, or has it as a field.
    Parameter(String),
    Static,
    ThreadLocal,
}

pub fn variables(function: &Function) -> Vec<TracedVariable> {
    let mut variables = Vec::new();
    for parameter in function.source.split_parameters(function.parameters.clone()) {
        variables.extend(of_parameter(function, parameter));
    }
    variables.extend(statics(function.source, function.body));
    variables
}

fn of_parameter(function: &Function, tokens: Range<usize>) -> Vec<TracedVariable> {
    let source = function.source;
    let is_self =
        source.find(tokens.clone(), "self").is_some_and(|token| source.text(token + 1) != "::");
    let colon = source.find(tokens.clone(), ":");
    let written_type = colon.map_or(tokens.start, |colon| colon + 1);
    let names = if is_self { vec!["self"] } else { bound_names(source, tokens.clone()) };
    // The names in a pattern such as `&(a, b)` are no references.
    let is_plain = is_self || colon == Some(tokens.start + 1) || source.text(tokens.start) == "mut";
    let is_reference = is_plain && source.text(written_type) == "&";
    let has_lifetime = source.text(written_type + 1).starts_with('\'');
    let after_lifetime = written_type + 1 + usize::from(has_lifetime);
    let access = match source.text(after_lifetime) {
        _ if !is_reference => Access::Owned,
        "mut" => Access::Mutable,
        _ => Access::Shared,
    };
    let is_kept =
        has_lifetime || result_may_borrow(function) || is_self && passes_self_on(function);
    let outlives_body = access == Access::Mutable && !is_kept;

    // A struct is seldom `Debug`, and each of its fields has a role of its own.
    let fields = match access {
        _ if is_self => function.owner.and_then(|owner| fields(source, owner, true)),
        Access::Mutable => fields(source, source.text(after_lifetime + 1), false),
        Access::Owned | Access::Shared => None,
    };
    let mut variables = Vec::new();
    for parameter in names {
        let holder = Holder::Parameter(parameter.into());
        let mut add = |name: String, place: String| {
            let name = name.trim_start_matches("self.").replace("r#", "");
            variables.push(TracedVariable {
                name,
                place,
                access,
                holder: holder.clone(),
                outlives_body,
            });
        };
        match &fields {
            Some(fields) => {
                for field in fields {
                    add(format!("{parameter}.{field}"), format!("{parameter}.{field}"));
                }
            }
            None if is_reference => add(parameter.into(), format!("*{parameter}")),
            None => add(parameter.into(), parameter.into()),
        }
    }
    variables
}

/// Whether the result may hold on to a parameter whose lifetime has no name.
fn result_may_borrow(Function { source, returned, .. }: &Function) -> bool {
    returned.clone().any(|token| match source.text(token) {
        "&" => !source.text(token + 1).starts_with('\''),
        text => matches!(text, "impl" | "'_"),
    })
}

/// Whether the body uses `self` as a value, which may move it.
fn passes_self_on(Function { source, body, .. }: &Function) -> bool {
    source.inside(*body).any(|token| {
        source.text(token) == "self"
            && source.before(token) != "*"
            && !matches!(source.text(token + 1), "." | "::")
    })
}

/// The named fields of a struct in this file. Those of one in an inner module may be private,
/// unless it `is_own`.
fn fields<'s>(source: &'s Source, name: &str, is_own: bool) -> Option<Vec<&'s str>> {
    let keyword = source.all().find(|&token| source.matches_at(token, &["struct", name]))?;
    if !is_own && source.enclosing(keyword).is_some() {
        return None;
    }
    let body = Item::at(source, keyword, source.tokens.len()).body(source)?;
    let fields = source.split_parameters(source.inside(body));
    Some(fields.into_iter().flat_map(|field| bound_names(source, field)).collect())
}

/// The statics of the blocks around a function's body, up to its module.
fn statics(source: &Source, body: usize) -> Vec<TracedVariable> {
    let mut scopes = vec![source.enclosing(body)];
    while let Some(&Some(open)) = scopes.last() {
        if source.text(open.wrapping_sub(2)) == "mod" {
            break;
        }
        scopes.push(source.enclosing(open));
    }
    let mut variables = Vec::new();
    for keyword in source.all().filter(|&token| source.text(token) == "static") {
        let name = if source.text(keyword + 1) == "mut" { keyword + 2 } else { keyword + 1 };
        let mut scope = source.enclosing(keyword);
        let mut holder = Holder::Static;
        if let Some(open) = scope.filter(|open| source.text(open.wrapping_sub(2)) == "thread_local")
        {
            (scope, holder) = (source.enclosing(open), Holder::ThreadLocal);
        }
        // One with an attribute may be missing from this build.
        let has_attribute = source.before(keyword) == "]"
            || source.before(keyword) == "pub" && source.before(keyword - 1) == "]";
        if scopes.contains(&scope) && source.word(name).is_some() && !has_attribute {
            let name = source.text(name).to_string();
            let access = Access::Mutable;
            variables.push(TracedVariable {
                place: name.clone(),
                name,
                access,
                holder,
                outlives_body: true,
            });
        }
    }
    variables
}

#[cfg(test)]
mod tests {
    use super::super::recursion::recursive;
    use super::*;
    use pretty_assertions::assert_eq;

    /// Each place, with `!` after one that is read again at the end.
    fn places(text: &str) -> String {
        let source = Source::of("", text).unwrap();
        let all = variables(&recursive([&source].into_iter())[0]);
        let places =
            all.iter().map(|one| one.place.clone() + if one.outlives_body { "!" } else { "" });
        places.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_mutable_value_is_read_again_unless_the_body_or_the_result_may_keep_it() {
        let state = "struct S { a: u8, pub(crate) b: HashMap<u8, u8> }";
        for (code, expected) in [
            ("fn f(n: u8, s: &str, mut p: &mut [u8], &(x, y): &P, _: u8) { f() }", "n *s *p! x y"),
            ("fn f(s: &mut S, t: &S) { f() }", "s.a! s.b! *t"),
            ("impl S { fn f(&mut self) { self.f() } }", "self.a! self.b!"),
            ("impl S { fn f(&mut self) { g(self).f() } }", "self.a self.b"),
            ("fn f(p: &mut u8) -> &u8 { f(p) }", "*p"),
            ("fn f<'a>(p: &'a mut u8, q: &mut u8) -> &'a u8 { f(p) }", "*p *q!"),
        ] {
            assert_eq!(places(&format!("{state} {code}")), expected);
        }
    }

    #[test]
    fn only_the_statics_that_a_function_can_name_are_read() {
        let code = "static A: u8 = 0; fn other() { static B: u8 = 0; }
            mod inner {
                static mut C: &'static str = \"\"; thread_local!(static D: Cell<u8> = Cell::new(0));
                #[cfg(test)] static E: u8 = 0;
                fn f() { f() }
            }";
        assert_eq!(places(code), "C! D!");
    }
}
