//! `ludoteca man`.

use std::path::PathBuf;

use clap::{Args, CommandFactory};
use ludoteca_arena::{Error, Outputs};
use ludoteca_table::printable;

use crate::BadInput;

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
        let mut program = crate::Cli::command().disable_help_subcommand(true);
        let Some(dir) = self.dir else {
            return Ok(clap_mangen::Man::new(program).render(&mut std::io::stdout())?);
        };
        std::fs::create_dir_all(&dir).map_err(Error::file(&dir))?;
        program.build();
        let (mut outputs, mut pages) = (Outputs::besides([]), Vec::new());
        for command in program.get_subcommands().filter(|it| !it.is_hide_set()).chain([&program]) {
            let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
            page.render(&mut text)?;
            let file = outputs.open(&dir.join(page.get_filename()))?;
            match file.require_ours(|head, _| head.contains("\n.TH ludoteca")) {
                Err(Error::Exists(path)) => Err(BadInput(format!(
                    "{} is not a page that this program wrote: move it away",
                    printable(&path.display().to_string())
                )))?,
                checked => checked?,
            }
            pages.push((file, text));
        }
        Ok(pages.iter_mut().try_for_each(|(file, text)| file.replace(text))?)
    }
}
