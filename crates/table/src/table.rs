//! A game in progress: its legality, its undo and its record, under every front end.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use ludoteca_core::{
    Arg, Budget, Message, Outcome, Puzzle, Seat, Seed, Settings, Solution, SolveOptions, Turn, msg,
};

use crate::catalog::{self, Entry};
use crate::position::{self, Laying, Position};
use crate::{Clocks, Ending, Error, Occupant, Player, Record, Seating, Sight, SightData, Study};

/// The part of a record that kept it from being replayed.
pub(crate) enum ErrorSource {
    Field(&'static str),
    Move(usize),
}

/// Says which move of a game was refused, and `why`.
pub(crate) fn refused_move(index: usize, text: &str, why: Message) -> Message {
    msg!("move-refused", number = index + 1, text = Arg::typed(text), why = why)
}

/// A game of any kind, kept in step with its record.
#[derive(Clone)]
pub struct Table {
    entry: &'static Entry,
    settings: Settings,
    pub(crate) position: Position,
    pub(crate) record: Record,
    /// Who made each move.
    movers: Vec<Seat>,
    /// The moves taken back, the last of the game first, each with its milliseconds.
    undone: Vec<(String, u32)>,
    /// The number of moves that came before the one that started the timer: Minesweeper's first flags.
    pub(crate) untimed: usize,
}

impl Table {
    /// Sets up a record's game and replays its moves.
    pub fn open(record: Record) -> Result<Table, Error> {
        Table::replay(record).map_err(|(_, message)| message.into())
    }

    /// Like [`Table::open`], and an error comes with the part at fault.
    pub(crate) fn replay(mut record: Record) -> Result<Table, (ErrorSource, Message)> {
        let (entry, mut settings) = catalog::resolve(&record.game)
            .map_err(|error| (ErrorSource::Field("game"), error.0))?;
        let position = position::set_up(&mut settings, &record)
            .map_err(|(key, why)| (ErrorSource::Field(key), why))?;
        let (moves, ending) = (std::mem::take(&mut record.moves), record.ending.take());
        record.game = settings.to_string();
        let mut table =
            Table { entry, settings, position, record, movers: vec![], undone: vec![], untimed: 0 };
        for (index, text) in moves.iter().enumerate() {
            table
                .apply(text)
                .map_err(|why| (ErrorSource::Move(index), refused_move(index, text, why)))?;
        }
        table.note_progress();
        if let Some(ending) = ending {
            table.end(ending).map_err(|error| (ErrorSource::Field("ending"), error.0))?;
        }
        let (players, seats) = (table.record.players.len(), table.seats());
        if players != 0 && players != seats {
            return Err((
                ErrorSource::Field("game"),
                msg!("record-players", found = players, seats = seats),
            ));
        }
        match &mut table.record.clocks {
            Some(clocks) if clocks.ms().is_empty() => {
                *clocks = Clocks::new(clocks.control(), seats)
            }
            Some(clocks) if clocks.ms().len() != seats => {
                return Err((ErrorSource::Field("time-left"), msg!("record-time-left")));
            }
            _ => {}
        }
        Ok(table)
    }

    /// The same, once every line of its tree has been played. A study's moves become its main line.
    pub(crate) fn with_checked_tree(mut self) -> Result<Table, (ErrorSource, Message)> {
        let refused = |why| (ErrorSource::Field("moves"), why);
        if let Some(tree) = self.record.tree.take() {
            let mut tree = self.at(0).checked_tree(&tree).map_err(refused)?;
            tree.lead_with(&self.record.moves).map_err(refused)?;
            self.record.tree = Some(Arc::new(tree));
        }
        match self.record.study {
            Some(_) => {
                Study::new(self.record).and_then(|it| it.to_table()).map_err(|it| refused(it.0))
            }
            None => Ok(self),
        }
    }

    /// The position that its moves have led to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The game's entry in the catalog.
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    /// The game's options.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The record so far. It holds the seed, so it is not for the eyes of a player.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.position.board.seats()
    }

    /// The number of sides. Seat `n` plays for side `n % sides`.
    pub fn sides(&self) -> usize {
        self.position.board.sides()
    }

    /// The seat with this number.
    pub fn seat(&self, number: usize) -> Result<Seat, Error> {
        let refusal = || msg!("no-such-seat", seat = number, last = self.seats() - 1).into();
        Seat::all(self.seats()).nth(number).ok_or_else(refusal)
    }

    /// What people call `seat` now.
    pub fn seat_name(&self, seat: Seat) -> Message {
        self.position.board.seat_name(self.position.colour(seat))
    }

    /// Whether the players may exchange colours.
    pub fn has_swaps(&self) -> bool {
        self.position.board.has_swaps()
    }

    /// A name for `seat` that holds for the whole game, which after a swap its colour does not.
    pub fn fixed_seat_name(&self, seat: Seat) -> Message {
        if self.has_swaps() {
            msg!("seat-by-order", number = seat.0 + 1)
        } else {
            self.seat_name(seat)
        }
    }

    /// What to call whoever sits in `seat`. Among several people, one without a name goes by the seat.
    pub fn player_label(&self, seat: Seat) -> Message {
        match &self.players()[seat.index()] {
            player if player.name().is_empty() && self.people().len() > 1 => {
                self.fixed_seat_name(seat)
            }
            player => player.label(),
        }
    }

    /// The seat that made each move.
    pub fn movers(&self) -> &[Seat] {
        &self.movers
    }

    /// The seat to move, or the outcome.
    pub fn turn(&self) -> Turn {
        match &self.record.ending {
            Some(ending) => Turn::Over(ending.outcome(self.seats(), self.position.board.sides())),
            None => self.position.board.turn(),
        }
    }

    /// Whose turn it is, or how the game ended, in words.
    pub fn status(&self) -> Message {
        let result = match self.turn() {
            Turn::Seat(seat) if self.has_swaps() => {
                let (order, colour) = (self.fixed_seat_name(seat), self.seat_name(seat));
                let seat = msg!("seat-with-colour", seat = order, colour = colour);
                return msg!("status-to-move", seat = seat);
            }
            Turn::Seat(seat) => return msg!("status-to-move", seat = self.seat_name(seat)),
            Turn::Over(outcome) => self.result(outcome),
        };
        match self.record.ending {
            None => result,
            Some(Ending::Agreement) => msg!("status-agreed", result = result),
            Some(Ending::Adjudication(_)) => msg!("status-adjudicated", result = result),
            Some(it @ (Ending::Resignation(seat) | Ending::Time(seat) | Ending::Forfeit(seat))) => {
                msg!("status-ended", kind = it.name(), seat = self.seat_name(seat), result = result)
            }
        }
    }

    /// Why the rules ended the game, if they have and the result alone does not tell.
    pub fn end_reason(&self) -> Option<Message> {
        self.position.turn().outcome().and_then(|_| self.position.board.end_reason())
    }

    /// An outcome of this game, in words.
    pub(crate) fn result(&self, outcome: Outcome) -> Message {
        match outcome {
            Outcome::NO_WINNER if self.seats() == 1 => msg!("status-lost"),
            Outcome::NO_WINNER => msg!("status-draw"),
            _ if self.seats() == 1 => msg!("status-won"),
            _ => {
                let winners = Arg::list(outcome.winners().map(|seat| self.seat_name(seat)));
                msg!("status-wins", winners = winners)
            }
        }
    }

    /// What `seat` knows, or with `None` a spectator.
    pub fn sight(&self, seat: Option<Seat>) -> Sight {
        let mut sight = self.position.sight(seat);
        sight.start = self.record.position.clone().filter(|_| self.entry.perfect_information);
        sight.moves.clone_from(&self.record.moves);
        let clocks = self.record.clocks.iter();
        sight.clocks =
            clocks.flat_map(|it| Seat::all(self.seats()).map(|seat| it.of(seat))).collect();
        sight
    }

    /// The sight that `seen` describes, in a game under these rules.
    pub fn read_sight(&self, seen: SightData) -> Result<Sight, Error> {
        let SightData { seat, start, moves, view } = seen;
        let seat = seat.map(|it| self.seat(it)).transpose()?;
        if self.entry.perfect_information {
            let record =
                Record { position: start, moves, ..Record::seeded(&self.record.game, Seed(0)) };
            return Ok(Table::open(record)?.sight(seat));
        }
        let mut sight = self.position.board.read_sight(&self.record.game, seat, view)?;
        sight.moves = moves;
        Ok(sight)
    }

    /// The bot that a person meets under these rules, unless they choose.
    pub fn usual_bot(&self) -> &'static str {
        self.position.board.usual_bot()
    }

    /// Where a person sits against a bot, unless they choose.
    pub fn usual_seat(&self) -> Seat {
        self.position.board.usual_seat()
    }

    /// The scenes that `viewer` sees on the way through the move `text`, before the position after it.
    pub fn frames(&self, viewer: Option<Seat>, text: &str) -> Vec<serde_json::Value> {
        self.position.board.frames(viewer, text)
    }

    /// The cards of one suit from the strongest down, each with its points, in a game that has cards.
    pub fn worths(&self) -> Vec<(String, u32)> {
        self.position.board.worths()
    }

    /// Who sits in each seat; people without names if the record does not say.
    pub fn players(&self) -> Vec<Occupant> {
        let known = |seat: Seat| self.record.players.get(seat.index()).cloned();
        Seat::all(self.seats())
            .map(|seat| known(seat).unwrap_or(Occupant::Person(String::new())))
            .collect()
    }

    /// The seats that people sit in.
    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.seats()).filter(|&seat| self.is_person(seat)).collect()
    }

    /// The one person's seat and the level that fills every other, if that is who plays.
    pub fn level(&self) -> Option<(Seat, usize)> {
        let ([own], players) = (self.people().try_into().ok()?, self.players());
        let mut levels = players.iter().filter(|it| !it.is_person()).map(Occupant::level);
        let level = levels.next()??;
        levels.all(|other| other == Some(level)).then_some((own, level))
    }

    /// The same players in a new game, and how many places to the left their seats were turned: one,
    /// unless a bot plays and the game has a usual order for that.
    pub fn rematch(&self, seed: Seed) -> (Table, usize) {
        let Record { game, position, allows_hints, clocks, is_practice, .. } = &self.record;
        let mut players =
            self.next_strength().map_or_else(|| self.players(), |it| self.players_at(it));
        let turns = self.usual_seat() == Seat::FIRST || players.iter().all(Occupant::is_person);
        players.rotate_left(turns.into());
        let record = Record {
            position: position.clone(),
            players,
            clocks: clocks.as_ref().map(|clocks| Clocks::new(clocks.control(), self.seats())),
            allows_hints: *allows_hints,
            is_practice: *is_practice && position.is_some(),
            ..Record::seeded(game, seed)
        };
        (Table::open(record).expect("the game was set up before"), turns.into())
    }

    /// The same without its variations and annotations.
    #[must_use]
    pub fn without_tree(mut self) -> Table {
        self.record.tree = None;
        self
    }

    /// A practice game that goes on from here, with nobody seated.
    pub fn practice(&self) -> Table {
        let Record { game, seed, position, layout, moves, .. } = self.record.clone();
        let record = Record {
            position,
            layout,
            opening_moves: moves.len(),
            moves,
            is_practice: true,
            ..Record::seeded(&game, seed)
        };
        Table::open(record).expect("a game that was played replays")
    }

    /// A practice game that starts from what the seat to move sees here. `seed` deals the rest anew.
    pub fn redealt(&self, seed: Seed) -> Result<Table, Error> {
        let position = Some(self.position.seen().ok_or_else(|| msg!("game-over"))?);
        Table::open(Record {
            position,
            is_practice: true,
            ..Record::seeded(&self.record.game, seed)
        })
    }

    /// Whether it began from a given position that leaves some cards or mines to the seed.
    pub fn is_sampled(&self) -> bool {
        self.record
            .position
            .as_deref()
            .is_some_and(|text| self.position.board.leaves_secrets_open(text))
    }

    /// Whether to start afresh would lose this game: it is for one, and the board has been laid.
    pub fn is_lost_by_leaving(&self) -> bool {
        self.seats() == 1 && self.record.layout.is_some() && self.turn().seat().is_some()
    }

    /// Seats `players`, one for each seat.
    pub fn set_players(&mut self, players: Vec<Occupant>) {
        assert_eq!(players.len(), self.seats(), "one player for each seat");
        self.record.players = players;
    }

    /// Notes when the game began, to the second, unless that is known.
    pub fn start(&mut self, now: Timestamp) {
        self.record.started = self.record.started.or(Timestamp::from_second(now.as_second()).ok());
    }

    /// The clocks, to set them or to charge them.
    pub fn clocks_mut(&mut self) -> &mut Option<Clocks> {
        &mut self.record.clocks
    }

    /// Notes the time that has been spent on the next move, before the game is put away.
    pub fn set_turn_time(&mut self, time: Duration) {
        self.record.turn_ms = time.as_millis().try_into().unwrap_or(u32::MAX);
    }

    /// Counts one more pause of the game.
    pub fn count_pause(&mut self) {
        self.record.pauses = self.record.pauses.saturating_add(1);
    }

    /// Counts a hint.
    pub fn count_hint(&mut self) {
        self.record.hints = self.record.hints.saturating_add(1);
    }

    /// Lets people have the coach's help against each other.
    pub fn allow_hints(&mut self) {
        self.record.allows_hints = true;
    }

    /// Whether a person sits in `seat`.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.record.players.get(seat.index()).is_none_or(Occupant::is_person)
    }

    /// One of the game's own bots. No spec here can start a program or open a file.
    pub fn bot(&self, spec: &str) -> Result<Box<dyn Player>, Error> {
        Ok(self.position.board.bot(spec, None)?)
    }

    /// One of the game's own bots. This may open a file, so `spec` must come from the local user.
    pub fn local_bot(&self, spec: &str) -> Result<Box<dyn Player>, Error> {
        Ok(self.position.board.bot(spec, Some(&crate::BotFiles::default()))?)
    }

    /// What to tell a player that takes `seat`.
    pub fn seating(&self, seat: Seat) -> Seating {
        Seating { seat, seats: self.seats(), seed: self.record.seed.derive("bot", seat.0.into()) }
    }

    /// The number of sequences of `depth` moves from here.
    pub fn perft(&self, depth: usize) -> u64 {
        self.position.board.perft(depth)
    }

    /// The exact answer for the seat to move, from what it knows.
    pub fn solve(&self, wanted: SolveOptions, budget: &Budget) -> Result<Solution, Error> {
        Ok(self.position.board.solve(self.turn().seat(), wanted, budget)?)
    }

    /// The board of a seed under these rules.
    pub fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Error> {
        Ok(self.position.board.generate(seed, budget)?)
    }

    /// A legal move as it should be written, without playing it.
    pub fn read_move(&self, text: &str) -> Result<String, Error> {
        Ok(self
            .position
            .board
            .read_move(self.turn().seat().ok_or_else(|| msg!("game-over"))?, text)?)
    }

    /// The slow step that playing `text` would begin with, if there is one. A front end takes it on
    /// another thread, where it can be cancelled.
    pub fn laying(&self, text: &str) -> Option<Laying> {
        self.position.board.laying(self.turn().seat()?, text)
    }

    /// Takes the result of a [`Laying`], whose move must be played next.
    pub fn lay(&mut self, layout: &str) -> Result<(), Error> {
        Ok(self.position.board.lay(layout)?)
    }

    /// Plays a move for the seat whose turn it is, and returns it as it should be written.
    pub fn play(&mut self, text: &str) -> Result<String, Error> {
        let played = self.apply(text)?;
        self.record.turn_ms = 0;
        if self.undone.pop().is_none_or(|(undone, _)| undone != played) {
            self.undone.clear();
        }
        self.note_progress();
        Ok(played)
    }

    /// Like [`Table::play`], and the record notes the time that the move `took`.
    pub fn play_timed(&mut self, text: &str, took: Duration) -> Result<String, Error> {
        let played = self.play(text)?;
        let ms = took.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX);
        self.note_time(ms);
        Ok(played)
    }

    /// Notes the time of the last move. 0 stands for one that is not known.
    fn note_time(&mut self, ms: u32) {
        self.record.times.resize(self.record.moves.len() - 1, 0);
        self.record.times.push(ms);
    }

    fn apply(&mut self, text: &str) -> Result<String, Message> {
        let seat = self.turn().seat().ok_or_else(|| msg!("game-over"))?;
        if self.movers.len() >= Record::MAX_MOVES {
            return Err(msg!("too-many-moves", max = Record::MAX_MOVES));
        }
        let played = self.position.board.play(seat, text)?;
        let is_untimed = self.untimed == self.movers.len() && !self.position.board.shows_layout();
        self.untimed += usize::from(is_untimed);
        self.record.moves.push(played.clone());
        self.movers.push(seat);
        Ok(played)
    }

    fn note_progress(&mut self) {
        self.record.outcome = self.turn().outcome();
        if self.record.layout.is_none() {
            self.record.layout = self.position.board.layout();
        }
    }

    /// Ends the game without a move.
    pub fn end(&mut self, ending: Ending) -> Result<(), Error> {
        ending.loser().map(|loser| self.seat(loser.index())).transpose()?;
        self.turn().seat().ok_or_else(|| msg!("game-over"))?;
        (self.record.ending, self.record.turn_ms) = (Some(ending), 0);
        self.note_progress();
        Ok(())
    }

    /// This game as it stood after `moves` moves.
    pub fn at(&self, moves: usize) -> Table {
        if moves >= self.movers.len() {
            return Table { undone: Vec::new(), ..self.clone() };
        }
        let mut record = self.record.clone();
        (record.ending, record.turn_ms) = (None, 0);
        record.moves.truncate(moves);
        record.times.truncate(moves);
        record.wasted_at.retain(|click| click.ply <= moves);
        record.pointer = Arc::default();
        record.opening_moves = record.opening_moves.min(moves);
        Table::open(record).expect("a game that was played replays")
    }

    /// The position after `ply` moves, to study or to play on from: without an ending that is no move,
    /// and no longer a game that is being played, unless the whole game is.
    pub fn rewound(&self, ply: usize) -> Result<Table, Error> {
        let count = self.movers.len();
        if ply > count {
            return Err(msg!("no-such-ply", ply = ply, count = count).into());
        }
        let mut table = self.at(ply);
        table.record.ending = None;
        table.record.started = table.record.started.filter(|_| self.record.outcome.is_none());
        table.note_progress();
        Ok(table)
    }

    /// Takes back a resignation, or else the last move of a person and every move after it.
    /// Returns whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if self.record.ending.take_if(|ending| matches!(ending, Ending::Resignation(_))).is_none() {
            return self.take_back(&self.people());
        }
        self.note_progress();
        self.record.undos = self.record.undos.saturating_add(1);
        true
    }

    /// Takes back the last move by any of `seats`, and every move after it. Returns whether there
    /// was one.
    pub fn take_back(&mut self, seats: &[Seat]) -> bool {
        let Some(moves) = self.movers.iter().rposition(|seat| seats.contains(seat)) else {
            return false;
        };
        // The mines were laid for the first square, and another might be a mine or need a guess.
        let before = self.at(moves);
        if self.record.position.is_none()
            && self.position.board.shows_layout()
            && !before.position.board.shows_layout()
        {
            return false;
        }
        let mut undone = std::mem::take(&mut self.undone);
        let Record { moves: texts, times, .. } = &self.record;
        let timed = |ply: usize| (texts[ply].clone(), times.get(ply).copied().unwrap_or(0));
        undone.extend((moves..texts.len()).rev().map(timed));
        *self = Table { undone, ..before };
        self.record.undos = self.record.undos.saturating_add(1);
        true
    }

    /// Plays again what the last [`Table::undo`] took back. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let mut has_moved = false;
        while let Some((text, ms)) = self.undone.last().cloned() {
            let is_next_persons =
                has_moved && self.turn().seat().is_some_and(|seat| self.is_person(seat));
            if is_next_persons || self.play(&text).is_err() {
                break;
            }
            self.note_time(ms);
            has_moved = true;
        }
        has_moved
    }
}
