//! `ludoteca man`.

use std::path::PathBuf;

use clap::{Args, CommandFactory};
use ludoteca_arena::Error;

/// Print the man page, or install a page for each command
#[derive(Args)]
#[command(after_help = "Examples:
  ludoteca man > ludoteca.1
  ludoteca man --dir ~/.local/share/man/man1")]
pub struct Man {
    /// Write all the pages into this folder
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Man {
    pub fn run(self) -> anyhow::Result<()> {
        let program = crate::Cli::command().disable_help_subcommand(true);
        let Some(dir) = self.dir else {
            return Ok(clap_mangen::Man::new(program).render(&mut std::io::stdout())?);
        };
        let written = std::fs::create_dir_all(&dir);
        Ok(written
            .and_then(|()| clap_mangen::generate_to(program, &dir))
            .map_err(Error::file(&dir))?)
    }
}
