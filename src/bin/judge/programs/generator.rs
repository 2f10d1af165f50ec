//! A program that prints one input, for the seed that is its first argument.

use super::foreign;
use super::{failure, Feed, Response, Role, RunFailure, Runnable, Runner, HELPER_LIMITS};
use crate::build::Builder;
use crate::error::{Error, Result};
use crate::files::{self, with_final_break};
use crate::parallel::side_by_side;
use crate::run::each::Via;
use crate::run::{Request, OUTPUT_LIMIT};
use crate::workspace::{Limits, Problem, Scratch};
use std::path::{Path, PathBuf};

/// The limits for one input.
const LIMITS: Limits = Limits { seconds: 10.0, ..HELPER_LIMITS };
/// The time for many inputs. One that takes longer is made again alone.
const BATCH_SECONDS: f64 = 2.0;

pub struct GeneratorProgram {
    /// Its file, from the workspace's root.
    pub name: String,
    runnable: Runnable,
    scratch: Scratch,
}

pub enum GeneratorFault {
    Build(Error),
    Run { name: String, seed: u64, failure: RunFailure, errors: String },
}

impl GeneratorProgram {
    /// Builds them side by side, as many at a time as there are cores.
    pub fn build_all(builder: &Builder, problem: &Problem, files: &[PathBuf]) -> Vec<Result<Self>> {
        side_by_side(files, |file| GeneratorProgram::new(builder, problem, file))
    }

    fn new(builder: &Builder, problem: &Problem, file: &Path) -> Result<Self> {
        Ok(GeneratorProgram {
            name: problem.workspace.relative(file),
            runnable: foreign::helper(builder, problem, file)?,
            scratch: builder.scratch.subfolder()?,
        })
    }

    /// The inputs for all the seeds, or else those before the first one on which it fails.
    pub fn inputs(&self, seeds: &[u64]) -> Result<(Vec<Vec<u8>>, Option<GeneratorFault>)> {
        let words: Vec<_> = seeds.iter().map(u64::to_string).collect();
        let words: Vec<_> = words.iter().map(String::as_bytes).collect();
        let runner = Runner {
            runnable: &self.runnable,
            scratch: &self.scratch,
            role: Role::Generator,
            feed: Feed::Plain(Via::Argument),
            request: Request::new(&[], &[], LIMITS),
        };
        let mut inputs = Vec::new();
        while inputs.len() < seeds.len() {
            if seeds.len() > 1 {
                for response in runner.answers(&words[inputs.len()..], BATCH_SECONDS)?.prefix {
                    inputs.push(match response {
                        Response::Answer(output, _) => as_input(&output),
                        Response::Discarded => Vec::new(),
                    });
                }
            }
            // Only a run of its own tells why a batch has stopped at this seed.
            if let Some(&seed) = seeds.get(inputs.len()) {
                match self.alone(seed)? {
                    Ok(input) => inputs.push(input),
                    Err(fault) => return Ok((inputs, Some(fault))),
                }
            }
        }
        Ok((inputs, None))
    }

    fn alone(&self, seed: u64) -> Result<std::result::Result<Vec<u8>, GeneratorFault>> {
        let command = [&self.runnable.command[..], &[seed.to_string().into()]].concat();
        let (run, _) = self.runnable.run(&self.scratch, Request::new(&command, &[], LIMITS))?;
        let Some(failure) = failure(&run, LIMITS, OUTPUT_LIMIT) else {
            return Ok(Ok(as_input(&run.output)));
        };
        self.scratch.check_disk_space()?;
        let errors = self.runnable.locate(&run.errors);
        Ok(Err(GeneratorFault::Run { name: self.name.clone(), seed, failure, errors }))
    }
}

/// An output as it would be read from a case's file.
fn as_input(output: &[u8]) -> Vec<u8> {
    with_final_break(files::decode(output).unwrap_or(output.into()))
}
