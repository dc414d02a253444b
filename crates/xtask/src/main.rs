//! `cargo xtask site --out DIR` writes Ludoteca as a folder of static files.

mod output;
mod preload;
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
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in crates/")
}

fn run(Task::Site { out }: Task) -> anyhow::Result<()> {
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
