//! The types that LeetCode's signatures use.

use practice::leetcode::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer { min: i128, max: i128 },
    Float,
    Bool,
    Char,
    Text,
    List(Box<Type>),
    LinkedList,
    Tree,
    NestedInteger,
}

impl Type {
    /// The type of a node's value.
    pub const I32: Type = Type::Integer { min: i32::MIN as i128, max: i32::MAX as i128 };

    /// Reads a type that is written without blanks.
    pub fn parse(written: &str) -> Option<Type> {
        if let Some(element) = written.strip_prefix("Vec<") {
            return Some(Type::List(Type::parse(element.strip_suffix('>')?)?.into()));
        }
        match written.replace("std::rc::", "").replace("std::cell::", "").as_str() {
            "f32" | "f64" => Some(Type::Float),
            "bool" => Some(Type::Bool),
            "char" => Some(Type::Char),
            "String" => Some(Type::Text),
            "Option<Box<ListNode>>" => Some(Type::LinkedList),
            "Option<Rc<RefCell<TreeNode>>>" => Some(Type::Tree),
            "NestedInteger" => Some(Type::NestedInteger),
            other => Type::integer(other),
        }
    }

    fn integer(written: &str) -> Option<Type> {
        let bits = written.get(1..)?.replace("size", "64").parse::<u32>().ok();
        let bits = bits.filter(|bits| [8, 16, 32, 64, 128].contains(bits))?;
        let max = i128::MAX >> (128 - bits);
        match &written[..1] {
            "i" => Some(Type::Integer { min: -max - 1, max }),
            "u" => Some(Type::Integer { min: 0, max: max.saturating_mul(2).saturating_add(1) }),
            _ => None,
        }
    }

    /// The type of the elements, if it is a `Vec`.
    pub fn element(&self) -> Option<&Type> {
        let Type::List(element) = self else { return None };
        Some(element)
    }

    /// The type within all its `Vec`s.
    pub fn innermost(&self) -> &Type {
        self.element().map_or(self, Type::innermost)
    }

    pub fn admits(&self, value: &Value) -> bool {
        let is_node =
            |value: &Value| Type::I32.admits(value) || *value == Value::Word("null".into());
        match (self, value) {
            (Type::Integer { min, max }, Value::Word(word)) => {
                word.parse().is_ok_and(|number| (*min..=*max).contains(&number))
            }
            (Type::Float, Value::Word(word)) => word.parse::<f64>().is_ok(),
            (Type::Bool, Value::Word(word)) => word.parse::<bool>().is_ok(),
            (Type::Char, Value::Text(text)) => text.chars().count() == 1,
            (Type::Text, Value::Text(_)) => true,
            (Type::List(element), Value::List(values)) => {
                values.iter().all(|value| element.admits(value))
            }
            (Type::LinkedList, Value::List(values)) => {
                values.iter().all(|value| Type::I32.admits(value))
            }
            (Type::Tree, Value::List(values)) => values.iter().all(is_node),
            (Type::NestedInteger, Value::List(values)) => {
                values.iter().all(|value| self.admits(value))
            }
            // A tree's node may be given by its value.
            (Type::Tree | Type::NestedInteger, _) => is_node(value),
            _ => false,
        }
    }
}
