//! What can be played, for anyone who asks.

use ludoteca_coach::{courses, puzzle_games, themes};
use ludoteca_core::{Message, Seat, Seed};
use ludoteca_protocol::{
    Bot, Contents, Course, Figure, Game, GameContents, PuzzleGame, ServerInfo, Setup,
};
use ludoteca_table::catalog::{self, Entry};
use ludoteca_table::{Language, Record, Table};

use crate::{CustomBot, CustomBots, Deployment, Refusal, limits, patterns};

/// Every game, with its options, presets and bots.
pub fn games(language: Language) -> Vec<Game> {
    catalog::games().iter().map(|game| Game::new(game, language)).collect()
}

/// Checks a spec, and says who can sit at such a game.
pub fn setup(spec: &str, custom: CustomBots, language: Language) -> Result<Setup, Refusal> {
    let table = Table::open(Record::seeded(spec, Seed(0)))?;
    limits::check_game(&table)?;
    let bots = table.entry().bots.iter().map(|bot| bot.name).filter(|bot| table.bot(bot).is_ok());
    Ok(Setup {
        game: table.record().game.clone(),
        title: catalog::describe(&table.record().game, language),
        seats: Seat::all(table.seats()).map(|seat| language.say(&table.seat_name(seat))).collect(),
        usual_seat: table.usual_seat().0,
        bots: bots.chain(custom.names(&table)).collect(),
        default_bot: table.usual_bot(),
    })
}

fn figure(figure: &ludoteca_core::Figure, language: Language) -> Figure {
    let record = Record {
        position: figure.position.map(str::to_owned),
        moves: figure.moves.split_whitespace().map(str::to_owned).collect(),
        ..Record::seeded(figure.game, Seed(0))
    };
    let table = Table::open(record).unwrap_or_else(|why| panic!("{}: {why}", figure.caption));
    Figure {
        paragraph: figure.paragraph,
        caption: language.say(&Message::new(figure.caption)),
        game: table.record().game.clone(),
        view: table.sight(Some(Seat::FIRST)).scene(),
        last_move: table.record().moves.last().cloned(),
        worths: table.worths(),
    }
}

fn course(course: &ludoteca_coach::Course, language: Language) -> Course {
    let (entry, _) = catalog::resolve(course.game).expect("it is a game's own spec");
    let cover = entry
        .figures
        .iter()
        .min_by_key(|it| it.game != course.game || course.game == course.family);
    Course {
        id: course.id(),
        game: course.game,
        title: language.say(&course.title()),
        about: language.say(&course.about()),
        cover: figure(cover.expect("a game has a picture"), language),
        lessons: course.to_protocol(language),
    }
}

/// All that the pages need before they can show anything, in one answer.
pub fn contents(
    server: ServerInfo,
    deployment: Deployment,
    custom: CustomBots,
    language: Language,
) -> Contents {
    let custom_bot = |bot: &'static CustomBot| Bot {
        name: &bot.name,
        options: Vec::new(),
        help: language.say(&Message::new("web-custom-bot")),
        label: bot.name.clone(),
        rating: None,
    };
    let game = |entry: &Entry| {
        let table = Table::open(Record::seeded(entry.name(), Seed(0)));
        let mut game = Game::new(entry, language);
        game.bots.extend(custom.0.iter().map(custom_bot));
        GameContents {
            game,
            seats: table.expect("the defaults are valid").seats(),
            spec: entry.first_offered().to_string(),
            has_formats: entry.has_formats(),
            figures: entry.figures.iter().map(|it| figure(it, language)).collect(),
        }
    };
    let puzzle_game = |game| PuzzleGame {
        game,
        title: catalog::describe(game, language),
        themes: themes(game)
            .into_iter()
            .map(|(motif, label)| (motif, language.say(&label)))
            .collect(),
    };
    Contents {
        server,
        language: language.tag(),
        locale: language.locale(),
        languages: Language::ALL.map(|it| (it.tag(), it.name())).into(),
        words: patterns::all(language),
        games: catalog::games().iter().map(game).collect(),
        courses: courses().iter().map(|it| course(it, language)).collect(),
        puzzles: puzzle_games().into_iter().map(puzzle_game).collect(),
        name_length: limits::NAME_CHARS,
        import_bytes: limits::transfer(deployment).import_bytes,
    }
}
