//! Which files make a case, in the layouts that judges and their tools use.

use std::collections::HashSet;

#[derive(Debug, PartialEq)]
pub struct Pair {
    pub name: String,
    pub input: String,
    /// Every file that is named as its expected output, such as `1.out` and `1.ans`.
    pub expected: Vec<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct CaseLayout {
    pub pairs: Vec<Pair>,
    /// Expected outputs without an input. Each is a case that would go unjudged.
    pub orphans: Vec<String>,
    pub strays: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum CaseFile {
    Input,
    Expected,
}

/// The expected outputs of a case are listed in this order.
const WORDS: [(&str, CaseFile); 9] = [
    ("in", CaseFile::Input),
    ("input", CaseFile::Input),
    ("inp", CaseFile::Input),
    ("out", CaseFile::Expected),
    ("ans", CaseFile::Expected),
    ("output", CaseFile::Expected),
    ("answer", CaseFile::Expected),
    ("expected", CaseFile::Expected),
    ("a", CaseFile::Expected),
];

struct File<'f> {
    path: &'f str,
    case: String,
    side: CaseFile,
    rank: usize,
}

/// Pairs up `paths`, which use `/` and come in the order that cases should have.
pub fn arrange(paths: &[String]) -> CaseLayout {
    let all: HashSet<&str> = paths.iter().map(String::as_str).collect();
    let mut files: Vec<File> = paths.iter().filter_map(|path| classify(path, &all)).collect();
    let mut layout = CaseLayout::default();
    let mut used = HashSet::new();
    let inputs: Vec<_> = files
        .iter()
        .filter(|file| file.side == CaseFile::Input)
        .map(|file| (file.path, file.case.clone()))
        .collect();
    files.retain(|file| file.side == CaseFile::Expected);
    files.sort_by(|a, b| (&a.case, a.rank).cmp(&(&b.case, b.rank)));
    for (input, name) in inputs {
        let first = files.partition_point(|file| file.case < name);
        let mut expected = Vec::new();
        for file in files[first..].iter().take_while(|file| file.case == name) {
            used.insert(file.path);
            expected.push(file.path.to_string());
        }
        used.insert(input);
        layout.pairs.push(Pair { name, input: input.into(), expected });
    }
    let cases: HashSet<&String> = layout.pairs.iter().map(|pair| &pair.name).collect();
    let alone = files.iter().filter(|file| !cases.contains(&file.case));
    let orphans: HashSet<&str> = alone.map(|file| file.path).collect();
    let unused = paths.iter().filter(|path| !used.contains(path.as_str())).cloned();
    (layout.orphans, layout.strays) = unused.partition(|path| orphans.contains(path.as_str()));
    layout
}

/// Whether a folder of this name holds one side of its parent's cases, as `in` and `out` do.
pub fn is_side_folder(name: &str) -> bool {
    name.len() > 1 && rank_of(name).is_some()
}

fn rank_of(word: &str) -> Option<usize> {
    WORDS.iter().position(|(known, _)| known.eq_ignore_ascii_case(word))
}

fn classify<'f>(path: &'f str, all: &HashSet<&str>) -> Option<File<'f>> {
    let mut folders: Vec<&str> = path.split('/').collect();
    let name = folders.pop()?;
    let lower = name.to_ascii_lowercase();
    let name = &name[..lower.strip_suffix(".txt").unwrap_or(&lower).len()];

    // `1.in`, and then `input1`, `input_1` or `input`.
    let by_extension = name.rsplit_once('.').and_then(|(stem, word)| Some((stem, rank_of(word)?)));
    let (word, number) =
        name.split_at(name.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(name.len()));
    let number = number.trim_start_matches(['_', '-', '.', ' ']);
    let is_numbered = word.len() > 1 && number.chars().all(|c| c.is_ascii_digit());
    let by_prefix = if is_numbered { rank_of(word).map(|rank| (number, rank)) } else { None };
    // `in/1` with `out/1`.
    let side_folder =
        folders.last().filter(|name| is_side_folder(name)).and_then(|name| rank_of(name));
    if side_folder.is_some() {
        folders.pop();
    }
    // Polygon's `01` is only known by its `01.a`.
    let by_partner = || all.contains(&*format!("{path}.a")).then_some((name, 0));
    let (stem, rank) =
        by_extension.or(by_prefix).or(side_folder.map(|rank| (name, rank))).or_else(by_partner)?;
    folders.push(if stem.is_empty() { "case" } else { stem });
    Some(File { path, case: folders.join("/"), side: WORDS[rank].1, rank })
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn layout(paths: &str) -> CaseLayout {
        arrange(&paths.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn every_layout_pairs_up() {
        for (paths, name) in [
            ("1.in 1.out", "1"),
            ("2.IN 2.OUT", "2"),
            ("2.in.txt 2.ans.TXT", "2"),
            ("test/sample-1.in test/sample-1.out", "test/sample-1"),
            ("data/secret/a.b.in data/secret/a.b.ans", "data/secret/a.b"),
            ("in/max_00.in out/max_00.out", "max_00"),
            ("input1.txt output1.txt", "1"),
            ("input/input00.txt output/output00.txt", "00"),
            ("tests/01 tests/01.a", "tests/01"),
        ] {
            let (input, expected) = paths.split_once(' ').unwrap();
            let pair =
                Pair { name: name.into(), input: input.into(), expected: vec![expected.into()] };
            assert_eq!(layout(paths), CaseLayout { pairs: vec![pair], ..CaseLayout::default() });
        }
    }

    #[test]
    fn what_is_left_over_is_named() {
        let found = layout("1.in 1.ans 1.out 2.inn 2.out notes.txt");
        assert_eq!(found.pairs[0].expected, ["1.out", "1.ans"]);
        assert_eq!(found.orphans, ["2.out"]);
        assert_eq!(found.strays, ["2.inn", "notes.txt"]);
    }
}
