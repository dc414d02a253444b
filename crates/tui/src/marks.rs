//! The coach's marks, painted over a finished board.

use ludoteca_core::{Mark, Tone};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::canvas::{Canvas, width};

const REGIONS: [u8; 6] = [153, 223, 183, 157, 217, 187];
/// The grounds of risks up to each percentage.
const RISKS: [(u8, u8); 6] = [(0, 120), (10, 193), (20, 229), (35, 222), (99, 216), (100, 210)];
const INK: Color = Color::Indexed(16);

/// Where a square or a card was drawn, and the row of it that can take a label.
#[derive(Clone, Copy)]
pub struct Spot {
    pub area: Rect,
    pub row: u16,
}

fn ground(tone: Tone) -> u8 {
    match tone {
        Tone::Lit => 117,
        Tone::Best => 77,
        Tone::Worse => 210,
        Tone::Region(number) => REGIONS[usize::from(number) % REGIONS.len()],
        Tone::Risk(percent) => RISKS.iter().find(|it| percent <= it.0).map_or(210, |it| it.1),
    }
}

/// Whether a mark's label can be written. A lone digit of a risk would be taken for one of the board's numbers.
pub fn fits(spot: Spot, mark: &Mark) -> bool {
    spot.area.width > 1 || !matches!(mark.tone, Tone::Risk(1..100))
}

pub fn paint(canvas: &mut Canvas, spot: Spot, mark: &Mark) {
    let (Spot { area, row }, Mark { tone, label, .. }) = (spot, mark);
    let area = area.intersection(canvas.buffer.area);
    if area.is_empty() {
        return;
    }
    // Pieces and the cursor have grounds of their own, which stay. A low square has its cursor in its corners.
    let corner = if area.height == 1 { area.x + area.width / 2 } else { area.x };
    let (old, new) = (canvas.buffer[(corner, area.y)].bg, Color::Indexed(ground(*tone)));
    let is_written = !label.is_empty() && fits(spot, mark);
    let (left, is_overlay) = (
        area.x + area.width.saturating_sub(width(label)).div_ceil(2),
        matches!(tone, Tone::Region(_) | Tone::Risk(_)),
    );
    let left = left.min(area.right().saturating_sub(width(label))).max(area.x);
    if is_written {
        canvas.text(left, row, label, Style::new().fg(INK).bg(old));
    }
    for at in area.positions() {
        let cell = &mut canvas.buffer[at];
        if cell.bg == old && is_overlay {
            cell.bg = new;
        } else if cell.bg == old {
            // With its colours exchanged and then reversed, it still stands out where there are none.
            (cell.fg, cell.bg) = (new, if cell.fg == Color::Reset { INK } else { cell.fg });
            cell.modifier |= Modifier::REVERSED;
        }
    }
}
