//! An input as plain numbers and lists, so that one set of rules serves every kind of problem.
//!
//! A string is a list of characters. A tree is a list of its nodes from left to right, each as its
//! value and its rank; the node of the lowest rank is the root. So a search tree is a sorted list.
//! Each method of a design problem is a variable too: the list of its calls' arguments.

use super::rule::{Path, Step};
use crate::import::{Interface, Style, Type};
use practice::leetcode::{normalize_name, Arguments, Notation, Value};
use practice::scan::Scanner;
use std::cell::RefCell;
use std::rc::Rc;

practice::site!(TreeNode);
type Link = Option<Rc<RefCell<TreeNode>>>;

/// A float is kept as a whole number of these parts of 1, as the site shows five decimals.
pub const FLOAT_SCALE: i128 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Number(i64),
    List(Vec<Datum>),
    /// The generator has not come to this part yet.
    Unset,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Integer(i64, i64),
    Float,
    Bool,
    Char,
    Text,
    List(Box<Layout>),
    Tuple(Vec<Layout>),
    Tree,
}

pub struct Variable {
    pub name: String,
    pub layout: Layout,
    /// Whether it is or holds linked lists or trees.
    pub has_nodes: bool,
    /// A method has the names of its arguments.
    pub arguments: Option<Vec<String>>,
}

pub struct Schema {
    /// The methods come last.
    pub variables: Vec<Variable>,
    /// Only a design problem has a class.
    class: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub values: Vec<Datum>,
    /// These are the variables of a design problem's methods, in the order of the calls.
    pub calls: Vec<usize>,
}

impl Datum {
    pub fn elements(&self) -> &[Datum] {
        let Datum::List(elements) = self else { return &[] };
        elements
    }

    pub fn number(&self) -> Option<i64> {
        let Datum::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn of_text(text: &str) -> Datum {
        Datum::List(text.chars().map(|character| Datum::Number(character as i64)).collect())
    }

    /// The part that these indices lead to.
    pub fn at(&self, indices: &[usize]) -> Option<&Datum> {
        indices.iter().try_fold(self, |datum, &index| datum.elements().get(index))
    }

    pub fn at_mut(&mut self, indices: &[usize]) -> Option<&mut Datum> {
        indices.iter().try_fold(self, |datum, &index| match datum {
            Datum::List(elements) => elements.get_mut(index),
            _ => None,
        })
    }
}

impl Layout {
    const I32: Layout = Layout::Integer(i32::MIN as i64, i32::MAX as i64);

    fn of(ty: &Type) -> Option<Layout> {
        let fit = |number: i128| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Some(match ty {
            Type::Integer { min, max } => Layout::Integer(fit(*min), fit(*max)),
            Type::Float => Layout::Float,
            Type::Bool => Layout::Bool,
            Type::Char => Layout::Char,
            Type::Text => Layout::Text,
            Type::List(element) => Layout::List(Layout::of(element)?.into()),
            Type::LinkedList => Layout::List(Layout::I32.into()),
            Type::Tree => Layout::Tree,
            Type::NestedInteger => return None,
        })
    }

    /// The layout of its element at `index`, if it has elements.
    pub fn element(&self, index: usize) -> Option<Layout> {
        match self {
            Layout::Text => Some(Layout::Char),
            Layout::List(element) => Some((**element).clone()),
            Layout::Tuple(columns) => columns.get(index).cloned(),
            Layout::Tree => Some(Layout::Tuple(vec![Layout::I32, Layout::Integer(0, 0)])),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Layout::Text | Layout::List(_) | Layout::Tuple(_) | Layout::Tree)
    }

    fn read(&self, value: &Value) -> Option<Datum> {
        match (self, value) {
            (Layout::Integer(..), Value::Word(word)) => word.parse().ok().map(Datum::Number),
            (Layout::Float, Value::Word(word)) => {
                Some(Datum::Number((word.parse::<f64>().ok()? * FLOAT_SCALE as f64).round() as i64))
            }
            (Layout::Bool, Value::Word(word)) => {
                Some(Datum::Number(word.parse::<bool>().ok()?.into()))
            }
            (Layout::Char, Value::Text(text)) => {
                Some(Datum::Number(text.parse::<char>().ok()? as i64))
            }
            (Layout::Text, Value::Text(text)) => Some(Datum::of_text(text)),
            (Layout::Tree, _) => {
                let text = value.to_notation();
                let mut nodes = Vec::new();
                list_nodes(
                    &Arguments::new(&mut Scanner::new(text.as_bytes())).read("").ok()?,
                    0,
                    &mut nodes,
                );
                Some(Datum::List(nodes))
            }
            // Some examples write no arguments as `[null]`.
            (Layout::Tuple(columns), _) if columns.is_empty() => Some(Datum::List(Vec::new())),
            (Layout::List(_) | Layout::Tuple(_), Value::List(values)) => {
                let elements = values
                    .iter()
                    .enumerate()
                    .map(|(index, value)| self.element(index)?.read(value));
                elements.collect::<Option<_>>().map(Datum::List)
            }
            _ => None,
        }
    }

    fn write(&self, datum: &Datum) -> String {
        let character =
            |datum: &Datum| char::from_u32(datum.number().unwrap_or(0) as u32).unwrap_or('?');
        let number = datum.number().unwrap_or(0);
        let elements = datum.elements().iter();
        match self {
            Layout::Integer(..) => number.to_string(),
            Layout::Float => (number as f64 / FLOAT_SCALE as f64).to_notation(),
            Layout::Bool => (number != 0).to_notation(),
            Layout::Char => character(datum).to_notation(),
            Layout::Text => elements.map(character).collect::<String>().to_notation(),
            Layout::List(element) => bracketed(elements.map(|datum| element.write(datum))),
            Layout::Tuple(columns) => {
                bracketed(columns.iter().zip(elements).map(|(column, datum)| column.write(datum)))
            }
            Layout::Tree => link_nodes(datum.elements()).to_notation(),
        }
    }
}

fn bracketed(texts: impl Iterator<Item = String>) -> String {
    format!("[{}]", texts.collect::<Vec<_>>().join(","))
}

fn list_nodes(link: &Link, depth: i64, nodes: &mut Vec<Datum>) {
    let Some(node) = link.as_deref().map(RefCell::borrow) else { return };
    list_nodes(&node.left, depth + 1, nodes);
    nodes.push(Datum::List(vec![Datum::Number(node.val.into()), Datum::Number(depth)]));
    list_nodes(&node.right, depth + 1, nodes);
}

/// Builds the Cartesian tree of the ranks.
fn link_nodes(nodes: &[Datum]) -> Link {
    let mut right_edge: Vec<(i64, Rc<RefCell<TreeNode>>)> = Vec::new();
    for node in nodes {
        let [value, rank] = [0, 1].map(|column| node.elements()[column].number().unwrap_or(0));
        let mut node = TreeNode::new(value as i32);
        while right_edge.last().is_some_and(|(above, _)| *above > rank) {
            node.left = right_edge.pop().map(|(_, below)| below);
        }
        let node = Rc::new(RefCell::new(node));
        if let Some((_, parent)) = right_edge.last() {
            parent.borrow_mut().right = Some(node.clone());
        }
        right_edge.push((rank, node));
    }
    right_edge.into_iter().next().map(|(_, root)| root)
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
                layout: if is_node { Layout::I32 } else { Layout::of(&parameter.ty)? },
                has_nodes: !is_node
                    && matches!(parameter.ty.innermost(), Type::LinkedList | Type::Tree),
                arguments: None,
            });
        }
        let class = (interface.style == Style::Design).then(|| interface.class.clone());
        for method in interface.methods.iter().filter(|_| class.is_some()) {
            let columns = method.arguments.iter().map(|argument| Layout::of(&argument.ty));
            variables.push(Variable {
                name: method.name.clone(),
                layout: Layout::List(Layout::Tuple(columns.collect::<Option<_>>()?).into()),
                has_nodes: false,
                arguments: Some(
                    method.arguments.iter().map(|argument| argument.name.clone()).collect(),
                ),
            });
        }
        (!variables.is_empty()).then_some(Schema { variables, class })
    }

    pub fn layout(&self, path: &Path) -> Option<Layout> {
        let column = |step: &Step| if let Step::Column(column) = step { *column } else { 0 };
        let root = self.variables[path.variable].layout.clone();
        path.steps.iter().try_fold(root, |layout, step| layout.element(column(step)))
    }

    pub fn is_method(&self, variable: usize) -> bool {
        self.variables[variable].arguments.is_some()
    }

    /// Reads the first case of a file.
    pub fn read(&self, text: &[u8]) -> Option<Input> {
        let mut scanner = Scanner::new(text);
        let mut arguments = Arguments::new(&mut scanner);
        if self.class.is_none() {
            let read =
                |variable: &Variable| variable.layout.read(&arguments.read(&variable.name).ok()?);
            return Some(Input {
                values: self.variables.iter().map(read).collect::<Option<_>>()?,
                calls: Vec::new(),
            });
        }
        let names: Vec<String> = arguments.read("names").ok()?;
        let lists: Vec<Vec<Value>> = arguments.read("arguments").ok()?;
        let mut input = Input { values: Vec::new(), calls: Vec::new() };
        for (index, variable) in self.variables.iter().enumerate() {
            input.values.push(match variable.arguments {
                Some(_) => Datum::List(Vec::new()),
                None => variable.layout.read(lists.first()?.get(index)?)?,
            });
        }
        for (name, values) in names.iter().zip(lists).skip(1) {
            let is_it = |&index: &usize| {
                self.is_method(index)
                    && normalize_name(&self.variables[index].name) == normalize_name(name)
            };
            let method = (0..self.variables.len()).find(is_it)?;
            let call = self.variables[method].layout.element(0)?.read(&Value::List(values))?;
            let Datum::List(calls) = &mut input.values[method] else { return None };
            calls.push(call);
            input.calls.push(method);
        }
        Some(input)
    }

    /// Writes a case as the site's examples have it.
    pub fn write(&self, input: &Input) -> String {
        let values = self
            .variables
            .iter()
            .zip(&input.values)
            .filter(|(variable, _)| variable.arguments.is_none());
        let values = values.map(|(variable, datum)| (&variable.name, variable.layout.write(datum)));
        let Some(class) = &self.class else {
            let named: Vec<_> =
                values.map(|(name, value)| format!("{} = {value}", camel_case(name))).collect();
            return named.join(", ") + "\n";
        };
        let mut names = vec![class.clone()];
        let mut lists = vec![bracketed(values.map(|(_, value)| value))];
        let mut made = vec![0; self.variables.len()];
        for &method in &input.calls {
            let Variable { name, layout: Layout::List(tuple), .. } = &self.variables[method] else {
                continue;
            };
            names.push(camel_case(name));
            lists.push(tuple.write(&input.values[method].elements()[made[method]]));
            made[method] += 1;
        }
        format!("{}\n{}\n", names.to_notation(), bracketed(lists.into_iter()))
    }
}

/// Spells a name from the stub as the page does.
pub fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default().to_string();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
