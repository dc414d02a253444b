//! A game as another program's file holds it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::tree::Tree;
use crate::{Ending, Message, Outcome, PathPoint, Settings, Spec, WastedClick, msg};

/// A score sheet: what such a file says of one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The rules to replay it under, the likeliest first.
    pub rules: Vec<Settings>,
    /// The line on which it begins.
    pub line: usize,
    /// The position that it started from, if not the usual one.
    pub position: Option<String>,
    /// Where the mines lie.
    pub layout: Option<String>,
    /// The name in each seat; empty if the file gives none.
    pub names: Vec<String>,
    /// What else the file says of it.
    pub note: Option<String>,
    /// Each move, with its line.
    pub moves: Vec<(String, usize)>,
    /// Its moves again, with their variations and annotations. A reader leaves it out if there are none.
    pub tree: Option<Tree>,
    /// A title, which may be empty, if it is a study and not a game. A reader then gives only the tree.
    pub study: Option<String>,
    /// The milliseconds that each move took, if the file says.
    pub times: Vec<u32>,
    /// When it began.
    pub started: Option<Timestamp>,
    /// Whether its time does not count, since the player had help or knew the board.
    pub is_practice: bool,
    /// How many clicks did nothing.
    pub wasted_clicks: u32,
    /// Those of them whose places are known.
    pub wasted_at: Vec<WastedClick>,
    /// The path of the mouse pointer.
    pub pointer: Arc<[PathPoint]>,
    /// How many of the first moves were set as an opening, and not chosen by the players.
    pub opening_moves: usize,
    /// The result that the file states, with its line. When writing, an ending that is no move.
    pub result: Option<(StatedResult, usize)>,
    /// The ids of the refusals that mean a foul. A last move that is refused with one of them loses
    /// the game, even where the file states no result.
    pub fouls: &'static [&'static str],
    /// What the reader left out or had to assume, each with its line.
    pub warnings: Vec<(Message, usize)>,
    /// The outcome, when writing.
    pub outcome: Option<Outcome>,
}

impl Sheet {
    /// A sheet that begins on `line`, under the file's rules unless the user `named` others.
    pub fn new(line: usize, rules: FileRules, named: Option<&Spec>) -> Result<Sheet, Message> {
        let (rules, warning) = rules.choose(named).map_err(|why| why.at_line(line))?;
        let warnings = warning.map(|warning| (warning, line)).into_iter().collect();
        Ok(Sheet { rules, line, warnings, ..Sheet::default() })
    }

    /// The ending that is no move, if the sheet has one.
    pub fn ending(&self) -> Option<Ending> {
        match self.result {
            Some((StatedResult::Ending(ending), _)) => Some(ending),
            _ => None,
        }
    }
}

/// A result as a file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedResult {
    /// The outcome of this ending. If the moves do not finish the game, the ending does.
    Ending(Ending),
    /// Somebody won. If the moves do not finish the game, the side to move forfeited.
    Decisive,
}

/// What a file says of the rules.
#[derive(Clone, Debug, PartialEq)]
pub enum FileRules {
    /// It names these.
    Stated(Settings),
    /// It names none. These are to be tried, in order.
    Unstated(Vec<Settings>),
    /// It is of a game or a rule that we do not play, as the message says. The settings give its board.
    Unsupported(Settings, Message),
}

impl FileRules {
    /// The rules to try, and a warning if the user has `named` rules that contradict the file.
    pub fn choose(self, named: Option<&Spec>) -> Result<(Vec<Settings>, Option<Message>), Message> {
        let Some(named) = named else {
            return match self {
                FileRules::Stated(rules) => Ok((vec![rules], None)),
                FileRules::Unstated(rules) => Ok((rules, None)),
                FileRules::Unsupported(_, why) => Err(why),
            };
        };
        let own = match &self {
            FileRules::Stated(rules) | FileRules::Unsupported(rules, _) => rules,
            FileRules::Unstated(rules) => &rules[0],
        };
        let game = own.declaration().name;
        if named.name != game {
            return Err(msg!("file-other-game", found = game, named = named.name.as_str()));
        }
        let chosen = own.overruled_by(named)?;
        let warning = match &self {
            FileRules::Stated(_) if chosen != *own => {
                Some(msg!("file-rules-overruled", stated = own.to_string()))
            }
            FileRules::Unsupported(..) => Some(msg!("file-rules-ignored")),
            _ => None,
        };
        let warning = warning.map(|warning| warning.with("named", chosen.to_string()));
        Ok((vec![chosen], warning))
    }
}
