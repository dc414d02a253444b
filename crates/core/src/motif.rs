//! The named reasons for and against a move.

use crate::{Coach, Message, Remark, Tone};

/// Something that holds of a move and its line, and that a learner of the game would know by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Motif {
    /// Its name in JSON, such as `four-three`.
    pub name: String,
    /// How strongly it holds, where it can hold of two moves in different measure.
    pub degree: i32,
    /// What is said and marked.
    pub remark: Remark,
    /// What a first hint tells the player to look for, if the motif is a merit.
    pub idea: Option<Message>,
}

impl Motif {
    /// The motif that the message `GAME-motif-NAME` tells of.
    pub fn new(message: Message) -> Motif {
        let (_, name) = message.id().split_once("-motif-").expect("the message is a motif's");
        Motif::named(name, Remark::new(message.clone()))
    }

    /// A motif whose sentences have other uses too.
    pub fn named(name: &str, remark: Remark) -> Motif {
        Motif { name: name.to_owned(), degree: 0, remark, idea: None }
    }

    /// The same, with a degree.
    #[must_use]
    pub fn of_degree(self, degree: impl Into<i32>) -> Motif {
        Motif { degree: degree.into(), ..self }
    }

    /// The same, with an idea.
    #[must_use]
    pub fn with_idea(self, idea: Message) -> Motif {
        Motif { idea: Some(idea), ..self }
    }

    /// The same, with these places lit.
    #[must_use]
    pub fn lighting(self, places: impl IntoIterator<Item: ToString>) -> Motif {
        Motif { remark: self.remark.marking(Tone::Lit, places), ..self }
    }
}

/// Something to do at every move, which would prevent a kind of mistake.
pub struct Habit {
    /// The message that says what to do.
    pub advice: &'static str,
    /// The names of the faults that it prevents, and of the merits that it finds, set apart by spaces.
    pub motifs: &'static str,
}

/// The motifs of one move that tell it from another: those that hold of the other less, or not at all.
pub fn contrast<G: Coach>(mut own: Vec<Motif>, other: &[Motif]) -> Vec<Motif> {
    own.retain(|it| G::INCIDENTAL.split(' ').all(|name| name != it.name));
    own.retain(|it| other.iter().all(|same| same.name != it.name || same.degree < it.degree));
    own
}
