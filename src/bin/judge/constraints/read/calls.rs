//! The meanings of wordings about a design problem's calls.

use super::expression::{Reader, Tokens};
use super::meanings::{Limit, Rules};
use super::tokens::{is_any, is_filler};
use crate::constraints::rule::{Expr, Operator, Path, Relation, Rule, Step};
use practice::leetcode::normalize_name;

/// Words that only join or introduce the names of methods.
const GLUE: &str =
    ",|(|)|and|or|of|in|for|total|method|methods|function|functions|altogether|combined|overall|\
    call|calls|operation|operations|queries|value|values";

/// A method whose name starts with one of these adds one element, or removes one.
const ADDERS: &str = "push|add|insert|enqueue|append|offer";
const REMOVERS: &str = "pop|remove|delete|dequeue|poll";

impl Reader<'_> {
    pub fn method(&self, name: &str) -> Option<usize> {
        self.schema.methods().find(|&method| {
            normalize_name(&self.schema.variables[method].name) == normalize_name(name)
        })
    }

    /// The methods that are named, or all if none is.
    fn methods(&self, tokens: Tokens) -> Option<Vec<usize>> {
        if tokens.iter().any(|token| self.method(token).is_none() && !is_glue(token)) {
            return None;
        }
        let named: Vec<_> = tokens.iter().filter_map(|token| self.method(token)).collect();
        Some(if named.is_empty() { self.schema.methods().collect() } else { named })
    }

    pub fn call_count(&self, methods: Tokens) -> Option<Expr> {
        let counts =
            self.methods(methods)?.into_iter().map(|method| Expr::Length(Path::of(method)));
        counts.reduce(|sum, count| Expr::binary(Operator::Add, sum, count))
    }

    /// Bounds the calls of some methods together.
    pub fn calls(&self, methods: Tokens, limit: Limit, bound: Tokens) -> Rules {
        Some(vec![limit.rule(self.call_count(methods)?, self.number(bound)?)])
    }

    /// A call of `later` needs one of `earlier` before it.
    pub fn after(&self, later: Tokens, earlier: Tokens) -> Rules {
        Some(not_empty(&self.methods(later)?, &self.methods(earlier)?, &[]))
    }

    /// Each call of `later` needs a call of `earlier` of its own.
    pub fn after_its_own(&self, later: Tokens, earlier: Tokens) -> Rules {
        let later = self.methods(later)?;
        Some(not_empty(&later, &self.methods(earlier)?, &later))
    }

    /// These methods need an element. The elements are those that were added, or else the constructor's.
    pub fn not_empty(&self, tokens: Tokens) -> Rules {
        let starting_with = |verbs: &str| -> Vec<usize> {
            let verb = |method: usize| {
                self.schema.variables[method].name.split('_').next().unwrap_or_default()
            };
            self.schema.methods().filter(|&method| is_any(verb(method), verbs)).collect()
        };
        let (adders, removers) = (starting_with(ADDERS), starting_with(REMOVERS));
        // What is removed by its value may not be there, and what is added may be there already.
        let goes_by_value = removers
            .iter()
            .any(|&method| self.schema.variables[method].arguments != Some(Vec::new()));
        let methods = self
            .methods(tokens)
            .filter(|named| !named.iter().any(|method| adders.contains(method)))?;
        match &self.arguments(|_| true)[..] {
            [] if !adders.is_empty() && !goes_by_value => {
                Some(not_empty(&methods, &adders, &removers))
            }
            [list]
                if adders.is_empty()
                    && self.is_list(list)
                    && !self.is_list(&super::names::values_of(self.schema, list)) =>
            {
                Some(vec![Rule::compare(
                    self.call_count(tokens)?,
                    Relation::AtMost,
                    Expr::Length(list.clone()),
                )])
            }
            _ => None,
        }
    }

    /// An argument rises from call to call, in the methods that are named or else in all that have it.
    pub fn in_turn(&self, tokens: Tokens, gap: i64) -> Rules {
        let (names, others): (Vec<_>, Vec<_>) =
            tokens.iter().cloned().partition(|token| !self.meanings(token).is_empty());
        let methods = self.methods(&others)?;
        let mut arguments = Vec::new();
        for meaning in names.iter().flat_map(|name| self.meanings(name)) {
            let path = meaning
                .path()
                .filter(|path| !self.is_list(path) && self.schema.is_method(path.variable))?;
            let [_, Step::Column(column)] = path.steps[..] else { return None };
            if methods.contains(&path.variable) && !arguments.contains(&(path.variable, column)) {
                arguments.push((path.variable, column));
            }
        }
        (!arguments.is_empty()).then(|| vec![Rule::InTurn { arguments, gap }])
    }
}

fn not_empty(methods: &[usize], adders: &[usize], removers: &[usize]) -> Vec<Rule> {
    let rule =
        |&method| Rule::NotEmpty { method, adders: adders.into(), removers: removers.into() };
    methods.iter().map(rule).collect()
}

fn is_glue(token: &str) -> bool {
    is_filler(token) || is_any(token, GLUE)
}
