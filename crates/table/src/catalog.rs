//! The games that there are. Commands, menus and forms are made from this list.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ludoteca_core::{
    CourseFile, Declaration, Figure, FileFormat, LEVELS, Listed, Message, Preset, Relative, Seat,
    Setting, Settings, Spec, Translations, Value, WeightsFile, find_named, msg,
};

use crate::{Error, Language, OWN_FORMAT, printable, say};

/// Generic code that [`visit`] runs with a game's own type (the visitor pattern).
pub trait GameVisitor {
    /// What it gives.
    type Output;
    /// Does the work for the game `G`.
    fn visit<G: Listed>(self) -> Self::Output;
}

macro_rules! catalog {
    ($($game:ty,)*) => {
        static GAMES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
            let mut games = [$(Entry::family::<$game>()),*].concat();
            games.sort_by_key(|game| game.name() != game.family);
            games
        });

        /// Runs `visitor` on the game that `settings` are for.
        pub fn visit<V: GameVisitor>(settings: &Settings, visitor: V) -> V::Output {
            let family = family_of(settings.declaration().name);
            $(if family == <$game>::DECLARATION.name {
                return visitor.visit::<$game>();
            })*
            unreachable!("a game's settings come from the catalog")
        }
    };
}

catalog! {
    ludoteca_snort::Snort,
    ludoteca_lasca::Lasca,
    ludoteca_mines::Mines,
    ludoteca_cards::Brisca,
    ludoteca_gomoku::CompetitionGomoku,
}

/// What a game declares about itself.
#[derive(Clone)]
pub struct Entry {
    /// The name of the first game of its family, which is mostly its own.
    pub family: &'static str,
    /// Its name, options and presets.
    pub declaration: &'static Declaration,
    /// Its bots.
    pub bots: Vec<&'static Declaration>,
    /// The bot that a person meets, with every option at its default.
    pub usual_bot: &'static str,
    /// The rating of each level, in a game with opponents.
    pub ratings: Option<[u16; 5]>,
    /// The message that names its overlay, if it has one.
    pub overlay: Option<&'static str>,
    /// The task of its puzzles and the level whose games they are found in, if it has any.
    pub puzzles: Option<(&'static str, usize)>,
    /// The puzzles that were made beforehand, for the whole family.
    pub puzzle_stock: &'static str,
    /// Its courses. A relative has none of its own.
    pub courses: &'static [CourseFile],
    /// Whether a player picks from a numbered list of moves.
    pub few_moves: bool,
    /// Whether every seat sees everything.
    pub perfect_information: bool,
    /// The presets that the menus offer by name.
    pub featured: &'static [&'static str],
    /// The preset that the menus start from, if not the defaults.
    first_offered: Option<&'static str>,
    /// The sides of the boards that the menus step through.
    pub menu_sides: RangeInclusive<u8>,
    /// The pictures on its page of rules.
    pub figures: &'static [Figure],
    /// The files of weights that its bots and its coach may read.
    pub weights: &'static [WeightsFile],
    pub(crate) formats: &'static [FileFormat],
    pub(crate) messages: Translations,
}

impl Entry {
    /// A game, and then its relatives.
    fn family<G: Listed>() -> Vec<Entry> {
        let usual =
            |declaration| G::configure(&Settings::new(declaration)).expect("valid defaults");
        let first = Entry {
            family: G::DECLARATION.name,
            declaration: G::DECLARATION,
            bots: G::bots(),
            usual_bot: usual(G::DECLARATION).usual_bot(),
            ratings: G::RATINGS,
            overlay: G::OVERLAY,
            puzzles: G::PUZZLES,
            puzzle_stock: G::PUZZLE_STOCK,
            courses: G::COURSES,
            few_moves: G::FEW_MOVES,
            perfect_information: G::PERFECT_INFORMATION,
            featured: G::FEATURED,
            first_offered: G::FIRST_OFFERED,
            menu_sides: G::MENU_SIDES,
            figures: G::FIGURES,
            weights: G::WEIGHTS,
            formats: G::FORMATS,
            messages: G::MESSAGES,
        };
        let relative = |Relative { declaration, figures }| {
            let (game, mut bots) = (usual(declaration), first.bots.clone());
            bots.retain(|bot| game.bot(bot.name).is_ok());
            Entry {
                declaration,
                figures,
                bots,
                ratings: None,
                courses: &[],
                formats: &[],
                messages: &[],
                ..first.clone()
            }
        };
        std::iter::once(first.clone()).chain(G::relatives().into_iter().map(relative)).collect()
    }

    /// The settings that the menus start from.
    pub fn first_offered(&self) -> Settings {
        let mut settings = Settings::new(self.declaration);
        let preset = self.declaration.presets.iter().find(|it| Some(it.name) == self.first_offered);
        preset.inspect(|preset| settings.apply(preset));
        settings
    }

    /// The presets that the menus offer. An alias is among them only if it is featured.
    pub fn presets(&self) -> impl Iterator<Item = &'static Preset> + use<> {
        let featured = self.featured;
        self.declaration.presets.iter().filter(|it| !it.is_alias || featured.contains(&it.name))
    }

    /// Its name in a spec.
    pub fn name(&self) -> &'static str {
        self.declaration.name
    }

    /// The formats that its games can be written in, ours first.
    pub fn format_names(&self) -> Vec<&'static str> {
        let written = self.formats.iter().filter(|format| format.write.is_some());
        [OWN_FORMAT].into_iter().chain(written.map(|format| format.name)).collect()
    }

    /// Those of them that hold variations and annotations.
    pub fn tree_format_names(&self) -> Vec<&'static str> {
        let written =
            self.formats.iter().filter(|format| format.write.is_some() && format.holds_tree);
        [OWN_FORMAT].into_iter().chain(written.map(|format| format.name)).collect()
    }

    /// The rating of one of its bots, if that is a level which was measured.
    pub fn rating(&self, bot: &str) -> Option<u16> {
        Some(self.ratings?[LEVELS.iter().position(|level| level.name == bot)?])
    }

    /// What to say of one of its bots, with its rating.
    pub fn about(&self, bot: &Declaration) -> Message {
        let about = Message::new(bot.help);
        match self.rating(bot.name) {
            Some(rating) => msg!("coach-rating", about = about, rating = u32::from(rating)),
            None => about,
        }
    }

    /// Whether other programs' files of its games can be read.
    pub fn has_formats(&self) -> bool {
        !self.formats.is_empty()
    }

    /// One of the messages that every game has: `title`, `rules` or `move-help`.
    pub fn message(&self, topic: &str) -> Message {
        Message::new(format!("{}-{topic}", self.name()))
    }
}

/// Every game, in the order of the menus: relatives come last.
pub fn games() -> &'static [Entry] {
    &GAMES
}

fn family_of(name: &str) -> &str {
    games().iter().find(|game| game.name() == name).map_or(name, |game| game.family)
}

/// What people call a seat of the game that `spec` names, which has so many, without seeing its moves.
pub fn seat_name(spec: &str, seat: Seat, seats: usize) -> Message {
    struct Name<'a>(&'a Settings, Seat);

    impl GameVisitor for Name<'_> {
        type Output = Option<Message>;

        fn visit<G: Listed>(self) -> Option<Message> {
            let game = G::configure(self.0).ok()?;
            let by_order = || msg!("seat-by-order", number = self.1.0 + 1);
            Some(if game.has_swaps() { by_order() } else { game.seat_name(self.1) })
        }
    }

    let own = resolve(spec).ok().and_then(|(_, settings)| visit(&settings, Name(&settings, seat)));
    let game = spec.split(':').next().unwrap_or_default();
    // A later value replaces an earlier one, so `seats` holds even if `spec` leaves the number out.
    own.unwrap_or_else(|| Message::seat(family_of(game), seat)).with("seats", seats)
}

/// The game that `spec` names, and its settings.
pub fn resolve(spec: &str) -> Result<(&'static Entry, Settings), Error> {
    let (entry, spec) = find_game(spec)?;
    Ok((entry, Settings::resolve(entry.declaration, &spec)?))
}

/// The game of a spec, and the spec under the name that the catalog has for it. A game may go by its
/// title in any language, and a featured preset by its name or its title.
fn find_game(text: &str) -> Result<(&'static Entry, Spec), Error> {
    let mut spec = Spec::parse(text)?;
    let names: Vec<&str> = games().iter().map(Entry::name).collect();
    let is_title =
        |title: Message| Language::ALL.iter().any(|it| it.say(&title).to_lowercase() == spec.name);
    let by_title = |game: &'static Entry| {
        let mut presets =
            game.declaration.presets.iter().filter(|it| game.featured.contains(&it.name));
        let preset = presets.find(|it| it.name == spec.name || is_title(label(it.help)));
        (preset.is_some() || is_title(game.message("title"))).then_some((game, preset))
    };
    let (entry, preset) = match names.iter().position(|&it| it == spec.name) {
        Some(at) => (&games()[at], None),
        None => games().iter().find_map(by_title).ok_or_else(|| {
            let mut known = names.clone();
            known.extend(
                games().iter().filter(|it| it.name() == it.family).flat_map(|it| it.featured),
            );
            find_named(&spec.name, &known, msg!("spec-unknown-game"))
                .expect_err("it is none of them")
        })?,
    };
    spec.name = entry.name().to_owned();
    spec.items.splice(..0, preset.map(|it| (it.name.to_owned(), None)));
    Ok((entry, spec))
}

/// `spec`, checked, with its game under the name that the catalog has for it.
pub(crate) fn canonical_spec(spec: &str) -> Result<Spec, Error> {
    resolve(spec)?;
    Ok(find_game(spec)?.1)
}

/// The name in the menus of the option or preset whose message is `help`.
pub fn label(help: &str) -> Message {
    Message::new(format!("{help}-label"))
}

/// What the menus call the value `off` of a number.
pub fn off_label(option: &Setting) -> Message {
    Message::new(format!("{}-off", option.help))
}

/// The preset that the menus offer by name, if these are its rules on a board of any size.
fn featured(settings: &Settings) -> Option<&'static Preset> {
    let declared = settings.declaration();
    let game = games().iter().find(|game| game.name() == declared.name)?;
    let holds = |&(name, value): &(_, Value)| {
        matches!(value, Value::Size(_)) || settings.value(name) == value
    };
    declared
        .presets
        .iter()
        .find(|it| game.featured.contains(&it.name) && it.values.iter().all(holds))
}

/// The name under which the menus offer the game of `spec`: `renju`, say, or else `gomoku`.
pub fn menu_name(spec: &str) -> Result<&'static str, Error> {
    let (game, settings) = resolve(spec)?;
    Ok(featured(&settings).map_or(game.name(), |preset| preset.name))
}

/// What a game with these settings is called: by its preset, if the menus offer that by name.
pub fn title(settings: &Settings) -> Message {
    let usual = || Message::new(format!("{}-title", settings.declaration().name));
    featured(settings).map_or_else(usual, |preset| label(preset.help))
}

/// What the menus call the value of an option.
pub fn value_label(settings: &Settings, option: &Setting, language: Language) -> String {
    match settings.value(option.name) {
        Value::Word(word) => language.say(&Message::new(format!("{}-{word}", option.help))),
        Value::Switch(true) => say!(language, "setup-on"),
        Value::Switch(false) => say!(language, "setup-off"),
        Value::Off => language.say(&off_label(option)),
        Value::Size(size) => format!("{}x{}", size.width, size.height),
        Value::Number(number) => number.to_string(),
    }
}

/// A stored spec as a list shows it: the title, and in words whatever options that does not tell.
pub fn describe(spec: &str, language: Language) -> String {
    let Ok((game, settings)) = resolve(spec) else { return printable(spec) };
    let (size, others) = untold_options(game, &settings, language);
    let text = [language.say(&title(&settings))].into_iter().chain(size).collect::<Vec<_>>();
    let text = text.join(" ");
    if others.is_empty() { text } else { format!("{text} ({})", others.join("; ")) }
}

/// The same for a list that has only one game: its size or its preset, and its other options.
pub fn describe_options(spec: &str, language: Language) -> String {
    let Ok((game, settings)) = resolve(spec) else { return printable(spec) };
    let (size, others) = untold_options(game, &settings, language);
    let mut presets = game.declaration.presets.iter();
    let preset = presets.find(|it| it.values.iter().all(|it| settings.value(it.0) == it.1));
    let preset = preset.map(|it| language.say(&label(it.help))).filter(|it| !others.contains(it));
    size.or(preset).into_iter().chain(others).collect::<Vec<_>>().join("; ")
}

/// In words, the options that the title does not tell: the size, and the others.
fn untold_options(
    game: &Entry,
    settings: &Settings,
    language: Language,
) -> (Option<String>, Vec<String>) {
    let (mut size, mut others) = (None, Vec::new());
    let label = |help| language.say(&label(help));
    let is_told = |item: &str| {
        let tells = |&(name, value): &(&str, Value)| {
            item.split('=').next() == Some(name) && settings.value(name) == value
        };
        featured(settings).is_some_and(|it| it.name == item || it.values.iter().any(tells))
    };
    for item in settings.to_string().split([':', ',']).skip(1).filter(|it| !is_told(it)) {
        let (Declaration { options, presets, .. }, key) =
            (game.declaration, item.split('=').next());
        others.extend(presets.iter().find(|it| it.name == item).map(|it| label(it.help)));
        let Some(option) = options.iter().find(|it| Some(it.name) == key) else { continue };
        let (name, value) = (label(option.help), value_label(settings, option, language));
        match settings.value(option.name) {
            Value::Size(_) => size = Some(value),
            Value::Switch(true) => others.push(name),
            Value::Off => others.push(value),
            _ => others.push(format!("{name}: {value}")),
        }
    }
    (size, others)
}
