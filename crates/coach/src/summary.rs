//! What a review opens with: what decided the game, the best find, and one habit to work on.

use ludoteca_core::{Message, Seat, Verdict as Result, msg, percent, seconds};
use ludoteca_protocol as protocol;
use ludoteca_table::{Error, Language, Table};

use crate::{Advisor, Judgement, Verdict};

/// The most turning points in a game.
const TURNING_POINTS: usize = 3;
/// A side with this chance is still in the game.
const FAIR_CHANCE: f32 = 0.4;
/// The least loss of chances, over several moves, that is called a slide.
const MIN_SLIDE: f32 = 0.2;

/// As much of a [`Judgement`] as a summary needs.
#[derive(Clone, Debug)]
pub struct ScoredMove {
    ply: usize,
    chance: f32,
    loss: f32,
    verdict: Verdict,
    is_find: bool,
    motif: Option<String>,
}

impl From<&Judgement> for ScoredMove {
    fn from(judged: &Judgement) -> ScoredMove {
        let Judgement { ply, chance, verdict, is_find, .. } = *judged;
        let motif = judged.motifs.first().cloned();
        ScoredMove { ply, chance, loss: judged.loss(), verdict, is_find, motif }
    }
}

impl ScoredMove {
    /// One that a page has sent back, if it is a move of `table`.
    pub fn new(
        table: &Table,
        sent: protocol::ScoredMove,
    ) -> std::result::Result<ScoredMove, Error> {
        let protocol::ScoredMove { ply, chance, loss, verdict, is_find, motif } = sent;
        let count = table.movers().len();
        let verdict = Verdict::named(&verdict).filter(|_| ply < count);
        let verdict = verdict.ok_or_else(|| msg!("coach-no-such-move", count = count))?;
        Ok(ScoredMove { ply, chance, loss, verdict, is_find, motif })
    }
}

/// A whole review in a few sentences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// For each person in turn, or for each side of a game between bots.
    pub says: Vec<Message>,
    /// The plies of the few moves that mattered most, in the order of the game.
    pub turning_points: Vec<usize>,
    /// The ply of the move that the first sentence tells of.
    pub decisive: Option<usize>,
    /// The plies of the turning points that are worth trying again: the mistakes of a game's one person.
    pub own_mistakes: Vec<usize>,
}

impl Summary {
    /// The summary of `moves`, which are judged moves of `table` in their order.
    pub fn new(table: &Table, moves: &[ScoredMove]) -> Summary {
        let mut seats = table.people();
        if seats.is_empty() {
            seats = Seat::all(table.sides()).collect();
        }
        let mut players: Vec<_> =
            seats.iter().map(|&seat| Player::new(table, moves, seat)).collect();
        players.retain(|it| !it.moves.is_empty());
        let (mut summary, mut mistakes) = (Summary::default(), Vec::new());
        for player in &players {
            let (decisive, said) = player.decision(moves);
            summary.says.extend(
                (players.len() > 1)
                    .then(|| msg!("summary-for", seat = table.fixed_seat_name(player.seat))),
            );
            summary.says.extend([Some(said), player.find(), player.habit()].into_iter().flatten());
            summary
                .turning_points
                .extend(decisive.filter(|it| !summary.turning_points.contains(it)));
            mistakes.extend(player.moves.iter().filter(|it| it.verdict >= Verdict::Mistake));
        }
        let times = &table.record().times;
        if let Some(ply) = table.stalls().into_iter().max_by_key(|&ply| times[ply]) {
            summary.says.push(msg!(
                "summary-stall",
                number = ply + 1,
                seconds = seconds(times[ply])
            ));
        }
        let points = &mut summary.turning_points;
        summary.decisive = points.first().copied();
        mistakes.retain(|it: &&ScoredMove| !points.contains(&it.ply));
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        points.extend(mistakes.iter().map(|it| it.ply));
        points.truncate(TURNING_POINTS);
        points.sort_unstable();
        let is_own = |it: &&ScoredMove| {
            it.verdict >= Verdict::Mistake
                && points.contains(&it.ply)
                && table.people() == [table.movers()[it.ply]]
        };
        summary.own_mistakes = moves.iter().filter(is_own).map(|it| it.ply).collect();
        summary
    }

    /// The same, from whole judgements.
    pub fn of(table: &Table, moves: &[Judgement]) -> Summary {
        Summary::new(table, &moves.iter().map(ScoredMove::from).collect::<Vec<_>>())
    }

    /// Its sentences, in a paragraph for each player.
    pub fn paragraphs(&self, language: Language) -> Vec<String> {
        let paragraph = |says: &[Message]| {
            says.iter().map(|it| language.sentence(it)).collect::<Vec<_>>().join(" ")
        };
        self.says.chunk_by(|_, next| next.id() != "summary-for").map(paragraph).collect()
    }

    /// As the API gives it.
    pub fn to_protocol(&self, language: Language) -> protocol::Summary {
        protocol::Summary {
            summary: self.paragraphs(language),
            turning_points: self.turning_points.clone(),
            decisive: self.decisive,
        }
    }
}

/// How a side came to lose.
enum Downfall<'a> {
    Mistake(&'a ScoredMove),
    /// Over the moves from `first` to `last`, of which none was a clear mistake.
    Slide {
        first: &'a ScoredMove,
        steepest: &'a ScoredMove,
        last: &'a ScoredMove,
    },
}

/// One seat's judged moves.
struct Player<'a> {
    table: &'a Table,
    seat: Seat,
    moves: Vec<&'a ScoredMove>,
}

fn costliest<'a>(moves: &[&'a ScoredMove]) -> Option<&'a ScoredMove> {
    let mistakes = moves.iter().copied().filter(|it| it.verdict >= Verdict::Mistake);
    mistakes.max_by(|a, b| a.loss.total_cmp(&b.loss))
}

impl<'a> Player<'a> {
    fn new(table: &'a Table, moves: &'a [ScoredMove], seat: Seat) -> Player<'a> {
        Player {
            table,
            seat,
            moves: moves.iter().filter(|it| table.movers()[it.ply] == seat).collect(),
        }
    }

    /// A sentence with a move's number and name, and the chances before and after it.
    fn about(&self, message: Message, scored: &ScoredMove) -> Message {
        let text = &self.table.record().moves[scored.ply];
        let name = self.table.at(scored.ply).position().move_name(text).expect("it was played");
        message
            .with("number", scored.ply + 1)
            .with("move", name)
            .with("before", percent(scored.chance.into()))
            .with("after", percent((scored.chance - scored.loss).into()))
    }

    /// It is looked for from the last move at which the side was still in the game.
    fn downfall(&self) -> Option<Downfall<'a>> {
        let fair = self.moves.iter().map(|it| it.chance).fold(0.0, f32::max).min(FAIR_CHANCE);
        let rest = &self.moves[self.moves.iter().rposition(|it| it.chance >= fair)?..];
        if let Some(mistake) = costliest(rest) {
            return Some(Downfall::Mistake(mistake));
        }
        // The search at the next move often sees a loss that the search at this one did not.
        let falls = rest.windows(2).filter(|pair| pair[0].verdict != Verdict::Forced);
        let fall = |pair: &[&ScoredMove]| pair[0].chance - pair[1].chance;
        let steepest = falls.max_by(|a, b| fall(a).total_cmp(&fall(b)))?[0];
        let lowest = rest.iter().map(|it| it.chance).fold(1.0, f32::min);
        let (first, last) = (rest[0], *rest.iter().find(|it| it.chance <= lowest + 0.01)?);
        (first.chance - last.chance >= MIN_SLIDE).then_some(Downfall::Slide {
            first,
            steepest,
            last,
        })
    }

    /// The move that decided the game, and what is said of that. `all` has the other side's moves too.
    fn decision(&self, all: &'a [ScoredMove]) -> (Option<usize>, Message) {
        let table = self.table;
        let result = table.turn().outcome().map(|it| it.verdict(self.seat, table.seats()));
        let at = |message, scored: &ScoredMove| (Some(scored.ply), self.about(message, scored));
        let is_duel = table.entry().perfect_information && table.seats() == 2;
        let downfall = match result.filter(|_| is_duel) {
            Some(Result::Loss) => self.downfall(),
            Some(Result::Win) => Player::new(table, all, self.seat.other()).downfall(),
            _ => None,
        };
        let is_won = result == Some(Result::Win);
        let last = self.moves[self.moves.len() - 1];
        let lost_by_last_click = table.seats() == 1
            && result == Some(Result::Loss)
            && table.record().ending.is_none()
            && last.ply + 1 == table.movers().len();
        match downfall {
            Some(Downfall::Mistake(it)) if is_won => at(msg!("summary-won-by-mistake"), it),
            Some(Downfall::Mistake(it)) => at(msg!("summary-lost-by-mistake"), it),
            Some(Downfall::Slide { .. }) if is_won => (None, msg!("summary-won-slowly")),
            Some(Downfall::Slide { first, steepest, last }) => {
                let [high, low] = [first, last].map(|it| percent(it.chance.into()));
                at(msg!("summary-slide", high = high, low = low), steepest)
            }
            None if lost_by_last_click && last.verdict.is_fault() => {
                at(msg!("summary-lost-by-click"), last)
            }
            None if lost_by_last_click => (None, msg!("summary-lost-by-luck")),
            None => match costliest(&self.moves) {
                Some(it) => at(msg!("summary-costliest"), it),
                None => match self.early_slip().filter(|_| is_duel && result == Some(Result::Loss))
                {
                    Some(it) => at(msg!("summary-lost-early"), it),
                    None => (None, msg!("summary-no-mistake")),
                },
            },
        }
    }

    /// The costliest inaccuracy of a side that never had a fair chance. It had too little to lose for
    /// any move to count as a mistake.
    fn early_slip(&self) -> Option<&'a ScoredMove> {
        let faults = self.moves.iter().copied().filter(|it| it.verdict.is_fault());
        let was_behind = self.moves.iter().all(|it| it.chance < FAIR_CHANCE);
        faults.max_by(|a, b| a.loss.total_cmp(&b.loss)).filter(|_| was_behind)
    }

    fn find(&self) -> Option<Message> {
        let finds: Vec<_> = self.moves.iter().filter(|it| it.is_find).collect();
        Some(self.about(msg!("summary-find", count = finds.len()), finds.first()?))
    }

    /// The habit that would have saved the most.
    fn habit(&self) -> Option<Message> {
        let advisor = Advisor::new(self.table, None);
        let faults = self.moves.iter().filter(|it| it.verdict.is_fault());
        let costs: Vec<_> =
            faults.filter_map(|it| Some((advisor.0.habit(it.motif.as_ref()?)?, it.loss))).collect();
        let total = |habit| costs.iter().filter(|it| it.0 == habit).map(|it| it.1).sum::<f32>();
        let mut habits: Vec<_> = costs.iter().map(|it| it.0).collect();
        habits.sort_unstable();
        habits.dedup();
        let habit = habits.into_iter().max_by(|&a, &b| total(a).total_cmp(&total(b)))?;
        Some(msg!("summary-habit", habit = Message::new(habit)))
    }
}
