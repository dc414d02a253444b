//! A position in which to find the moves: a puzzle, an exercise of a lesson, or a mistake to try again.

use std::sync::Arc;

use ludoteca_core::tree::{NodeId, Tree};
use ludoteca_core::{Arg, Effort, LEVELS, Message, Question, Remark, Seat, Stop, Tone, msg};
use ludoteca_table::{Error, Occupant, Table};

use crate::fairness::may_look_back;
use crate::refutation::refutation;
use crate::{Advisor, ExerciseId, Goal, Hint, LineStep};

/// A position, and what is asked of the seat to move.
#[derive(Clone)]
pub struct Exercise {
    /// The game up to there.
    pub table: Table,
    /// The seat to move.
    pub seat: Seat,
    /// What to find.
    pub task: Remark,
    /// What makes a move right.
    pub goal: Goal,
    /// What is said of a move that lacks the motif which is asked for.
    pub missed: Option<Message>,
    /// Its name in stored progress, if it has one.
    pub id: Option<ExerciseId>,
    /// The right moves that are known, with the answers to them. A comment in it is a message's name.
    pub(crate) solution: Arc<Tree>,
    /// The place in that of this position, unless the learner has gone another way.
    pub(crate) node: Option<NodeId>,
    /// Whether it has every right move of this position.
    pub(crate) has_every_answer: bool,
    /// Whether a move may be played out, though that shows hidden cards or squares.
    pub(crate) may_reveal: bool,
}

/// The verdict on an answer.
pub struct Answer {
    /// Whether the move is right.
    pub is_right: bool,
    /// Whether it also ends the exercise.
    pub is_solved: bool,
    /// Why, or why not. What is said of a wrong answer does not give the solution away.
    pub remark: Remark,
    /// A right answer, and the other seats' moves after it.
    pub played: Vec<String>,
    /// The answer, and the play that shows it working or failing.
    pub line: Vec<String>,
    /// That line on the board, as far as it may be shown.
    pub steps: Vec<LineStep>,
}

impl Exercise {
    /// One whose solution must be searched for. A seat must be to move.
    pub(crate) fn new(table: Table, task: Remark, goal: Goal) -> Exercise {
        let (seat, node) = (table.turn().seat().expect("a seat is to move"), Some(Tree::ROOT));
        Exercise {
            table,
            seat,
            task,
            goal,
            missed: None,
            id: None,
            solution: Arc::default(),
            node,
            has_every_answer: false,
            may_reveal: true,
        }
    }

    /// The position before the move `ply` of a game, in which a better move is asked for.
    pub fn retry(game: &Table, ply: usize) -> Result<Exercise, Error> {
        may_look_back(game)?;
        let (count, moves) = (game.movers().len(), &game.record().moves);
        let played = moves.get(ply).ok_or_else(|| msg!("coach-no-such-move", count = count))?;
        let table = game.at(ply);
        let task = Remark::new(msg!("puzzle-retry", played = table.position().move_name(played)?));
        Ok(Exercise {
            id: game.record().uuid.map(|uuid| ExerciseId::Mistake(uuid, ply)),
            may_reveal: table.entry().perfect_information,
            // It must be judged as the review judged it.
            ..Exercise::new(table, task, Goal::Sound(Effort::Quick))
        })
    }

    /// The exercise as it stands after these moves, which must leave the learner to move again.
    pub fn after(&self, moves: &[String]) -> Result<Exercise, Error> {
        let mut next = self.clone();
        for text in moves {
            let text = next.table.play(text)?;
            next.node = next.node.and_then(|it| self.solution.child(it, &text));
            (next.has_every_answer, next.task.marks) = (false, Vec::new());
        }
        let is_open =
            next.table.turn().seat() == Some(self.seat) && (self.may_reveal || moves.is_empty());
        if is_open { Ok(next) } else { Err(msg!("not-your-turn").into()) }
    }

    /// What the learner needs to know besides the position, such as the cards that are still out.
    pub fn facts(&self) -> Remark {
        Remark { says: self.advisor().0.facts(), marks: Vec::new() }
    }

    /// The right moves here that are known without a search.
    pub fn known_answers(&self) -> Vec<String> {
        let children = self.node.into_iter().flat_map(|it| self.solution.children(it));
        children.map(|it| self.solution.move_to(it).to_owned()).collect()
    }

    /// The moves from `first` on, along its line of the solution.
    fn known_line(&self, first: NodeId) -> Vec<String> {
        let nodes = [first].into_iter().chain(self.solution.continuation(first));
        nodes.map(|it| self.solution.move_to(it).to_owned()).collect()
    }

    /// Where to look, and the move.
    pub fn hint(&self, stop: &Stop) -> Hint {
        let Some(first) = self.node.and_then(|it| self.solution.first_child(it)) else {
            return self.advisor().hint(stop);
        };
        let mut hint = self.advisor().0.explain(&self.known_line(first), &self.goal, stop);
        if self.goal == Goal::Win
            && self.table.seats() > 1
            && !self.table.entry().perfect_information
        {
            hint.answer.says.insert(1, msg!("puzzle-certain"));
        } else if self.goal == Goal::Flag {
            hint.answer.says[0] = msg!(
                "puzzle-flag",
                square = self.table.position().move_name(&hint.best).expect("it is legal")
            );
        }
        hint
    }

    /// Judges a move here.
    pub fn answer(&self, text: &str, stop: &Stop) -> Result<Answer, Error> {
        let (advisor, text) = (self.advisor(), self.table.read_move(text)?);
        let known = self.node.and_then(|it| self.solution.child(it, &text));
        match (advisor.0.is_note(&text), &self.goal) {
            (true, Goal::Win) => Ok(self.shown(true, self.task.clone(), vec![text])),
            (false, Goal::Flag) => Err(msg!("puzzle-only-flags").into()),
            (true, goal) if *goal != Goal::Flag => Err(msg!("puzzle-no-notes").into()),
            _ if known.is_some()
                || !self.has_every_answer && advisor.meets(&text, &self.goal, stop) =>
            {
                self.right(known.map_or(vec![text], |it| self.known_line(it)), known, stop)
            }
            _ => self.wrong(text, stop),
        }
    }

    fn shown(&self, is_right: bool, remark: Remark, line: Vec<String>) -> Answer {
        let may_show = self.may_reveal && (is_right || self.table.seats() > 1);
        let steps = if may_show { LineStep::revealing(&self.table, &line) } else { Vec::new() };
        let played = if is_right { line.clone() } else { Vec::new() };
        Answer { is_right, is_solved: false, remark, played, line, steps }
    }

    fn is_finished(&self, table: &Table) -> bool {
        table.turn().seat().is_none()
            || self.goal == Goal::Win && Advisor::new(table, Some(self.seat)).0.is_decided()
    }

    /// The verdict on a right move, which begins `line`. `node` is its place in the solution.
    fn right(&self, line: Vec<String>, node: Option<NodeId>, stop: &Stop) -> Result<Answer, Error> {
        let (mut table, mut played) = (self.table.practice(), Vec::new());
        played.push(table.play(&line[0])?);
        while let Some(seat) =
            table.turn().seat().filter(|&it| it != self.seat && !self.is_finished(&table))
        {
            let searched = || {
                (self.goal == Goal::Win)
                    .then(|| Advisor::new(&table, Some(seat)).0.quick_move(stop))
            };
            let Some(reply) = line.get(played.len()).cloned().or_else(searched) else { break };
            played.push(table.play(&reply)?);
        }
        let is_solved =
            self.is_finished(&table) || self.goal != Goal::Win && line.len() <= played.len();
        let comment =
            node.and_then(|it| self.solution.annotation(it)).filter(|it| !it.comment.is_empty());
        let (mut says, mut marks) = (vec![msg!("puzzle-right")], Vec::new());
        match (comment, &self.goal) {
            (Some(said), _) => says.push(Message::new(said.comment.clone())),
            (_, Goal::Win) if is_solved && table.turn().seat().is_some() => {
                says.push(msg!("puzzle-decided"))
            }
            (_, Goal::Win) if is_solved => {
                says.extend([table.status()].into_iter().chain(table.end_reason()))
            }
            (_, &Goal::Sound(effort)) if node.is_none() => {
                return self.judged_right(&line[0], effort, stop);
            }
            (_, goal) if is_solved => {
                let mut why = self.advisor().0.explain(&line, goal, stop).answer;
                says.extend(why.says.drain(1..));
                // A proof names squares, and a Minesweeper board shows no names of its own.
                marks.extend(why.marks.into_iter().filter(|_| self.table.seats() == 1));
            }
            _ => {}
        }
        if !is_solved {
            says.extend(self.reply(&played).into_iter().chain([msg!("puzzle-go-on")]));
        }
        Ok(Answer { is_solved, ..self.shown(true, Remark { says, marks }, played) })
    }

    /// The verdict on a sound move, with the reasons that a review would give.
    fn judged_right(&self, text: &str, effort: Effort, stop: &Stop) -> Result<Answer, Error> {
        let judged = self.advisor().0.judge(
            (self.table.movers().len(), self.seat),
            text,
            Question { effort, ..Question::QUICK },
            stop,
        )?;
        let judged = judged.expect("it is no note");
        let (remark, played) =
            (Remark::new(msg!("puzzle-right")).then(judged.remark), vec![judged.played]);
        Ok(Answer {
            is_solved: true,
            played: played.clone(),
            ..self.shown(true, remark, [played, judged.line].concat())
        })
    }

    /// The sentence that names the other seats' moves in `line`, which begins with the learner's.
    fn reply(&self, line: &[String]) -> Option<Message> {
        let mut position = self.table.position().clone();
        let name = |text: &String| {
            position.move_name(text).and_then(|name| position.play(text).map(|_| name)).ok()
        };
        let names: Vec<Arg> = line.iter().map_while(name).skip(1).collect();
        (!names.is_empty()).then(|| msg!("puzzle-answered", reply = Arg::List(names)))
    }

    fn wrong(&self, text: String, stop: &Stop) -> Result<Answer, Error> {
        let judged = self.advisor().0.judge(
            (self.table.movers().len(), self.seat),
            &text,
            Question::QUICK,
            stop,
        )?;
        let (remark, line) = match judged.filter(|it| it.verdict.is_fault()) {
            Some(mut judged) => {
                judged.best = self.known_answers().into_iter().next().unwrap_or(judged.best);
                refutation(&self.table, &judged, self.missed.clone(), stop)
            }
            None => {
                let why = match self.goal {
                    Goal::Win => msg!("puzzle-not-forced"),
                    Goal::Flag => msg!("puzzle-not-certain"),
                    _ => self.missed.clone().unwrap_or_else(|| msg!("puzzle-not-asked")),
                };
                let remark = Remark::new(msg!("puzzle-wrong")).and(why);
                (remark.marking(Tone::Worse, self.table.position().places(&text)), vec![text])
            }
        };
        let is_hidden = self.table.seats() > 1 && !self.table.entry().perfect_information;
        let line =
            if is_hidden && self.may_reveal { self.played_out(&line[0], stop)? } else { line };
        Ok(self.shown(false, remark, line))
    }

    /// A wrong card and the play after it: to the end of the trick, or of a deal that had to be won. If
    /// that is won all the same as the cards lie, only the card is shown.
    fn played_out(&self, text: &str, stop: &Stop) -> Result<Vec<String>, Error> {
        let (mut table, is_whole) = (self.table.practice(), self.goal == Goal::Win);
        let (mut line, mut next) = (Vec::new(), Some(text.to_owned()));
        while let Some(text) = next.filter(|_| line.len() < LineStep::MAX_PLIES) {
            let ends_trick = !table.frames(None, &text).is_empty();
            line.push(table.play(&text)?);
            let mover = table.turn().seat().filter(|_| is_whole || !ends_trick);
            next = mover.map(|seat| Advisor::new(&table, Some(seat)).0.quick_move(stop));
        }
        let is_own = |seat: Seat| seat.index() % table.sides() == self.seat.index() % table.sides();
        // The winner of a trick leads the next.
        let is_won = table
            .turn()
            .outcome()
            .map_or_else(|| table.turn().seat().is_some_and(is_own), |it| it.is_won_by(self.seat));
        line.truncate(if is_won { 1 } else { line.len() });
        Ok(line)
    }

    /// The game with an answer played, to show it. Where there are secrets that would tell one, so it is left out.
    pub fn answered(&self, text: &str) -> Result<Table, Error> {
        let mut table = self.table.clone();
        if table.entry().perfect_information {
            table.play(text)?;
        }
        Ok(table)
    }

    /// The coach, with the learner's view.
    pub fn advisor(&self) -> Advisor {
        Advisor::new(&self.table, Some(self.seat))
    }

    /// A practice game from here, for the person with this `name`.
    pub fn game(&self, name: &str) -> Table {
        practice_game(&self.table, name).expect("a seat is to move")
    }
}

/// A practice game from a position, with the person of this `name` to move. Another seat keeps its
/// built-in bot, or else has the highest level.
pub fn practice_game(table: &Table, name: &str) -> Result<Table, Error> {
    let own = table.turn().seat().ok_or_else(|| msg!("game-over"))?;
    let player = |(seat, player): (Seat, Occupant)| match player {
        _ if seat == own => Occupant::Person(name.to_owned()),
        Occupant::Bot(spec) if table.bot(&spec).is_ok() => Occupant::Bot(spec),
        _ => Occupant::of_level(LEVELS.len() - 1),
    };
    let mut game = table.practice();
    game.set_players(Seat::all(game.seats()).zip(table.players()).map(player).collect());
    Ok(game)
}
