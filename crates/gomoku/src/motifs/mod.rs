//! Gomoku's motifs: the threats that a move makes, stops, prepares or allows.

#[cfg(test)]
mod tests;
mod threats;

use ludoteca_core::{
    Game, Habit, Message, Motif, MoveAnalysis, Remark, Seat, Square, Verdict, msg,
};

pub use self::threats::Threats;
use crate::engine::{Board, Evaluator, Geometry, Threat};
use crate::explain::{Reason, simplest_reason};
use crate::{Gomoku, Position};

/// The motifs that `bench/motifs.rs` finds in mistakes as often as in best moves.
pub const INCIDENTAL: &str = "cuts joins open-three prevents stays-close";

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "gomoku-habit-threats",
        motifs: "leaves-four leaves-three wrong-end blocks-four blocks-three blocks-and-attacks",
    },
    Habit {
        advice: "gomoku-habit-crossings",
        motifs: "allows-win allows-threes allows-two-lines key-point allows-forbidden-point leaves-threats prevents cuts blocks-two takes-four stays-close",
    },
    Habit {
        advice: "gomoku-habit-wins",
        motifs: "misses-five five open-four four-three double-three win-by-fours win-by-threes forbidden-point",
    },
    Habit { advice: "gomoku-habit-patience", motifs: "wasted-four wasted-three helps-block" },
    Habit {
        advice: "gomoku-habit-opening",
        motifs: "uneven-opening weaker-colour gives-up-choice",
    },
    Habit { advice: "gomoku-habit-offers", motifs: "weak-offer strong-pick" },
    Habit {
        advice: "gomoku-habit-building",
        motifs: "free-move idle gives-initiative prepares joins open-three four open-two closed-three centre",
    },
];

/// A move and the reply to it, with the threats of the mover and of the other side at each stage.
pub struct Sequence<'a> {
    game: &'a Gomoku,
    position: &'a Position,
    analysis: &'a MoveAnalysis<Square>,
    geometry: Geometry,
    square: Square,
    before: [Threats; 2],
    after: [Threats; 2],
    /// The reply, and the threats after it.
    reply: Option<(Square, [Threats; 2])>,
}

impl<'a> Sequence<'a> {
    pub fn new(
        game: &'a Gomoku,
        position: &'a Position,
        analysis: &'a MoveAnalysis<Square>,
    ) -> Self {
        let (geometry, mut now) = (Geometry::new(game), position.clone());
        let seats = [position.to_move, position.to_move.other()];
        let both =
            |position: &Position| seats.map(|it| Threats::new(&geometry, game, position, it));
        let mut play = |square| {
            game.play(&mut now, square);
            both(&now)
        };
        let (square, before) = (analysis.line[0], both(position));
        let after = play(square);
        let reply = analysis.line.get(1).map(|&it| (it, play(it)));
        Sequence { game, position, analysis, geometry, square, before, after, reply }
    }

    /// The stones of the mover (0) or the other side (1) with which `square` makes its threat.
    fn stones(&self, side: usize, square: Square) -> Vec<Square> {
        let seat = [self.position.to_move, self.position.to_move.other()][side];
        let fewest = match self.before[side].at(square) {
            Threat::Five => 4,
            Threat::OpenFour | Threat::Four => 3,
            Threat::FourThree | Threat::DoubleThree | Threat::OpenThree | Threat::Three => 2,
            _ => 1,
        };
        self.game.stones_in_line(self.position, seat, square, fewest)
    }

    /// The stones of the other side's open three or four.
    fn enemy_row(&self) -> Vec<Square> {
        let point = self.before[1].point(self.before[1].strongest());
        point.map(|it| self.stones(1, it)).unwrap_or_default()
    }

    /// Whether the line ends with White's four, which Black may not block.
    fn ends_on_forbidden_point(&self) -> bool {
        let mut position = self.position.clone();
        self.analysis.line.iter().any(|&square| {
            self.game.play(&mut position, square);
            let white = Threats::new(&self.geometry, self.game, &position, Seat::SECOND);
            let mut fives = white.points.iter().filter(|it| it.1 == Threat::Five);
            position.to_move == Seat::FIRST
                && fives.clone().count() == 1
                && fives.any(|it| self.game.foul(&position, it.0).is_some())
        })
    }

    fn wins_by_foul(&self, winner: Seat) -> bool {
        self.geometry.has_fouls(Seat::FIRST)
            && winner == Seat::SECOND
            && self.ends_on_forbidden_point()
    }

    /// The threat that the move makes or answers on the spot.
    fn plain_merit(&self) -> Option<Motif> {
        let mut board = Board::new(&self.geometry, Evaluator::built_in(false), self.position);
        let reason = simplest_reason(&mut board, self.geometry.point(self.square))?;
        // The engine names only the first of several open fours.
        let is_open_four = self.before[0].at(self.square) == Threat::OpenFour
            && self.analysis.proven == Some(Verdict::Win);
        let reason =
            if matches!(reason, Reason::Four) && is_open_four { Reason::OpenFour } else { reason };
        let (own, enemy) = (self.stones(0, self.square), self.enemy_row());
        let other = Message::seat("gomoku", self.position.to_move.other());
        let (name, idea, lit) = match reason {
            Reason::Five => ("five", msg!("gomoku-coach-see-five"), own),
            Reason::BlocksFive | Reason::ClosesFive => {
                ("blocks-four", msg!("gomoku-coach-see-four", seat = other), enemy)
            }
            Reason::OpenFour => ("open-four", msg!("gomoku-idea-open-four"), own),
            Reason::FourThree => ("four-three", msg!("gomoku-idea-two-threats"), own),
            Reason::Fours => ("win-by-fours", msg!("gomoku-idea-fours"), own),
            Reason::DoubleThree => ("double-three", msg!("gomoku-idea-two-threats"), own),
            Reason::StopsThree => {
                ("blocks-three", msg!("gomoku-coach-see-three", seat = other), enemy)
            }
            Reason::Four => ("four", msg!("gomoku-idea-initiative"), own),
            _ => ("open-three", msg!("gomoku-idea-initiative"), own),
        };
        Some(Motif::named(name, Remark::new(reason)).with_idea(idea).lighting(lit))
    }

    pub fn merits(&self) -> Vec<Motif> {
        let (square, [before, after]) = (self.square, [&self.before, &self.after]);
        let (own, taken) = (before[0].at(square), before[1].at(square));
        let (plain, is_won) = (self.plain_merit(), self.analysis.proven == Some(Verdict::Win));
        let is_slight = |it: &Motif| ["four", "open-three"].contains(&it.name.as_str());
        let (slight, decisive): (Vec<_>, Vec<_>) = plain.into_iter().partition(is_slight);
        let mut all = Vec::new();
        if is_won && self.wins_by_foul(self.position.to_move) {
            all.push(
                Motif::new(msg!("gomoku-motif-forbidden-point"))
                    .with_idea(msg!("gomoku-idea-forbidden")),
            );
        }
        if decisive.iter().any(|it| it.name == "blocks-three") && own >= Threat::OpenThree {
            let motif =
                Motif::new(msg!("gomoku-motif-blocks-and-attacks")).lighting(self.enemy_row());
            all.push(motif.with_idea(msg!("gomoku-idea-block-and-attack")));
        }
        all.extend(decisive);
        if before[1].strongest() == Threat::Five {
            return all;
        }
        if is_won && !slight.is_empty() {
            let motif =
                Motif::new(msg!("gomoku-motif-win-by-threes")).lighting(self.stones(0, square));
            all.push(motif.with_idea(msg!("gomoku-idea-threes")));
        }
        if let (Some((point, shape)), None, true) =
            (before[1].hidden_win(), after[1].hidden_win(), own < Threat::OpenThree)
        {
            let motif = Motif::new(msg!("gomoku-motif-prevents", shape = shape, square = point));
            all.push(motif.lighting(self.stones(1, point)).with_idea(msg!("gomoku-idea-prevent")));
        }
        if let (None, Some((point, shape)), true) =
            (before[0].hidden_win(), after[0].hidden_win(), own < Threat::OpenThree)
        {
            let motif = Motif::new(msg!("gomoku-motif-prepares", shape = shape, square = point));
            all.push(motif.with_idea(msg!("gomoku-idea-prepare")));
        }
        all.extend(slight);
        let cut = match taken {
            Threat::OpenFour | Threat::Five => None,
            Threat::Four | Threat::FourThree => Some(msg!("gomoku-motif-takes-four")),
            Threat::OpenThree | Threat::DoubleThree => Some(msg!("gomoku-motif-blocks-two")),
            Threat::DoubleTwo => Some(msg!("gomoku-motif-cuts")),
            _ => None,
        };
        let cut = cut.map(|it| {
            Motif::new(it).lighting(self.stones(1, square)).with_idea(msg!("gomoku-idea-cut"))
        });
        let join = (own == Threat::DoubleTwo).then(|| {
            let motif = Motif::new(msg!("gomoku-motif-joins")).lighting(self.stones(0, square));
            motif.with_idea(msg!("gomoku-idea-join"))
        });
        all.extend(cut.into_iter().chain(join).chain(self.groundwork()));
        all
    }

    /// What a move does before there are threats.
    fn groundwork(&self) -> Vec<Motif> {
        let (square, size) = (self.square, self.game.size);
        let (own, taken) = (self.before[0].at(square), self.before[1].at(square));
        let gained = self.after[0].forcing_moves().saturating_sub(self.before[0].forcing_moves());
        let is_enemy = |by| {
            let owner = self.game.step(square, by).and_then(|it| self.position.owner(it));
            owner == Some(self.position.to_move.other())
        };
        let touches = (-1..=1).any(|right| (-1..=1).any(|up| is_enemy((right, up))));
        let is_empty = size.squares().all(|it| self.position.owner(it).is_none());
        let is_central = (2 * square.column + 1).abs_diff(size.width) <= 1
            && (2 * square.row + 1).abs_diff(size.height) <= 1;
        let building = |message, degree: usize| {
            let motif = Motif::new(message).of_degree(degree as i32);
            motif.lighting(self.stones(0, square)).with_idea(msg!("gomoku-idea-build"))
        };
        let all = [
            (own == Threat::OpenTwo && gained > 0)
                .then(|| building(msg!("gomoku-motif-open-two", count = gained), gained)),
            (own == Threat::Three).then(|| building(msg!("gomoku-motif-closed-three"), 0)),
            (touches && taken == Threat::OpenTwo).then(|| {
                let motif = Motif::new(msg!("gomoku-motif-stays-close"));
                motif.lighting(self.stones(1, square)).with_idea(msg!("gomoku-idea-close"))
            }),
            (is_empty && is_central).then(|| {
                Motif::new(msg!("gomoku-motif-centre")).with_idea(msg!("gomoku-idea-centre"))
            }),
        ];
        all.into_iter().flatten().collect()
    }

    /// A four or an open three that the move leaves standing, or a five that it misses.
    fn oversight(&self) -> Option<Motif> {
        let ([before, after], own) = ([&self.before, &self.after], self.before[0].at(self.square));
        let seat = Message::seat("gomoku", self.position.to_move.other());
        let left = |threat| after[1].point(threat).filter(|&it| before[1].at(it) == threat);
        let (name, said, lit) =
            match (before[0].point(Threat::Five), left(Threat::Five), left(Threat::OpenFour)) {
                _ if own == Threat::Five => return None,
                (Some(square), ..) => {
                    ("misses-five", msg!("gomoku-coach-misses-five"), self.stones(0, square))
                }
                (_, Some(square), _) => (
                    "leaves-four",
                    msg!("gomoku-coach-leaves-five", seat = seat, square = square),
                    self.stones(1, square),
                ),
                (.., Some(square)) if own < Threat::Four => (
                    "leaves-three",
                    msg!("gomoku-coach-leaves-three", seat = seat, square = square),
                    self.stones(1, square),
                ),
                _ => return None,
            };
        Some(Motif::named(name, Remark::new(said)).lighting(lit))
    }

    fn blocks_three(&self) -> bool {
        self.before[1].strongest() == Threat::OpenFour
            && self.after[1].strongest() < Threat::OpenFour
            && self.before[0].at(self.square) < Threat::Four
    }

    /// What is wrong with the move, where `other` could have been played.
    pub fn faults(&self, other: &Sequence) -> Vec<Motif> {
        if let Some(oversight) = self.oversight() {
            return vec![oversight];
        }
        let Some((reply, later)) = &self.reply else { return Vec::new() };
        let (square, reply, after) = (self.square, *reply, &self.after);
        let (own, answer) = (self.before[0].at(square), after[1].at(reply));
        let (is_quiet, is_lost) =
            (own < Threat::OpenThree, self.analysis.proven == Some(Verdict::Loss));
        let was_forced = self.before[1].strongest() >= Threat::OpenFour;
        let is_wrong_end = self.blocks_three()
            && other.blocks_three()
            && (after[1].hidden_win().is_some()
                || (Threat::OpenThree..Threat::Four).contains(&answer));
        // After an open three, only a win by fours comes in time.
        let allowed = after[1]
            .hidden_win()
            .filter(|_| is_quiet || own < Threat::Four && after[1].vcf.is_some());
        let has_fewer_threats = later[1].forcing_moves() > later[0].forcing_moves();
        let is_spent = !was_forced
            && !is_quiet
            && later[0].hidden_win().is_none()
            && later[0].strongest() < Threat::OpenFour;
        let is_idle = own == Threat::None && self.before[1].at(square) == Threat::None;
        let is_key_point = reply == other.square && answer > Threat::None && has_fewer_threats;
        let [left, fewer] = [self, other].map(|it| it.after[1].forcing_moves());
        let said = [
            (is_lost && self.wins_by_foul(self.position.to_move.other()))
                .then(|| msg!("gomoku-motif-allows-forbidden-point")),
            is_wrong_end.then(|| msg!("gomoku-motif-wrong-end")),
            allowed.map(|(square, shape)| {
                msg!("gomoku-motif-allows-win", shape = shape, square = square)
            }),
            (is_lost && answer >= Threat::OpenThree)
                .then(|| msg!("gomoku-motif-allows-threes", reply = reply)),
            (is_spent && answer >= Threat::DoubleTwo)
                .then(|| msg!("gomoku-motif-helps-block", reply = reply)),
            (own >= Threat::Four && self.analysis.proven != Some(Verdict::Win))
                .then(|| msg!("gomoku-motif-wasted-four", reply = reply)),
            (is_spent && own < Threat::Four)
                .then(|| msg!("gomoku-motif-wasted-three", reply = reply)),
            is_idle.then(|| msg!("gomoku-motif-idle")),
            is_key_point.then(|| msg!("gomoku-motif-key-point", reply = reply)),
            (is_quiet && answer >= Threat::OpenThree && has_fewer_threats)
                .then(|| msg!("gomoku-motif-gives-initiative", reply = reply)),
            (is_quiet && answer == Threat::DoubleTwo && has_fewer_threats)
                .then(|| msg!("gomoku-motif-allows-two-lines", reply = reply)),
            (is_quiet && left > fewer && has_fewer_threats)
                .then(|| msg!("gomoku-motif-leaves-threats", count = left, fewer = fewer)),
        ];
        said.into_iter().flatten().map(Motif::new).collect()
    }
}
