//! The form for a new game: its options, from the game's own declarations, and who sits where.

use ludoteca_core::{
    ADAPTIVE, Arg, Kind, Message, Preset, Seat, Seed, Setting, Settings, Value, msg,
};
use ludoteca_table::catalog::{Entry, label, seat_name, title, value_label};
use ludoteca_table::{Clocks, Language, Occupant, Record, Table, TimeControl, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Context, OWN_NAME_KEY, Screen, Transition};
use crate::SeatedGame;
use crate::canvas::{Canvas, centred, fitted};
use crate::input::{Input, Target};
use crate::theme::{ALERT, BOLD, DIM, PLAIN};
use crate::widgets::{self, Selection, TextEvent, TextInput};

/// The columns of a row's label, and of its value.
const LABEL: u16 = 17;
const VALUE: u16 = 26;

/// The time controls that the arrows step through. Any other can be typed.
const CLOCKS: [Option<TimeControl>; 7] =
    [None, clock(1, 0), clock(3, 2), clock(5, 3), clock(10, 5), clock(15, 10), clock(30, 20)];

const fn clock(minutes: u64, increment_seconds: u64) -> Option<TimeControl> {
    Some(TimeControl { initial_ms: 60_000 * minutes, increment_ms: 1_000 * increment_seconds })
}

fn clock_label(TimeControl { initial_ms, increment_ms }: TimeControl) -> Message {
    let seconds = |ms: u64| (ms as f64 / 1000.0).to_string();
    let increment = seconds(increment_ms);
    match initial_ms % 60_000 {
        0 => msg!("setup-clock-minutes", minutes = initial_ms / 60_000, increment = increment),
        _ => msg!("setup-clock-seconds", seconds = seconds(initial_ms), increment = increment),
    }
}

#[derive(Clone, Copy)]
enum Row {
    Start,
    Variant,
    Option(&'static Setting),
    Player(Seat),
    Name(Seat),
    Hints,
    Clock,
}

struct Setup {
    game: &'static Entry,
    /// What the choices are remembered under.
    key: String,
    settings: Settings,
    /// Each seat's bot, or `None` for a person; and the name of the person who sits or sat there.
    seats: Vec<(Option<String>, String)>,
    allows_hints: bool,
    clock: Option<TimeControl>,
    selection: Selection,
    typing: Option<TextInput>,
    /// Why the last thing typed was not taken.
    refusal: Option<Message>,
}

/// The form as it was last left or, the first time, with `usual` settings against the usual bot.
pub fn setup(game: &'static Entry, usual: &Settings, context: &mut Context) -> Box<dyn Screen> {
    let key = format!("setup {usual}");
    let recalled = context.history.recall(&key).and_then(|text| text.parse::<Record>().ok());
    let table = recalled.and_then(|record| Table::open(record).ok());
    let table = table.unwrap_or_else(|| open(usual).expect("a game's presets are valid"));
    let own_name = context.own_name();
    let seat = |seat: Seat| match table.record().players.get(seat.index()) {
        Some(Occupant::Person(name)) => (None, name.clone()),
        Some(Occupant::Bot(spec)) => (Some(spec.clone()), String::new()),
        None if seat == table.usual_seat() => (None, own_name.clone()),
        None => (Some(table.usual_bot().to_owned()), String::new()),
    };
    let (settings, seats) =
        (table.settings().clone(), Seat::all(table.seats()).map(seat).collect());
    Box::new(Setup {
        game,
        key,
        settings,
        seats,
        allows_hints: table.record().allows_hints,
        clock: table.record().clocks.as_ref().map(Clocks::control),
        selection: Selection::default(),
        typing: None,
        refusal: None,
    })
}

fn open(settings: &Settings) -> Result<Table, ludoteca_table::Error> {
    Table::open(Record::seeded(&settings.to_string(), Seed(0)))
}

/// The item `by` places after `at`, wrapping at the ends.
fn cycled<T: Clone>(items: &[T], at: Option<usize>, by: i32) -> T {
    items[(at.unwrap_or(0) as i32 + by).rem_euclid(items.len() as i32) as usize].clone()
}

impl Setup {
    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Start];
        for (seat, (bot, _)) in Seat::all(self.seats.len()).zip(&self.seats) {
            rows.push(Row::Player(seat));
            rows.extend(bot.is_none().then_some(Row::Name(seat)));
        }
        rows.extend(
            (self.seats.iter().filter(|seat| seat.0.is_none()).count() > 1).then_some(Row::Hints),
        );
        let options = self
            .game
            .declaration
            .options
            .iter()
            .filter(|option| !matches!(option.kind, Kind::Word([_])));
        rows.push(Row::Variant);
        rows.extend(options.map(Row::Option));
        rows.extend((self.seats.len() > 1).then_some(Row::Clock));
        rows
    }

    /// The named settings: the defaults, unless a preset is that, and then each preset.
    fn variants(&self) -> Vec<(Option<&'static Preset>, Settings)> {
        let usual = Settings::new(self.game.declaration);
        let with = |preset: &'static Preset| {
            let mut settings = usual.clone();
            settings.apply(preset);
            (Some(preset), settings)
        };
        let named: Vec<_> = self.game.presets().map(with).collect();
        let plain = named.iter().all(|(_, settings)| *settings != usual).then_some((None, usual));
        plain.into_iter().chain(named).collect()
    }

    /// A row's label, its value, and the line that explains it.
    fn describe(&self, row: Row, language: Language) -> [String; 3] {
        let help = |id: &str| language.say(&Message::new(id));
        match row {
            Row::Start => [say!(language, "setup-start"), String::new(), String::new()],
            Row::Variant => {
                match self.variants().into_iter().find(|(_, settings)| *settings == self.settings) {
                    Some((Some(preset), _)) => [
                        say!(language, "setup-variant"),
                        language.say(&label(preset.help)),
                        help(preset.help),
                    ],
                    Some(_) => [
                        say!(language, "setup-variant"),
                        say!(language, "setup-standard"),
                        String::new(),
                    ],
                    None => [
                        say!(language, "setup-variant"),
                        say!(language, "setup-custom"),
                        String::new(),
                    ],
                }
            }
            Row::Option(option) => [
                language.say(&label(option.help)),
                value_label(&self.settings, option, language),
                help(option.help),
            ],
            Row::Player(seat) => {
                let name =
                    language.say(&seat_name(&self.settings.to_string(), seat, self.seats.len()));
                let Some(spec) = &self.seats[seat.index()].0 else {
                    return [
                        name,
                        say!(language, "setup-person"),
                        say!(language, "setup-person-about"),
                    ];
                };
                let listed =
                    self.game.bots.iter().find(|bot| spec.split(':').next() == Some(bot.name));
                let about = listed.map_or(String::new(), |bot| match bot.options {
                    _ if bot.name == ADAPTIVE.name => language.say(&self.game.about(bot)),
                    [] => language.say(&self.game.about(bot)),
                    _ => say!(
                        language,
                        "setup-bot-about",
                        about = Message::new(bot.help),
                        name = bot.name
                    ),
                });
                [name, language.say(&Occupant::Bot(spec.clone()).label()), about]
            }
            Row::Hints => {
                let value = if self.allows_hints {
                    say!(language, "setup-on")
                } else {
                    say!(language, "setup-off")
                };
                [say!(language, "setup-hints"), value, say!(language, "setup-hints-about")]
            }
            Row::Clock => {
                let value = self.clock.map_or(msg!("setup-off"), clock_label);
                [msg!("setup-clock"), value, msg!("setup-clock-about")].map(|it| language.say(&it))
            }
            Row::Name(seat) => {
                let name = match &*self.seats[seat.index()].1 {
                    "" => msg!("setup-no-name"),
                    name => Occupant::Person(name.into()).label(),
                };
                [
                    format!("  {}", say!(language, "setup-name")),
                    language.say(&name),
                    say!(language, "setup-name-about"),
                ]
            }
        }
    }

    /// Changes a row's value to the previous or the next.
    fn step(&mut self, row: Row, by: i32) {
        match row {
            Row::Variant => {
                let variants = self.variants();
                let at = variants.iter().position(|(_, settings)| *settings == self.settings);
                self.settings = cycled(&variants, at, if at.is_some() { by } else { 0 }).1;
            }
            Row::Option(option) => {
                let moved = |number: u64| number.saturating_add_signed(by.into());
                let text = match (option.kind, self.settings.value(option.name)) {
                    (Kind::Word(words), Value::Word(word)) => {
                        cycled(words, words.iter().position(|&w| w == word), by).into()
                    }
                    (Kind::NumberOrOff(min, _), Value::Number(number)) if moved(number) < min => {
                        "off".into()
                    }
                    (Kind::NumberOrOff(min, max), Value::Off) => {
                        if by > 0 { min } else { max }.to_string()
                    }
                    (_, Value::Size(size)) => {
                        let sides = &self.game.menu_sides;
                        moved(size.width.into())
                            .clamp((*sides.start()).into(), (*sides.end()).into())
                            .to_string()
                    }
                    (_, Value::Number(number)) => moved(number).to_string(),
                    (_, value) => (value != Value::Switch(true)).to_string(),
                };
                // At the end of its range it stays.
                let _ = self.settings.set(option.name, &text);
            }
            Row::Player(seat) => {
                let table = open(&self.settings).ok();
                let can_play =
                    |name: &&str| table.as_ref().is_none_or(|table| table.bot(name).is_ok());
                let bots = self.game.bots.iter().map(|bot| bot.name).filter(can_play);
                let players: Vec<Option<&str>> = [None].into_iter().chain(bots.map(Some)).collect();
                let bot = &mut self.seats[seat.index()].0;
                let at = players
                    .iter()
                    .position(|&name| name == bot.as_ref().and_then(|spec| spec.split(':').next()));
                *bot = cycled(&players, at, by).map(str::to_owned);
            }
            Row::Hints => self.allows_hints ^= true,
            Row::Clock => {
                self.clock = cycled(&CLOCKS, CLOCKS.iter().position(|&it| it == self.clock), by)
            }
            Row::Start | Row::Name(_) => {}
        }
        self.fit_seats();
    }

    /// Gives the form as many seats as its options make, and keeps the cursor on its row.
    fn fit_seats(&mut self) {
        let Ok(table) = open(&self.settings) else { return };
        let before = self.rows();
        let is_below_players =
            before.iter().take(self.selection.at + 1).any(|row| matches!(row, Row::Variant));
        self.seats.resize(table.seats(), (Some(table.usual_bot().to_owned()), String::new()));
        if is_below_players {
            self.selection.at = self.selection.at + self.rows().len() - before.len();
        }
    }

    /// The text that editing this row starts with, if its value can be typed.
    fn editable(&self, row: Row) -> Option<String> {
        match row {
            Row::Name(seat) => Some(self.seats[seat.index()].1.clone()),
            Row::Player(seat) => self.seats[seat.index()].0.clone(),
            Row::Clock
            | Row::Option(Setting {
                kind: Kind::Size(..) | Kind::Number(..) | Kind::NumberOrOff(..),
                ..
            }) => Some(String::new()),
            _ => None,
        }
    }

    fn take_typed(&mut self, row: Row, text: String) {
        match row {
            Row::Name(seat) => self.seats[seat.index()].1 = text,
            Row::Player(seat) => {
                self.seats[seat.index()].0 =
                    Some(text.to_lowercase()).filter(|spec| !spec.is_empty())
            }
            Row::Clock if !text.is_empty() => match text.parse() {
                Ok(control) => self.clock = Some(control),
                Err(()) => {
                    let (key, expected) = (msg!("setup-clock"), msg!("record-expects-clock"));
                    let text = Arg::typed(&text);
                    self.refusal =
                        Some(msg!("record-bad-value", key = key, expected = expected, text = text));
                }
            },
            Row::Option(option) if !text.is_empty() => {
                self.refusal = self.settings.set(option.name, &text).err()
            }
            _ => {}
        }
    }

    fn players(&self) -> Vec<Occupant> {
        let player = |(bot, name): &(Option<String>, String)| {
            bot.clone().map_or(Occupant::Person(name.clone()), Occupant::Bot)
        };
        self.seats.iter().map(player).collect()
    }

    /// Why the choices do not go together, if they do not.
    fn conflict(&self) -> Option<Message> {
        let bots = |table: Table| {
            self.seats.iter().flat_map(|(bot, _)| bot).try_for_each(|bot| table.bot(bot).map(drop))
        };
        open(&self.settings).and_then(bots).err().map(|error| error.0)
    }

    fn start(&mut self, context: &mut Context) -> Transition {
        let (players, allows_hints) = (self.players(), self.allows_hints);
        let clocks = self.clock.map(|control| Clocks::new(control, players.len()));
        let form = Record {
            players,
            allows_hints,
            clocks,
            ..Record::seeded(&self.settings.to_string(), Seed(0))
        };
        let game = Table::open(Record { seed: context.seeds.seed(), ..form.clone() });
        let Ok(game) = game.and_then(SeatedGame::built_in) else { return Transition::Stay };
        if let Some(person) = form.players.iter().find(|player| player.is_person()) {
            context.history.remember(OWN_NAME_KEY, person.name());
        }
        context.history.remember(&self.key, &form.to_string());
        Transition::Play(Box::new(game))
    }
}

impl Screen for Setup {
    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let language = canvas.language;
        let rows = self.rows();
        let chosen = rows[self.selection.at.min(rows.len() - 1)];
        let mut keys = match (chosen, self.editable(chosen)) {
            _ if self.typing.is_some() => {
                vec![
                    (KeyCode::Enter, say!(language, "hint-done")),
                    (KeyCode::Esc, say!(language, "hint-cancel")),
                ]
            }
            (Row::Start, _) => {
                vec![
                    (KeyCode::Enter, say!(language, "hint-start")),
                    (KeyCode::Down, say!(language, "hint-options")),
                ]
            }
            (Row::Name(_), _) => vec![(KeyCode::Enter, say!(language, "hint-type"))],
            (_, Some(_)) => {
                vec![
                    (KeyCode::Right, say!(language, "hint-change")),
                    (KeyCode::Enter, say!(language, "hint-type")),
                ]
            }
            (_, None) => vec![(KeyCode::Right, say!(language, "hint-change"))],
        };
        if self.typing.is_none() {
            keys.extend([
                (KeyCode::Char('s'), say!(language, "hint-start")),
                (KeyCode::Char('q'), say!(language, "hint-back")),
            ]);
            keys.retain(|(key, _)| !matches!((chosen, key), (Row::Start, KeyCode::Char('s'))));
        }
        let page = widgets::page(canvas, &language.say(&title(&self.settings)), &keys, 76);
        // Where there is room, a blank line sets off the players and the options.
        let is_roomy = usize::from(page.height) >= rows.len() + 6;
        let area = centred(page, page.width, 19);
        let form = centred(area, LABEL + VALUE + 7, area.height);
        let mut y = area.y;
        for index in self.selection.window(rows.len(), area.height - 3) {
            y += u16::from(
                is_roomy && matches!(rows[index], Row::Player(Seat::FIRST) | Row::Variant),
            );
            let (line, [name, value, _]) =
                (Rect::new(form.x, y, form.width, 1), self.describe(rows[index], language));
            let style = self.selection.row(canvas, line, index);
            canvas.text(
                line.x + 2,
                y,
                &fitted(&name, if index == 0 { line.width - 2 } else { LABEL - 1 }),
                style.patch(if index == 0 { BOLD } else { PLAIN }),
            );
            let field = Rect { x: line.x + LABEL + 4, width: line.width - LABEL - 7, ..line };
            match &self.typing {
                Some(typing) if index == self.selection.at => {
                    canvas.fill(field, PLAIN);
                    typing.draw(canvas, field.x, y);
                }
                _ => _ = canvas.text(field.x, y, &fitted(&value, field.width), style),
            }
            if !matches!(rows[index], Row::Start | Row::Name(_)) {
                for (x, arrow, by) in [(field.x - 3, " ◂ ", -1), (field.right(), " ▸ ", 1)] {
                    canvas.text(x, y, arrow, if style == PLAIN { DIM } else { style });
                    canvas.target(Rect::new(x, y, 3, 1), Target::Step(index, by));
                }
            }
            y += 1;
        }
        let below = Rect { y: y + 1, height: (page.bottom() + 1).saturating_sub(y + 1), ..area };
        match self.refusal.clone().or_else(|| self.conflict()) {
            Some(why) => canvas.centre_wrapped(below, &language.sentence(&why), ALERT),
            None => canvas.centre_wrapped(below, &self.describe(chosen, language)[2], DIM),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Transition {
        let rows = self.rows();
        self.refusal = None;
        if let Some(mut typing) = self.typing.take() {
            // A click elsewhere keeps what was typed.
            let key =
                if matches!(input, Input::Click(..)) { Input::Key(KeyCode::Enter) } else { input };
            match typing.input(key) {
                TextEvent::More => self.typing = Some(typing),
                TextEvent::Done(text) => self.take_typed(rows[self.selection.at], text),
                TextEvent::Cancelled => {}
            }
            return Transition::Stay;
        }
        let is_picked = self.selection.input(input, rows.len());
        let row = rows[self.selection.at];
        match (input, input.direction(), input.letter()) {
            _ if input.is_back() => return Transition::Back,
            (_, _, Some('s')) => return self.start(context),
            _ if is_picked && matches!(row, Row::Start) => return self.start(context),
            (Input::Click(Target::Step(_, by), _), ..) | (_, Some((by, 0)), _) => {
                self.step(row, by)
            }
            _ if is_picked => match self.editable(row) {
                Some(text) => self.typing = Some(TextInput(text)),
                None => self.step(row, 1),
            },
            (_, _, Some(digit @ '0'..='9')) if matches!(row, Row::Option(_) | Row::Clock) => {
                self.typing = self.editable(row).map(|_| TextInput(digit.into()));
            }
            _ => {}
        }
        Transition::Stay
    }
}
