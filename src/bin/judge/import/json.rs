//! As much JSON as Competitive Companion's message needs. LeetCode's notation has its strings.

use practice::leetcode::unescape;

#[derive(Debug, PartialEq)]
pub enum Json {
    /// A number, `true`, `false` or `null`, as written.
    Word(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// Reading recurses.
const MAX_DEPTH: usize = 32;

impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        let mut parser = Parser(text);
        parser.value(0).filter(|_| parser.0.trim().is_empty())
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        let Json::Object(members) = self else { return None };
        members.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        let Json::Text(text) = self.get(key)? else { return None };
        Some(text)
    }

    /// A number or a `bool`.
    pub fn word<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        let Json::Word(word) = self.get(key)? else { return None };
        word.parse().ok()
    }
}

/// What is left to read.
struct Parser<'t>(&'t str);

impl Parser<'_> {
    fn skip(&mut self, mark: char) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        if depth > MAX_DEPTH {
            None
        } else if self.skip('[') {
            self.items(']', |parser| parser.value(depth + 1)).map(Json::List)
        } else if self.skip('{') {
            self.items('}', |parser| parser.member(depth + 1)).map(Json::Object)
        } else if self.0.starts_with('"') {
            self.string().map(Json::Text)
        } else {
            let end = self.0.find(|c: char| !c.is_ascii_alphanumeric() && !"+-.".contains(c));
            let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
            self.0 = rest;
            (!word.is_empty()).then(|| Json::Word(word.into()))
        }
    }

    fn member(&mut self, depth: usize) -> Option<(String, Json)> {
        let name = self.string()?;
        self.skip(':').then_some((name, self.value(depth)?))
    }

    fn string(&mut self) -> Option<String> {
        let (text, rest) = unescape(self.0.trim_start().strip_prefix('"')?, '"')?;
        self.0 = rest;
        Some(text)
    }

    fn items<T>(&mut self, close: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.skip(close) {
            if !items.is_empty() && !self.skip(',') {
                return None;
            }
            items.push(item(self)?);
        }
        Some(items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_json_is_read() {
        let json = Json::parse(r#" {"a": [1, {}], "b": "x\n\u00e9", "c": 1.5e3} "#).unwrap();
        assert_eq!((json.text("b"), json.word("c")), (Some("x\né"), Some(1500.0)));
        for text in ["", "{", "[1,]", "{\"a\" 1}", "{} x", "\"\\q\"", &"[".repeat(100_000)] {
            assert_eq!(Json::parse(text), None);
        }
    }
}
