//! The value of a `cfg` condition.

use super::source::Source;

/// What is known of a build: whether it has an option such as `unix` or `target_os="linux"`.
pub type BuildOptions<'o> = &'o dyn Fn(&str) -> Option<bool>;

/// All that is known of every judge's build.
pub fn on_any_judge(option: &str) -> Option<bool> {
    let is_never_set =
        matches!(option, "test" | "doc" | "doctest" | "clippy" | "miri" | "judge_trace" | "false");
    is_never_set.then_some(false)
}

/// The value of the condition that starts at `start`, unless it depends on what is not known.
pub fn holds(source: &Source, start: usize, options: BuildOptions) -> Option<bool> {
    let parts = || {
        let parts = source.split_commas(source.inside(start + 1));
        parts.iter().map(|part| holds(source, part.start, options)).collect::<Vec<_>>()
    };
    let decided_by = |value: bool| {
        let parts = parts();
        if parts.contains(&Some(value)) {
            return Some(value);
        }
        (!parts.contains(&None)).then_some(!value)
    };
    match source.text(start) {
        "not" => parts().first()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ if source.text(start + 1) == "=" => options(&source.compact(start..start + 3)),
        option => options(option),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_is_decided_only_by_what_is_known() {
        let value = |text| holds(&Source::of("", text).unwrap(), 0, &on_any_judge);
        assert_eq!(value("all(test, unix)"), Some(false));
        assert_eq!(value("any(test, unix)"), None);
        assert_eq!(value("any(not(test), target_os = \"linux\")"), Some(true));
    }
}
