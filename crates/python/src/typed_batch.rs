//! Many games of one kind, stepped together.

use std::any::Any;
use std::sync::{Arc, Mutex};

use ludoteca_core::{Bot, Budget, Listed, Rng, Seat, Seed, Stop, Turn};
use ludoteca_search::PuctOptions;
use ludoteca_table::{BotFiles, Error, Table};
use serde::{Deserialize, Serialize};

use crate::layout::{Layout, move_of};
use crate::replay::{Replay, SavedReplay};
use crate::search::{AnySearch, start_search};
use crate::world::{AnyWorld, TypedWorld};

/// The most games in a batch, and the most bytes in its arrays.
const MAX_GAMES: usize = 1 << 20;
const MAX_BYTES: usize = 1 << 31;
/// How many games in a row may end before the caller's first move.
const MAX_RESTARTS: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct BatchOptions {
    pub spec: String,
    pub size: usize,
    /// The bot in every seat but the caller's.
    pub opponent: Option<String>,
    /// The caller's seat against it, unless that is drawn for each game.
    pub seat: Option<Seat>,
    /// Whether a game that ends is shown as it ended, and restarts in place of its next action.
    pub restarts_next_step: bool,
    pub illegal_loses: bool,
}

/// The arrays of a step, each flat.
pub struct Step {
    pub observations: Vec<u8>,
    pub masks: Vec<u8>,
    pub seats: Vec<u8>,
    pub rewards: Vec<f32>,
    pub ended: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedBatch {
    pub options: BatchOptions,
    slots: Vec<Slot<SavedReplay>>,
    generators: Generators,
}

/// What a slot can be set from.
pub enum Source<'a> {
    Table(&'a Table),
    World(&'a dyn AnyWorld),
}

pub trait AnyBatch: Send + Sync {
    fn copy(&self) -> Box<dyn AnyBatch>;
    fn options(&self) -> &BatchOptions;
    /// Starts every game afresh.
    fn reset(&mut self, seed: Seed, stop: &Stop) -> Result<Step, String>;
    /// Plays an action in each game, or none at all if one is illegal.
    fn step(&mut self, actions: &[i64], stop: &Stop) -> Result<Step, String>;
    fn observe(&self) -> Step;
    fn random_actions(&mut self) -> Vec<i64>;
    fn load(&mut self, slot: usize, source: Source) -> Result<(), String>;
    fn copy_slots(&mut self, sources: &[usize], targets: &[usize]);
    fn world(&self, slot: usize) -> Box<dyn AnyWorld>;
    fn search(&self, options: PuctOptions, seed: Seed) -> Result<Box<dyn AnySearch>, String>;
    fn save(&self) -> SavedBatch;
    /// Takes the games of a batch that had the same options.
    fn restore(&mut self, rules: &Table, saved: SavedBatch) -> Result<(), Error>;
}

#[derive(Clone, Serialize, Deserialize)]
struct Slot<R> {
    replay: R,
    /// The seat that the caller plays next.
    seat: Seat,
    /// Whether the game waits for the next step to restart it.
    has_ended: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Generators {
    games: Rng,
    actions: Rng,
    opponent: Rng,
}

impl Generators {
    fn new(seed: Seed) -> Generators {
        let [games, actions, opponent] =
            ["games", "actions", "opponent"].map(|it| seed.derive(it, 0).rng());
        Generators { games, actions, opponent }
    }
}

#[derive(Clone)]
pub struct TypedBatch<G: Listed> {
    /// The spec, and the game.
    rules: Arc<(String, G)>,
    options: BatchOptions,
    layout: Layout,
    slots: Vec<Slot<Replay<G>>>,
    generators: Generators,
    /// It starts afresh for each move, so one serves every game and every copy of the batch.
    opponent: Option<Arc<Mutex<Box<dyn Bot<G>>>>>,
}

impl<G: Listed> TypedBatch<G> {
    /// A batch that must be reset or restored before any other use.
    pub fn new(rules: &Table, options: BatchOptions) -> Result<Self, String> {
        let (spec, said) = (rules.record().game.clone(), |why| Error(why).to_string());
        let game = G::configure(rules.settings()).map_err(said)?;
        let (layout, size) = (Layout::of(&game), options.size);
        let most =
            MAX_GAMES.min(MAX_BYTES / (layout.bytes() + layout.actions + size_of::<G::State>()));
        if !(1..=most).contains(&size) {
            return Err(format!("a batch of {spec} has from 1 to {most} games, not {size}"));
        }
        let opponent = options.opponent.as_ref().map(|it| BotFiles::default().bot(&game, it));
        let slot =
            Slot { replay: Replay::new(&game, Seed(0)), seat: Seat::FIRST, has_ended: false };
        Ok(TypedBatch {
            opponent: opponent.transpose().map_err(said)?.map(|bot| Arc::new(Mutex::new(bot))),
            rules: Arc::new((spec, game)),
            options,
            layout,
            slots: vec![slot; size],
            generators: Generators::new(Seed(0)),
        })
    }

    /// Lets the opponent move until it is the caller's turn, or the game is over.
    #[inline]
    fn reply(&mut self, at: usize, stop: &Stop) -> Turn {
        let (game, Slot { replay, seat, .. }) = (&self.rules.1, &mut self.slots[at]);
        loop {
            let turn = game.turn(&replay.state);
            match (turn, &self.opponent) {
                (Turn::Seat(mover), Some(bot)) if mover != *seat => {
                    let (mut bot, mut budget) =
                        (bot.lock().expect("no bot panics"), Budget::default());
                    budget.stop = stop.clone();
                    bot.reset(self.generators.opponent.seed());
                    let mv = bot.choose(game, &game.view(&replay.state, Some(mover)), &budget);
                    replay.play(game, mv);
                }
                _ => {
                    *seat = turn.seat().unwrap_or(*seat);
                    return turn;
                }
            }
        }
    }

    fn restart(&mut self, at: usize, stop: &Stop) -> Result<(), String> {
        for _ in 0..MAX_RESTARTS {
            let (game, slot) = (&self.rules.1, &mut self.slots[at]);
            slot.replay.restart(game, self.generators.games.seed());
            slot.has_ended = false;
            let drawn = || Seat(self.generators.opponent.below(game.seats()) as u8);
            slot.seat = self.options.seat.unwrap_or_else(drawn);
            if self.reply(at, stop).seat().is_some() {
                return Ok(());
            }
        }
        Err(format!("{} ends before seat {} can move", self.rules.0, self.slots[at].seat.0))
    }

    /// The move of an action, or `None` where there is nothing to play.
    fn check(
        &self,
        at: usize,
        action: i64,
        scratch: &mut Vec<G::Move>,
    ) -> Result<Option<G::Move>, String> {
        let (game, Slot { replay, seat, has_ended }) = (&self.rules.1, &self.slots[at]);
        if *has_ended {
            return Ok(None);
        }
        let (view, mv) = (game.view(&replay.state, Some(*seat)), move_of(game, action)?);
        let is_legal = game.allows(&view, scratch, mv);
        if is_legal || self.options.illegal_loses {
            return Ok(is_legal.then_some(mv));
        }
        let text = game.move_text(mv);
        let why = game.parse_move(&view, &text).err().map(|why| Error(why).to_string());
        let why = why.as_deref().unwrap_or("it is not a whole move");
        Err(format!("action {action} ({text}) is illegal: {why}"))
    }

    /// Plays in one game, and notes its end in `step`.
    #[inline]
    fn advance(
        &mut self,
        at: usize,
        mv: Option<G::Move>,
        step: &mut Step,
        stop: &Stop,
    ) -> Result<(), String> {
        let (seats, slot) = (self.rules.1.seats(), &mut self.slots[at]);
        let rewards = &mut step.rewards[at * seats..][..seats];
        match mv {
            None if slot.has_ended => return self.restart(at, stop),
            None => rewards[slot.seat.index()] = -1.0,
            Some(mv) => {
                slot.replay.play(&self.rules.1, mv);
                let Turn::Over(outcome) = self.reply(at, stop) else { return Ok(()) };
                for (seat, reward) in Seat::all(seats).zip(rewards) {
                    *reward = outcome.verdict(seat, seats).reward();
                }
            }
        }
        (step.ended[at], self.slots[at].has_ended) = (true, true);
        if self.options.restarts_next_step { Ok(()) } else { self.restart(at, stop) }
    }

    /// A step that describes no game yet.
    fn empty_step(&self) -> Step {
        let count = self.slots.len();
        Step {
            observations: Vec::with_capacity(count * self.layout.bytes()),
            masks: Vec::with_capacity(count * self.layout.actions),
            seats: Vec::with_capacity(count),
            rewards: vec![0.0; count * self.rules.1.seats()],
            ended: vec![false; count],
        }
    }

    /// Adds the next game's rows. Each is cleared just before it is written, so that the arrays pass
    /// through the cache once.
    #[inline]
    fn describe(&self, step: &mut Step, scratch: &mut Vec<G::Move>) {
        let (game, at) = (&self.rules.1, step.seats.len());
        let (bytes, actions, slot) = (self.layout.bytes(), self.layout.actions, &self.slots[at]);
        step.observations.resize((at + 1) * bytes, 0);
        step.masks.resize((at + 1) * actions, 0);
        let view = game.view(&slot.replay.state, Some(slot.seat));
        game.observe(&view, slot.seat, &mut step.observations[at * bytes..]);
        game.mask(&view, scratch, &mut step.masks[at * actions..]);
        step.seats.push(slot.seat.0);
    }
}

impl<G: Listed> AnyBatch for TypedBatch<G> {
    fn copy(&self) -> Box<dyn AnyBatch> {
        Box::new(self.clone())
    }

    fn options(&self) -> &BatchOptions {
        &self.options
    }

    fn reset(&mut self, seed: Seed, stop: &Stop) -> Result<Step, String> {
        self.generators = Generators::new(seed);
        let mut slots = (0..self.slots.len()).take_while(|_| !stop.is_raised());
        slots.try_for_each(|at| self.restart(at, stop))?;
        Ok(self.observe())
    }

    fn step(&mut self, actions: &[i64], stop: &Stop) -> Result<Step, String> {
        let (mut step, mut scratch) = (self.empty_step(), Vec::new());
        let mut moves = Vec::with_capacity(actions.len());
        for (at, &action) in actions.iter().enumerate() {
            moves.push(
                self.check(at, action, &mut scratch).map_err(|why| format!("game {at}: {why}"))?,
            );
        }
        for (at, mv) in moves.into_iter().enumerate().take_while(|_| !stop.is_raised()) {
            self.advance(at, mv, &mut step, stop)?;
            self.describe(&mut step, &mut scratch);
        }
        Ok(step)
    }

    fn observe(&self) -> Step {
        let (mut step, mut scratch) = (self.empty_step(), Vec::new());
        self.slots.iter().for_each(|_| self.describe(&mut step, &mut scratch));
        step
    }

    fn random_actions(&mut self) -> Vec<i64> {
        let (game, rng, mut scratch) = (&self.rules.1, &mut self.generators.actions, Vec::new());
        let pick = |slot: &Slot<Replay<G>>| {
            let view = game.view(&slot.replay.state, Some(slot.seat));
            let mv = (!slot.has_ended).then(|| game.random_move(&view, rng, &mut scratch));
            mv.map_or(0, |mv| {
                game.action(mv).expect("no flag is set, so each move has an action") as i64
            })
        };
        self.slots.iter().map(pick).collect()
    }

    fn load(&mut self, slot: usize, source: Source) -> Result<(), String> {
        let (own, game) = &*self.rules;
        let (spec, turn) = match source {
            Source::Table(table) => (&*table.record().game, table.turn()),
            Source::World(world) => (world.spec(), world.turn()),
        };
        if spec != own {
            return Err(format!("this batch plays {own}, not {spec}"));
        }
        let seat = turn.seat().ok_or("that game is over")?;
        if let Some(fixed) = self.options.seat.filter(|&it| it != seat) {
            return Err(format!("you play seat {}, and there seat {} is to move", fixed.0, seat.0));
        }
        let mut replay = match source {
            Source::Table(table) => Replay::of_table(table),
            Source::World(world) => {
                let typed = (world as &dyn Any).downcast_ref::<TypedWorld<G>>();
                typed.expect("it is of this game").replay.clone()
            }
        };
        let erasures = game.erasures(&game.view(&replay.state, Some(seat)));
        erasures.into_iter().for_each(|mv| replay.play(game, mv));
        self.slots[slot] = Slot { replay, seat, has_ended: false };
        Ok(())
    }

    fn copy_slots(&mut self, sources: &[usize], targets: &[usize]) {
        let copies: Vec<_> = sources.iter().map(|&at| self.slots[at].clone()).collect();
        targets.iter().zip(copies).for_each(|(&at, copy)| self.slots[at] = copy);
    }

    fn world(&self, slot: usize) -> Box<dyn AnyWorld> {
        Box::new(TypedWorld { rules: self.rules.clone(), replay: self.slots[slot].replay.clone() })
    }

    fn search(&self, options: PuctOptions, seed: Seed) -> Result<Box<dyn AnySearch>, String> {
        let game = &self.rules.1;
        let views: Vec<_> =
            self.slots.iter().map(|it| game.view(&it.replay.state, Some(it.seat))).collect();
        start_search(game, &views, options, seed)
    }

    fn save(&self) -> SavedBatch {
        let save = |&Slot { ref replay, seat, has_ended }: &Slot<Replay<G>>| Slot {
            replay: replay.save(&self.rules.1),
            seat,
            has_ended,
        };
        SavedBatch {
            options: self.options.clone(),
            slots: self.slots.iter().map(save).collect(),
            generators: self.generators.clone(),
        }
    }

    fn restore(&mut self, rules: &Table, saved: SavedBatch) -> Result<(), Error> {
        for (slot, Slot { replay, seat, has_ended }) in self.slots.iter_mut().zip(saved.slots) {
            *slot =
                Slot { replay: Replay::restore(&self.rules.1, rules, replay)?, seat, has_ended };
        }
        self.generators = saved.generators;
        Ok(())
    }
}
