//! What a connection is told of a race. Until it is over, that is no square but those of its own racer.

use jiff::Timestamp;
use ludoteca_core::{Seat, Seed, msg};
use ludoteca_protocol::{self as protocol, Outcome, RacePhase, SeatInfo, State, Step, TableSeat};
use ludoteca_table::{Language, Occupant, Pace, catalog};

use super::rules::{Race, Racer};
use crate::hosting::Connection;
use crate::limits::RACERS;

impl Race {
    /// Everyone's progress.
    pub fn standings(
        &self,
        viewer: Connection,
        present: &[Connection],
        now: Timestamp,
    ) -> protocol::Race {
        let (phase, own) = (self.phase(now), viewer.visitor());
        let has_started = matches!(phase, RacePhase::Running | RacePhase::Over);
        let racer = |racer: &Racer| protocol::Racer {
            name: racer.name.clone(),
            is_you: Some(racer.visitor) == own,
            is_present: present.iter().any(|it| it.visitor() == Some(racer.visitor)),
            done: if has_started { racer.done } else { 0 },
            ms: racer.ms(),
            result: match racer.table.record().ending {
                Some(_) => Some("resigned"),
                None if racer.has_won() => Some("won"),
                None => (!racer.is_racing()).then_some("lost"),
            },
            place: 1 + self.racers.iter().filter(|other| other.rank() < racer.rank()).count(),
        };
        let has_room = phase == RacePhase::Waiting && self.racers.len() < RACERS;
        protocol::Race {
            phase,
            starts_in_ms: self.starts.map_or(0, |it| (it - now.as_millisecond()).max(0) as u64),
            par: self.board.pace().filter(|_| has_started).map(|it| it.par),
            racers: self.racers.iter().map(racer).collect(),
            can_join: has_room && own.is_some() && self.racer(own).is_none(),
            can_start: self.may_start(own).is_ok(),
        }
    }

    /// A racer's board while others still race. A loss would show the mines, so it shows the board before it.
    fn own_step(racer: &Racer, language: Language) -> Step {
        let (table, viewer) = (&racer.table, Some(Seat::FIRST));
        if racer.has_won() || table.position().turn().seat().is_some() {
            return Step::new(table, viewer, language);
        }
        let ply = table.movers().len();
        Step {
            ply,
            to_move: None,
            outcome: Outcome::of(table),
            end_reason: Some(language.sentence(&msg!("race-hit"))),
            elapsed_ms: racer.ms(),
            progress: table.pace().map(|it| Pace { done: racer.done, ..it }.into()),
            ..Step::new(&table.at(ply - 1), viewer, language)
        }
    }

    /// The state of the viewer's own game. A watcher has a blank board, and after the race the winner's.
    pub fn state(&self, viewer: Connection, race: protocol::Race, now: Timestamp) -> State {
        let (own, language, phase) = (self.racer(viewer.visitor()), viewer.language, race.phase);
        let (shown, step) =
            match (phase, own.or_else(|| self.racers.iter().min_by_key(|it| it.rank()))) {
                (RacePhase::Over, Some(racer)) => {
                    (Some(racer), Step::new(&racer.table, None, language))
                }
                (RacePhase::Running, Some(racer)) if own.is_some() => {
                    (own, Race::own_step(racer, language))
                }
                _ => (
                    None,
                    Step { to_move: None, ..Step::new(&self.blank(Seed(0)), None, language) },
                ),
            };
        let moves = shown.map_or(Vec::new(), |it| it.table.record().moves.clone());
        let player = Occupant::Person(shown.or(own).map_or(String::new(), |it| it.name.clone()));
        let seats = SeatInfo::all(&self.board, &[player], language).into_iter();
        let (game, is_racing) = (self.board.record().game.clone(), step.to_move.is_some());
        let elapsed = self.starts.map_or(0, |it| (now.as_millisecond() - it).max(0) as u64);
        State {
            seq: self.seq,
            round: self.round,
            id: own.and_then(|it| it.id),
            done: None,
            title: language.say(&msg!("race-title", game = catalog::describe(&game, language))),
            game,
            worths: Vec::new(),
            seats: seats.map(|info| TableSeat { info, open: false, covered: false }).collect(),
            you: own.map(|_| 0).into_iter().collect(),
            is_host: viewer.visitor() == Some(self.host),
            curtain: None,
            movers: vec![0; moves.len()],
            moves,
            legal: Vec::new(),
            turn_ms: if is_racing { elapsed.saturating_sub(step.elapsed_ms) } else { 0 },
            timer_running: is_racing,
            clocks: None,
            offer: None,
            can_take_back: false,
            can_rematch: own.is_some() && phase == RacePhase::Over,
            can_be_coached: false,
            saved: true,
            can_export: own.is_some_and(|it| it.id.is_some()),
            is_by_link: false,
            to_send: None,
            race: Some(race),
            step,
        }
    }
}
