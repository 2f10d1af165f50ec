//! The languages that a problem's programs may be in.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
}

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        match file.extension()?.to_str()? {
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            _ => None,
        }
    }
}
