//! An input as plain numbers and lists, so that one set of rules serves every kind of problem.
//!
//! A string is a list of characters. A tree is a list of its nodes from left to right, each as its
//! value and its rank; the node of the lowest rank is the root. So a search tree is a sorted list.
//! Each method of a design problem is a variable too: the list of its calls' arguments.

pub use super::datum::Datum;
use super::rule::{Expr, Path, Step};
use crate::leetcode::{Interface, Style, Type};

/// A float is kept as a whole number of these parts of 1.
pub const FLOAT_SCALE: i128 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Integer(i64, i64),
    Float,
    Bool,
    Char,
    Text,
    List(Box<Kind>),
    Tuple(Vec<Kind>),
    Tree,
    /// This places a node in its tree.
    Rank,
}

pub struct Variable {
    pub name: String,
    pub kind: Kind,
    /// Whether it is or holds linked lists or trees.
    pub has_nodes: bool,
    /// A method has the names of its arguments.
    pub arguments: Option<Vec<String>>,
}

pub struct Schema {
    /// The methods come last.
    pub variables: Vec<Variable>,
    /// Only a design problem has a class.
    pub class: Option<String>,
    /// The names that a layout gives to parts of its variables.
    pub parts: Vec<(String, Path)>,
    /// The number of elements in each list and each block of a layout.
    pub counts: Vec<(Path, Expr)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub values: Vec<Datum>,
    /// The variables of a design problem's methods, in the order of the calls.
    pub calls: Vec<usize>,
}

/// One test case from a file, which every reading of a line must allow.
pub struct Example {
    pub input: Input,
    pub file: String,
    /// The size of the whole file.
    pub bytes: usize,
}

impl Input {
    /// Each call in order, as its method and its arguments.
    pub fn calls_in_turn(&self) -> impl Iterator<Item = (usize, &Datum)> {
        let mut left: Vec<_> = self.values.iter().map(|calls| calls.elements().iter()).collect();
        self.calls.iter().filter_map(move |&method| Some((method, left[method].next()?)))
    }
}

impl Kind {
    const I32: Kind = Kind::Integer(i32::MIN as i64, i32::MAX as i64);

    fn of(ty: &Type) -> Option<Kind> {
        let fit = |number: i128| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Some(match ty {
            Type::Integer { min, max } => Kind::Integer(fit(*min), fit(*max)),
            Type::Float => Kind::Float,
            Type::Bool => Kind::Bool,
            Type::Char => Kind::Char,
            Type::Text => Kind::Text,
            Type::List(element) => Kind::List(Kind::of(element)?.into()),
            Type::LinkedList => Kind::List(Kind::I32.into()),
            Type::Tree => Kind::Tree,
            Type::NestedInteger => return None,
        })
    }

    /// The kind of its element at `index`, if it has elements.
    pub fn element(&self, index: usize) -> Option<Kind> {
        match self {
            Kind::Text => Some(Kind::Char),
            Kind::List(element) => Some((**element).clone()),
            Kind::Tuple(columns) => columns.get(index).cloned(),
            Kind::Tree => Some(Kind::Tuple(vec![Kind::I32, Kind::Rank])),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Kind::Text | Kind::List(_) | Kind::Tuple(_) | Kind::Tree)
    }
}

/// A tree's nodes level by level, with `None` for each child that is missing, up to the last node.
pub fn levels(nodes: &[Datum]) -> Vec<Option<&Datum>> {
    let rank = |node: usize| &nodes[node].elements()[1];
    let mut children = vec![[None, None]; nodes.len()];
    // This builds the Cartesian tree of the ranks.
    let mut right_edge: Vec<usize> = Vec::new();
    for node in 0..nodes.len() {
        while right_edge.last().is_some_and(|&above| rank(above) > rank(node)) {
            children[node][0] = right_edge.pop();
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(node);
        }
        right_edge.push(node);
    }
    let mut order = vec![right_edge.first().copied()];
    let mut next = 0;
    while let Some(&node) = order.get(next) {
        order.extend(node.into_iter().flat_map(|node| children[node]));
        next += 1;
    }
    let length = order.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    order[..length].iter().map(|node| Some(&nodes[(*node)?])).collect()
}

impl Schema {
    /// There is none if an argument has a type that rules cannot describe.
    pub fn new(interface: &Interface) -> Option<Schema> {
        let mut variables: Vec<Variable> = Vec::new();
        for parameter in &interface.parameters {
            let is_node = interface.style == Style::Node
                && parameter.ty == Type::Tree
                && !variables.is_empty();
            variables.push(Variable {
                name: parameter.name.clone(),
                kind: if is_node { Kind::I32 } else { Kind::of(&parameter.ty)? },
                has_nodes: !is_node
                    && matches!(parameter.ty.innermost(), Type::LinkedList | Type::Tree),
                arguments: None,
            });
        }
        let class = (interface.style == Style::Design).then(|| interface.class.clone());
        let methods = if class.is_some() { &interface.methods[..] } else { &[] };
        for method in methods {
            let columns = method.arguments.iter().map(|argument| Kind::of(&argument.ty));
            variables.push(Variable {
                name: method.name.clone(),
                kind: Kind::List(Kind::Tuple(columns.collect::<Option<_>>()?).into()),
                has_nodes: false,
                arguments: Some(
                    method.arguments.iter().map(|argument| argument.name.clone()).collect(),
                ),
            });
        }
        (!variables.is_empty()).then_some(Schema {
            variables,
            class,
            parts: Vec::new(),
            counts: Vec::new(),
        })
    }

    pub fn kind(&self, path: &Path) -> Option<Kind> {
        let column = |step: &Step| if let Step::Column(column) = step { *column } else { 0 };
        let root = self.variables[path.variable].kind.clone();
        path.steps.iter().try_fold(root, |kind, step| kind.element(column(step)))
    }

    pub fn is_method(&self, variable: usize) -> bool {
        self.variables[variable].arguments.is_some()
    }

    pub fn methods(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.variables.len()).filter(|&variable| self.is_method(variable))
    }
}

/// Spells a name from the stub as the page does.
pub fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default().to_string();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
