//! A problem and the library modules it reaches, as one file.
//!
//! `source` and `syntax` read files, `tree` follows `mod` items, `resolve` and `reach` find what is
//! needed, and `emit` writes it, with each `edit`, into a `text`, unless `carry` objects.

mod carry;
mod edit;
mod emit;
mod reach;
mod resolve;
pub mod source;
mod syntax;
mod text;
mod tree;

pub use text::Program;

use crate::problem::Problem;
use emit::Emitter;
use tree::{Role, Tree};

/// The module that holds `main.rs` in programs that never leave this machine.
const LOCAL: &str = "judge_local";

/// The text to paste into the judge. The solution comes first, and so keeps its line numbers.
pub fn submission(problem: &Problem) -> Result<Program, String> {
    solution(problem, !problem.is_leetcode())
}

/// The submission as a whole program. For LeetCode, `main.rs` stands in for the site's own code.
pub fn runnable(problem: &Problem) -> Result<Program, String> {
    let program = submission(problem)?;
    match problem.is_leetcode() {
        true => with_local(
            problem,
            program,
            &local_tree(problem)?,
            "std::process::Termination::report(main())",
        ),
        false => Ok(program),
    }
}

/// The program that serves the problem's generator, reference and checker. Unless they call the
/// solution, it is left out, so that they work while it does not compile.
pub fn helper(problem: &Problem) -> Result<Program, String> {
    let mut tree = local_tree(problem)?;
    let top = &mut tree.modules[tree.user];
    for entry in &mut top.entries {
        entry.item.is_disabled |= matches!(entry.item.name(&top.source), Some("main" | "solve"));
    }
    let calls_solution = tree.modules[tree.user..].iter().any(|module| {
        let mut code = module.enabled().flat_map(|(_, entry)| &entry.code);
        code.any(|&token| {
            module.source.text(token) == "solution" && module.source.text(token + 1) == "::"
        })
    });
    let program = if calls_solution { solution(problem, false)? } else { Program::default() };
    with_local(problem, program, &tree, "PROBLEM.serve()")
}

fn solution(problem: &Problem, with_main: bool) -> Result<Program, String> {
    // LeetCode solutions are `include!`d, which puts their modules beside them.
    let modules =
        if problem.is_leetcode() { problem.folder() } else { problem.folder().join("solution") };
    let tree =
        Tree::load(&problem.root, &problem.folder().join("solution.rs"), &modules, Role::Solution)?;
    let harness: &[&str] = if with_main { &["practice", "harness", "run"] } else { &[] };
    let emitter = Emitter { tree: &tree, needs: reach::needs(&tree, harness), library: "practice" };
    let mut program = Program::default();
    emitter.module(tree.user, &mut program)?;
    program.end_line();
    if with_main {
        program.push(
            "\nfn main() -> std::process::ExitCode {\n    practice::harness::run(solve)\n}\n",
        );
    }
    emitter.library(&mut program)?;
    Ok(program)
}

fn local_tree(problem: &Problem) -> Result<Tree, String> {
    Tree::load(&problem.root, &problem.folder().join("main.rs"), &problem.folder(), Role::Local)
}

/// Appends `main.rs`, its own copy of the library, and a `main` that evaluates `start` in it.
fn with_local(
    problem: &Problem,
    mut program: Program,
    tree: &Tree,
    start: &str,
) -> Result<Program, String> {
    let emitter = Emitter { tree, needs: reach::needs(tree, &[]), library: "judge_library" };
    program.push(if problem.is_leetcode() { "struct Solution;\n" } else { "" });
    program.push(&format!(
        "fn main() -> std::process::ExitCode {{ {LOCAL}::start() }}\nmod {LOCAL} {{\n"
    ));
    emitter.module(tree.user, &mut program)?;
    program.push("\nmod solution { pub(crate) use crate::*; }\n");
    program.push(&format!("pub fn start() -> std::process::ExitCode {{ {start} }}\n}}\n"));
    emitter.library(&mut program)?;
    Ok(program)
}
