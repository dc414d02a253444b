//! A state together with how it came about.
//!
//! A pickle holds only the second: seeds, records, scenes and moves, which every release reads alike.

use std::sync::Arc;

use ludoteca_core::{Listed, Message, Seed, msg};
use ludoteca_table::{Error, Record, Sight, SightData, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone)]
enum Start {
    Seed(Seed),
    Record(Arc<Record>),
    Sample(Arc<Sight>, Seed),
}

#[derive(Clone)]
pub struct Replay<G: Listed> {
    pub state: G::State,
    start: Start,
    moves: Vec<G::Move>,
    /// The seed of the random moves that ended it.
    playout: Option<Seed>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedStart {
    Seed(Seed),
    Record(String),
    Sample(SightData, Seed),
}

#[derive(Serialize, Deserialize)]
pub struct SavedReplay {
    start: SavedStart,
    /// Where the mines lie, so that a later generator does not move them.
    layout: Option<String>,
    moves: Vec<String>,
    playout: Option<Seed>,
}

impl<G: Listed> Replay<G> {
    fn starting(state: G::State, start: Start) -> Self {
        Replay { state, start, moves: Vec::new(), playout: None }
    }

    pub fn new(game: &G, seed: Seed) -> Self {
        Replay::starting(game.start(seed), Start::Seed(seed))
    }

    /// Starts a new game, and keeps the room for its moves.
    pub fn restart(&mut self, game: &G, seed: Seed) {
        (self.state, self.start, self.playout) = (game.start(seed), Start::Seed(seed), None);
        self.moves.clear();
    }

    /// `table` must be of this game.
    pub fn of_table(table: &Table) -> Self {
        let state = table.position().state::<G>().expect("it is of this game").clone();
        Replay::starting(state, Start::Record(Arc::new(table.record().clone())))
    }

    /// A world that fits `sight`, which must be of this game.
    pub fn sample(sight: &Arc<Sight>, seed: Seed) -> Option<Self> {
        let (game, view) = sight.typed::<G>().expect("it is of this game");
        let state = game.sample(view, &mut seed.rng())?;
        Some(Replay::starting(state, Start::Sample(sight.clone(), seed)))
    }

    #[inline]
    pub fn play(&mut self, game: &G, mv: G::Move) {
        game.play(&mut self.state, mv);
        self.moves.push(mv);
    }

    pub fn play_text(&mut self, game: &G, text: &str) -> Result<(), Message> {
        let seat = game.turn(&self.state).seat().ok_or_else(|| msg!("game-over"))?;
        let mv = game.parse_move(&game.view(&self.state, Some(seat)), text)?;
        self.play(game, mv);
        Ok(())
    }

    pub fn playout(&mut self, game: &G, seed: Seed) {
        game.playout(&mut self.state, &mut seed.rng(), &mut Vec::new());
        self.playout.get_or_insert(seed);
    }

    pub fn save(&self, game: &G) -> SavedReplay {
        SavedReplay {
            start: match &self.start {
                Start::Seed(seed) => SavedStart::Seed(*seed),
                Start::Record(record) => SavedStart::Record(record.to_string()),
                Start::Sample(sight, seed) => SavedStart::Sample(sight.data(), *seed),
            },
            layout: game.layout(&self.state),
            moves: self.moves.iter().map(|&mv| game.move_text(mv)).collect(),
            playout: self.playout,
        }
    }

    /// `rules` is any table of this game.
    pub fn restore(game: &G, rules: &Table, saved: SavedReplay) -> Result<Self, Error> {
        let mut replay = match saved.start {
            SavedStart::Seed(seed) => Replay::new(game, seed),
            SavedStart::Record(text) => {
                let table = Table::open(text.parse()?)?;
                let is_same = table.record().game == rules.record().game;
                is_same.then(|| Replay::of_table(&table)).ok_or_else(|| msg!("scene-unfit"))?
            }
            SavedStart::Sample(sight, seed) => {
                let sight = Arc::new(rules.read_sight(sight)?);
                Replay::sample(&sight, seed).ok_or_else(|| msg!("scene-unfit"))?
            }
        };
        if let (Some(layout), None) = (saved.layout, game.layout(&replay.state)) {
            game.lay(&mut replay.state, &layout)?;
        }
        saved.moves.iter().try_for_each(|text| replay.play_text(game, text))?;
        saved.playout.into_iter().for_each(|seed| replay.playout(game, seed));
        Ok(replay)
    }
}
