//! The card table: the hands, the stock and trump, the trick and the last one.

use ludoteca_cards::Scene;
use ludoteca_core::Seat;
use ludoteca_table::{Language, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::card_face::{BACK, CardState, Pack, draw_back};
use super::{Board, BoardState, Reaction, read};
use crate::canvas::{Canvas, centred, width};
use crate::input::{Input, Target};
use crate::marks::Placement;
use crate::theme::{BOLD, PLAIN, foreground, paint};

const FELT: Style = paint(151, 22);
/// The sizes of a card, from the smallest up.
const CARDS: [(u16, u16); 3] = [(9, 5), (13, 7), (17, 9)];
const SWAP: &str = "swap";
/// The target of the exchange, after those of the cards in a hand.
const SWAP_PLACE: usize = 10;

pub struct Cards {
    scene: Scene,
    pack: Pack,
    legal: Vec<String>,
    /// The place in the hand of the card under the cursor.
    cursor: usize,
    card: (u16, u16),
    /// Whether hands are dealt so large that they take a row to themselves.
    is_fanned: bool,
    /// Whether the window had room for the table.
    is_visible: bool,
    /// What can be seen of each card of the viewer's hand.
    seen: Vec<Rect>,
}

/// The room that the table takes with cards of this size.
fn extent((width, height): (u16, u16)) -> (u16, u16) {
    (5 * width + 8, 3 * height + 7)
}

impl Cards {
    pub fn new(scene: Scene, worths: Vec<(String, u32)>) -> Cards {
        let pack = Pack { name: scene.pack.clone(), worths };
        let is_fanned = scene.dealt > 3;
        Cards {
            scene,
            pack,
            legal: Vec::new(),
            cursor: 0,
            card: CARDS[0],
            is_fanned,
            is_visible: true,
            seen: Vec::new(),
        }
    }

    fn place(&self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.card.0, self.card.1)
    }

    /// The seat that comes `places` turns after `seat`.
    fn after(&self, seat: Seat, places: usize) -> Seat {
        Seat(((seat.index() + places) % self.scene.points.len()) as u8)
    }

    fn points(&self, seat: Seat, language: Language) -> String {
        say!(language, "brisca-card-points", points = self.scene.points[seat.index()])
    }

    /// Draws a seat's cards in a row, face up if they are the viewer's, and its name beside them or on
    /// row `label`.
    fn draw_hand(&mut self, canvas: &mut Canvas, table: Rect, (y, label): (u16, u16), seat: Seat) {
        let language = canvas.language;
        let (held, name) =
            (self.scene.cards_held[seat.index()] as u16, language.say(&self.scene.seat_name(seat)));
        if self.is_fanned {
            let x = canvas.text(table.x + 1, label, &name, FELT.patch(BOLD));
            canvas.text(x + 1, label, &self.points(seat, language), FELT);
        } else {
            canvas.text(table.x + 1, y + 1, &name, FELT.patch(BOLD));
            canvas.text(table.x + 1, y + 2, &self.points(seat, language), FELT);
        }
        let step =
            (self.card.0 + 1).min((table.width - 2 - self.card.0) / held.saturating_sub(1).max(1));
        let left = centred(table, held.saturating_sub(1) * step + self.card.0 + 1, 1).x;
        for place in 0..held {
            let (area, at) = (self.place(left + place * step, y), usize::from(place));
            let Some(card) = self.scene.hand.get(at).filter(|_| self.scene.seat == Some(seat))
            else {
                draw_back(canvas, area);
                continue;
            };
            let (can_move, is_covered) =
                (!self.legal.is_empty(), step < self.card.0 && place + 1 < held);
            let look = match can_move {
                true if !self.legal.contains(card) => CardState::Illegal,
                true if at == self.cursor => CardState::Chosen,
                _ => CardState::Plain,
            };
            self.pack.draw(canvas, area, card, look, is_covered);
            let seen = Rect { width: if is_covered { step } else { area.width }, ..area };
            self.seen.push(seen);
            let key = (place + 1) % 10;
            match look {
                CardState::Chosen => canvas.centre(
                    seen,
                    area.bottom(),
                    &format!("[{key}]"),
                    foreground(226).patch(BOLD),
                ),
                CardState::Plain if can_move => {
                    canvas.centre(seen, area.bottom(), &key.to_string(), FELT)
                }
                _ => {}
            }
            if can_move {
                canvas.target(seen, Target::Item(at));
            }
        }
    }

    /// Draws two or three other seats along the top. Play goes round to the right.
    fn draw_others(&self, canvas: &mut Canvas, table: Rect, near: Seat) {
        let language = canvas.language;
        let others = self.scene.points.len() - 1;
        let wide = table.width / others as u16;
        for column in 0..others {
            let (seat, area) = (
                self.after(near, others - column),
                Rect { x: table.x + column as u16 * wide, width: wide, ..table },
            );
            let is_partner = seat.index() % self.scene.sides == near.index() % self.scene.sides;
            canvas.centre(
                area,
                table.y + 1,
                &language.say(&self.scene.seat_name(seat)),
                FELT.patch(BOLD),
            );
            canvas.centre(area, table.y + 2, &self.points(seat, language), FELT);
            canvas.centre(
                area,
                table.y + 3,
                &"░".repeat(self.scene.cards_held[seat.index()]),
                BACK,
            );
            if is_partner {
                canvas.centre(area, table.y + 4, &say!(language, "brisca-table-partner"), FELT);
            }
        }
    }

    fn draw_stock(&self, canvas: &mut Canvas, table: Rect, y: u16) {
        let language = canvas.language;
        let (scene, wide) = (&self.scene, self.card.0);
        let trumps =
            say!(language, "brisca-table-trumps", suit = self.pack.suit_name(&scene.trump));
        canvas.text(table.x + 1, y - 1, &trumps, FELT.patch(BOLD));
        if scene.stock > 0 {
            draw_back(canvas, self.place(table.x + 1, y));
            let count = format!("{:^1$}", scene.stock, usize::from(wide / 2));
            canvas.text(table.x + 2, y + self.card.1 / 2, &count, BACK.patch(BOLD));
            self.pack.draw(
                canvas,
                self.place(table.x + 2 + wide / 2, y),
                &scene.trump,
                CardState::Plain,
                false,
            );
        }
        // With no stock at all, the dealer shows the card for the first trick.
        if scene.stock == 0 && scene.played.len() < scene.points.len() {
            self.pack.draw(
                canvas,
                self.place(table.x + 1, y),
                &scene.trump,
                CardState::Plain,
                false,
            );
        }
        if self.legal.iter().any(|text| text == SWAP) {
            let end = canvas.text(
                table.x + 1,
                y + self.card.1,
                &say!(language, "brisca-table-swap"),
                foreground(226).patch(BOLD),
            );
            canvas.target(
                Rect::new(table.x + 1, y, end - table.x - 1, self.card.1 + 1),
                Target::Item(SWAP_PLACE),
            );
        }
    }

    /// Among more than two the cards overlap, and each has its player's initial under it.
    fn draw_trick(&self, canvas: &mut Canvas, table: Rect, y: u16) {
        let language = canvas.language;
        let (scene, wide, seats) = (&self.scene, self.card.0, self.scene.points.len());
        let (left, step) =
            (table.x + wide + wide / 2 + 5, if seats == 2 { wide } else { wide / 2 });
        let area = |place: usize| self.place(left + place as u16 * step, y);
        (scene.trick.len()..seats).for_each(|place| {
            canvas.fill(area(place), FELT);
            canvas.frame(area(place), BorderType::Rounded, foreground(28));
        });
        for (place, card) in scene.trick.iter().enumerate() {
            self.pack.draw(
                canvas,
                area(place),
                card,
                CardState::Plain,
                seats > 2 && place + 1 < scene.trick.len(),
            );
            let name = language.say(&scene.seat_name(self.after(scene.leader, place)));
            let initial: String = name.chars().take(usize::from(seats > 2)).collect();
            canvas.text(area(place).x + 1, y + self.card.1, &initial, FELT);
        }
    }

    fn draw_last_trick(&self, canvas: &mut Canvas, table: Rect, y: u16) {
        let language = canvas.language;
        let Some(last) = &self.scene.last_trick else { return };
        let (right, wide) = (table.right() - 1, self.card.0);
        if let [first, second] = &last.cards[..] {
            self.pack.draw(
                canvas,
                self.place(right - wide - wide / 2, y),
                first,
                CardState::Plain,
                true,
            );
            self.pack.draw(canvas, self.place(right - wide, y), second, CardState::Plain, false);
        } else {
            for (row, card) in (y..).zip(&last.cards) {
                let (index, colour) = self.pack.index(card);
                canvas.text(
                    right - 5,
                    row,
                    &format!("{index:>4} "),
                    paint(colour, 231).patch(BOLD),
                );
            }
        }
        let taken = say!(
            language,
            "brisca-table-taken",
            winner = self.scene.seat_name(last.winner),
            points = last.points
        );
        for (y, label) in [(y - 1, say!(language, "brisca-table-last")), (y + self.card.1, taken)] {
            canvas.text(right.saturating_sub(width(&label)), y, &label, FELT);
        }
    }
}

impl Board for Cards {
    fn show(&mut self, state: BoardState) {
        (self.scene, self.legal) = (read(state.scene), (state.legal)());
        if self.is_fanned {
            self.pack.sort(&mut self.scene.hand);
        }
        let hand = &self.scene.hand;
        self.cursor = self.cursor.min(hand.len().saturating_sub(1));
        if hand.get(self.cursor).is_some_and(|card| !self.legal.contains(card)) {
            self.cursor =
                hand.iter().position(|card| self.legal.contains(card)).unwrap_or(self.cursor);
        }
    }

    fn placement(&mut self, place: &str) -> Option<Placement> {
        let area = *self.seen.get(self.scene.hand.iter().position(|card| card == place)?)?;
        Some(Placement { area, row: area.bottom() - 1 })
    }

    fn min_width(&self) -> u16 {
        extent(CARDS[0]).0
    }

    fn fit(&mut self, width: u16, height: u16) -> (u16, u16) {
        let fits = |card: &(u16, u16)| extent(*card).0 <= width && extent(*card).1 <= height;
        self.card = CARDS.into_iter().rfind(fits).unwrap_or(CARDS[0]);
        (extent(self.card).0.min(width), extent(self.card).1.min(height))
    }

    fn draw(&mut self, canvas: &mut Canvas, table: Rect) {
        let language = canvas.language;
        let (wide, high) = extent(self.card);
        self.seen.clear();
        self.is_visible = table.width >= wide && table.height >= high;
        if !self.is_visible {
            let needs = say!(
                language,
                "window-too-small",
                width = u32::from(wide),
                height = u32::from(high) + 2
            );
            return canvas.centre_wrapped(centred(table, table.width, 3), &needs, PLAIN);
        }
        canvas.fill(table, FELT);
        let (near, bottom) =
            (self.scene.seat.unwrap_or(Seat::FIRST), table.bottom() - self.card.1 - 1);
        if self.scene.points.len() == 2 {
            self.draw_hand(canvas, table, (table.y + 1, table.y), near.other());
        } else {
            self.draw_others(canvas, table, near);
        }
        self.draw_hand(canvas, table, (bottom, bottom - 1), near);
        for draw in [Cards::draw_stock, Cards::draw_trick, Cards::draw_last_trick] {
            draw(self, canvas, table, table.y + self.card.1 + 4);
        }
    }

    fn input(&mut self, input: Input) -> Reaction {
        let hand = &self.scene.hand;
        let place = match (input, input.direction(), input.letter()) {
            _ if !self.is_visible => return Reaction::Ignored,
            (Input::Click(Target::Item(SWAP_PLACE), _), ..) | (.., Some('x')) => {
                return Reaction::Play(SWAP.into());
            }
            (Input::Click(Target::Item(place), _), ..) => place,
            (_, Some((right, _)), _) => {
                let is_open =
                    |&place: &usize| self.legal.is_empty() || self.legal.contains(&hand[place]);
                let next = match right {
                    ..0 => (0..self.cursor).rfind(is_open),
                    0 => None,
                    _ => (self.cursor + 1..hand.len()).find(is_open),
                };
                self.cursor = next.unwrap_or(self.cursor);
                return Reaction::Handled;
            }
            _ if input.is_confirm() => self.cursor,
            (.., Some('0')) => 9,
            _ => match input.place() {
                Some(place) => place,
                None => return Reaction::Ignored,
            },
        };
        hand.get(place).map_or(Reaction::Handled, |card| Reaction::Play(card.clone()))
    }

    fn keys(&self, language: Language) -> String {
        say!(language, "keys-cards")
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let scene = &self.scene;
        let pairs = (scene.sides < scene.points.len())
            .then(|| say!(language, "brisca-points", score = scene.score(&scene.points, true)));
        let deals = scene.deals_to_win.map(|goal| {
            say!(
                language,
                "brisca-panel-deals",
                goal = goal,
                score = scene.score(&scene.deals, false)
            )
        });
        let last = scene.last_deal.as_ref().map(|points| {
            say!(language, "brisca-panel-last-deal", score = scene.score(points, true))
        });
        let swaps = scene.swaps.iter().map(|(seat, card)| {
            say!(
                language,
                "brisca-shown",
                seat = scene.seat_name(*seat),
                cards = self.pack.index(card).0
            )
        });
        pairs.into_iter().chain(deals).chain(last).chain(swaps).collect()
    }

    fn warning(&self, language: Language) -> Option<String> {
        let scene = &self.scene;
        let points =
            scene.last_deal.as_ref().filter(|_| scene.played.len() < scene.points.len())?;
        Some(say!(language, "brisca-last-deal", score = scene.score(points, true)))
    }
}
