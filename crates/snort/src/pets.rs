//! The coach's words in Cats and Dogs, which children play: fish and bones, and no theory.

use ludoteca_core::{Message, Motif, msg};

use crate::{Position, Snort};

/// The messages that stand for those of Snort which have the same name without `pets-`.
const MESSAGES: &[&str] = &[
    "snort-pets-motif-last-shared",
    "snort-pets-motif-equal-regions",
    "snort-pets-motif-allows-equal-regions",
    "snort-pets-motif-most-squares",
    "snort-pets-motif-biggest-region",
    "snort-pets-motif-denies",
    "snort-pets-motif-secures",
    "snort-pets-motif-takes-squares",
    "snort-pets-motif-saves-squares",
    "snort-pets-motif-counting",
    "snort-pets-motif-own-land",
    "snort-pets-motif-gives-last-shared",
    "snort-pets-motif-fewer-squares",
    "snort-pets-motif-small-region",
    "snort-pets-motif-leaves-big-move",
    "snort-pets-motif-exposed",
    "snort-pets-coach-count",
    "snort-pets-idea-last",
    "snort-pets-idea-split",
    "snort-pets-idea-region",
    "snort-pets-idea-deny",
    "snort-pets-idea-secure",
    "snort-pets-idea-take",
    "snort-pets-idea-counting",
];
/// The values that those take from Snort's.
const VALUES: [&str; 6] = ["square", "reply", "own", "other", "saved", "taken"];

impl Snort {
    /// The motifs of a move in `position`, as this game tells them.
    pub(crate) fn in_own_words(&self, position: &Position, mut motifs: Vec<Motif>) -> Vec<Motif> {
        let (own, other) = (position.to_move.index(), position.to_move.other().index());
        let treats = [msg!("snort-pets-fish"), msg!("snort-pets-bones")];
        let pets = [msg!("snort-pets-cats"), msg!("snort-pets-dogs")];
        for motif in motifs.iter_mut().filter(|_| self.has_pets()) {
            for message in motif.remark.says.iter_mut().chain(&mut motif.idea) {
                let Some(&id) =
                    MESSAGES.iter().find(|it| it.replacen("pets-", "", 1) == message.id())
                else {
                    continue;
                };
                let value =
                    |name| Some((name, message.args().iter().find(|it| it.0 == name)?.1.clone()));
                let told = Message::new(id)
                    .with("mine", treats[own].clone())
                    .with("theirs", treats[other].clone())
                    .with("others", pets[other].clone());
                *message = VALUES
                    .into_iter()
                    .filter_map(value)
                    .fold(told, |told, (name, value)| told.with(name, value));
            }
        }
        motifs
    }
}
