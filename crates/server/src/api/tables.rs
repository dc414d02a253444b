//! Making visitors and tables, and inviting others to them.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use ludoteca_core::{Message, Seat, msg};
use ludoteca_table::{Clocks, Occupant, Record, Table};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Body, Checked, clerk, history};
use crate::Hall;
use crate::identity::{self, Caller};
use crate::limits::{self, CLOCK_SECONDS, INCREMENT_SECONDS};
use crate::refusal::Refusal;
use crate::room::Sitting;

/// Sixty bits: a link cannot be guessed, and can still be read out.
const CODE_CHARS: usize = 12;

pub type Created = Result<(StatusCode, Json<Value>), Refusal>;

pub async fn new_visitor() -> Created {
    Ok((StatusCode::CREATED, Json(json!({ "token": identity::new_token() }))))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    game: String,
    /// The name of the one who asks, in each seat that gives no other.
    #[serde(default)]
    name: String,
    seats: Option<Vec<Place>>,
    /// The bot in each seat that names no other.
    bot: Option<String>,
    clock: Option<TimeControl>,
    #[serde(default)]
    allow_hints: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
enum Place {
    Me { name: Option<String> },
    Open {},
    Bot { bot: Option<String> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TimeControl {
    seconds: u64,
    #[serde(default)]
    increment: u64,
}

impl TimeControl {
    fn clocks(self, seats: usize) -> Result<Clocks, Message> {
        if !(1..=CLOCK_SECONDS).contains(&self.seconds) || self.increment > INCREMENT_SECONDS {
            return Err(msg!("web-bad-clock", max = CLOCK_SECONDS, increment = INCREMENT_SECONDS));
        }
        Ok(Clocks::new(
            seats,
            Duration::from_secs(self.seconds),
            Duration::from_secs(self.increment),
        ))
    }
}

pub async fn create(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Body(new): Body<NewTable>,
) -> Created {
    let mut table =
        Table::open(Record { allows_hints: new.allow_hints, ..Record::new(&new.game) })?;
    limits::check_game(&table)?;
    let usual = |seat| match seat == table.usual_seat() {
        true => Place::Me { name: None },
        false => Place::Bot { bot: None },
    };
    let places = new.seats.unwrap_or_else(|| Seat::all(table.seats()).map(usual).collect());
    if places.len() != table.seats() {
        return Err(msg!("web-seat-count", found = places.len(), seats = table.seats()).into());
    }
    let seat = |place| match place {
        Place::Me { name } => limits::name(name.as_ref().unwrap_or(&new.name))
            .map(|name| (Occupant::Person(name), Some(caller.visitor))),
        Place::Open {} => Ok((Occupant::Person(String::new()), None)),
        Place::Bot { bot } => {
            let spec = bot
                .as_deref()
                .or(new.bot.as_deref())
                .unwrap_or(table.usual_bot())
                .trim()
                .to_lowercase();
            limits::check_bot(&table, &spec).map(|()| (Occupant::Bot(spec), None))
        }
    };
    let (players, holders) = places.into_iter().map(seat).collect::<Result<_, _>>()?;
    let clocks = new.clock.map(|clock| clock.clocks(table.seats())).transpose()?;
    table.begin(players);
    open(&hall, Sitting::new(table, holders, clocks)).await
}

/// A table for a game that has its players, with the caller in every person's seat.
pub fn seated(table: Table, caller: Caller) -> Result<Sitting, Message> {
    let players = table.players();
    let mut bots = players.iter().filter(|player| !player.is_person());
    bots.try_for_each(|bot| limits::check_bot(&table, bot.name()))?;
    let holders =
        players.iter().map(|player| player.is_person().then_some(caller.visitor)).collect();
    Ok(Sitting::new(table, holders, None))
}

pub async fn open(hall: &Hall, mut sitting: Sitting) -> Created {
    let code = identity::random_text(CODE_CHARS);
    hall.keeper.save(sitting.take_save(&code, true)).await?;
    Ok((StatusCode::CREATED, Json(json!({ "code": code }))))
}

/// Puts a stored game on a table, with the caller in every person's seat. One that has a table stays
/// at it, so that nobody can take another's seat this way.
pub async fn resume(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
) -> Created {
    let seat = move |history: &mut ludoteca_store::History| {
        if let Some(code) = history::summary(history, caller, id)?.table {
            return Ok((StatusCode::OK, code));
        }
        let (mut table, slot) = history::load(history, caller, id)?;
        table.turn().seat().ok_or_else(|| msg!("game-over"))?;
        table.begin(table.players());
        let (mut sitting, code) = (seated(table, caller)?, identity::random_text(CODE_CHARS));
        sitting.slot = slot;
        history.save_all([sitting.take_save(&code, true)])?;
        Ok((StatusCode::CREATED, code))
    };
    let (status, code) = clerk(&hall, seat).await?;
    Ok((status, Json(json!({ "code": code }))))
}

/// The QR code of a table's link.
pub async fn qr(
    State(hall): State<Arc<Hall>>,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let address = hall.addresses.shared.as_ref().unwrap_or(&hall.addresses.own);
    let is_code = code.len() == CODE_CHARS && code.chars().all(|c| c.is_ascii_alphanumeric());
    let picture = is_code.then(|| QrCode::new(format!("{address}/t/{code}")).ok()).flatten();
    let picture = picture.ok_or_else(|| Refusal::missing(msg!("web-no-such-table")))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture.render::<svg::Color>().build()))
}
