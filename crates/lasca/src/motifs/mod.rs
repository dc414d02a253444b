//! Lasca's motifs: what each side gains along a line, and who runs short of moves.

mod sequence;
mod tactics;
#[cfg(test)]
mod tests;

use ludoteca_core::{Habit, Message, Motif, msg};

use self::sequence::Forces;
pub use self::sequence::Sequence;
use self::tactics::{MIN_SHOT, distance, is_quiet, passed, ring, weakest};
use crate::geometry::square;

/// A side with at most so many moves that offer no capture is running out of them.
const FEW_SAFE_MOVES: usize = 1;

/// The merits that `bench/motifs.rs` finds in mistakes as often as in best moves.
pub const INCIDENTAL: &str =
    "attacks centralises covers escapes exchange hunts prevents-shot promotes restricts safe-move";

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "lasca-habit-captures",
        motifs: "loses-exchange allows-exchange allows-shot loses-piece loses-column captures escapes covers prevents-shot",
    },
    Habit {
        advice: "lasca-habit-shots",
        motifs: "shot exchange wins-column traps frees buries-officer prepares-shot attacks",
    },
    Habit {
        advice: "lasca-habit-guards",
        motifs: "thin-guard loses-prisoners loses-officer weaker-columns stronger-columns shelters centralises hunts",
    },
    Habit {
        advice: "lasca-habit-moves",
        motifs: "gets-blocked gets-trapped few-safe-moves blocks squeezes restricts makes-room safe-move",
    },
    Habit { advice: "lasca-habit-officers", motifs: "allows-promotion promotes forces-promotion" },
];

fn merit(message: Message, degree: i32, idea: Message) -> Motif {
    Motif::new(message).of_degree(degree).with_idea(idea)
}

/// A sentence about so many of something, with that number as its degree.
fn counted(message: Message, count: i32) -> Option<Motif> {
    (count > 0).then(|| Motif::new(message.with("count", count as usize)).of_degree(count))
}

impl Sequence<'_> {
    /// The safe moves that `side` is left with after the other's first move, if they are few and the
    /// line shows that it matters.
    fn squeeze(&self, side: usize) -> Option<usize> {
        let safe = self.game.safe_moves(self.boards.get(2 - side)?)?;
        (safe <= FEW_SAFE_MOVES && self.pays(1 - side)).then_some(safe)
    }

    /// What the move forces.
    fn combinations(&self) -> [Option<Motif>; 4] {
        let (mv, shot) = (self.analysis.line[0], self.shot(0));
        let (said, idea) = match shot {
            _ if mv.jumps() > 0 => (msg!("lasca-motif-captures"), msg!("lasca-idea-capture")),
            MIN_SHOT.. => (msg!("lasca-motif-shot"), msg!("lasca-coach-see-combination")),
            _ => (msg!("lasca-motif-exchange"), msg!("lasca-coach-see-combination")),
        };
        let moves = || msg!("lasca-idea-moves");
        [
            counted(said, shot).map(|it| it.with_idea(idea)),
            self.ends_in_block(0).then(|| merit(msg!("lasca-motif-blocks"), 0, moves())),
            self.game.trapped(&self.boards[1]).map(|it| {
                merit(msg!("lasca-motif-traps", square = square(it)), 0, msg!("lasca-idea-trap"))
            }),
            self.squeeze(1)
                .map(|it| merit(msg!("lasca-motif-squeezes", count = it), -(it as i32), moves())),
        ]
    }

    /// What the move parries or threatens on the spot.
    fn threats(&self) -> [Option<Motif>; 4] {
        let (game, mv, [before, next]) =
            (self.game, self.analysis.line[0], [&self.boards[0], &self.boards[1]]);
        if mv.jumps() > 0 || !is_quiet(next) {
            return Default::default();
        }
        let (attacked, danger) = (game.targets(&passed(before)), || msg!("lasca-idea-danger"));
        let parry = attacked.first().map(|&first| match attacked.contains(&mv.from()) {
            true => msg!("lasca-motif-escapes", square = square(mv.from())),
            false => msg!("lasca-motif-covers", square = square(first)),
        });
        let prevented = game.shot(&passed(before)).filter(|_| game.shot(next).is_none());
        let prepared = game.shot(&passed(next)).filter(|_| game.shot(before).is_none());
        [
            parry.map(|it| merit(it, 0, danger())),
            prevented.map(|it| {
                let said = msg!("lasca-motif-prevents-shot", shot = it.to_string());
                merit(said, 0, msg!("lasca-idea-prevent"))
            }),
            prepared.map(|it| {
                let said = msg!("lasca-motif-prepares-shot", shot = it.to_string());
                merit(said, 0, msg!("lasca-idea-later"))
            }),
            game.targets(&passed(next)).first().map(|&it| {
                let said = msg!("lasca-motif-attacks", square = square(it));
                merit(said, 0, msg!("lasca-idea-attack"))
            }),
        ]
    }

    /// What the line gains in the end.
    fn profits(&self) -> [Option<Motif>; 5] {
        let (end, later) = (self.horizon(), || msg!("lasca-idea-later"));
        let [own, other] = [0, 1].map(|side| self.gains(side, end));
        let [soon, other_soon] = [0, 1].map(|side| self.gains(side, self.near()).promotions);
        let lead = |count| self.lead_gained(0, end, count);
        let (freed, buried, reserves) = (
            own.freed - other.freed,
            own.buried_officers - other.buried_officers,
            lead(|it| it.reserves),
        );
        [
            (freed > 0).then(|| {
                let said = msg!("lasca-motif-frees", count = own.freed as usize);
                merit(said, freed, msg!("lasca-idea-prisoners"))
            }),
            (buried > 0).then(|| merit(msg!("lasca-motif-buries-officer"), buried, later())),
            counted(msg!("lasca-motif-wins-column"), lead(|it| it.columns))
                .map(|it| it.with_idea(later())),
            (soon > other_soon && self.gains(0, 1).promotions == 0 && self.pays(0)).then(|| {
                merit(msg!("lasca-motif-forces-promotion"), 0, msg!("lasca-idea-officer"))
            }),
            (reserves > 0).then(|| {
                merit(msg!("lasca-motif-stronger-columns"), reserves, msg!("lasca-idea-guards"))
            }),
        ]
    }

    /// Where the move puts its column, and what that does to the safe moves.
    fn placing(&self) -> [Option<Motif>; 7] {
        let (game, mv, [before, next]) =
            (self.game, self.analysis.line[0], [&self.boards[0], &self.boards[1]]);
        let (column, [from, to]) = (next.column(mv.to()), [mv.from(), mv.to()].map(ring));
        let is_safe_step = mv.jumps() == 0 && is_quiet(next);
        let is_thin = column.guard() == 1 && column.prisoners() > 0;
        let taken = game.safe_moves(&passed(before)).zip(game.safe_moves(next));
        let choices = before.moves(game.single_jump).len();
        let rare = game.safe_moves(before).filter(|&it| 2 * it < choices && is_safe_step);
        let place = || msg!("lasca-idea-place");
        let own = game.safe_moves(before).zip(game.safe_moves(&passed(next)));
        let prey = weakest(before).filter(|&it| distance(mv.to(), it) < distance(mv.from(), it));
        [
            (self.gains(0, 1).promotions > 0).then(|| {
                let said = msg!("lasca-motif-promotes", square = square(mv.to()));
                merit(said, 0, msg!("lasca-idea-officer"))
            }),
            taken
                .filter(|_| is_safe_step)
                .and_then(|(had, has)| {
                    counted(msg!("lasca-motif-restricts"), had as i32 - has as i32)
                })
                .map(|it| it.with_idea(msg!("lasca-idea-moves"))),
            (is_safe_step && is_thin && from < 3 && to == 3)
                .then(|| merit(msg!("lasca-motif-shelters"), 0, place())),
            (is_safe_step && column.guard() > 1 && to < from)
                .then(|| merit(msg!("lasca-motif-centralises"), 0, place())),
            prey.filter(|_| is_safe_step && column.is_officer()).map(|it| {
                merit(msg!("lasca-motif-hunts", square = square(it)), 0, msg!("lasca-idea-hunt"))
            }),
            own.filter(|_| is_safe_step)
                .and_then(|(had, has)| {
                    counted(msg!("lasca-motif-makes-room"), has as i32 - had as i32)
                })
                .map(|it| it.with_idea(msg!("lasca-idea-room"))),
            rare.map(|it| {
                merit(msg!("lasca-motif-safe-move", count = it), 0, msg!("lasca-idea-safe"))
            }),
        ]
    }

    pub fn merits(&self) -> Vec<Motif> {
        let sure = self.combinations().into_iter().chain(self.threats());
        sure.chain(self.profits()).chain(self.placing()).flatten().collect()
    }

    pub fn faults(&self) -> Vec<Motif> {
        let Some(&reply) = self.analysis.line.get(1) else { return Vec::new() };
        let (end, shot) = (self.horizon(), self.shot(1));
        let [own, other] = [0, 1].map(|side| self.gains(side, end));
        let [own_soon, soon] = [0, 1].map(|side| self.gains(side, self.near()).promotions);
        let lead = |count: fn(Forces) -> i32| self.lead_gained(1, end, count);
        let (freed, buried, reserves) = (
            other.freed - own.freed,
            other.buried_officers - own.buried_officers,
            lead(|it| it.reserves),
        );
        let fault = |message, degree: i32| Motif::new(message).of_degree(degree);
        let lost = match shot {
            _ if reply.jumps() > 0 => msg!("lasca-motif-loses-exchange"),
            MIN_SHOT.. => msg!("lasca-motif-allows-shot"),
            _ => msg!("lasca-motif-allows-exchange"),
        };
        let is_given =
            self.analysis.line[0].jumps() == 0 && reply.jumps() > 0 && is_quiet(&self.boards[2]);
        let all = [
            self.ends_in_block(1).then(|| fault(msg!("lasca-motif-gets-blocked"), 0)),
            counted(lost, shot),
            self.game.trapped(&self.boards[2]).map(|_| fault(msg!("lasca-motif-gets-trapped"), 0)),
            counted(msg!("lasca-motif-thin-guard"), other.most_freed)
                .filter(|it| freed > 0 && it.degree > 1),
            (is_given && self.pays(1)).then(|| fault(msg!("lasca-motif-loses-piece"), 0)),
            self.squeeze(0)
                .map(|it| fault(msg!("lasca-motif-few-safe-moves", count = it), -(it as i32))),
            (buried > 0).then(|| fault(msg!("lasca-motif-loses-officer"), buried)),
            counted(msg!("lasca-motif-loses-column"), lead(|it| it.columns)),
            (freed > 0).then(|| {
                fault(msg!("lasca-motif-loses-prisoners", count = other.freed as usize), freed)
            }),
            (soon > own_soon && self.pays(1))
                .then(|| fault(msg!("lasca-motif-allows-promotion"), 0)),
            (reserves > 0).then(|| fault(msg!("lasca-motif-weaker-columns"), reserves)),
        ];
        let with_reply = |mut motif: Motif| {
            motif.remark.says[0] = motif.remark.says[0].clone().with("reply", reply.to_string());
            motif
        };
        all.into_iter().flatten().map(with_reply).collect()
    }
}
