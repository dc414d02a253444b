//! The card table: the hands, the stock and trump, the trick and the last one.

use ludoteca_cards::{Card, Scene};
use ludoteca_core::{Arg, Message, Seat};
use ludoteca_table::say;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::{Board, Reaction, Shown, read};
use crate::canvas::{Canvas, centred, width};
use crate::input::{Input, Target};
use crate::theme::{PLAIN, STRONG, ink_only, paint};

const FELT: Style = paint(151, 22);
const BACK: Style = paint(217, 88);
/// The sign and ink of oros, copas, espadas and bastos.
const SUITS: [(&str, u8); 4] = [("◉", 130), ("♥", 160), ("†", 25), ("♣", 28)];
/// The sizes of a card, from the smallest up.
const CARDS: [(u16, u16); 3] = [(9, 5), (13, 7), (17, 9)];

pub struct Brisca {
    scene: Scene,
    can_move: bool,
    /// The place in the hand of the card under the cursor.
    cursor: usize,
    card: (u16, u16),
    /// Whether the window had room for the table.
    is_visible: bool,
}

/// The room that the table takes with cards of this size.
fn extent((width, height): (u16, u16)) -> (u16, u16) {
    (5 * width + 8, 3 * height + 7)
}

fn seat_name(seat: Seat) -> Message {
    Message::seat("brisca", seat)
}

impl Brisca {
    pub fn new(scene: Scene) -> Brisca {
        Brisca { scene, can_move: false, cursor: 0, card: CARDS[0], is_visible: true }
    }

    fn place(&self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.card.0, self.card.1)
    }

    /// Draws a seat's cards in a row: face up if they are the viewer's.
    fn draw_hand(&self, canvas: &mut Canvas, table: Rect, y: u16, seat: Seat) {
        let held = self.scene.cards_held[seat.index()] as u16;
        let left = centred(table, held * (self.card.0 + 1), 1).x;
        for place in 0..held {
            let area = self.place(left + place * (self.card.0 + 1), y);
            let Some(&card) =
                self.scene.hand.get(usize::from(place)).filter(|_| self.scene.seat == Some(seat))
            else {
                draw_back(canvas, area);
                continue;
            };
            let is_chosen = self.can_move && usize::from(place) == self.cursor;
            draw_face(canvas, area, card, is_chosen);
            if self.can_move {
                let key =
                    if is_chosen { format!("[{}]", place + 1) } else { (place + 1).to_string() };
                canvas.centre(
                    area,
                    area.bottom(),
                    &key,
                    if is_chosen { ink_only(226).patch(STRONG) } else { FELT },
                );
                canvas.target(area, Target::Item(place.into()));
            }
        }
    }

    /// Draws the stock with the trump, the trick, and the last trick, each under its label.
    fn draw_middle(&self, canvas: &mut Canvas, table: Rect, y: u16) {
        let (scene, wide) = (&self.scene, self.card.0);
        canvas.text(
            table.x + 1,
            y - 1,
            &say!("brisca-table-trumps", suit = scene.trump.suit()),
            FELT.patch(STRONG),
        );
        if scene.stock > 0 {
            draw_back(canvas, self.place(table.x + 1, y));
            canvas.text(
                table.x + 2,
                y + self.card.1 / 2,
                &format!("{:^1$}", scene.stock, usize::from(wide / 2)),
                BACK.patch(STRONG),
            );
            draw_face(canvas, self.place(table.x + 2 + wide / 2, y), scene.trump, false);
        }
        let trick = table.x + wide + wide / 2 + 5;
        for place in 0..2 {
            let area = self.place(trick + place * wide, y);
            match scene.trick.get(usize::from(place)) {
                Some(&card) => draw_face(canvas, area, card, false),
                None => canvas.frame(area, BorderType::Rounded, ink_only(28)),
            }
        }
        if let Some(last) = &scene.last_trick {
            let right = table.right() - 1;
            for (x, &card) in [right - wide - wide / 2, right - wide].into_iter().zip(&last.cards) {
                draw_face(canvas, self.place(x, y), card, false);
                if x < right - wide {
                    // Only the corner of the lower card shows, and not half of each word.
                    canvas.fill(Rect::new(x + 1, y + 2, wide - 2, self.card.1 - 3), paint(16, 231));
                }
            }
            let points: u8 = last.cards.iter().map(|card| card.points()).sum();
            let taken =
                say!("brisca-table-taken", winner = seat_name(last.winner), points = points);
            for (y, label) in [(y - 1, say!("brisca-table-last")), (y + self.card.1, taken)] {
                canvas.text(right.saturating_sub(width(&label)), y, &label, FELT);
            }
        }
    }
}

fn draw_back(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, BACK);
    canvas.frame(area, BorderType::Rounded, BACK);
    for y in area.y + 1..area.bottom() - 1 {
        canvas.text(area.x + 1, y, &"░".repeat(usize::from(area.width) - 2), ink_only(131));
    }
}

fn draw_face(canvas: &mut Canvas, area: Rect, card: Card, is_chosen: bool) {
    let (sign, ink) = SUITS[usize::from(card.suit().0)];
    let face = paint(ink, if is_chosen { 229 } else { 231 });
    canvas.fill(area, face);
    canvas.frame(area, if is_chosen { BorderType::Thick } else { BorderType::Rounded }, face);
    canvas.text(area.x + 1, area.y + 1, &format!("{}{sign}", card.rank()), STRONG);
    canvas.centre(
        area,
        area.y + area.height / 2,
        &say!("brisca-card-suit", suit = Arg::from(card.suit())),
        PLAIN,
    );
    if card.points() > 0 {
        let points = say!("brisca-card-points", points = card.points());
        canvas.text(
            area.right().saturating_sub(1 + width(&points)),
            area.bottom() - 2,
            &points,
            ink_only(242),
        );
    }
}

impl Board for Brisca {
    fn show(&mut self, shown: Shown) {
        (self.scene, self.can_move) = (read(shown.scene), !(shown.legal)().is_empty());
        self.cursor = self.cursor.min(self.scene.hand.len().saturating_sub(1));
    }

    fn least_width(&self) -> u16 {
        extent(CARDS[0]).0
    }

    fn fit(&mut self, width: u16, height: u16) -> (u16, u16) {
        let fits = |card: &(u16, u16)| extent(*card).0 <= width && extent(*card).1 <= height;
        self.card = CARDS.into_iter().rfind(fits).unwrap_or(CARDS[0]);
        (extent(self.card).0.min(width), extent(self.card).1.min(height))
    }

    fn draw(&mut self, canvas: &mut Canvas, table: Rect) {
        let (wide, high) = extent(self.card);
        self.is_visible = table.width >= wide && table.height >= high;
        if !self.is_visible {
            let needs =
                say!("window-too-small", width = u32::from(wide), height = u32::from(high) + 2);
            return canvas.centre_wrapped(centred(table, table.width, 3), &needs, PLAIN);
        }
        canvas.fill(table, FELT);
        let near = self.scene.seat.unwrap_or(Seat::FIRST);
        for (seat, y) in [(near.other(), table.y + 1), (near, table.bottom() - self.card.1 - 1)] {
            self.draw_hand(canvas, table, y, seat);
            canvas.text(table.x + 1, y + 1, &say(&seat_name(seat)), FELT.patch(STRONG));
            canvas.text(
                table.x + 1,
                y + 2,
                &say!("brisca-card-points", points = self.scene.points[seat.index()]),
                FELT,
            );
        }
        self.draw_middle(canvas, table, table.y + self.card.1 + 4);
    }

    fn input(&mut self, input: Input) -> Reaction {
        let place = match (input, input.direction()) {
            _ if !self.is_visible => return Reaction::Ignored,
            (Input::Click(Target::Item(place), _), _) => place,
            (_, Some((right, _))) => {
                let last = self.scene.hand.len().saturating_sub(1);
                self.cursor = self.cursor.saturating_add_signed(right as isize).min(last);
                return Reaction::Handled;
            }
            _ if input.is_confirm() => self.cursor,
            _ => match input.place() {
                Some(place) => place,
                None => return Reaction::Ignored,
            },
        };
        self.scene
            .hand
            .get(place)
            .map_or(Reaction::Handled, |card| Reaction::Play(card.to_string()))
    }

    fn keys(&self) -> String {
        say!("keys-cards")
    }

    fn notes(&self) -> Vec<String> {
        let score = |numbers: &[u8]| {
            ludoteca_core::msg!("brisca-score", first = numbers[0], second = numbers[1])
        };
        let scene = &self.scene;
        let deals = scene
            .deals_to_win
            .map(|goal| say!("brisca-panel-deals", goal = goal, score = score(&scene.deals)));
        let last = scene
            .last_deal
            .as_ref()
            .map(|points| say!("brisca-panel-last-deal", score = score(points)));
        deals.into_iter().chain(last).collect()
    }

    fn warning(&self) -> Option<String> {
        let points = self.scene.last_deal.as_ref().filter(|_| self.scene.played.len() < 2)?;
        Some(say!(
            "brisca-last-deal",
            score = ludoteca_core::msg!("brisca-score", first = points[0], second = points[1])
        ))
    }
}
