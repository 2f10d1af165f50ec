//! How LeetCode calls a solution, as far as its signatures tell.

use super::callable::{arguments, Argument, Callable};
use super::types::Type;
use crate::error::{ImportError, Result};
use crate::rust::signature::{methods, Method};
use crate::rust::source::Source;
use crate::workspace::Problem;
use practice::leetcode::normalize_name;

/// How a problem is called, and what its result is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Function,
    /// The result is an argument.
    InPlace,
    /// The result is a count, and that many elements of an argument.
    Counted,
    /// The result is a node, shown by its value.
    Node,
    /// The case's last value is a secret of the site's function.
    Api,
    Design,
    /// One method must undo another.
    RoundTrip,
    /// The result is all that an iterator gives.
    Iterator,
}

#[derive(Debug, PartialEq)]
pub struct Interface {
    pub style: Style,
    pub class: String,
    /// The values of a case, or for a design problem the constructor's arguments.
    pub parameters: Vec<Argument>,
    /// The methods that the site calls, apart from a constructor.
    pub methods: Vec<Callable>,
    /// The type of what is judged. A design problem has none of its own.
    pub result: Option<Type>,
    /// The site's function that the solution may call.
    pub api: Option<&'static str>,
    pub takes_self: bool,
    pub is_unsafe: bool,
}

impl Interface {
    /// The interface of a LeetCode problem, unless it is in no state to tell.
    pub fn of(problem: &Problem) -> Option<Interface> {
        problem.settings.kind.is_leetcode().then(|| Interface::load(problem).ok())?
    }

    /// Reads the stub in the light of what the driver calls. An older problem has only its solution.
    pub fn load(problem: &Problem) -> Result<Interface> {
        let source = &match problem.stub()? {
            Some(stub) => stub,
            None => Source::read(&problem.workspace.root, &problem.folder().join("solution.rs"))?,
        };
        let called = problem.words_in_main();
        let has_calls = called.iter().any(|word| word == "class" || word == "Calls");
        let mut interface = Interface::read(source, &called, has_calls)?;
        // The other methods are the solution's own helpers.
        interface.methods.retain(|method| !has_calls || is_among(&called, &method.name));
        Ok(interface)
    }

    /// `called` holds the names that examples or a driver call, as far as those are known.
    /// `has_calls` says that a case is a list of calls.
    pub fn read(source: &Source, called: &[String], has_calls: bool) -> Result<Interface> {
        let is_called = |name: &str| is_among(called, name);
        let all = methods(source);
        let is_constructor = |method: &&Method| {
            let returned = source.compact(method.returned.clone());
            source.text(method.name) == "new" && (returned == "Self" || returned == method.owner)
        };
        let constructors: Vec<_> = all.iter().filter(is_constructor).collect();
        let has_solution = all.iter().any(|method| method.owner == "Solution");
        let constructor = constructors.iter().find(|method| has_calls && is_called(&method.owner));
        let likely =
            constructors.iter().rfind(|method| !has_solution || method.owner == "Solution");
        let Some(constructor) = constructor.or(likely) else {
            return function(source, entry(source, &all, is_called)?);
        };
        let mut offered = Vec::new();
        for method in
            all.iter().filter(|method| method.owner == constructor.owner && method.takes_self)
        {
            match Callable::new(source, method) {
                Ok(callable) => offered.push(callable),
                // A finished solution has helpers, of any types.
                Err(_) if !called.is_empty() && !is_called(source.text(method.name)) => {}
                Err(error) => return Err(error),
            }
        }
        class(constructor.owner.clone(), arguments(source, constructor)?, offered, has_calls)
    }

    pub fn has_constructor(&self) -> bool {
        matches!(self.style, Style::Design | Style::RoundTrip | Style::Iterator)
    }

    /// The types of all results that are judged.
    pub fn results(&self) -> Vec<&Type> {
        match self.style {
            Style::Design => {
                self.methods.iter().filter_map(|method| method.result.as_ref()).collect()
            }
            _ => self.result.iter().collect(),
        }
    }
}

/// Whether one of `names` is `name`, in snake case or in camel case.
fn is_among(names: &[String], name: &str) -> bool {
    names.iter().any(|other| normalize_name(other) == normalize_name(name))
}

/// The one method of `Solution` that is no helper of another.
fn entry<'m>(
    source: &Source,
    all: &'m [Method],
    is_called: impl Fn(&str) -> bool,
) -> Result<&'m Method> {
    let name = |method: &Method| source.text(method.name);
    let is_helper = |method: &Method| {
        let mut elsewhere = source.all().filter(|token| !method.item.tokens.contains(token));
        elsewhere.any(|token| source.text(token) == name(method) && source.before(token) == "::")
    };
    let signs: [&dyn Fn(&Method) -> bool; 3] =
        [&|method| method.item.is_public, &|method| is_called(name(method)), &|method| {
            !is_helper(method)
        }];
    let mut candidates: Vec<_> = all.iter().filter(|method| method.owner == "Solution").collect();
    for sign in signs {
        if candidates.len() > 1 && candidates.iter().any(|method| sign(method)) {
            candidates.retain(|method| sign(method));
        }
    }
    match candidates[..] {
        [] => Err(ImportError::NoSignature(source.text.trim().into()).into()),
        [only] => Ok(only),
        _ => Err(ImportError::SeveralMethods(
            candidates.iter().map(|method| name(method).into()).collect(),
        )
        .into()),
    }
}

fn function(source: &Source, method: &Method) -> Result<Interface> {
    let callable = Callable::new(source, method)?;
    let Callable { name, arguments, result, .. } = &callable;
    let api = if source.text.contains("isBadVersion") || name == "first_bad_version" {
        Some(("isBadVersion", "bad"))
    } else if source.text.contains("fn guess(") || normalize_name(name) == "guessnumber" {
        Some(("guess", "pick"))
    } else if method.takes_self || source.text.contains("fn rand7(") {
        return Err(ImportError::UnknownApi(name.clone()).into());
    } else {
        None
    };
    let changed =
        arguments.iter().find(|argument| argument.is_borrowed).map(|argument| &argument.ty);
    let is_flat_list = |ty: &Type| ty.element().is_some_and(|element| element.element().is_none());
    let trees = arguments.iter().filter(|argument| argument.ty == Type::Tree).count();
    let (style, result) = match (changed, result) {
        (None, None) => return Err(ImportError::NoResult.into()),
        (Some(changed), None) => (Style::InPlace, changed),
        (Some(changed), Some(Type::I32)) if is_flat_list(changed) => (Style::Counted, changed),
        (_, Some(Type::Tree)) if trees > 1 && arguments[0].name == "root" => {
            (Style::Node, &Type::Tree)
        }
        (_, Some(result)) if api.is_some() => (Style::Api, result),
        (_, Some(result)) => (Style::Function, result),
    };
    let secret = api.map(|(_, name)| Argument {
        name: name.into(),
        ty: Type::I32,
        written: "i32".into(),
        is_borrowed: false,
    });
    Ok(Interface {
        style,
        class: "Solution".into(),
        parameters: arguments.iter().cloned().chain(secret).collect(),
        result: Some(result.clone()),
        methods: vec![callable],
        api: api.map(|(function, _)| function),
        takes_self: method.takes_self,
        is_unsafe: method.is_unsafe,
    })
}

fn class(
    class: String,
    constructor: Vec<Argument>,
    methods: Vec<Callable>,
    has_calls: bool,
) -> Result<Interface> {
    let (style, parameters, result) = match (&constructor[..], &methods[..]) {
        (_, []) => return Err(ImportError::NoResult.into()),
        ([], [there, back]) if !has_calls && undoes(there, back) => {
            (Style::RoundTrip, there.arguments.clone(), back.result.clone())
        }
        ([list], _) if list.ty.element() == Some(&Type::NestedInteger) => {
            (Style::Iterator, constructor, Some(Type::List(Type::I32.into())))
        }
        _ => (Style::Design, constructor, None),
    };
    Ok(Interface {
        style,
        class,
        parameters,
        methods,
        result,
        api: None,
        takes_self: false,
        is_unsafe: false,
    })
}

/// Whether one method turns a value into a string, and the other turns a string into such a value.
fn undoes(there: &Callable, back: &Callable) -> bool {
    let ([value], [code]) = (&there.arguments[..], &back.arguments[..]) else { return false };
    there.result == Some(Type::Text)
        && code.ty == Type::Text
        && back.result.as_ref() == Some(&value.ty)
}
