//! The fields of a JSON object, which the library reads as a list of `[key, value]` pairs.

use practice::leetcode::Value;

pub trait Object {
    fn field(&self, key: &str) -> Option<&Value>;

    fn text(&self, key: &str) -> Option<&str> {
        let Value::Text(text) = self.field(key)? else { return None };
        Some(text)
    }

    fn list(&self, key: &str) -> Option<&[Value]> {
        let Value::List(values) = self.field(key)? else { return None };
        Some(values)
    }

    /// Reads a number or a `bool`.
    fn word<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        let Value::Word(word) = self.field(key)? else { return None };
        word.parse().ok()
    }
}

impl Object for Value {
    fn field(&self, key: &str) -> Option<&Value> {
        let Value::List(members) = self else { return None };
        members.iter().find_map(|member| match member {
            Value::List(pair) if pair.first() == Some(&Value::Text(key.into())) => pair.get(1),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_json_is_read() {
        let json = Value::from_json(r#" {"a": [1, {}], "b": "x\n\u00e9", "c": 1.5e3} "#).unwrap();
        assert_eq!((json.text("b"), json.word("c")), (Some("x\né"), Some(1500.0)));
        for text in ["", "{", "[1,]", "{\"a\" 1}", "{} x", "\"\\q\"", &"[".repeat(100_000)] {
            assert_eq!(Value::from_json(text), None);
        }
    }
}
