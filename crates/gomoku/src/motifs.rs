//! Gomoku's motifs: the threats that a move makes, stops, prepares or allows.

use ludoteca_core::{
    Game, Habit, Message, Motif, MoveAnalysis, Remark, Seat, Square, Verdict, msg,
};

use crate::engine::{Board, Evaluator, ForcedPlay, Geometry, Threat};
use crate::explain::{Reason, simplest_reason};
use crate::{Gomoku, Position};

/// The threats that the motifs tell apart, the strongest first.
const THREATS: [Threat; 9] = {
    use Threat::*;
    [Five, OpenFour, FourThree, Four, DoubleThree, OpenThree, DoubleTwo, Three, OpenTwo]
};

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "gomoku-habit-threats",
        motifs: "leaves-four leaves-three wrong-end blocks-four blocks-three blocks-and-attacks",
    },
    Habit {
        advice: "gomoku-habit-crossings",
        motifs: "allows-win allows-threes allows-threat allows-join allows-forbidden-point leaves-threats prevents cuts blocks-two takes-four",
    },
    Habit {
        advice: "gomoku-habit-wins",
        motifs: "misses-five five open-four four-three double-three win-by-fours win-by-threes forbidden-point quiet-win",
    },
    Habit { advice: "gomoku-habit-patience", motifs: "wasted-four wasted-three helps-block" },
    Habit {
        advice: "gomoku-habit-building",
        motifs: "idle gives-initiative prepares joins open-three four open-two",
    },
];

/// What one side could do in a position, if it were to move.
pub struct Threats {
    /// Each point that it may play, with the strongest threat that it would make there.
    points: Vec<(Square, Threat)>,
    /// The first move of a win by fours, unless a five must first be made or blocked.
    vcf: Option<Square>,
}

impl Threats {
    pub fn new(geometry: &Geometry, game: &Gomoku, position: &Position, seat: Seat) -> Threats {
        let mut turned = position.clone();
        turned.to_move = seat;
        let mut board = Board::new(geometry, Evaluator::built_in(false), &turned);
        let vacant = game.size.squares().filter(|&it| position.owner(it).is_none());
        let threat = |square| {
            let point = geometry.point(square);
            let threat = THREATS.into_iter().find(|&it| board.makes(seat, point, it))?;
            (!board.is_forbidden(point)).then_some((square, threat))
        };
        let points = vacant.filter_map(threat).collect();
        let vcf = (board.forced_play() == ForcedPlay::Unforced).then(|| board.find_vcf(&mut 0));
        Threats { points, vcf: vcf.flatten().map(|win| geometry.square(win.first)) }
    }

    pub fn at(&self, square: Square) -> Threat {
        self.points.iter().find(|it| it.0 == square).map_or(Threat::None, |it| it.1)
    }

    /// A point that makes just this threat.
    pub fn point(&self, threat: Threat) -> Option<Square> {
        self.points.iter().find(|it| it.1 == threat).map(|it| it.0)
    }

    pub fn strongest(&self) -> Threat {
        self.points.iter().map(|it| it.1).max().unwrap_or(Threat::None)
    }

    /// A win that is one move away, though no three stands yet: its first point, and its name.
    fn hidden_win(&self) -> Option<(Square, Message)> {
        match self.vcf {
            _ if self.strongest() >= Threat::OpenFour => None,
            Some(first) if self.at(first) == Threat::FourThree => {
                Some((first, msg!("gomoku-shape-four-three")))
            }
            Some(first) => Some((first, msg!("gomoku-shape-fours"))),
            None => Some((self.point(Threat::DoubleThree)?, msg!("gomoku-shape-double-three"))),
        }
    }

    /// How many of its moves would have to be answered.
    fn forcing_moves(&self) -> usize {
        self.points.iter().filter(|it| it.1 >= Threat::OpenThree).count()
    }
}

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
        all.extend(cut.into_iter().chain(join));
        all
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
            && after[1].forcing_moves() > other.after[1].forcing_moves();
        // After an open three, only a win by fours comes in time.
        let allowed = after[1]
            .hidden_win()
            .filter(|_| is_quiet || own < Threat::Four && after[1].vcf.is_some());
        let prepared = later[1]
            .hidden_win()
            .filter(|_| is_quiet && answer < Threat::OpenThree && allowed.is_none());
        let is_spent = !was_forced
            && !is_quiet
            && later[0].hidden_win().is_none()
            && later[0].strongest() < Threat::OpenFour;
        let is_idle = own == Threat::None && self.before[1].at(square) == Threat::None;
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
            (is_quiet && answer >= Threat::OpenThree)
                .then(|| msg!("gomoku-motif-gives-initiative", reply = reply)),
            prepared
                .map(|(_, shape)| msg!("gomoku-motif-allows-threat", shape = shape, reply = reply)),
            (is_quiet && answer == Threat::DoubleTwo)
                .then(|| msg!("gomoku-motif-allows-join", reply = reply)),
        ];
        said.into_iter().flatten().map(Motif::new).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludoteca_core::{Arg, Budget, Listed, Seed};

    use super::*;
    use crate::testing::{after, game};

    fn analysis(line: &[Square], proven: Option<Verdict>) -> MoveAnalysis<Square> {
        MoveAnalysis { line: line.to_vec(), chance: 0.5, proven, reasons: vec![] }
    }

    /// The names of the merits and faults of `line` after `moves`, where `other` could have been played.
    fn names(
        rules: &str,
        moves: &str,
        line: &str,
        other: &str,
        proven: Option<Verdict>,
    ) -> Vec<String> {
        let game = game(rules);
        let squares = |text: &str| {
            text.split(' ').map(|it| Square::parse(it, game.size).unwrap()).collect::<Vec<_>>()
        };
        let (position, both) = (
            after(&game, moves),
            [analysis(&squares(line), proven), analysis(&squares(other), None)],
        );
        let [own, other] = both.each_ref().map(|it| Sequence::new(&game, &position, it));
        own.merits().into_iter().chain(own.faults(&other)).map(|it| it.name).collect()
    }

    #[test]
    fn each_motif_fires_in_its_example_and_not_in_one_like_it() {
        let cross = "h8 a1 i8 a15 j9 o1 j10";
        for (motif, moves, [line, near_miss], other) in [
            ("prevents", cross, ["j8 k7", "c3 j8"], "c3"),
            ("allows-win", cross, ["c3 j8", "j8 k7"], "j8"),
            ("double-three", &format!("{cross} o15"), ["j8 c3", "g8 j8"], "c3"),
            ("leaves-three", "h8 a1 i8 a15 j8", ["c3 k8", "g8 k8"], "g8"),
            ("wasted-four", "h8 g8 i8 a15 j8 o1", ["k8 l8", "i9 c3"], "i9"),
            ("blocks-two", "h8 a1 i8", ["j8 c3", "c3 j8"], "c3"),
            ("gives-initiative", "h8 a1 i8", ["c3 j8", "j8 c3"], "j8"),
            ("idle", "h8 h9", ["n2 i9", "i9 g7"], "i9"),
            ("joins", "h8 a1 j9 a15", ["j8 c3", "g8 c3"], "c3"),
            ("wrong-end", "h8 a1 i8 a15 j8 o1 k9 o15 k10", ["g8 k8", "k8 g8"], "k8"),
        ] {
            let has = |line| names("", moves, line, other, None).iter().any(|it| it == motif);
            assert!(
                has(line) && !has(near_miss),
                "{motif}: {:?}",
                names("", moves, line, other, None)
            );
        }
    }

    #[test]
    fn only_renju_forces_black_onto_a_forbidden_point() {
        let moves = "h8 k7 i8 l6 j9 m5 j10 a1 o3";
        let has = |rules| {
            names(rules, moves, "n4", "c3", Some(Verdict::Win))
                .contains(&"forbidden-point".to_owned())
        };
        assert!(has("rule=renju") && !has(""));
    }

    fn with_stone(game: &Gomoku, position: &Position, seat: Seat, square: Square) -> Position {
        let mut next = position.clone();
        next.to_move = seat;
        game.play(&mut next, square);
        next
    }

    /// The points after which `holds`, by the rules alone.
    fn points(
        game: &Gomoku,
        position: &Position,
        seat: Seat,
        holds: impl Fn(&Position) -> bool,
    ) -> Vec<Square> {
        let vacant = game.size.squares().filter(|&it| position.owner(it).is_none());
        vacant.filter(|&it| holds(&with_stone(game, position, seat, it))).collect()
    }

    #[test]
    fn each_threat_that_is_named_is_on_the_board() {
        let (game, mut seen) = (game("size=9"), BTreeSet::new());
        let fives =
            |it: &Position, seat: Seat| points(&game, it, seat, |it| it.fives[seat.index()]);
        let forks = |it: &Position, seat| {
            !points(&game, it, seat, |it| fives(it, seat).len() > 1).is_empty()
        };
        let is_forcing = |it: &Position, seat| !fives(it, seat).is_empty() || forks(it, seat);
        for seed in 0..14 {
            let (mut bot, mut position) = (game.bot("level1").unwrap(), game.start(Seed(0)));
            bot.reset(Seed(seed));
            let (mut positions, mut moves) = (vec![position.clone()], Vec::new());
            while game.turn(&position).seat().is_some() {
                moves.push(bot.choose(&game, &position, &Budget::default()));
                game.play(&mut position, moves[moves.len() - 1]);
                positions.push(position.clone());
            }
            for (ply, pair) in positions.windows(2).enumerate() {
                let ([before, next], line) = ([&pair[0], &pair[1]], analysis(&moves[ply..], None));
                let (own, other, square) = (before.to_move, before.to_move.other(), moves[ply]);
                let sequence = Sequence::new(&game, before, &line);
                for motif in sequence.merits().into_iter().chain(sequence.faults(&sequence)) {
                    let named = motif.remark.says[0].args().iter().find_map(|it| match it {
                        (name, Arg::Square(square)) if name == "square" => Some(*square),
                        _ => None,
                    });
                    let forces = |it, seat| {
                        is_forcing(&with_stone(&game, it, seat, named.unwrap_or(square)), seat)
                    };
                    let holds = match motif.name.as_str() {
                        "five" => next.fives[own.index()],
                        "misses-five" => !fives(before, own).is_empty() && !next.fives[own.index()],
                        "blocks-four" => fives(before, other).contains(&square),
                        "leaves-four" => fives(next, other).contains(&named.unwrap()),
                        "open-four" => fives(next, own).len() > 1,
                        "four" | "win-by-fours" | "four-three" | "wasted-four" => {
                            !fives(next, own).is_empty()
                        }
                        "open-three" | "double-three" | "wasted-three" => forks(next, own),
                        "blocks-three" => forks(before, other),
                        "blocks-and-attacks" => forks(before, other) && is_forcing(next, own),
                        "leaves-three" => forks(next, other),
                        "prevents" | "blocks-two" | "takes-four" => forces(before, other),
                        "prepares" => forces(next, own),
                        "allows-win" => forces(next, other),
                        "gives-initiative" => is_forcing(&positions[ply + 2], other),
                        "helps-block" => is_forcing(next, own),
                        "joins" | "allows-join" | "allows-threat" | "idle" => {
                            is_forcing(before, own) || !is_forcing(next, own)
                        }
                        "cuts" => is_forcing(before, other) || !forces(before, other),
                        name => panic!("{name} needs a proof or a second move"),
                    };
                    assert!(holds, "{motif:?} of {square} in {before:?}");
                    seen.insert(motif.name);
                }
            }
        }
        assert!(seen.len() >= 18, "{seen:?}");
    }
}
