//! The pages' types, generated from this crate's. `UPDATE_TYPES=1 cargo test -p ludoteca-protocol` writes them.

use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS};

use crate::*;

macro_rules! declarations {
    ($config:expr, $($name:ident),*) => {
        [$(<$name as TS>::docs().unwrap_or_default() + "export " + &<$name as TS>::decl($config)),*]
    };
}

#[test]
fn the_pages_types_are_up_to_date() {
    let config = Config::new().with_large_int("number");
    #[rustfmt::skip]
    let declarations = declarations!(
        &config,
        Remark, Mark, Hint, LineStep, Summary, ScoredMove,
        JudgedMove, ReviewPage, ReviewedMove, NextLevel, Exercise,
        ExerciseAnswer, ServerInfo, Game, BotOption, GameOption, Takes, Word, Preset, Bot, Setup,
        Contents, GameContents, Figure, Pattern, TableCode, Lobby, Lobbies, GameList, GameRow,
        Replay, Statistics, Tally, BestTime, ImportReport, Deleted, Adopted, Player, SeatInfo,
        Outcome, Ending, Pace, Step, NewTable, NewSeat, NewClock, HistoryQuery, StatisticsQuery, ImportQuery,
        ExerciseQuery, Greeting, ClientMessage, OfferKind, ServerMessage, Presence, Failure,
        Refused, State, TableSeat, Clocks, Offer, Token, Identity, LinkedGame, Request, Analysis,
        StoredStudy, MoveTree, Annotation, Markup, NewAnalysis, Line, StepsQuery, Steps, AnalysisStep,
        EvaluationQuery, Evaluation, Candidate, NewStudy, Edit, Edits, Edited, Course, Lesson, PuzzleGame, Puzzle,
        Progress, PuzzleRating, Learners, NewAttempt, PaceReview, PaceNote, PatternTime, Speed, DrillQuery, Drill,
        Pacers, Pacer, RacePhase, Race, Racer
    );
    let header = "// Generated from crates/protocol by its test. Do not edit.";
    let text = format!("{header}\n\n{}\n", declarations.join("\n\n"));
    let text: String = text.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../server/pages/js/protocol.d.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "run this test with UPDATE_TYPES=1");
}
