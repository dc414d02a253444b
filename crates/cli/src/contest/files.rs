//! Opening the files of a run, and deciding which of them it may replace.

use std::fs;
use std::path::{Path, PathBuf};

use ludoteca_arena::{Error, Journal, OutputFile, Outputs, Plan, Shard, VERSION};
use ludoteca_core::Seed;
use ludoteca_table::printable;

use super::log::{Log, is_log};
use super::{Contest, outputs};
use crate::{BadInput, note};

/// The files of a run: locked, found fit to write, and as yet unchanged.
pub struct Files {
    pub journal: Option<Journal>,
    pub records: Option<OutputFile>,
    pub log: Option<Log>,
    pub report: Option<OutputFile>,
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

impl Contest {
    /// The path of a journal that outlasts the run.
    pub(super) fn kept_journal(&self) -> Option<PathBuf> {
        let of_shard = |Shard { number, count }| format!("shard-{number}-of-{count}.jsonl").into();
        self.journal.clone().or(self.shard.map(of_shard))
    }

    pub(super) fn open_files(&self, plan: &Plan) -> anyhow::Result<Files> {
        let mut outputs = outputs(plan.player_files().chain(self.openings.clone()));
        let mut open =
            |path: &Option<PathBuf>| path.as_ref().map(|it| outputs.open(it)).transpose();
        let (records, log) = (open(&self.records)?, open(&self.log)?);
        let report = open(&self.output.report)?;
        let journal = match open(&self.kept_journal())? {
            None => self.temporary_journal(plan, &mut outputs)?,
            kept => kept,
        };

        let journal = journal.map(|file| self.read_journal(file)).transpose()?;
        let earlier_version = journal.as_ref().and_then(Journal::earlier_version);
        let is_resumed = earlier_version.is_some();
        let lost = "no stopped run of this very command was found";
        if !self.output.overwrite {
            match records.as_ref().filter(|_| !is_resumed).map(OutputFile::require_empty) {
                Some(Err(Error::Exists(path))) if self.resume => Err(BadInput(format!(
                    "{lost}; to start afresh and replace {}, drop --resume and add --overwrite",
                    shown(&path)
                )))?,
                checked => checked.unwrap_or(Ok(()))?,
            }
            log.iter().try_for_each(|log| log.require_ours(is_log))?;
        }
        self.output.check_report(report.as_ref())?;
        match earlier_version {
            None if self.resume => note(format_args!("{lost}, so it starts from its first game")),
            Some(version) if version != VERSION => note(format_args!(
                "warning: this run was begun by version {}, whose bots may play differently",
                printable(version)
            )),
            _ => {}
        }
        Ok(Files { journal, records, log: log.map(|log| Log::new(log, is_resumed)), report })
    }

    /// The journal in `file`, which an earlier run may have left there.
    fn read_journal(&self, file: OutputFile) -> anyhow::Result<Journal> {
        if self.output.overwrite && !self.resume {
            return Ok(Journal::new(file));
        }
        let found = match self.kept_journal() {
            Some(path) => format!("{} holds an earlier run", shown(&path)),
            None => "an earlier run of this command was stopped".to_owned(),
        };
        let journal = match Journal::resume(file) {
            Err(Error::Input(why)) if !self.resume => {
                Err(BadInput(format!("{why}: add --overwrite to replace it")))?
            }
            journal => journal?,
        };
        if !self.resume && journal.earlier_seed().is_some() {
            let choice = "add --resume to go on with it, or --overwrite to start afresh";
            Err(BadInput(format!("{found}: {choice}")))?;
        }
        Ok(journal)
    }

    /// A journal in the data folder that lasts until the run is finished. Its name is a hash of the
    /// command, by which `--resume` finds it, so what is hashed must stay the same between releases.
    fn temporary_journal(
        &self,
        plan: &Plan,
        outputs: &mut Outputs,
    ) -> anyhow::Result<Option<OutputFile>> {
        let name = Seed(0).derive(&format!("{plan:?} {:?} {:?}", self.seed, self.records), 0);
        let Some(folder) = ludoteca_store::data_folder() else { return Ok(None) };
        let folder = folder.join("runs");
        let opened = fs::create_dir_all(&folder).map_err(Error::file(&folder));
        match opened.and_then(|()| outputs.open(&folder.join(format!("{:014x}.jsonl", name.0)))) {
            Ok(file) => Ok(Some(file)),
            Err(Error::InUse(_)) if self.resume => {
                Err(BadInput("this command is still running, so it cannot be resumed".into()))?
            }
            Err(error) => {
                note(format_args!("warning: this run cannot be resumed: {error}"));
                Ok(None)
            }
        }
    }
}
