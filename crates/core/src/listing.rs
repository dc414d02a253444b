//! What a game declares about itself to stand in the catalog.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;

use crate::{
    ADAPTIVE, Bot, Budget, Cleared, Coach, Declaration, FileFormat, FileOpener, Game, LEVELS,
    Message, Notation, Observed, PaceReview, Puzzle, Random, STRONGEST, Seat, Seed, Settings,
    Solution, SolveOptions, Spec, Stop, Strength, TimedGame, WeightsFile, find_named, msg,
};

/// Fluent message files: a language tag, and the file's text.
pub type Translations = &'static [(&'static str, &'static str)];

/// The [`Translations`] in the calling crate's `locales/`, whose names have these endings after the tag.
#[macro_export]
macro_rules! translations {
    ($($ending:literal),*) => {
        &[$(
            $crate::translations!("en" $ending), $crate::translations!("es" $ending),
            $crate::translations!("it" $ending), $crate::translations!("pt" $ending)
        ),*]
    };
    ($tag:literal $ending:literal) => {
        ($tag, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $tag, $ending, ".ftl")))
    };
}

/// A game that can be named by a spec.
///
/// Its messages include `NAME-title`, `NAME-rules`, `NAME-move-help` and `NAME-seat-N`; a
/// relative has its own but for the last. For the
/// menus, each option and preset has `HELP-label`, each word of an option `HELP-WORD`, and a number
/// that can be off `HELP-off`.
pub trait Listed: Coach + Observed + Notation<Scene: DeserializeOwned> {
    /// Its name, options and presets.
    const DECLARATION: &'static Declaration;
    /// Its messages.
    const MESSAGES: Translations;
    /// Its bots, other than the levels. One of them is [`STRONGEST`].
    ///
    /// Keep them in a `static` array. Otherwise each crate that uses it compiles the bots again.
    const BOTS: &'static [BotListing<Self>];
    /// Whether a player picks from a numbered list of moves, since there are few.
    const FEW_MOVES: bool = false;

    /// The presets that the menus offer by name, beside the game itself.
    const FEATURED: &'static [&'static str] = &[];
    /// The preset that the menus start from, if not the defaults.
    const FIRST_OFFERED: Option<&'static str> = None;
    /// The sides of the square boards that the menus step through. Any valid size can be typed.
    const MENU_SIDES: RangeInclusive<u8> = 1..=u8::MAX;
    /// The pictures on its page of rules. It needs at least one: the first is also its cover.
    const FIGURES: &'static [Figure];
    /// The formats of other programs that its games can be read from and written in.
    const FORMATS: &'static [FileFormat] = &[];
    /// The files of weights that its bots and its coach may read.
    const WEIGHTS: &'static [WeightsFile] = &[];

    /// What its solver can be asked for.
    const SOLVES: SolveOptions = SolveOptions {
        all_moves: false,
        value: false,
        by_search_alone: false,
        helpers: 0,
        hash: None,
    };

    /// Other games that this type plays. Their settings come to [`Listed::configure`] too.
    fn relatives() -> Vec<Relative> {
        Vec::new()
    }

    /// The name of the game that these rules are of.
    fn name(&self) -> &'static str {
        Self::DECLARATION.name
    }

    /// The rules for `settings`, or why those do not go together.
    fn configure(settings: &Settings) -> Result<Self, Message>;

    /// Every bot, in the order of the menus.
    fn bots() -> Vec<&'static Declaration> {
        let adaptive = Self::RATINGS.map(|_| &ADAPTIVE);
        LEVELS.iter().chain(adaptive).chain(Self::BOTS.iter().map(|bot| bot.declaration)).collect()
    }

    /// The bot that a person meets, unless they choose.
    fn usual_bot(&self) -> &'static str {
        LEVELS[1].name
    }

    /// The rules under which to read `position`. It may change `settings`, as a board sets the size.
    fn configure_for(settings: &mut Settings, _position: &str) -> Result<Self, Message> {
        Self::configure(settings)
    }

    /// A position that holds what the seat to move sees, and no secret.
    fn seen_position(&self, view: &Self::View) -> Option<String> {
        self.position_text(view)
    }

    /// Whether a position gives only what a seat sees, so that the seed decides the rest.
    fn leaves_secrets_open(_position: &str) -> bool {
        false
    }

    /// Where a person sits against a bot, unless they choose.
    fn usual_seat(&self) -> Seat {
        Seat::FIRST
    }

    /// What people call the seat that has this colour at the start.
    fn seat_name(&self, colour: Seat) -> Message {
        Message::seat_among(Self::DECLARATION.name, colour, self.seats())
    }

    /// Whether the players may exchange colours.
    fn has_swaps(&self) -> bool {
        false
    }

    /// The colour that `seat` plays in this position, as the seat that has that colour at the start. A
    /// seat is named by its colour, and keeps it unless an opening lets the players swap.
    fn colour(&self, _view: &Self::View, seat: Seat) -> Seat {
        seat
    }

    /// What one who has `view` sees on the way through `mv`, before the position after it.
    fn frames(&self, _view: &Self::View, _mv: Self::Move) -> Vec<Self::Scene> {
        Vec::new()
    }

    /// The cards of one suit from the strongest down, each with its points, in a game that has cards.
    fn worths(&self) -> Vec<(String, u32)> {
        Vec::new()
    }

    /// How much is done, in a game that is played against the clock and whose layout is laid.
    fn cleared(&self, _state: &Self::State) -> Option<Cleared> {
        None
    }

    /// Where the time and the clicks of such a game went. The result is invalid once `stop` is raised.
    fn review_pace(&self, _start: &Self::State, _game: TimedGame, _stop: &Stop) -> PaceReview {
        PaceReview::default()
    }

    /// Whether [`Game::prepare`] has work to do before `mv`. That work must leave a layout.
    fn needs_preparing(&self, _state: &Self::State, _mv: Self::Move) -> bool {
        false
    }

    /// Whether the move that laid the layout still stands, in a game that has one.
    fn shows_layout(&self, _view: &Self::View) -> bool {
        true
    }

    /// The exact answer to a position, if there is one within the budget.
    fn solve(
        &self,
        _view: &Self::View,
        _wanted: SolveOptions,
        _budget: &Budget,
    ) -> Result<Solution, Message> {
        Err(msg!("no-solver", game = self.name()))
    }

    /// The board of a seed, in a game that is played alone.
    fn generate(&self, _seed: Seed, _budget: &Budget) -> Result<Puzzle, Message> {
        Err(msg!("no-generator", game = self.name()))
    }

    /// Puts a [`Notation::layout`] under a game in which nothing depends on one yet.
    fn lay(&self, _state: &mut Self::State, _layout: &str) -> Result<(), Message> {
        Err(msg!("no-layout", game = self.name()))
    }

    /// The view that a scene describes, in a game with secrets: there, a bot that is told the moves
    /// cannot replay them.
    fn read_scene(&self, _scene: Self::Scene) -> Result<Self::View, Message> {
        Err(msg!("scene-unfit"))
    }

    /// The bot that `spec` names, unless it needs a file.
    fn bot(&self, spec: &str) -> Result<Box<dyn Bot<Self>>, Message> {
        self.bot_with_files(spec, &|_| Err(msg!("spec-no-files")))
    }

    /// The bot that `spec` names.
    fn bot_with_files(&self, spec: &str, open: FileOpener) -> Result<Box<dyn Bot<Self>>, Message> {
        let spec = Spec::parse(spec)?;
        let names: Vec<&str> = Self::bots().iter().map(|bot| bot.name).collect();
        let name =
            match find_named(&spec.name, &names, msg!("spec-unknown-bot", game = self.name()))? {
                level @ 0..4 => {
                    return Settings::resolve(&LEVELS[level], &spec).map(|_| self.level(level));
                }
                4 => STRONGEST,
                other if names[other] == ADAPTIVE.name => {
                    return Strength::from(&Settings::resolve(&ADAPTIVE, &spec)?).bot(self);
                }
                other => names[other],
            };
        let listing =
            Self::BOTS.iter().find(|bot| bot.declaration.name == name).expect("it is listed");
        let mut settings = Settings::resolve(listing.declaration, &spec)?;
        settings.open_files(open)?;
        (listing.build)(self, &settings)
    }
}

/// A game that has a name of its own, and shares its code with another.
#[derive(Clone, Copy, Debug)]
pub struct Relative {
    /// Its name, options and presets.
    pub declaration: &'static Declaration,
    /// The pictures on its page of rules.
    pub figures: &'static [Figure],
}

/// A picture that explains a rule. It is played out, so it cannot show what the rules forbid.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    /// The paragraph of the rules that it follows, from 0.
    pub paragraph: usize,
    /// The game's spec.
    pub game: &'static str,
    /// The position to start from, if not the usual one.
    pub position: Option<&'static str>,
    /// The moves to play, set apart by spaces.
    pub moves: &'static str,
    /// The message that says what to see in it.
    pub caption: &'static str,
}

impl Figure {
    /// The picture of `moves`, played from the usual start.
    pub const fn new(
        paragraph: usize,
        game: &'static str,
        moves: &'static str,
        caption: &'static str,
    ) -> Figure {
        Figure { paragraph, game, position: None, moves, caption }
    }

    /// The same, played from `position`.
    #[must_use]
    pub const fn at(self, position: &'static str) -> Figure {
        Figure { position: Some(position), ..self }
    }
}

type Build<G> = fn(&G, &Settings) -> Result<Box<dyn Bot<G>>, Message>;

/// A bot that can be named by a spec.
pub struct BotListing<G: Game> {
    /// Its name and options.
    pub declaration: &'static Declaration,
    /// Makes one, or says why it cannot play under these rules.
    pub build: Build<G>,
}

impl<G: Game> BotListing<G> {
    /// The bot `random`.
    pub const RANDOM: Self = BotListing {
        declaration: &Declaration {
            name: "random",
            help: "bot-random",
            options: &[],
            presets: &[],
        },
        build: |_, _| Ok(Box::new(Random::default())),
    };
}
