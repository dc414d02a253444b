//! Snort's motifs: the squares that a move saves and takes, and the regions that it leaves.

use std::collections::HashMap;

use ludoteca_core::{Habit, Message, Motif, MoveAnalysis, Remark, msg};

use crate::board::{Board, indices};
use crate::explain::Reason;
use crate::solver::Symmetries;
use crate::territory::Territory;
use crate::{Move, Position, Snort};

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "snort-habit-count",
        motifs: "fewer-squares most-squares saves-squares takes-squares secures exposed",
    },
    Habit {
        advice: "snort-habit-shared",
        motifs: "own-land gives-last-shared last-shared small-region biggest-region",
    },
    Habit { advice: "snort-habit-replies", motifs: "leaves-big-move denies" },
    Habit {
        advice: "snort-habit-twins",
        motifs: "allows-equal-regions equal-regions allows-copying copying",
    },
];

/// A move of the first side of a territory.
struct Play<'a> {
    board: &'a Board,
    before: Territory,
    square: u8,
}

fn count(set: u128) -> i32 {
    set.count_ones() as i32
}

/// The squares that both sides may play.
fn shared(Territory([own, other]): Territory) -> u128 {
    own & other
}

/// The squares that only the first side may play.
fn exclusive(Territory([own, other]): Territory) -> u128 {
    own & !other
}

/// The first side's move that gains most.
fn greediest(board: &Board, before: Territory) -> Option<Play<'_>> {
    indices(before.0[0]).map(|square| Play { board, before, square }).max_by_key(Play::gain)
}

impl<'a> Play<'a> {
    fn after(&self) -> Territory {
        self.before.after(self.board, self.square)
    }

    /// The shared squares that it makes the mover's own.
    fn saved(&self) -> u128 {
        exclusive(self.after()) & !exclusive(self.before)
    }

    /// The other side's own squares that it closes.
    fn taken(&self) -> u128 {
        exclusive(self.before.negated()) & !self.after().0[1]
    }

    fn is_in_own_land(&self) -> bool {
        exclusive(self.before) >> self.square & 1 == 1
    }

    /// What it adds to the mover's lead in squares of its own.
    fn gain(&self) -> i32 {
        count(self.saved() | self.taken()) - i32::from(self.is_in_own_land())
    }

    fn reply(&self, square: u8) -> Play<'a> {
        Play { board: self.board, before: self.after().negated(), square }
    }

    fn greediest_reply(&self) -> Option<Play<'a>> {
        greediest(self.board, self.after().negated())
    }

    fn takes_last_shared(&self) -> bool {
        shared(self.before) != 0 && shared(self.after()) == 0
    }

    /// The squares of the region that it is played in, and the size of the largest other region.
    fn region(&self) -> (u128, i32) {
        let regions = self.before.contested(self.board).0.regions(self.board).map(Territory::live);
        let (own, others): (Vec<_>, Vec<_>) = regions.partition(|it| it >> self.square & 1 == 1);
        (own.first().copied().unwrap_or(0), others.into_iter().map(count).max().unwrap_or(0))
    }

    /// The contested squares after it, if each of their regions has a twin with the sides exchanged.
    fn twins(&self) -> Option<u128> {
        let (contested, lead) = self.after().contested(self.board);
        let mut unpaired: HashMap<u64, i32> = HashMap::new();
        for region in contested.regions(self.board) {
            let [key, negative] = region.canonical_keys(self.board);
            let balance = unpaired.entry(key.min(negative)).or_default();
            *balance = if key == negative {
                1 - *balance
            } else {
                *balance + if key < negative { 1 } else { -1 }
            };
        }
        (contested.live() != 0 && lead >= 0 && unpaired.values().all(|&it| it == 0))
            .then_some(contested.live())
    }

    /// How many more of the mover's squares are out of the other side's reach after it.
    fn secured(&self) -> u128 {
        self.after().saved(self.board)[0] & !self.before.saved(self.board)[0]
    }
}

impl Snort {
    fn play_of(&self, position: &Position, mv: Move) -> Play<'_> {
        Play { board: &self.board, before: position.territory(), square: mv.0 }
    }

    pub(crate) fn motifs_for(
        &self,
        position: &Position,
        analysis: &MoveAnalysis<Move>,
    ) -> Vec<Motif> {
        let (board, play) = (&self.board, self.play_of(position, analysis.line[0]));
        let gains =
            indices(self.playable(position)).map(|it| self.play_of(position, Move(it)).gain());
        let is_greediest = gains.max() == Some(play.gain()) && play.gain() > 0;
        let (region, others) = play.region();
        let threat = greediest(board, play.before.negated());
        let left = play.greediest_reply().map_or(0, |it| it.gain());
        let denied =
            threat.filter(|it| it.gain() > left && play.after().0[1] >> it.square & 1 == 0);
        let (saved, taken, secured) = (play.saved(), play.taken(), play.secured());
        let motif = |message, lit: u128, idea| {
            Motif::new(message).lighting(board.squares(lit)).with_idea(idea)
        };
        let squares = msg!(
            "snort-motif-most-squares",
            saved = saved.count_ones(),
            taken = taken.count_ones()
        );
        let is_copying = shared(play.after()) != 0
            && self.starts_copying(&Symmetries::new(board), position, analysis.line[0]);
        let [own, other] = play.after().0.map(u128::count_ones);
        let all = [
            is_copying.then(|| {
                Motif::named("copying", Remark::new(Reason::Copies))
                    .with_idea(msg!("snort-idea-copy"))
            }),
            play.twins()
                .map(|lit| motif(msg!("snort-motif-equal-regions"), lit, msg!("snort-idea-split"))),
            play.takes_last_shared().then(|| {
                motif(msg!("snort-motif-last-shared"), shared(play.before), msg!("snort-idea-last"))
            }),
            is_greediest.then(|| {
                motif(squares, saved | taken, msg!("snort-coach-count")).of_degree(play.gain())
            }),
            (others > 1 && count(region) > others).then(|| {
                motif(
                    msg!("snort-motif-biggest-region", count = region.count_ones()),
                    region,
                    msg!("snort-idea-region"),
                )
            }),
            denied.map(|it| {
                let said = msg!(
                    "snort-motif-denies",
                    square = board.square(it.square),
                    count = it.gain() as usize
                );
                motif(said, 0, msg!("snort-idea-deny")).of_degree(-left)
            }),
            (secured != 0).then(|| {
                motif(
                    msg!("snort-motif-secures", count = secured.count_ones()),
                    secured,
                    msg!("snort-idea-secure"),
                )
                .of_degree(count(secured))
            }),
            (taken != 0).then(|| {
                motif(
                    msg!("snort-motif-takes-squares", count = taken.count_ones()),
                    taken,
                    msg!("snort-idea-take"),
                )
                .of_degree(count(taken))
            }),
            (saved != 0 && !is_greediest).then(|| {
                let said = msg!("snort-motif-saves-squares", count = saved.count_ones());
                motif(said, saved, msg!("snort-coach-count")).of_degree(count(saved))
            }),
            (play.before.contested(board).0.live() == 0).then(|| {
                motif(
                    msg!("snort-motif-counting", own = own, other = other),
                    0,
                    msg!("snort-idea-counting"),
                )
            }),
        ];
        all.into_iter().flatten().collect()
    }

    /// What is wrong with the first move, where the second could have been played.
    pub(crate) fn motifs_against(
        &self,
        position: &Position,
        both: [&MoveAnalysis<Move>; 2],
    ) -> Vec<Motif> {
        let (board, [play, other]) =
            (&self.board, both.map(|it| self.play_of(position, it.line[0])));
        let reply = both[0].line.get(1).map(|it| play.reply(it.0));
        let said = |message: Message, reply: &Play| {
            Motif::new(message.with("reply", board.square(reply.square)))
        };
        let other_reply = other.greediest_reply().map_or(0, |it| it.gain());
        let big_reply = play.greediest_reply().filter(|it| it.gain() > other_reply.max(0));
        let (region, bigger) = (play.region().0, other.region().0);
        let (gain, more) = (play.gain(), other.gain());
        let lost = |reply: &Play| reply.taken() & play.saved();
        let copies = |reply: &&Play| {
            let next = self.after(*position, both[0].line[0]);
            shared(reply.after()) != 0
                && reply.twins().is_none()
                && self.starts_copying(&Symmetries::new(board), &next, Move(reply.square))
        };
        let all = [
            (play.is_in_own_land() && gain < 0 && shared(play.before) != 0)
                .then(|| Motif::new(msg!("snort-motif-own-land"))),
            reply
                .as_ref()
                .filter(|it| it.takes_last_shared())
                .map(|it| said(msg!("snort-motif-gives-last-shared"), it)),
            reply
                .as_ref()
                .filter(|it| it.twins().is_some())
                .map(|it| said(msg!("snort-motif-allows-equal-regions"), it)),
            reply.as_ref().filter(copies).map(|it| said(msg!("snort-motif-allows-copying"), it)),
            (0..more).contains(&gain).then(|| {
                let said =
                    msg!("snort-motif-fewer-squares", count = gain as usize, more = more as usize);
                Motif::new(said).lighting(board.squares(play.saved() | play.taken()))
            }),
            (count(region) < count(bigger)).then(|| {
                let said = msg!(
                    "snort-motif-small-region",
                    count = region.count_ones(),
                    more = bigger.count_ones()
                );
                Motif::new(said).lighting(board.squares(region))
            }),
            big_reply.map(|it| {
                said(msg!("snort-motif-leaves-big-move", count = it.gain() as usize), &it)
            }),
            reply.as_ref().filter(|it| lost(it) != 0).map(|it| {
                let motif = said(msg!("snort-motif-exposed", count = lost(it).count_ones()), it);
                motif.lighting(board.squares(lost(it))).of_degree(count(lost(it)))
            }),
        ];
        all.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludoteca_core::{Notation, Seat, Seed, Size};

    use super::*;
    use crate::testing::{plain_wins, random_position};

    fn analysis(line: &[u8]) -> MoveAnalysis<Move> {
        MoveAnalysis {
            line: line.iter().copied().map(Move).collect(),
            chance: 0.5,
            proven: None,
            reasons: vec![],
        }
    }

    #[test]
    fn what_is_said_of_the_squares_is_what_the_board_shows() {
        let mut seen = BTreeSet::new();
        for (game, position) in (0..150).map(|seed| random_position(seed, 6 + seed as u32 % 8)) {
            let shown = |it: &Position, symbol| {
                game.scene(it).territory.concat().matches(symbol).count() as i32
            };
            let lead = |it: &Position, seat| {
                (shown(it, 'x') - shown(it, 'o')) * if seat == Seat::FIRST { 1 } else { -1 }
            };
            let gain = |it: &Position, square| {
                lead(&game.after(*it, Move(square)), it.to_move) - lead(it, it.to_move)
            };
            let best = |it: &Position| {
                indices(it.territory().0[0]).map(|square| gain(it, square)).max().unwrap_or(0)
            };
            let legal: Vec<u8> = indices(game.playable(&position)).collect();
            for (&square, &other) in legal.iter().zip(legal.iter().rev()) {
                let next = game.after(position, Move(square));
                let reply = indices(game.playable(&next)).next();
                let (line, last) = (
                    analysis(&[Some(square), reply].into_iter().flatten().collect::<Vec<_>>()),
                    reply.map(|it| game.after(next, Move(it))),
                );
                let faults = game.motifs_against(&position, [&line, &analysis(&[other])]);
                for motif in game.motifs_for(&position, &line).into_iter().chain(faults) {
                    let lit: u128 = motif
                        .remark
                        .marks
                        .iter()
                        .map(|it| {
                            game.board.bit(
                                ludoteca_core::Square::parse(&it.place, game.board.size).unwrap(),
                            )
                        })
                        .sum();
                    let holds = match motif.name.as_str() {
                        "most-squares" => {
                            legal.iter().all(|&it| gain(&position, it) <= motif.degree)
                                && gain(&position, square) == motif.degree
                        }
                        "fewer-squares" => gain(&position, square) < gain(&position, other),
                        "own-land" => gain(&position, square) == -1,
                        "last-shared" => shown(&position, '.') > 0 && shown(&next, '.') == 0,
                        "gives-last-shared" => {
                            shown(&next, '.') > 0 && shown(&last.unwrap(), '.') == 0
                        }
                        "saves-squares" => {
                            lit & next.territory().0[0] == 0 && lit & next.territory().0[1] == lit
                        }
                        "counting" => shown(&position, '.') == 0,
                        "equal-regions" | "copying" => {
                            !plain_wins(&game.board, next.territory(), 0)
                        }
                        "allows-equal-regions" | "allows-copying" => {
                            !plain_wins(&game.board, last.unwrap().territory(), 0)
                        }
                        "leaves-big-move" => best(&next) > best(&game.after(position, Move(other))),
                        "denies" => {
                            best(&next) == -motif.degree && lit & next.territory().0[0] == 0
                        }
                        "secures" => indices(next.territory().0[0])
                            .all(|it| lit & !game.after(next, Move(it)).territory().0[0] == 0),
                        "takes-squares" => {
                            lit & position.territory().0[1] == lit
                                && lit & next.territory().live() == 0
                        }
                        "exposed" => {
                            count(
                                lit & !(1 << reply.unwrap())
                                    & next.territory().0[1]
                                    & !last.unwrap().territory().0[0],
                            ) == motif.degree
                        }
                        "biggest-region" => {
                            lit >> square & 1 == 1 && lit != position.territory().live()
                        }
                        "small-region" => lit >> other & 1 == 0,
                        name => panic!("{name} needs a search"),
                    };
                    assert!(holds, "{motif:?} of {square} in {:?}", game.position_text(&position));
                    seen.insert(motif.name);
                }
            }
        }
        assert_eq!(seen.len(), 18, "{seen:?}");
    }

    #[test]
    fn a_saved_square_is_wasted_only_while_a_shared_one_is_left() {
        let game = Snort::new(Size::new(6, 1), false);
        let is_wasted = |text| {
            let (position, line) = (game.parse_position(text, Seed(0)).unwrap(), analysis(&[0]));
            game.motifs_against(&position, [&line, &line]).iter().any(|it| it.name == "own-land")
        };
        assert!(is_wasted(".x.... x") && !is_wasted(".xx.o. x"));
    }
}
