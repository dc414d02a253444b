//! Playing one unit: seating the bots for each of its games, and noting what came of them.

mod game;

use std::time::Duration;

use ludoteca_core::{Budget, Notation, Outcome, Seat, Seed, Stop, Verdict};
use ludoteca_table::{Fault, Occupant, Record};

use self::game::{Interruption, Loss};
use crate::openings::Start;
use crate::results::{Code, Details, Unit};
use crate::{Contestant, Entrant, Error, Forfeit, Openings, Plan};

/// The first units of a run, among which games that repeat are counted.
const UNITS_COMPARED: u64 = 1_000;

/// What every thread of a run shares.
pub(crate) struct RunContext<'a, G: Notation> {
    pub game: &'a G,
    pub entrants: &'a [Entrant<G>],
    pub plan: &'a Plan,
    pub pairings: Vec<[usize; 2]>,
    /// How far a clock may be overdrawn.
    pub margin: Duration,
    pub keeps_records: bool,
    /// Raised to abandon the games in progress.
    pub stop: Stop,
}

/// One thread's referee, with its own players.
pub(crate) struct Referee<'a, G: Notation> {
    context: &'a RunContext<'a, G>,
    /// The players of each entrant that are not in a game.
    idle: Vec<Vec<Contestant<G>>>,
    /// Who sits in each seat, with the index of its entrant.
    seated: Vec<(usize, Contestant<G>)>,
    /// The budgets for a move, and for laying a board.
    budget: Budget,
    laying: Budget,
    position: Option<String>,
    moves: Vec<G::Move>,
    /// How many of the moves the opening set.
    opening_moves: usize,
    times: Vec<u32>,
    /// Each seat's time left, the margin included.
    clocks: Vec<Duration>,
    legal: Vec<G::Move>,
}

impl<'a, G: Notation> Referee<'a, G> {
    pub fn new(context: &'a RunContext<'a, G>) -> Self {
        let (mut budget, mut laying) =
            (Budget::from(context.plan.time.limits()), Budget::default());
        (budget.stop, laying.stop) = (context.stop.clone(), context.stop.clone());
        Referee {
            context,
            idle: context.entrants.iter().map(|_| Vec::new()).collect(),
            seated: Vec::new(),
            budget,
            laying,
            position: None,
            moves: Vec::new(),
            opening_moves: 0,
            times: Vec::new(),
            clocks: Vec::new(),
            legal: Vec::new(),
        }
    }

    /// Plays the games of unit `number`. The result is invalid once the stop flag is raised.
    pub fn play_unit(&mut self, number: u64) -> Result<Unit, Error> {
        let RunContext { game, plan, pairings, .. } = self.context;
        let round = number / pairings.len() as u64;
        let pairing = pairings[(number % pairings.len() as u64) as usize];
        let mut unit = Unit { code: Code::UNPLAYED, details: None };
        // Games with a new deal or a new board all differ, even when their moves are the same.
        let can_repeat =
            G::PERFECT_INFORMATION || !plan.solo && matches!(plan.openings, Openings::Listed(_));
        let start = |deal: u64, opening: u64| {
            plan.openings.start(*game, plan.seed.derive("deal", deal), opening)
        };
        let (is_three_way, sides) = (plan.is_three_way(), game.sides());
        let mut current = match plan.fixed_seats {
            true => start(2 * number, 2 * round),
            false if is_three_way => start(number / 3, round / 3),
            false => start(number, round),
        };
        // With three sides, the seating rotates from round to round.
        let turned = if plan.fixed_seats { 0 } else { (round % 3) as usize };
        for half in 0..plan.games_in(round) {
            let (index, swap) = (2 * number + half as u64, if plan.fixed_seats { 0 } else { half });
            if plan.fixed_seats && half == 1 {
                current = start(index, 2 * round + 1);
            }
            let Start { seed, state, position, moves } = current.as_ref().map_err(Clone::clone)?;
            let (seed, mut state) = (*seed, state.clone());
            // Each seat's bot, by its place in the pairing or among the three.
            let place_of = |seat: Seat| match sides {
                3 if is_three_way => (seat.index() + turned) % 3,
                3 => usize::from(seat.index() != turned) ^ swap,
                _ => (seat.index() & 1) ^ swap,
            };
            self.seat(|seat| if is_three_way { place_of(seat) } else { pairing[place_of(seat)] });
            self.position.clone_from(position);
            self.moves.clone_from(moves);
            self.opening_moves = moves.len();
            self.times.clear();

            let is_compared = can_repeat && number < UNITS_COMPARED;
            let (outcome, loss) = match self.play_game(&mut state, index, is_compared) {
                Ok(outcome) => (outcome, None),
                Err(halt) => match *halt {
                    Interruption::Lost(loss) => {
                        (loss.ending.outcome(game.seats(), game.sides()), Some(loss))
                    }
                    Interruption::Unplayable(why) => return Err(why.into()),
                },
            };
            self.announce(&state, outcome);
            let winner = match &loss {
                // A forfeit among three bots leaves no single winner.
                Some(_) if is_three_way => None,
                Some(loss) => Some(1 - place_of(loss.loser)),
                None if plan.solo && outcome == Outcome::NO_WINNER => Some(1 - swap),
                None => outcome.winners().next().map(place_of),
            };
            match winner {
                _ if is_three_way => unit.code = Code(winner.unwrap_or(3) as u8),
                Some(0) => unit.code.set(half, Verdict::Win),
                Some(_) => unit.code.set(half, Verdict::Loss),
                None => unit.code.set(half, Verdict::Draw),
            }
            if is_compared || self.context.keeps_records || loss.is_some() {
                let details = unit.details.get_or_insert_default();
                let record = self.record(&state, seed, outcome);
                let label = if plan.solo || is_three_way { number + 1 } else { index + 1 };
                self.note(details, record, label, loss, is_compared)?;
            }
        }
        Ok(unit)
    }

    /// Fills each seat with a player of the entrant that `entrant_of` names.
    fn seat(&mut self, entrant_of: impl Fn(Seat) -> usize) {
        for (entrant, player) in self.seated.drain(..) {
            self.idle[entrant].push(player);
        }
        for entrant in Seat::all(self.context.game.seats()).map(entrant_of) {
            let player =
                self.idle[entrant].pop().unwrap_or_else(|| self.context.entrants[entrant].make());
            self.seated.push((entrant, player));
        }
    }

    fn record(&self, state: &G::State, seed: Seed, outcome: Outcome) -> Record {
        let RunContext { game, plan, .. } = self.context;
        let name = |(entrant, _): &(usize, _)| Occupant::Bot(plan.players[*entrant].clone());
        let is_timed = self.times.iter().any(|&ms| ms > 1);
        Record {
            position: self.position.clone(),
            layout: game.layout(state),
            players: self.seated.iter().map(name).collect(),
            moves: self.move_texts(),
            times: if is_timed { self.times.clone() } else { Vec::new() },
            opening_moves: self.opening_moves,
            outcome: Some(outcome),
            ..Record::seeded(&plan.game, seed)
        }
    }

    /// Adds to `details` what is kept of game number `label`, counted from 1.
    fn note(
        &self,
        details: &mut Details,
        mut record: Record,
        label: u64,
        loss: Option<Loss>,
        is_compared: bool,
    ) -> Result<(), Error> {
        if is_compared {
            let entrants: Vec<usize> = self.seated.iter().map(|(entrant, _)| *entrant).collect();
            let game_text =
                format!("{entrants:?} {:?} {}", record.position, record.moves.join(" "));
            details.game_hashes.push(Seed(0).derive(&game_text, 0).0);
        }
        record.note = Some(format!("game {label}"));
        if let Some(Loss { loser, ending, fault }) = loss {
            let player = self.seated[loser.index()].0;
            if fault.never_started {
                let name = ludoteca_table::printable(&self.context.plan.players[player]);
                return Err(Error::NeverStarted { name, fault });
            }
            record.note = Some(format!("game {label}: seat {} {}", loser.0, fault.reason));
            record.ending = Some(ending);
            let Fault { reason, last_lines, .. } = fault;
            details.forfeits.push(Forfeit { game: label, player, reason, last_lines });
        }
        if self.context.keeps_records {
            details.records += &format!("{record}\n");
        }
        Ok(())
    }
}
