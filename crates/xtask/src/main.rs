//! `cargo xtask site --out DIR` writes Ludoteca as a folder of static files, and `cargo xtask puzzles`
//! adds to a stock of puzzles.

mod output;
mod preload;
mod puzzles;
mod site;
mod wasm;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

/// Files by their paths, with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Tasks for those who build Ludoteca")]
enum Task {
    /// Build the static site, which any web host can serve
    Site {
        /// The folder to write: a new one, an empty one, or one that holds an earlier build
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Make and prove more puzzles, and add them to a game's stock
    Puzzles(puzzles::Puzzles),
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in crates/")
}

fn run(task: Task) -> anyhow::Result<()> {
    let out = match task {
        Task::Site { out } => out,
        Task::Puzzles(puzzles) => return puzzles.run(),
    };
    output::check(&out)?;
    let files = site::assemble(wasm::build()?)?;
    output::write(&out, &files)?;
    println!("Wrote the site to {}. To try it, serve that folder on localhost.", out.display());
    Ok(())
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
