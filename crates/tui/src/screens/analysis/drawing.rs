//! Drawing the analysis board: the marks on it, and its panel.

use ludoteca_core::tree::{NodeId, Symbol, Tree};
use ludoteca_core::{Candidate, Evaluation, Mark, Message, Remark, Tone, msg, percent};
use ludoteca_table::{Language, say};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{AnalysisScreen, Focus};
use crate::canvas::{Canvas, fitted, width, wrap};
use crate::input::Target;
use crate::theme::{ACCENT, ALERT, BOLD, COACH, DIM, PLAIN, SELECTED};
use crate::widgets::{self, KeyHint, TextInput};

/// The rows that are left to the moves, however much else there is to say.
const FEWEST_MOVE_ROWS: u16 = 4;

/// A candidate's chance, or in a game for one its risk; or its result if that is proven.
fn chance_text(candidate: &Candidate<String>, is_solo: bool, language: Language) -> String {
    match candidate.proven {
        Some(_) if is_solo => say!(language, "analysis-proven-safe"),
        Some(verdict) => language.say(&Message::new(format!("analysis-proven-{}", verdict.name()))),
        None if is_solo => format!("{}%", percent((1.0 - candidate.chance).into())),
        None => format!("{}%", percent(candidate.chance.into())),
    }
}

/// Takes so many rows off the top of `area`, as far as it has them.
fn take_rows(area: &mut Rect, rows: usize) -> Rect {
    let taken = Rect { height: area.height.min(rows.try_into().unwrap_or(u16::MAX)), ..*area };
    (area.y, area.height) = (area.y + taken.height, area.height - taken.height);
    taken
}

/// Writes paragraphs at the top of `area`, in all but `spared` of its rows, and takes the rows off it.
fn write(canvas: &mut Canvas, area: &mut Rect, texts: &[String], spared: u16, style: Style) {
    let rows: usize = texts.iter().map(|text| wrap(text, area.width).len()).sum();
    let rows = rows.min(area.height.saturating_sub(spared + 1).into());
    canvas.paragraphs(take_rows(area, rows), texts, style);
    take_rows(area, usize::from(rows > 0));
}

impl AnalysisScreen {
    /// Gives the board the coach's marks or the engine's, and the study's markup.
    pub(super) fn mark(&mut self) {
        let mut remark = self.judgement().map(|it| it.explained()).unwrap_or_default();
        let mut put = |place: &str, tone, label: String| {
            remark.marks.retain(|old| old.place != place);
            remark.marks.push(Mark { place: place.to_owned(), tone, label });
        };
        let evaluation = self.evaluation.as_ref().filter(|_| self.judgement().is_none());
        let candidates = evaluation.iter().filter(|it| it.overlay.marks.is_empty());
        for (index, candidate) in candidates.flat_map(|it| it.candidates.iter().enumerate().rev()) {
            let label = match candidate.proven {
                Some(verdict) => ["-", "=", "+"][verdict as usize].to_owned(),
                None => percent(candidate.chance.into()).to_string(),
            };
            let places = self.table.position().places(&candidate.line[0]);
            places.last().inspect(|place| {
                put(place, if index == 0 { Tone::Best } else { Tone::Lit }, label)
            });
        }
        for markup in self.tree().annotation(self.node).iter().flat_map(|it| &it.markup) {
            let label = if markup.symbol == Symbol::Label {
                fitted_label(&markup.value)
            } else {
                String::new()
            };
            put(&markup.place, Tone::Worse, label);
            if markup.symbol == Symbol::Arrow {
                put(&markup.value, Tone::Worse, String::new());
            }
        }
        self.pane.overlay = evaluation.map(|it| it.overlay.clone());
        self.pane.set_marks(remark.marks);
    }

    pub(super) fn draw_all(&mut self, canvas: &mut Canvas) {
        let (language, screen) = (canvas.language, canvas.buffer.area);
        let status = match (&self.notice, self.study.title()) {
            (Some(why), _) => (language.sentence(why), ALERT),
            (None, "") => (language.say(&self.table.status()), BOLD),
            (None, title) => (format!("{title} · {}", language.say(&self.table.status())), BOLD),
        };
        let mut area = self.pane.draw_with_free_panel(canvas, &self.table, (&status.0, status.1));
        if let Some(evaluation) = &self.evaluation {
            self.draw_lines(canvas, &mut area, evaluation);
        } else if self.evaluating.is_some() {
            canvas.text(
                area.x,
                area.y,
                &fitted(&language.sentence(&msg!("coach-thinking")), area.width),
                DIM,
            );
            take_rows(&mut area, self.lines + 2);
        }
        write(canvas, &mut area, &self.reasons(language), FEWEST_MOVE_ROWS, COACH);
        let comment: Vec<String> = self.comment().lines().map(str::to_owned).collect();
        write(canvas, &mut area, &comment, FEWEST_MOVE_ROWS, PLAIN);
        if matches!(self.focus, Focus::Board) {
            let rows = self.pane.board.draw_choices(canvas, area);
            take_rows(&mut area, rows.into());
        }
        self.draw_moves(canvas, area);

        let enter = [
            (KeyCode::Enter, say!(language, "hint-save")),
            (KeyCode::Esc, say!(language, "hint-cancel")),
        ];
        let typed = |canvas: &mut Canvas, title: String, TextInput(text): &TextInput| {
            let lines = wrap(&format!("{text}_"), screen.width.min(76) - 6);
            let last = &lines[lines.len().saturating_sub(usize::from(screen.height) - 6)..];
            widgets::dialog(canvas, &title, last, &enter);
        };
        match &self.focus {
            Focus::Move(typing) => typing.prompt(canvas),
            Focus::Tree | Focus::Board => widgets::hints(canvas, screen, &self.hints(language)),
            Focus::Comment(typing) => typed(canvas, say!(language, "analysis-comment"), typing),
            Focus::Title(typing) => typed(canvas, say!(language, "analysis-name"), typing),
            Focus::Deleting => {
                let (first, count) =
                    (self.tree().move_to(self.node), self.tree().subtree(self.node).count() - 1);
                let question =
                    say!(language, "analysis-delete-question", first = first, count = count);
                widgets::question(canvas, &say!(language, "delete-title"), question);
            }
            Focus::Keys => {
                let lines: Vec<String> =
                    say!(language, "keys-analysis").lines().map(str::to_owned).collect();
                widgets::dialog(
                    canvas,
                    &say!(language, "analysis-title"),
                    &lines,
                    &[(KeyCode::Enter, say!(language, "hint-close"))],
                );
            }
        }
    }

    /// What the coach says of the game's move and of a better one; or else the engine's first reason.
    fn reasons(&self, language: Language) -> Vec<String> {
        let paragraphs = match (self.judgement(), &self.evaluation) {
            (Some(judged), _) => {
                let mut played = judged.explained();
                let turn = played.says.iter().position(|it| it.id() == "coach-better");
                let says = played.says.split_off(turn.unwrap_or(played.says.len()));
                vec![played, Remark { says, marks: Vec::new() }]
            }
            (None, Some(found)) => vec![found.proof.first().unwrap_or(&found.overlay).clone()],
            (None, None) => Vec::new(),
        };
        paragraphs.iter().map(|it| language.paragraph(it)).filter(|it| !it.is_empty()).collect()
    }

    fn hints(&self, language: Language) -> Vec<KeyHint> {
        let key = |letter, action| (KeyCode::Char(letter), action);
        let mut hints = match self.focus {
            Focus::Board => vec![
                (KeyCode::Enter, say!(language, "hint-play-move")),
                (KeyCode::Esc, say!(language, "hint-to-tree")),
            ],
            _ => vec![
                (KeyCode::Right, say!(language, "hint-next")),
                (KeyCode::Enter, say!(language, "hint-board")),
                key('q', say!(language, "hint-back")),
            ],
        };
        hints.push(key('?', say!(language, "hint-keys")));
        if !self.review.1.is_empty() {
            hints.push(key('n', say!(language, "hint-next-fault")));
            let has_line = self.judgement().is_some_and(|it| !it.line.is_empty());
            hints.extend(has_line.then(|| key('L', say!(language, "hint-line"))));
            hints.push(key('r', say!(language, "hint-retry")));
        }
        hints.extend([
            key('t', say!(language, "hint-try")),
            key('e', say!(language, "hint-engine")),
            key('c', say!(language, "hint-comment")),
        ]);
        hints
    }

    fn draw_lines(&self, canvas: &mut Canvas, area: &mut Rect, evaluation: &Evaluation<String>) {
        let (language, Evaluation { caption, candidates, depth, .. }) =
            (canvas.language, evaluation);
        let shown = candidates
            .len()
            .max(self.lines)
            .min(usize::from(area.height / 2).saturating_sub(1).max(1));
        let block = take_rows(area, shown + 2);
        let caption = match depth {
            0 => language.say(caption),
            _ => say!(language, "analysis-at-depth", caption = caption.clone(), depth = *depth),
        };
        canvas.text(block.x, block.y, &fitted(&caption, block.width), DIM);
        let chances: Vec<_> = candidates
            .iter()
            .map(|it| chance_text(it, self.table.seats() == 1, language))
            .collect();
        let widest = chances.iter().map(|it| usize::from(width(it))).max().unwrap_or(0);
        for (index, y) in (0..candidates.len().min(shown)).zip(block.y + 1..block.bottom()) {
            canvas.target(Rect { y, height: 1, ..block }, Target::Step(index, 0));
            let x = canvas.text(block.x, y, &format!("{:<2}", index + 1), DIM);
            let x = canvas.text(x, y, &format!("{:>widest$} ", chances[index]), ACCENT);
            canvas.text(
                x,
                y,
                &fitted(&candidates[index].line.join(" "), block.right().saturating_sub(x)),
                PLAIN,
            );
        }
    }

    /// A row for each ply of the present line, with its alternatives in their order.
    fn draw_moves(&self, canvas: &mut Canvas, mut area: Rect) {
        let (language, tree) = (canvas.language, self.tree());
        if area.height < 2 {
            return;
        }
        let (heading, style) = match self.saver.stored {
            _ if !self.saver.is_saved() => (say!(language, "analysis-unsaved"), ALERT),
            Some(stored) => (say!(language, "study-number", id = stored.id), DIM),
            None => (say!(language, "panel-moves"), DIM),
        };
        canvas.text(area.x, take_rows(&mut area, 1).y, &fitted(&heading, area.width), style);
        let rows = usize::from(area.height);
        let line: Vec<NodeId> = tree
            .path(self.node)
            .into_iter()
            .chain(tree.continuation(self.node).take(rows))
            .collect();
        let first = tree
            .depth(self.node)
            .saturating_sub(rows.div_ceil(2))
            .min(line.len().saturating_sub(rows));
        let digits = line.len().to_string().len();
        for (&node, y) in line[first..].iter().zip(area.y..area.bottom()) {
            let mut x = canvas.text(area.x, y, &format!("{:digits$}.", tree.depth(node)), DIM);
            let siblings: Vec<_> = tree.children(tree.parent(node).unwrap_or(Tree::ROOT)).collect();
            let texts: Vec<String> = siblings.iter().map(|&it| self.move_text(it)).collect();
            let own = siblings.iter().position(|&it| it == node).unwrap_or(0);
            // The row scrolls, to keep the line's own move in sight.
            let fits = |from: &usize| {
                texts[*from..=own].iter().map(|it| width(it) + 3).sum::<u16>() + 2
                    <= area.right().saturating_sub(x)
            };
            let from = (0..own).find(fits).unwrap_or(own);
            x = canvas.text(x, y, if from > 0 { " …" } else { "" }, DIM);
            for (index, text) in texts.iter().enumerate().skip(from) {
                x = canvas.text(
                    x,
                    y,
                    if index > from && x + 3 < area.right() { " /" } else { "" },
                    DIM,
                );
                let room = area.right().saturating_sub(x + 1);
                let (text, style) = match index {
                    _ if siblings[index] == self.node => (format!("▸{text}"), SELECTED),
                    _ if index == own => (format!(" {text}"), BOLD),
                    _ => (format!(" {text}"), DIM),
                };
                x = canvas.text(x, y, &fitted(&text, room + 1), style);
                if x >= area.right() {
                    break;
                }
            }
        }
    }

    /// A move, with the review's sign, and a star if it has a comment.
    fn move_text(&self, node: NodeId) -> String {
        let (tree, (played, judged)) = (self.tree(), &self.review);
        let judged =
            judged.iter().find(|it| it.ply + 1 == tree.depth(node) && it.verdict.is_fault());
        let judged = judged.filter(|it| tree.find(&played[..=it.ply]) == Some(node));
        let star =
            if tree.annotation(node).is_some_and(|it| !it.comment.is_empty()) { "*" } else { "" };
        format!("{}{}{star}", tree.move_to(node), judged.map_or("", |it| it.sign()))
    }
}

/// As much of a label as a square has room for.
fn fitted_label(label: &str) -> String {
    let two: String = label.chars().take(2).collect();
    if width(&two) <= 2 { two } else { label.chars().take(1).collect() }
}
