//! The coach's marks, painted over a finished board.

use ludoteca_core::{Mark, Tone};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::canvas::{Canvas, width};

const REGIONS: [u8; 6] = [153, 223, 183, 157, 217, 187];
/// Each pair is a highest risk, in percent, and its background.
const RISKS: [(u8, u8); 6] = [(0, 120), (10, 193), (20, 229), (35, 222), (99, 216), (100, 210)];
const DARK_TEXT: Color = Color::Indexed(16);

/// Where a square or a card was drawn, and the row of it that can take a label.
#[derive(Clone, Copy)]
pub struct Placement {
    pub area: Rect,
    pub row: u16,
}

fn background(tone: Tone) -> u8 {
    match tone {
        Tone::Lit => 117,
        Tone::Best => 77,
        Tone::Worse => 210,
        Tone::Region(number) => REGIONS[usize::from(number) % REGIONS.len()],
        Tone::Risk(percent) => RISKS.iter().find(|it| percent <= it.0).map_or(210, |it| it.1),
    }
}

/// Whether a mark's label can be written. A lone digit of a risk would be taken for one of the board's numbers.
pub fn fits(placement: Placement, mark: &Mark) -> bool {
    placement.area.width > 1 || !matches!(mark.tone, Tone::Risk(1..100))
}

pub fn paint(canvas: &mut Canvas, placement: Placement, mark: &Mark) {
    let (Placement { area, row }, Mark { tone, label, .. }) = (placement, mark);
    let area = area.intersection(canvas.buffer.area);
    if area.is_empty() {
        return;
    }
    // Pieces and the cursor have backgrounds of their own, which stay. So only cells of the square's own background
    // are repainted. A square of one row is sampled in its middle, since the cursor covers its ends.
    let corner = if area.height == 1 { area.x + area.width / 2 } else { area.x };
    let (old, new) = (canvas.buffer[(corner, area.y)].bg, Color::Indexed(background(*tone)));
    let is_written = !label.is_empty() && fits(placement, mark);
    let (left, is_overlay) = (
        area.x + area.width.saturating_sub(width(label)).div_ceil(2),
        matches!(tone, Tone::Region(_) | Tone::Risk(_)),
    );
    let left = left.min(area.right().saturating_sub(width(label))).max(area.x);
    if is_written {
        canvas.text(left, row, label, Style::new().fg(DARK_TEXT).bg(old));
    }
    for at in area.positions() {
        let cell = &mut canvas.buffer[at];
        if cell.bg == old && is_overlay {
            cell.bg = new;
        } else if cell.bg == old {
            // Swapping the colours and setting REVERSED looks the same, and also shows without colours.
            (cell.fg, cell.bg) = (new, if cell.fg == Color::Reset { DARK_TEXT } else { cell.fg });
            cell.modifier |= Modifier::REVERSED;
        }
    }
}
