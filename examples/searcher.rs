//! A searching bot for Snort, rated against `mcts`: `cargo run --release --example searcher`

use ludoteca::snort::{Move, Position, Snort};
use ludoteca::{Bot, Budget, Error, Game, Match, Seat};

const WIN: i32 = 1_000;

/// Looks `depth` moves ahead, for the position in which it has the most room to play.
struct Searcher {
    depth: u32,
}

/// The value of `position` to `seat`, whose turn it is, by alpha-beta search.
fn value(
    game: &Snort,
    position: &Position,
    seat: Seat,
    depth: u32,
    mut alpha: i32,
    beta: i32,
) -> i32 {
    if game.turn(position).outcome().is_some() {
        return -WIN;
    }
    if depth == 0 {
        return position.room(seat) as i32 - position.room(seat.other()) as i32;
    }
    for (_, next) in successors(game, position) {
        alpha = alpha.max(-value(game, &next, seat.other(), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Each legal move, with the position after it.
fn successors(game: &Snort, position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let mut moves = Vec::new();
    game.legal(position, &mut moves);
    moves.into_iter().map(|mv| {
        let mut next = *position;
        game.play(&mut next, mv);
        (mv, next)
    })
}

impl Bot<Snort> for Searcher {
    fn choose(&mut self, game: &Snort, position: &Position, _: &Budget) -> Move {
        let enemy = game.turn(position).seat().expect("it is our turn").other();
        let danger =
            |(_, next): &(Move, Position)| value(game, next, enemy, self.depth - 1, -WIN, WIN);
        successors(game, position).min_by_key(danger).expect("there is a legal move").0
    }
}

fn main() -> Result<(), Error> {
    let result = Match::<Snort>::named("snort:size=7")?
        .bot("searcher", || Searcher { depth: 3 })
        .player("mcts:nodes=2000")?
        .games(200)
        .run()?;
    println!("{result}");
    Ok(())
}
