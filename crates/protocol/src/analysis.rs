//! The analysis board: a tree of moves, the positions in it, the engine's lines, and edits.

use ludoteca_core::tree::{self, Symbol, Tree};
use ludoteca_core::{Message, Verdict, msg};
use ludoteca_table::{Error, Language, Study};
use serde::{Deserialize, Serialize};

use crate::{CardPoints, Remark, SeatInfo, Step};

/// What an analysis board opens with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// The study as it is stored. A game, a file or a new position has none until it is saved as one.
    pub stored: Option<StoredStudy>,
    /// The record of the starting position, which other requests take.
    pub record: String,
    pub game: String,
    pub title: String,
    /// The study's own title, which may be empty.
    pub name: String,
    pub seats: Vec<SeatInfo>,
    pub worths: CardPoints,
    /// Whether the cards or mines that nobody has seen were laid at random.
    pub is_sampled: bool,
    pub formats: Vec<&'static str>,
    pub tree: MoveTree,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredStudy {
    pub id: u64,
    /// Counts the times that it was saved.
    pub revision: u64,
}

/// A tree as lists, so that a large one is quick to read. Node 0 is the start, and node N follows the
/// Nth move. The nodes are in preorder, so the main line comes first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MoveTree {
    pub moves: Vec<String>,
    /// For each move, the node that it is played from.
    pub parents: Vec<usize>,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Annotation {
    pub node: usize,
    pub comment: String,
    pub markup: Vec<Markup>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Markup {
    #[cfg_attr(
        test,
        ts(type = r#""circle" | "triangle" | "square" | "cross" | "arrow" | "label""#)
    )]
    pub symbol: String,
    pub place: String,
    #[serde(default)]
    pub value: String,
}

impl From<&tree::Markup> for Markup {
    fn from(tree::Markup { symbol, place, value }: &tree::Markup) -> Markup {
        Markup { symbol: symbol.name().to_owned(), place: place.clone(), value: value.clone() }
    }
}

impl Markup {
    fn parse(&self) -> Result<tree::Markup, Message> {
        let Markup { symbol, place, value } = self.clone();
        Ok(tree::Markup { symbol: Symbol::named(&symbol)?, place, value })
    }
}

impl From<&Tree> for MoveTree {
    fn from(tree: &Tree) -> MoveTree {
        // The number of each node on the way to the one that is being listed.
        let (mut listed, mut path) = (MoveTree::default(), Vec::new());
        for (node, id) in tree.preorder().enumerate() {
            path.truncate(tree.depth(id));
            if let Some(&parent) = path.last() {
                listed.moves.push(tree.move_to(id).to_owned());
                listed.parents.push(parent);
            }
            path.push(node);
            listed.annotations.extend(tree.annotation(id).map(|it| Annotation {
                node,
                comment: it.comment.clone(),
                markup: it.markup.iter().map(Markup::from).collect(),
            }));
        }
        listed
    }
}

impl MoveTree {
    /// The tree that it lists, whose moves have yet to be checked.
    pub fn parse(&self) -> Result<Tree, Message> {
        let (mut tree, mut nodes) = (Tree::default(), vec![Tree::ROOT]);
        let unknown = || msg!("tree-bad-node");
        for (index, mv) in self.moves.iter().enumerate() {
            let parent =
                self.parents.get(index).and_then(|&it| nodes.get(it)).ok_or_else(unknown)?;
            nodes.push(tree.add(*parent, mv)?);
        }
        for Annotation { node, comment, markup } in &self.annotations {
            let markup = markup.iter().map(Markup::parse).collect::<Result<_, _>>()?;
            let annotation = tree::Annotation { comment: comment.clone(), markup };
            tree.annotate(*nodes.get(*node).ok_or_else(unknown)?, |it| it.merge(annotation))?;
        }
        Ok(tree)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewAnalysis {
    pub game: String,
    pub position: Option<String>,
}

/// The position after some moves from the start of a record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub record: String,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct StepsQuery {
    pub line: Line,
    /// The ply of the first step.
    pub from: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Steps {
    /// The line's moves as they should be written.
    pub moves: Vec<String>,
    pub steps: Vec<AnalysisStep>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisStep {
    #[serde(flatten)]
    pub step: Step,
    pub legal: Vec<String>,
    /// Each seat's colour, which an opening rule may exchange.
    pub colours: Vec<u8>,
    /// What the seat to move sees, as text.
    pub position: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct EvaluationQuery {
    pub line: Line,
    /// How many of the best moves are wanted.
    pub lines: usize,
    /// How long to think: 0 at first, and then the `next` of the last answer.
    pub effort: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluation {
    pub caption: String,
    pub candidates: Vec<Candidate>,
    pub depth: u32,
    /// The effort to ask for next, unless more time would change nothing or is not to be had.
    pub next: Option<usize>,
    pub overlay: Remark,
    pub proof: Vec<Remark>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    pub line: Vec<String>,
    pub chance: f32,
    #[cfg_attr(test, ts(type = r#""win" | "draw" | "loss" | null"#))]
    pub proven: Option<Verdict>,
}

impl Evaluation {
    pub fn new(
        found: ludoteca_core::Evaluation<String>,
        next: Option<usize>,
        language: Language,
    ) -> Evaluation {
        let candidate =
            |ludoteca_core::Candidate { line, chance, proven }| Candidate { line, chance, proven };
        Evaluation {
            caption: language.say(&found.caption),
            candidates: found.candidates.into_iter().map(candidate).collect(),
            depth: found.depth,
            next,
            overlay: Remark::new(&found.overlay, language),
            proof: found.proof.iter().map(|step| Remark::new(step, language)).collect(),
        }
    }
}

/// A starting position, with a title and a tree.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewStudy {
    pub record: String,
    pub name: String,
    pub tree: MoveTree,
}

/// A change to a study. Its `moves` lead from the start to the position that it concerns.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
pub enum Edit {
    Add { moves: Vec<String> },
    Delete { moves: Vec<String> },
    Promote { moves: Vec<String> },
    Comment { moves: Vec<String>, old: String, new: String },
    Draw { moves: Vec<String>, markup: Markup },
    Erase { moves: Vec<String>, markup: Markup },
    Rename { name: String },
}

impl Edit {
    pub fn apply(&self, study: &mut Study) -> Result<(), Error> {
        match self {
            Edit::Add { moves } => _ = study.add(moves)?,
            Edit::Delete { moves } => study.delete(moves),
            Edit::Promote { moves } => study.promote(moves)?,
            Edit::Comment { moves, old, new } => study.comment(moves, old, new)?,
            Edit::Draw { moves, markup } => study.mark(moves, markup.parse()?, true)?,
            Edit::Erase { moves, markup } => study.mark(moves, markup.parse()?, false)?,
            Edit::Rename { name } => study.rename(name)?,
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Edits {
    /// The revision that the sender has.
    pub revision: u64,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edited {
    pub revision: u64,
    /// The whole study, if someone else has changed it since the sender's revision.
    pub changed: Option<Analysis>,
}
