//! `judge stress --against FILE`: a reference as it was published.

use super::layouts::SUM;
use super::workspace::{Workspace, JUDGE};
use crate::process::{run, skip};
use pretty_assertions::assert_eq;
use std::path::Path;
use std::process::Command;

pub fn has(program: &str) -> bool {
    let runs =
        Command::new(program).arg("--version").output().is_ok_and(|ran| ran.status.success());
    if !runs {
        skip(&format!("there is no {program}"));
    }
    runs
}

/// The problem `sum`, with a layout and a case. Its solution leaves out negative numbers.
pub fn wrong_sum(name: &str) -> Workspace {
    let workspace = Workspace::with_sum(name, "");
    workspace.edit("problems/sum/solution.rs", "into_iter()", "into_iter().filter(|&x| x > 0)");
    workspace.write("problems/sum/constraints.txt", SUM);
    workspace.case("sum/1", "2\n3 4\n", "7\n");
    workspace
}

fn assert_finds_the_mistake(workspace: &Workspace, file: &str) {
    workspace.judge_with("stress sum --seed 1 --against", &[file], "").says(1, &["WA", "Saved as"]);
    assert_eq!(workspace.read("inputs/sum/stress-1.in"), "1\n-1\n");
}

/// A whole program in Rust that prints `answer`, which may use `sum`.
pub fn program(answer: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let sum: i64 = text.split_whitespace().skip(1).map(|x| x.parse::<i64>().unwrap()).sum();
            println!(\"{{}}\", {answer});
        }}"
    )
}

#[test]
fn a_rust_file_serves_from_anywhere() {
    let workspace = wrong_sum("against-rust");
    workspace.write("an editorial (1)/solution.rs", program("sum"));
    assert_finds_the_mistake(&workspace, "../an editorial (1)/solution.rs");
}

#[test]
fn a_reference_that_is_wrong_crashes_or_is_slow_is_never_the_solutions_fault() {
    let workspace = wrong_sum("against-faulty");
    // No generated input has two blanks in a row.
    workspace.case("sum/1", "2\n3  4\n", "7\n");
    let endless = "{ while std::hint::black_box(sum) == sum {} 0 }";
    for (answer, message) in [
        ("sum + 1", "is not trusted, as it answers case 1 wrongly: 8"),
        ("sum / (sum - 7)", "the reference ended with"),
        (endless, "too slow for case 1"),
        (r#"if text == "2\n3  4\n" { sum } else { panic!() }"#, "the reference ended with"),
    ] {
        workspace.write("problems/other.rs", program(answer));
        let report = workspace.judge("stress sum --against other.rs --seed 1").says(2, &[message]);
        assert!(!report.contains("WA") && !report.contains("Saved"), "{report}");
    }
    workspace.append("problems/sum/constraints.txt", "The numbers add up to seven.");
    let line = "stress sum --against other.rs --seed 1 --runs 40";
    workspace.judge(line).says(2, &["discarded", "no answer was checked"]);
    workspace.judge("stress sum --against none.py").refuses(2, "none.py is not a file");
}

#[test]
fn the_manuals_first_problem_goes_as_it_says() {
    let page = include_str!("../../docs/adding-a-problem.md");
    let between = |start: &str, end: &str| {
        let (_, rest) = page.split_once(start).unwrap();
        rest.split_once(end).unwrap().0.trim_start()
    };
    if has("python3") {
        let workspace = Workspace::with_sum("first-problem", "");
        workspace.solve("sum", between("```rust", "```"));
        workspace.case("sum/1", between("printf '", "'").replace("\\n", "\n"), "6");
        workspace.write("problems/sum/constraints.txt", between("```text", "```"));
        workspace.write("problems/sum/brute.py", between("```python", "```"));
        assert_finds_the_mistake(&workspace, "brute.py");
    }
}

#[test]
fn python_serves_for_a_stdin_problem() {
    if has("python3") {
        let workspace = wrong_sum("against-python");
        workspace.write("problems/sum/it's.py", "input()\nprint(sum(map(int, input().split())))\n");
        assert_finds_the_mistake(&workspace, "it's.py");
    }
}

#[test]
fn cpp_serves_for_a_stdin_problem() {
    if has("g++") {
        let workspace = wrong_sum("against-cpp");
        let source = "#include <cstdio>
            int main() { long long x, sum = 0; scanf(\"%lld\", &x); while (scanf(\"%lld\", &x) == 1) sum += x; printf(\"%lld\\n\", sum); }";
        workspace.write("problems/-a b.cpp", source.replace("sum = 0", "sum = none"));
        let line = "stress sum --against";
        workspace.judge_with(line, &["./-a b.cpp"], "").says(2, &["does not compile", "none"]);
        workspace.write("problems/-a b.cpp", source);
        assert_finds_the_mistake(&workspace, "./-a b.cpp");
    }
}

#[test]
fn a_missing_interpreter_or_compiler_is_named() {
    let workspace = wrong_sum("against-missing");
    let sysroot = run(Command::new("rustc").arg("--print=sysroot"), "").success();
    let judge = || {
        let mut judge = workspace.command(JUDGE);
        judge.env("RUSTC", Path::new(sysroot.trim()).join("bin/rustc"));
        judge.args(["stress", "sum"]);
        judge
    };
    // This builds the solution, as no linker can be found below either.
    run(judge().args(["--runs", "1"]), "").says(0, &[]);
    for (file, message) in [("a.py", "needs python3"), ("a.cpp", "needs g++")] {
        workspace.write(format!("problems/{file}"), "");
        run(judge().args(["--against", file]).env("PATH", ""), "").says(2, &[message]);
    }
}

/// Each row has an example, its constraints, the solution in Rust, and the same in Python.
#[rustfmt::skip]
const LEETCODE: &[[&str; 4]] = &[
    [
        "Input: s = \"aab\", topK = 1\nOutput: true",
        "1 <= s.length <= 9\ns consists of lowercase letters\n1 <= topK <= 3",
        "impl Solution { pub fn has_few(s: String, top_k: i32) -> bool {
            s.bytes().collect::<std::collections::HashSet<_>>().len() as i32 <= top_k + 1 } }",
        "class Solution:\n  def hasFew(self, s: str, k: int) -> bool:\n    print(inf)\n    return len(Counter(s)) <= pow(k, 1, 9) + 1",
    ],
    [
        "Input: root = [1,null,2]\nOutput: [1,2]",
        "The number of nodes is in the range [0, 3000]\n0 <= Node.val <= 9",
        "use std::{cell::RefCell, rc::Rc};
        impl Solution { pub fn mirror(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
            if let Some(node) = &root {
                let node = &mut *node.borrow_mut();
                (node.left, node.right) = (Self::mirror(node.right.take()), Self::mirror(node.left.take()));
            }
            root } }",
        "class Solution:\n  def mirror(self, root: Optional[TreeNode]):\n    return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))",
    ],
    [
        "Input: x = 3\nOutput: 9",
        "0 <= x <= 10^9",
        "impl Solution { pub fn square(x: i32) -> i32 { x.saturating_mul(x) } }",
        "class Solution:\n  def square(self, x):\n    return x ** 2.0",
    ],
    [
        "Input: head = [1,2]\nOutput: [2]",
        "The number of nodes is in the range [1, 9]\n0 <= Node.val <= 9",
        "impl Solution { pub fn rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head?.next } }",
        "class Solution:\n  def rest(self, head: ListNode):\n    return head.next",
    ],
    [
        "Input: k = 1, nums = [1,2]\nOutput: [2,3]",
        "1 <= nums.length <= 9\n0 <= nums[i], k <= 9",
        "impl Solution { pub fn raise(k: i32, nums: &mut Vec<i32>) { nums.iter_mut().for_each(|x| *x += k) } }",
        "class Solution:\n  def raise_(self, k, nums: List[int]) -> None:\n    nums[:] = [x + k for x in nums]",
    ],
    [
        "Input\n[\"Total\",\"addUp\",\"get\"]\n[[1],[2],[]]\nOutput\n[null,null,3]",
        "1 <= start, x <= 9\nAt most 20 calls will be made to addUp and get.",
        "struct Total(i32);
        impl Total {
            fn new(start: i32) -> Self { Total(start) }
            fn add_up(&mut self, x: i32) { self.0 += x }
            fn get(&self) -> i32 { self.0 }
        }",
        "class Total:\n  def __init__(self, start):\n    self.all = deque([start])\n  def addUp(self, x):\n    self.all.append(x)\n  def get(self):\n    return reduce(add, self.all)",
    ],
];

#[test]
fn a_python_class_runs_as_on_leetcode() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::new("against-class");
    for (number, [example, constraints, rust, python]) in LEETCODE.iter().enumerate() {
        let page = format!("Example 1:\n{example}\nConstraints:\n{constraints}\n\n{rust}");
        workspace.judge_with(&format!("new p{number} --from -"), &[], &page).success();
        workspace.write("problems/a.py", python);
        let line = format!("stress p{number} --against a.py --seed 1 --runs 40");
        workspace.judge(&line).says(0, &["accepted"]);
    }
    workspace.write("problems/a.py", LEETCODE[0][3].replace("+ 1", "+ 1 + (len(s) == 5)"));
    workspace.judge("stress p0 --against a.py --seed 1").says(1, &["WA", "topK = 1"]);
    workspace.judge("stress p3 --against a.py").says(2, &["Solution has no method like rest"]);
    workspace.write("problems/a.cpp", "");
    workspace.judge("stress p0 --against a.cpp").refuses(2, "must be in Rust or Python");
}

#[test]
fn python_is_called_by_the_stubs_own_method_and_a_misfit_is_discarded() {
    if !has("python3") {
        return;
    }
    let workspace = Workspace::new("against-awkward");
    for (number, [example, rust, python]) in [
        [
            "Input: n = 4\nOutput: true",
            "impl Solution { pub fn is_even(n: i32) -> bool { n % 2 == 0 } }",
            "class Solution:\n  def _isEven(self, n): return n % 2\n  def isEven(self, n): return not self._isEven(n)",
        ],
        [
            "Input\n[\"Cell\",\"top\"]\n[[4],[]]\nOutput\n[null,4]",
            "struct Cell(i32); impl Cell { fn new(n: i32) -> Self { Cell(n) } fn top(&self) -> i32 { self.0 } }",
            "class Cell:\n  def __init__(self, n): self._top = n\n  def top(self): return self._top",
        ],
        [
            "Input: n = 4\nOutput: 0.25",
            "impl Solution { pub fn part(n: i32) -> f64 { if n == 0 { 0.0 } else { 1.0 / n as f64 } } }",
            "class Solution:\n  def part(self, n): return 1 / n if n else nan",
        ],
        [
            "Input: n = 4\nOutput: [2,2]",
            "impl Solution { pub fn halves(n: i32) -> Vec<i32> { vec![n / 2; 2] } }",
            "class Solution:\n  def halves(self, n):\n    if n % 2 == 0: return [n // 2] * 2",
        ],
        [
            "Input: n = 4\nOutput: 4",
            "impl Solution { pub fn same(n: i32) -> i32 { n } }",
            "from dataclasses import dataclass\n@dataclass\nclass Node:\n  n: int\n  next: 'Node'\n\
             class Solution:\n  def same(self, n): return Node(n, None).n",
        ],
        [
            "Input: n = 4000\nOutput: 4000",
            "impl Solution { pub fn depth(n: i32) -> i32 { n } }",
            "class Solution:\n  @cache\n  def depth(self, n): return n and 1 + self.depth(n - 1)",
        ],
    ]
    .iter()
    .enumerate()
    {
        let page = format!("Example 1:\n{example}\nConstraints:\n0 <= n <= 4000\n\n{rust}");
        workspace.judge_with(&format!("new p{number} --from -"), &[], &page).success();
        workspace.write(format!("problems/p{number}/reference.py"), python);
        let report = workspace.judge(&format!("stress p{number} --seed 1 --runs 40")).success();
        assert!(report.contains("accepted") && !report.contains("unchecked"), "{report}");
    }
}

#[test]
fn a_crash_in_a_thread_of_python_is_a_crash() {
    if has("python3") {
        let workspace = wrong_sum("against-thread");
        let program =
            "import threading\ndef main():\n  input()\n  a = [*map(int, input().split())]\n  \
            assert len(a) == 2, 'only two'\n  print(sum(a))\nthreading.Thread(target=main).start()";
        workspace.edit("problems/sum/solution.rs", ".filter(|&x| x > 0)", "");
        workspace.write("problems/sum/reference.py", program);
        workspace.judge("stress sum --seed 1").says(2, &["the reference ended with", "only two"]);
    }
}

#[cfg(unix)]
#[test]
fn python_is_found_under_each_of_its_names_unless_it_is_too_old() {
    use std::os::unix::fs::PermissionsExt;
    if !has("python3") {
        return;
    }
    let workspace = wrong_sum("python-names");
    workspace.write("problems/sum/reference.py", "input()\nprint(sum(map(int, input().split())))");
    // This builds the solution, as no linker can be found below.
    workspace.judge("stress sum --seed 1").says(1, &["WA"]);
    let real = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "");
    let sysroot = run(Command::new("rustc").arg("--print=sysroot"), "").success();
    let stress_with = |name: &str, script: &str| {
        let path = workspace.0.join("bin").join(name);
        workspace.write(&path, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
        let mut judge = workspace.command(JUDGE);
        judge.env("RUSTC", Path::new(sysroot.trim()).join("bin/rustc"));
        run(judge.env("PATH", workspace.0.join("bin")).args(["stress", "sum", "--seed", "1"]), "")
    };
    let too_old = "needs Python 3.9 or later, but this machine has 3.8";
    stress_with("python3", "echo 8 /usr/bin/python3.8").refuses(2, too_old);
    stress_with("py", &format!("exec '{}' \"$@\"", real.stdout.trim())).says(1, &["WA"]);
}

#[test]
fn cpp_of_any_age_builds_with_the_users_compiler_and_flags() {
    if !has("g++") {
        return;
    }
    let workspace = wrong_sum("cpp-standards");
    let program = |start: &str| {
        format!(
            "#include <iostream>\n#include <string>\nusing namespace std;\n{start}
            long long x, sum = 0; while (cin >> x) sum += x; cout << sum << endl; }}"
        )
    };
    for start in [
        "int main() { char s[9]; cin >> (s + 1);",
        "int main() { string s; cin >> s; if (s.contains('a')) return 1;",
    ] {
        workspace.write("problems/sum/reference.cpp", program(start));
        workspace.judge("compare sum").says(0, &["reference  AC"]);
    }
    workspace.write("problems/sum/reference.cpp", program("#include <own/all>\nint main() { SKIP"));
    workspace.write("headers/own/all", "#define SKIP int n; cin >> n;");
    let error = workspace.judge("stress sum").says(2, &["own/all", "CXX ", "CXXFLAGS"]);
    assert!(error.lines().count() < 20, "{error}");
    let with =
        |name, value| run(workspace.command(JUDGE).env(name, value).args(["compare", "sum"]), "");
    with("CXXFLAGS", "-I ../headers").says(0, &["reference  AC"]);
    with("CXX", "g++ -I../headers").says(0, &["reference  AC"]);
    with("CXX", "no-such-compiler").says(0, &["needs no-such-compiler, which cannot be run"]);
}
