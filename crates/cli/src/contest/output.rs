//! The flags that say how results are given, which `merge` has too.

use std::path::PathBuf;

use clap::Args;
use ludoteca_arena::{Error, OutputFile, Outputs, Results, report};

use crate::note;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write the results as one HTML page
    #[arg(long, value_name = "FILE.html")]
    pub(super) report: Option<PathBuf>,
    /// Replace an existing file, or start a stopped run afresh
    #[arg(long)]
    pub(super) overwrite: bool,
}

/// The outputs of a command that reads `inputs` and prints its result, perhaps into a file.
pub fn outputs(inputs: impl IntoIterator<Item = PathBuf>) -> Outputs {
    Outputs::besides(inputs.into_iter().chain(["/dev/stdout".into()]))
}

impl Output {
    /// Opens the file of `--report`, if that is given and may be replaced.
    pub fn open_report(&self, outputs: &mut Outputs) -> Result<Option<OutputFile>, Error> {
        let page = self.report.as_deref().map(|path| outputs.open(path)).transpose()?;
        self.check_report(page.as_ref())?;
        Ok(page)
    }

    pub(super) fn check_report(&self, page: Option<&OutputFile>) -> Result<(), Error> {
        page.filter(|_| !self.overwrite).map_or(Ok(()), |page| page.require_ours(report::is_html))
    }

    /// Prints the results, and writes their report to `page`.
    pub fn write(&self, results: &Results, page: Option<OutputFile>) -> anyhow::Result<()> {
        let written = page.map(|mut page| page.replace(report::html(results).as_bytes()));
        crate::print(match (self.json, self.csv) {
            (true, _) => report::json(results).to_string(),
            (_, true) => report::csv(results),
            _ => report::text(results),
        })?;
        report::warnings(results)
            .iter()
            .for_each(|warning| note(format_args!("warning: {warning}")));
        Ok(written.unwrap_or(Ok(()))?)
    }
}
