//! `stress` blames a solution only for what it does alone, and says what its verdict rests on.

use super::references::{has, wrong_sum};
use super::workspace::Workspace;

const LIST: &str = "1 <= nums.length <= 9\n0 <= nums[i] <= 9";

/// The LeetCode problem `p`, which gives a list's length.
fn with_length(test: &str, constraints: &str, body: &str) -> Workspace {
    let workspace = Workspace::new(test);
    let signature = "f(nums: Vec<i32>) -> i32";
    let page = format!("Example 1:\nInput: nums = [0]\nOutput: 1\nConstraints:\n{constraints}\n");
    workspace.page("p", &page, signature);
    workspace.method("p", signature, &format!("{body} nums.len() as i32"));
    workspace
}

/// The problem `sum`, with a right solution.
fn right_sum(test: &str) -> Workspace {
    let workspace = wrong_sum(test);
    workspace.edit("problems/sum/solution.rs", ".filter(|&x| x > 0)", "");
    workspace
}

#[test]
fn a_reference_that_keeps_state_is_blamed_and_then_runs_alone() {
    if !has("python3") {
        return;
    }
    let workspace = with_length("stateful", LIST, "");
    for python in [
        "class Solution:\n  res = []\n  def f(self, nums):\n    self.res += nums\n    return len(self.res)",
        "class Solution:\n  def f(self, nums, memo={}):\n    return memo.setdefault(0, len(nums))",
        "class Solution:\n  left = [0]\n  def f(self, nums):\n    return self.left.pop() + len(nums)",
    ] {
        workspace.write("problems/p/reference.py", python);
        let blame = "the reference's answer depends on earlier inputs";
        let report = workspace.judge("stress p --seed 1 --runs 120").says(0, &[blame, "accepted"]);
        assert!(!report.contains("WA") && !report.contains("unchecked"), "{report}");
    }
    workspace.edit("problems/p/solution.rs", "nums.len()", "nums.len().min(3)");
    workspace.judge("stress p --seed 1 --runs 120").says(1, &["WA", "nums = [0,0,0,0]", "Saved"]);
}

#[test]
fn an_overflow_in_a_cpp_reference_is_a_doubt_with_its_whole_input() {
    if !has("g++") {
        return;
    }
    let workspace = right_sum("cpp-overflow");
    workspace.write(
        "problems/sum/constraints.txt",
        "input:\n    n\n    a[n]\n1 <= n <= 9\n0 <= a[i] <= 10^9",
    );
    let in_int = "#include <iostream>\nint main() { int x, sum = 0; std::cin >> x; \
        while (std::cin >> x) sum += x; std::cout << sum << std::endl; }";
    workspace.write("problems/sum/reference.cpp", in_int);
    let doubt = ["??", "may be the wrong one here: a signed integer overflows", "not saved"];
    let report = workspace.judge("stress sum --seed 1 --runs 400").says(1, &doubt);
    assert!(!report.contains("WA"), "{report}");
    let input = workspace.read("target/judge/sum/doubt.in");
    let sum: i64 = input.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap()).sum();
    assert!(sum > i32::MAX.into(), "{input}");
}

#[test]
fn a_doubt_says_how_to_trace_its_input() {
    let constraints = format!("{LIST}\nThe list is a lucky one.");
    let recursion =
        "fn go(left: usize) { assert!(left != 3); if left > 0 { go(left - 1) } } go(nums.len());";
    let workspace = with_length("doubt-trace", &constraints, recursion);
    let command = "cargo judge trace p --case - < target/judge/p/doubt.in";
    workspace.judge("stress p --seed 1 --runs 100").says(1, &["??", command]);
    let input = workspace.read("target/judge/p/doubt.in");
    workspace.judge_with("trace p --case -", &[], &input).says(1, &["left=3"]);
}

#[test]
fn a_slow_assumption_is_not_the_solutions_time() {
    let slow = "practice::assume!({ while std::hint::black_box(nums.len()) > 8 {} true });";
    let workspace = with_length("slow-assumption", LIST, slow);
    workspace.judge("stress p --seed 1 --runs 20").says(0, &["no failure in"]);
}

#[test]
fn a_pass_on_few_valid_inputs_opens_with_a_warning() {
    let rare = "practice::assume!(nums.iter().sum::<i32>() == 17);";
    let workspace = with_length("rare-inputs", LIST, rare);
    let report = workspace.judge("stress p --seed 1 --runs 2000").success();
    let opening = report.lines().nth(1).unwrap();
    assert!(
        opening.starts_with("  warning: only ") && opening.contains("write a generator"),
        "{report}"
    );
}

#[test]
fn unchecked_answers_are_given_with_their_size_and_their_reason() {
    let workspace = with_length("unchecked-sizes", "1 <= nums.length <= 12\n0 <= nums[i] <= 9", "");
    let troubles =
        "assert!(nums.len() != 7, \"seven\"); while std::hint::black_box(nums.len()) == 12 {}";
    let reference =
        workspace.read("problems/p/solution.rs").replace("{  nums", &format!("{{ {troubles} nums"));
    workspace.write("problems/p/reference.rs", reference);
    workspace.judge("stress p --seed 1 --runs 200").says(
        0,
        &[
            "answers accepted, by the reference problems/p/reference.rs",
            "from nums.length = 12 on, as the reference was too slow",
            "from nums.length = 7 on, as the reference failed",
            "seven",
        ],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_slowest_input_near_the_limit_gets_a_warning() {
    // This takes 1.4 s of CPU time, however fast or busy the machine is.
    let work = r#"let ticks = |stat: String| -> u32 {
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<u32>().unwrap()).sum() };
        while ticks(std::fs::read_to_string("/proc/self/stat").unwrap()) < 140 {}"#;
    let workspace = with_length("near-the-limit", LIST, work);
    workspace.judge("stress p --seed 1 --runs 1").says(0, &["% of the time limit"]);
}

#[test]
fn a_python_program_is_batched_however_it_reads_writes_and_ends() {
    if !has("python3") {
        return;
    }
    let workspace = right_sum("python-batches");
    let log = workspace.0.join("processes.log");
    for program in [
        "print(sum(map(int, open(0).read().split()[1:]))); exit()",
        "import sys; sys.stdin = open(0); input(); sys.stdout.write(f'{sum(map(int, input().split()))}\\n')",
        "os.write(1, b'%d' % sum(map(int, os.read(0, 1 << 24).split()[1:])))",
        "import sys\nclass Own:\n  text = ''\n  def write(self, more): self.text += more\n  \
         def flush(self): os.write(1, self.text.encode()); self.text = ''\n\
         sys.stdout = Own(); input(); print(sum(map(int, input().split())))",
        "import atexit; input(); total = sum(map(int, input().split())); atexit.register(lambda: print(total))",
        "from threading import Thread\ndef main(): input(); print(sum(map(int, input().split())))\n\
         if __name__ == '__main__': Thread(target=main).start()",
    ] {
        let logging = format!("import os\nwith open({log:?}, 'a') as log: print(os.getpid(), file=log)\n");
        workspace.write("problems/sum/reference.py", logging + program);
        workspace.write(&log, "");
        let report = workspace.judge("stress sum --seed 1 --size 5 --runs 400").success();
        assert!(!report.contains("warning") && !report.contains("unchecked"), "{report}");
        let mut processes: Vec<_> = workspace.read("processes.log").lines().map(String::from).collect();
        let answers = processes.len();
        processes.dedup();
        assert!(answers > 5 * processes.len(), "{program}: {answers} in {}", processes.len());
    }
}

#[test]
fn a_stdin_solution_has_a_fresh_process_for_each_input() {
    let workspace = right_sum("fresh-processes");
    workspace.write("problems/sum/reference.rs", workspace.read("problems/sum/solution.rs"));
    let once = "static mut CALLS: u8 = 0; unsafe { CALLS += 1; assert!(CALLS == 1) } let n: usize";
    workspace.edit("problems/sum/solution.rs", "let n: usize", once);
    workspace.judge("stress sum --seed 1 --size 5 --runs 200").says(0, &["answers accepted"]);
}

#[test]
fn a_checker_screens_many_answers_and_still_rejects_one() {
    let workspace = with_length("batched-checker", LIST, "");
    let is_right = "answer.trim().parse() == Ok(input.split(',').count())";
    let check =
        format!("|input, answer, _| if {is_right} {{ Ok(()) }} else {{ Err(\"no\".into()) }}");
    workspace.set("p", &format!(".checker({check})"));
    workspace.judge("stress p --seed 1 --runs 2000").says(0, &["answers accepted, by the checker"]);
    workspace.edit("problems/p/solution.rs", "nums.len()", "nums.len().min(6)");
    workspace.judge("stress p --seed 1 --runs 2000").says(1, &["WA", "nums = [0,0,0,0,0,0,0]"]);
    let counting = "static mut CALLS: usize = 0; let earlier = unsafe { CALLS += 1; CALLS - 1 };";
    workspace.method(
        "p",
        "f(nums: Vec<i32>) -> i32",
        &format!("{counting} (earlier + nums.len()) as i32"),
    );
    workspace.judge("stress p --seed 1 --runs 2000").says(1, &["WA", "all cases in one process"]);
}

#[test]
fn a_reference_that_is_slow_to_start_still_answers() {
    if has("python3") {
        let workspace = with_length("slow-start", LIST, "");
        let python = "import time\nwhile time.process_time() < 0.7: pass\n\
            class Solution:\n  def f(self, nums): return len(nums)";
        workspace.write("problems/p/reference.py", python);
        let report = workspace.judge("stress p --seed 1 --runs 5").says(0, &["accepted"]);
        assert!(!report.contains("unchecked"), "{report}");
    }
}

#[test]
fn a_checker_rejects_nothing_for_want_of_the_references_answer() {
    let workspace = right_sum("checker-without-answer");
    let same_files = r#"fn main() {
        let texts: Vec<_> = std::env::args().skip(2).map(|file| std::fs::read(file).unwrap()).collect();
        if texts.len() == 2 && texts[0] != texts[1] { eprintln!("differs"); std::process::exit(1) }
    }"#;
    let checker = workspace.program("same", same_files);
    let small_only = workspace
        .read("problems/sum/solution.rs")
        .replace("    let numbers", "assert!(n < 50); let numbers");
    workspace.write("problems/sum/reference.rs", small_only);
    let unchecked =
        ["answers accepted, by the checker and the reference", "as the reference failed"];
    workspace
        .judge_with("stress sum --seed 1 --runs 24 --checker", &[&checker], "")
        .says(0, &unchecked);
    workspace.write("inputs/sum/2.in", format!("50 {}", "1 ".repeat(50)));
    workspace
        .judge_with("test sum --checker", &[&checker], "")
        .says(1, &["??  2", "fails on case 2"]);
}

#[test]
fn a_brief_peak_of_memory_in_a_batch_is_found() {
    let peak = "if nums.len() == 3 { std::hint::black_box(vec![1u8; 24 << 20]); }";
    let workspace = with_length("brief-peak", LIST, peak);
    workspace
        .judge("stress p --seed 1 --runs 2000 --memory-limit 20")
        .says(1, &["MLE", "nums = [0,0,0]"]);
}
