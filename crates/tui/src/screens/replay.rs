//! Stepping through a stored game. One against the clock plays in real time, and has a review of its pace.

use std::time::{Duration, Instant};

use ludoteca_coach::review_pace;
use ludoteca_core::{Mark, PaceReview, PathPoint, Remark, Square, Tone};
use ludoteca_session::replay_viewer;
use ludoteca_table::{Error, Language, Table, say};
use ratatui::crossterm::event::KeyCode;

use super::{Context, OpenedStudy, Screen, Transition, exercise, history, review, text_page};
use crate::canvas::Canvas;
use crate::input::Input;
use crate::pace_text;
use crate::pane::BoardPane;
use crate::tasks::{self, Task};
use crate::theme::BOLD;
use crate::widgets::{self, KeyHint};

/// The time for each move while it plays by itself, unless the game was against the clock.
const AUTOPLAY_MS: u64 = 800;
/// How often the pointer is drawn.
const POINTER_STEP: Duration = Duration::from_millis(50);
const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The moves that Page Up and Page Down skip.
const PAGE_STEP: usize = 10;

struct Replay {
    whole: Table,
    /// The game's number in the history, unless it has just ended.
    id: Option<u64>,
    /// The game as far as it is shown.
    part: Table,
    pane: BoardPane,
    /// The replay's time after each number of moves, in milliseconds.
    times: Vec<u64>,
    /// While it plays by itself: a moment, and the replay's time then.
    playing: Option<(Instant, u64)>,
    /// Its place in [`SPEEDS`].
    speed: usize,
    reviewing: Option<Task<Result<PaceReview, Error>>>,
    pace: Option<PaceReview>,
    /// Whether the summary of the pace is to be shown when it comes.
    wants_summary: bool,
}

pub fn replay(whole: Table, id: u64, context: &Context) -> Box<dyn Screen> {
    Box::new(Replay::new(whole, Some(id), context))
}

/// The replay of a game that has just ended, with what there is to say of its pace.
pub fn with_pace(whole: Table, context: &Context) -> Box<dyn Screen> {
    Box::new(Replay { wants_summary: true, ..Replay::new(whole, None, context) })
}

impl Replay {
    fn new(whole: Table, id: Option<u64>, context: &Context) -> Replay {
        let (part, pane, game) = (whole.at(0), BoardPane::new(&whole), whole.clone());
        let times = match whole.pace() {
            Some(_) => [0].into_iter().chain(whole.timer_at_each_move()).collect(),
            None => (0..=whole.movers().len() as u64).map(|ply| ply * AUTOPLAY_MS).collect(),
        };
        let reviewing = whole
            .pace()
            .map(|_| tasks::spawn(&context.events, move |stop| review_pace(&game, stop)));
        let mut replay = Replay {
            whole,
            id,
            part,
            pane,
            times,
            playing: None,
            speed: 2,
            reviewing,
            pace: None,
            wants_summary: false,
        };
        replay.go_to(replay.length());
        replay
    }

    /// The replay's time, while it plays by itself.
    fn time(&self, now: Instant) -> Option<u64> {
        let (since, ms) = self.playing?;
        Some(ms + (now - since).mul_f64(SPEEDS[self.speed]).as_millis() as u64)
    }

    /// Lights the square that the pointer was on.
    fn show_pointer(&mut self, ms: u64) {
        let (path, size) = (&self.whole.record().pointer, self.whole.settings().board());
        let point = path[..path.partition_point(|it| u64::from(it.ms) <= ms)].last();
        let square = point.zip(size).and_then(|(point, size)| {
            let [column, row] =
                [point.x, point.y].map(|it| u8::try_from(it / PathPoint::PER_SQUARE).ok());
            Some(Square::new(column?, (size.height - 1).checked_sub(row?)?))
        });
        let mark = |square: Square| Mark {
            place: square.to_string(),
            tone: Tone::Lit,
            label: String::new(),
        };
        self.pane.set_marks(square.map(mark).into_iter().collect());
    }

    /// Goes to the next stall or loss, or with `is_waste` to the next click that gained nothing.
    fn go_to_note(&mut self, is_waste: bool) {
        let Some(review) = &self.pace else { return };
        let notes: Vec<_> = match is_waste {
            true => review.waste.iter().collect(),
            false => review.stalls.iter().chain(&review.loss).collect(),
        };
        let Some(ply) =
            notes.iter().find(|it| it.ply > self.place()).or(notes.first()).map(|it| it.ply)
        else {
            return;
        };
        let here = notes.into_iter().filter(|it| it.ply == ply);
        let remark = here.fold(Remark::default(), |all, it| all.then(it.remark.clone()));
        self.go_to(ply);
        self.pane.set_remark(remark);
    }

    fn summary(review: &PaceReview, language: Language) -> Box<dyn Screen> {
        let says: Vec<_> = review.says.iter().map(|it| language.sentence(it)).collect();
        // A page of text joins spaces, but not those that do not break.
        let patterns = pace_text::patterns(review, language).replace(' ', "\u{a0}");
        text_page::page(say!(language, "pace-title"), says.join("\n") + "\n\n" + &patterns)
    }

    fn keys(&self, language: Language) -> Vec<KeyHint> {
        let key = |letter, action| (KeyCode::Char(letter), action);
        let play = match self.playing {
            Some(_) => say!(language, "hint-pause"),
            None => say!(language, "hint-autoplay"),
        };
        let steps = [
            (KeyCode::Left, say!(language, "hint-previous")),
            (KeyCode::Right, say!(language, "hint-next")),
        ];
        let mut keys = vec![key(' ', play)];
        match &self.pace {
            Some(review) if self.playing.is_none() => {
                keys.push(key('s', say!(language, "hint-pace")));
                let has_stall = !review.stalls.is_empty() || review.loss.is_some();
                keys.extend(has_stall.then(|| key('n', say!(language, "hint-next-stall"))));
                keys.extend(
                    review.waste.first().map(|_| key('w', say!(language, "hint-next-waste"))),
                );
                keys.push(key('d', say!(language, "hint-drill")));
            }
            _ => _ = keys.splice(..0, steps),
        }
        if self.playing.is_some() {
            keys.extend([
                key('+', say!(language, "hint-faster")),
                key('-', say!(language, "hint-slower")),
            ]);
        }
        keys.extend(self.is_unfinished().then(|| key('c', say!(language, "hint-continue"))));
        keys.extend([
            key('v', say!(language, "hint-review")),
            key('q', say!(language, "hint-back")),
            key('A', say!(language, "hint-analyse")),
            (KeyCode::Home, say!(language, "hint-first")),
            (KeyCode::End, say!(language, "hint-last")),
        ]);
        keys
    }

    fn length(&self) -> usize {
        self.whole.record().moves.len()
    }

    fn place(&self) -> usize {
        self.part.record().moves.len()
    }

    fn is_unfinished(&self) -> bool {
        self.whole.turn().seat().is_some()
    }

    fn go_to(&mut self, moves: usize) {
        self.part = self.whole.at(moves.min(self.length()));
        let viewer = replay_viewer(&self.whole, self.part.turn().seat());
        self.pane.show(&self.part, viewer, false);
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas, context: &mut Context) {
        let language = canvas.language;
        let (place, count, speed) = (self.place(), self.length(), SPEEDS[self.speed]);
        let mut status = say!(
            language,
            "replay-status",
            place = place,
            count = count,
            status = self.part.status()
        );
        if speed != 1.0 {
            status += &format!(" · {speed}x");
        }
        let mut pace = self.whole.pace_at(place, self.part.position());
        pace.iter_mut().for_each(|it| it.ms = self.time(context.now).unwrap_or(it.ms));
        let figures = pace.map(|it| pace_text::figures(it, language)).unwrap_or_default();
        self.pane.draw(canvas, &self.part, (&status, BOLD), &figures);
        widgets::hints(canvas, canvas.buffer.area, &self.keys(language));
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let (place, time) = (self.place(), self.time(context.now));
        (self.playing, self.wants_summary) = (None, false);
        let to = match (input.letter(), input.direction(), self.id) {
            _ if input.is_back() => return Transition::Back,
            (Some('c'), _, Some(id)) if self.is_unfinished() => {
                return history::resume(id, context);
            }
            (Some('v'), _, id) => return review::review(&self.whole, id, context),
            (Some('A'), _, id) => {
                let line = &self.part.record().moves;
                let opened = match id {
                    Some(id) => OpenedStudy::stored(&mut context.history, id, line),
                    None => OpenedStudy::new(&self.whole, line),
                };
                return context.analyse(opened, Vec::new());
            }
            (Some('s'), ..) => {
                let summary = self.pace.as_ref().map(|it| Replay::summary(it, context.language));
                return summary.map_or(Transition::Stay, Transition::Open);
            }
            (Some('d'), ..) if self.pace.is_some() => {
                return exercise::drill(Some(self.whole.players()[0].name().to_owned()), context);
            }
            (Some(key @ ('n' | 'w')), ..) => {
                self.go_to_note(key == 'w');
                return Transition::Stay;
            }
            (Some(key @ ('+' | '=' | '-')), ..) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(if key == '-' { -1 } else { 1 })
                    .min(SPEEDS.len() - 1);
                self.playing = time.map(|ms| (context.now, ms));
                place
            }
            (_, Some((right, up)), _) => place.saturating_add_signed((right - up) as isize),
            _ if input == Input::Key(KeyCode::PageUp) => place.saturating_sub(PAGE_STEP),
            _ if input == Input::Key(KeyCode::PageDown) => place + PAGE_STEP,
            _ if input == Input::Key(KeyCode::Home) => 0,
            _ if input == Input::Key(KeyCode::End) => self.length(),
            _ if input.is_confirm() && time.is_none() => {
                let from = if place == self.length() { 0 } else { place };
                self.playing = Some((context.now, self.times[from]));
                from
            }
            _ => place,
        };
        self.go_to(to);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(review) = self.reviewing.as_ref().and_then(|it| it.poll(Duration::ZERO)) {
            (self.pace, self.reviewing) = (review.ok(), None);
            let says =
                self.pace.iter().filter(|_| self.wants_summary).flat_map(|it| it.says.clone());
            self.pane.set_remark(Remark { says: says.collect(), marks: Vec::new() });
        }
        let Some(ms) = self.time(context.now) else { return };
        let due = self.times.partition_point(|&it| it <= ms) - 1;
        if due != self.place() {
            self.go_to(due);
        }
        self.show_pointer(ms);
        self.playing = self.playing.filter(|_| due < self.length());
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let (since, ms) = self.playing?;
        let next = self.times.get(self.place() + 1)?.saturating_sub(ms);
        let due = since + Duration::from_millis(next).div_f64(SPEEDS[self.speed]);
        Some(if self.whole.seats() == 1 { due.min(now + POINTER_STEP) } else { due })
    }
}
