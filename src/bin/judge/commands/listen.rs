//! `judge listen`.

use super::context::{sync_manifest, CommandContext};
use crate::error::{ImportError, Result, Status, UsageError};
use crate::import;
use crate::import::companion::{self, Received};
use crate::import::http::{self, Refusal};
use crate::report::{self, changes, print};
use crate::workspace::{CaseWriter, Workspace};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;

const DEFAULT_PORT: u16 = 27121;
/// The extension gives up after 500 ms, so one slow connection must not hold up the next.
const CONNECTIONS: usize = 16;

pub fn run(mut context: CommandContext) -> Result<Status> {
    let port = context.args.number("--port", 0..=u16::MAX)?.unwrap_or(DEFAULT_PORT);
    let from = context.args.value("--from")?;
    context.args.finish()?;
    let solution = from.as_deref().map(import::read).transpose()?;
    if solution.as_deref().is_some_and(|text| !import::is_stdin_solution(text)) {
        return Err(ImportError::NoSolution.into());
    }
    let busy = |error: std::io::Error| UsageError::PortBusy { port, cause: error.to_string() };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(busy)?;
    print(&changes::listening(listener.local_addr().map_err(busy)?.port()))?;
    let workspace = Mutex::new(context.workspace);
    thread::scope(|scope| {
        for _ in 0..CONNECTIONS {
            scope.spawn(|| {
                for stream in listener.incoming().flatten() {
                    serve(&stream, &workspace, solution.as_deref());
                }
            });
        }
    });
    Ok(Status::Success)
}

fn serve(stream: &TcpStream, workspace: &Mutex<Workspace>, solution: Option<&str>) {
    let received = http::receive(stream)
        .and_then(|body| companion::read(&body, solution).ok_or(Refusal::NotAProblem));
    let received = match received {
        Ok(received) => received,
        Err(refusal) => {
            report::eprint(&changes::refused(&refusal));
            return http::respond(stream, Err(&refusal));
        }
    };
    let stored = store(&workspace.lock().expect("no thread panics"), &received);
    if let Err(error) = &stored {
        report::eprint(&report::error::whole(error));
    }
    http::respond(stream, Ok(stored.is_ok()));
}

/// Makes the problem, or adds its new samples if it is there already.
fn store(workspace: &Workspace, received: &Received) -> Result {
    let description = &received.description;
    sync_manifest(workspace, &[])?;
    let names = workspace.names()?;
    // Several problems may share a link, as when a page has a whole contest.
    let is_same_page = |name: &&String| {
        let link = workspace.link_of(name);
        link.as_deref().map(page_of) == description.link.as_deref().map(page_of)
            && workspace.has_title(name, description)
    };
    let has_its_name = |name: &&String| received.is_name_unique && **name == received.name;
    if let Some(name) = names.iter().find(is_same_page).or(names.iter().find(has_its_name)) {
        let saved = CaseWriter::new(workspace, name, false)?
            .save_all(&description.samples, &description.open_ends)?;
        let clashes: String = saved.iter().map(|saved| changes::clash(workspace, saved)).collect();
        return print(&(changes::received(name, received, Some(&saved)) + &clashes));
    }
    let numbered = (2..).map(|number| format!("{}-{number}", received.name));
    for name in [received.name.clone()].into_iter().chain(numbered) {
        match workspace.create(&name, description) {
            Err(crate::error::Error::Usage(UsageError::TakenName { .. })) => continue,
            made => made?,
        }
        workspace.record_template(&name)?;
        return print(&changes::received(&name, received, None));
    }
    unreachable!("the names never end")
}

/// A link without the parts that differ between links to one page.
fn page_of(link: &str) -> &str {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    address.trim_start_matches("www.").trim_end_matches('/')
}
