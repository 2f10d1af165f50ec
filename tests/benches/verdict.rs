//! From an edit to a verdict, against compiling and running the plain program. And the paste's size.

use super::measure::median;
use crate::process::run;
use crate::tools::workspace::{Workspace, SOLVE};
use std::time::Instant;

/// Where each edit adds a line.
const HERE: &str = "// here";

const PLAIN: &str = "fn main() { // here
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    println!(\"{}\", numbers[0] + numbers[1]);
}";

const A_PLUS_B: &str = "let a: i64 = input.read()?; let b: i64 = input.read()?; output.line(a + b)";

const LC52: &str = "Input: n = 4\nOutput: 2\nimpl Solution {
    pub fn total_n_queens(n: i32) -> i32 { // here
        fn count(all: i32, above: i32, left: i32, right: i32) -> i32 {
            let free = (0..31).map(|bit| 1 << bit).filter(|queen| queen & all & !(above | left | right) != 0);
            let below = free.map(|queen| count(all, above | queen, (left | queen) << 1, (right | queen) >> 1));
            if above == all { 1 } else { below.sum() }
        }
        count((1 << n) - 1, 0, 0, 0)
    }
}";

const CHECKER: &str = ".checker(|_, answer, expected| if Some(answer) == expected { Ok(()) } else { Err(\"no\".into()) })";

pub fn bench(rounds: usize) {
    // A real workspace with the real tool, as the time that Cargo takes to start it counts too.
    let workspace = Workspace::new("bench-verdict");
    workspace.add_tools();
    workspace.write("problems/.plain.rs", PLAIN);
    workspace.judge("new ab").success();
    workspace.case("ab/1", "1 2", "3");
    workspace.solve("ab", format!("{SOLVE} {{ {HERE}\n{A_PLUS_B} }}"));
    println!("The paste of A + B: {} bytes", workspace.judge("bundle ab").success().len());
    for name in ["lc52", "checked"] {
        workspace.judge_with(&format!("new {name} --from -"), &[], LC52).success();
    }
    workspace.set("checked", CHECKER);

    let plain = || {
        run(
            workspace.command("rustc").args([
                "-O",
                "--crate-name=plain",
                ".plain.rs",
                "-o",
                ".plain",
            ]),
            "",
        )
        .success();
        assert_eq!(
            run(&mut std::process::Command::new(workspace.0.join("problems/.plain")), "1 2")
                .success(),
            "3\n"
        );
    };
    let judge = |name: &str| {
        drop(run(workspace.command("cargo").args(["judge", "test", name]), "").says(0, &["AC"]))
    };
    let contestants: [(&str, &str, &dyn Fn()); 4] = [
        ("rustc -O and a run, of A + B in plain std", "problems/.plain.rs", &plain),
        ("cargo judge test, A + B", "problems/ab/solution.rs", &|| judge("ab")),
        ("cargo judge test, LeetCode 52", "problems/lc52/solution.rs", &|| judge("lc52")),
        ("the same with a checker", "problems/checked/solution.rs", &|| judge("checked")),
    ];
    let mut times = vec![Vec::new(); contestants.len()];
    for round in 0..=3 * rounds {
        for ((_, file, verdict), times) in contestants.iter().zip(&mut times) {
            workspace.edit(file, HERE, &format!("{HERE}\nstd::hint::black_box({round});"));
            let started = Instant::now();
            verdict();
            // The first round builds the tool and the library.
            times.extend((round > 0).then(|| started.elapsed().as_secs_f64()));
        }
    }
    println!("Wall time after adding a line:");
    let medians: Vec<_> = times.into_iter().map(median).collect();
    for ((name, ..), seconds) in contestants.iter().zip(&medians) {
        println!("  {:5.0} ms {:5.2}x  {name}", 1e3 * seconds, seconds / medians[0]);
    }
    println!();
}
