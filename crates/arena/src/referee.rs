//! Playing one unit: seating the bots, keeping their clocks, and judging their moves.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use ludoteca_core::{
    Bot, Budget, Clock, Limits, Notation, Outcome, Seat, Seed, Stop, Turn, Verdict,
};
use ludoteca_table::{Ending, EndingKind, Fault, Occupant, Record, Seating, Sight, say};

use crate::openings::Start;
use crate::results::{Code, Details, Unit};
use crate::{Contestant, Entrant, Error, Forfeit, Plan};

/// The first units of a run, among which games that repeat are counted.
const UNITS_COMPARED: u64 = 1_000;
/// An outside engine's time for a move where the plan sets no limit of any kind.
const USUAL_ENGINE_MS: u64 = 1_000;

/// What every thread of a run shares.
pub(crate) struct Venue<'a, G: Notation> {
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
    venue: &'a Venue<'a, G>,
    /// The players of each entrant that are not in a game.
    idle: Vec<Vec<Contestant<G>>>,
    /// Who sits in each seat, with the index of its entrant.
    seated: Vec<(usize, Contestant<G>)>,
    budget: Budget,
    position: Option<String>,
    moves: Vec<G::Move>,
    times: Vec<u32>,
    /// Each seat's time left, the margin included.
    clocks: Vec<Duration>,
    legal: Vec<G::Move>,
}

/// Plays a game between trusted bots, of which nothing is kept but the outcome.
///
/// It goes round the table instead of looking up whose turn it is. The processor can then guess the
/// next bot and run ahead, where it would otherwise wait for the last move's result.
#[inline(never)]
fn play_trusted<G: Notation>(
    game: &G,
    state: &mut G::State,
    seated: &mut [(usize, Contestant<G>)],
    budget: &Budget,
) -> Outcome {
    let mut bots = ArrayVec::<&mut dyn Bot<G>, 4>::new();
    for (_, player) in seated {
        let Contestant::Trusted(bot) = player else { unreachable!("every bot is trusted") };
        bots.push(&mut **bot);
    }
    loop {
        for (seat, bot) in bots.iter_mut().enumerate() {
            let seat = Seat(seat as u8);
            while game.turn(state) == Turn::Seat(seat) {
                let mv = bot.choose(game, &game.view(state, Some(seat)), budget);
                game.play(state, mv);
            }
        }
        if let Turn::Over(outcome) = game.turn(state) {
            return outcome;
        }
    }
}

/// A game lost other than by its moves.
struct Loss {
    ending: Ending,
    fault: Fault,
}

impl Loss {
    fn new(kind: EndingKind, seat: Seat, fault: Fault) -> Box<Loss> {
        Box::new(Loss { ending: Ending { kind, seat }, fault })
    }
}

impl<'a, G: Notation> Referee<'a, G> {
    pub fn new(venue: &'a Venue<'a, G>) -> Self {
        let mut budget = Budget::from(venue.plan.time.limits());
        budget.stop = venue.stop.clone();
        Referee {
            venue,
            idle: venue.entrants.iter().map(|_| Vec::new()).collect(),
            seated: Vec::new(),
            budget,
            position: None,
            moves: Vec::new(),
            times: Vec::new(),
            clocks: Vec::new(),
            legal: Vec::new(),
        }
    }

    /// Plays the games of unit `number`. What it returns after the stop flag was raised is void.
    pub fn play_unit(&mut self, number: u64) -> Result<Unit, Error> {
        let Venue { game, plan, pairings, .. } = self.venue;
        let round = number / pairings.len() as u64;
        let pairing = pairings[(number % pairings.len() as u64) as usize];
        let mut unit = Unit { code: Code::UNPLAYED, details: None };
        for half in 0..plan.games_in(round) {
            let own =
                |shared: u64| if plan.fixed_seats { 2 * shared + half as u64 } else { shared };
            let (seed, index) = (plan.seed.derive("deal", own(number)), 2 * number + half as u64);
            let swap = if plan.fixed_seats { 0 } else { half };
            self.seat(|seat| pairing[(seat.index() % game.sides()) ^ swap]);
            self.moves.clear();
            let Start { mut state, position } =
                plan.openings.start(*game, seed, own(round), &mut self.moves)?;
            self.position = position;

            let is_compared = G::PERFECT_INFORMATION && number < UNITS_COMPARED;
            let ended = self.play_game(&mut state, index, is_compared);
            let outcome = match &ended {
                Ok(outcome) => *outcome,
                Err(loss) => loss.ending.outcome(game.seats(), game.sides()),
            };
            self.announce(&state, outcome);
            unit.code.set(
                half,
                match outcome.verdict(Seat::FIRST, game.seats()) {
                    Verdict::Win if swap == 1 => Verdict::Loss,
                    Verdict::Loss if swap == 1 => Verdict::Win,
                    verdict => verdict,
                },
            );
            if is_compared || self.venue.keeps_records || ended.is_err() {
                let details = unit.details.get_or_insert_default();
                let record = self.record(&state, seed, outcome);
                let label = if plan.solo { number + 1 } else { index + 1 };
                self.note(details, record, label, ended.err(), is_compared)?;
            }
        }
        Ok(unit)
    }

    /// Fills each seat with a player of the entrant that `entrant_of` names.
    fn seat(&mut self, entrant_of: impl Fn(Seat) -> usize) {
        for (entrant, player) in self.seated.drain(..) {
            self.idle[entrant].push(player);
        }
        for entrant in Seat::all(self.venue.game.seats()).map(entrant_of) {
            let player =
                self.idle[entrant].pop().unwrap_or_else(|| self.venue.entrants[entrant].make());
            self.seated.push((entrant, player));
        }
    }

    /// Plays game `index` of the run to its end. `keeps_moves` asks for them in `self.moves`.
    fn play_game(
        &mut self,
        state: &mut G::State,
        index: u64,
        keeps_moves: bool,
    ) -> Result<Outcome, Box<Loss>> {
        let Venue { game, plan, margin, keeps_records, .. } = self.venue;
        let mut is_watched = keeps_moves || *keeps_records || plan.time.clock.is_some();
        for (seat, (_, player)) in Seat::all(game.seats()).zip(&mut self.seated) {
            let seed = plan.seed.derive("bot", 4 * index + u64::from(seat.0));
            is_watched |= !matches!(player, Contestant::Trusted(_));
            match player {
                Contestant::Trusted(bot) | Contestant::Checked(bot) => bot.reset(seed),
                Contestant::Outside(engine) => engine
                    .begin(&Seating { seat, seats: game.seats(), seed })
                    .map_err(|fault| Loss::new(EndingKind::Forfeit, seat, fault))?,
            }
        }
        if is_watched {
            self.times = vec![0; self.moves.len()];
            let clock = plan.time.clock.map(|[start, _]| Duration::from_millis(start) + *margin);
            self.clocks = clock.map_or(Vec::new(), |clock| vec![clock; game.seats()]);
            return self.play_watched(state);
        }
        Ok(play_trusted(*game, state, &mut self.seated, &self.budget))
    }

    fn play_watched(&mut self, state: &mut G::State) -> Result<Outcome, Box<Loss>> {
        loop {
            let mv = match self.venue.game.turn(state) {
                Turn::Seat(seat) => self.watched_move(state, seat)?,
                Turn::Over(outcome) => return Ok(outcome),
            };
            self.venue.game.play(state, mv);
        }
    }

    /// Asks for a move, times it, checks it unless its bot is trusted, and notes it.
    fn watched_move(&mut self, state: &G::State, seat: Seat) -> Result<G::Move, Box<Loss>> {
        let game = self.venue.game;
        let view = game.view(state, Some(seat));
        self.budget.clock = self.clocks.get(seat.index()).map(|left| self.shown(left));
        let is_outside = matches!(self.seated[seat.index()].1, Contestant::Outside(_));
        let sight = is_outside.then(|| self.sight(state, seat));
        let forfeit = |fault| Loss::new(EndingKind::Forfeit, seat, fault);
        let player = &mut self.seated[seat.index()].1;
        let is_trusted = matches!(player, Contestant::Trusted(_));
        let (mv, took) = match (&mut *player, sight) {
            (Contestant::Outside(engine), Some(sight)) => {
                let mut budget = self.budget.clone();
                if budget.clock.is_none() {
                    budget.limits = budget.limits.or(Limits::ms(USUAL_ENGINE_MS));
                }
                let advice = engine.choose(&sight, &budget).map_err(forfeit)?;
                let refused = |why| format!("played an illegal move: {}", say(&why));
                let mv = game.parse_move(&view, &advice.best);
                (mv.map_err(|why| forfeit(engine.dismiss(refused(why))))?, advice.took)
            }
            (Contestant::Trusted(bot) | Contestant::Checked(bot), _) => {
                let began = Instant::now();
                (bot.choose(game, &view, &self.budget), began.elapsed())
            }
            (Contestant::Outside(_), None) => unreachable!("an outside engine has its sight"),
        };
        let mut dismiss = |reason: String| match player {
            Contestant::Outside(engine) => engine.dismiss(reason),
            _ => Fault { reason, last_lines: Vec::new(), never_started: false },
        };
        if !is_trusted {
            game.legal(&view, &mut self.legal);
            if !self.legal.contains(&mv) {
                let text = game.move_text(mv);
                return Err(forfeit(dismiss(format!(
                    "played {text}, which is not among the legal moves"
                ))));
            }
        }
        if let (Some(left), Some(clock)) = (self.clocks.get_mut(seat.index()), self.budget.clock) {
            let overdrawn = || {
                Loss::new(EndingKind::Time, seat, dismiss("ran out of time on its clock".into()))
            };
            *left = left.checked_sub(took).ok_or_else(overdrawn)? + clock.increment;
        }
        self.moves.push(mv);
        self.times.push(took.as_millis() as u32);
        Ok(mv)
    }

    /// A clock as the players are told it.
    fn shown(&self, left: &Duration) -> Clock {
        let increment = Duration::from_millis(self.venue.plan.time.clock.map_or(0, |[_, ms]| ms));
        Clock { remaining: left.saturating_sub(self.venue.margin), increment }
    }

    fn move_texts(&self) -> Vec<String> {
        self.moves.iter().map(|&mv| self.venue.game.move_text(mv)).collect()
    }

    fn sight(&self, state: &G::State, seat: Seat) -> Sight {
        let Venue { game, plan, .. } = self.venue;
        let mut sight =
            Sight::new(&plan.game, *game, Some(seat), game.view(state, Some(seat)).into_owned());
        sight.start = self.position.clone().filter(|_| G::PERFECT_INFORMATION);
        sight.moves = self.move_texts();
        sight.clocks = self.clocks.iter().map(|left| self.shown(left)).collect();
        sight
    }

    /// Tells the outside engines how the game ended.
    fn announce(&mut self, state: &G::State, outcome: Outcome) {
        for seat in Seat::all(self.seated.len()) {
            if matches!(self.seated[seat.index()].1, Contestant::Outside(_)) {
                let sight = self.sight(state, seat);
                if let Contestant::Outside(engine) = &mut self.seated[seat.index()].1 {
                    engine.end(&sight, outcome);
                }
            }
        }
    }

    fn record(&self, state: &G::State, seed: Seed, outcome: Outcome) -> Record {
        let Venue { game, plan, .. } = self.venue;
        let name = |(entrant, _): &(usize, _)| Occupant::Bot(plan.players[*entrant].clone());
        let is_timed = self.times.iter().any(|&ms| ms > 0);
        Record {
            position: self.position.clone(),
            layout: game.layout(state),
            players: self.seated.iter().map(name).collect(),
            moves: self.move_texts(),
            times: if is_timed { self.times.clone() } else { Vec::new() },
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
        loss: Option<Box<Loss>>,
        is_compared: bool,
    ) -> Result<(), Error> {
        if is_compared {
            let entrants: Vec<usize> = self.seated.iter().map(|(entrant, _)| *entrant).collect();
            let story = format!("{entrants:?} {:?} {}", record.position, record.moves.join(" "));
            details.prints.push(Seed(0).derive(&story, 0).0);
        }
        record.note = Some(format!("game {label}"));
        if let Some(Loss { ending, fault }) = loss.map(|loss| *loss) {
            let player = self.seated[ending.seat.index()].0;
            if fault.never_started {
                let name = ludoteca_table::printable(&self.venue.plan.players[player]);
                return Err(Error::NeverStarted { name, fault });
            }
            record.note = Some(format!("game {label}: seat {} {}", ending.seat.0, fault.reason));
            record.ending = Some(ending);
            let Fault { reason, last_lines, .. } = fault;
            details.forfeits.push(Forfeit { game: label, player, reason, last_lines });
        }
        if self.venue.keeps_records {
            details.records += &format!("{record}\n");
        }
        Ok(())
    }
}
