// Generated from crates/protocol by its test. Do not edit.

export type Remark = { says: Array<string>, marks: Array<Mark>, };

export type Mark = { place: string, tone: "lit" | "best" | "worse" | "region" | "risk", number: number | null, label: string, };

export type Hint = { best: string, chance: number, nudge: Remark, answer: Remark, motifs: Array<string>, line: Array<string>,
/**
 * That line on the board, where the game has no secrets. The command line leaves it out.
 */
steps?: Array<LineStep>, };

/**
 * The position after one move of a line.
 */
export type LineStep = { move: string, view: unknown, marks: Array<Mark>, };

export type Summary = { summary: Array<string>, turning_points: Array<number>,
/**
 * The ply that decided the game, or that cost most.
 */
decisive: number | null, };

/**
 * As much of a judged move as a summary needs.
 */
export type ScoredMove = { ply: number, chance: number, loss: number, verdict: string, is_find: boolean,
/**
 * The first of its motifs.
 */
motif: string | null, };

export type JudgedMove = { ply: number, seat: number, move: string, best: string, chance: number, loss: number, standing: number | null, verdict: string, sign: string, is_find: boolean, reason: string, marks: Array<Mark>, motifs: Array<string>, line: Array<string>, best_line: Array<string>, lesson: string | null,
/**
 * In a game against the clock, the time that it took if that was a stall.
 */
stall_ms: number | null, };

/**
 * As much of a review as there was time for.
 */
export type ReviewPage = { seat: number, moves: Array<ReviewedMove>, next: number | null, };

export type ReviewedMove = { says: Array<string>, better: number | null, view: unknown, ply: number, seat: number, move: string, best: string, chance: number, loss: number, standing: number | null, verdict: string, sign: string, is_find: boolean, reason: string, marks: Array<Mark>, motifs: Array<string>, line: Array<string>, best_line: Array<string>, lesson: string | null,
/**
 * In a game against the clock, the time that it took if that was a stall.
 */
stall_ms: number | null, };

export type NextLevel = { bot: string | null, why: string | null, };

export type Exercise = { game: string, title: string, seats: Array<SeatInfo>, worths: Array<[string, number]>, seat: number, view: unknown, last: string | null, legal: Array<string>, task: string, facts: Array<string>, marks: Array<Mark>,
/**
 * The names of the right moves, as far as they are known. It is empty if every move is right.
 */
answers: Array<string>, puzzle: Puzzle | null, hint: Hint, };

export type ExerciseAnswer = { right: boolean, solved: boolean,
/**
 * The moves so far, for the next request.
 */
moves: string,
/**
 * The exercise after them, if the answer is right and there is more to find.
 */
next: Exercise | null,
/**
 * The answer and what follows it, which for a wrong one is its refutation.
 */
steps: Array<LineStep>, view?: unknown,
/**
 * Present with `view`, and then null before any move.
 */
last?: string | null, says: Array<string>, marks: Array<Mark>, };

export type ServerInfo = { version: string, shared_address: string | null, };

export type Game = { name: string, family: string, title: string, help: string, options: Array<GameOption>, presets: Array<Preset>, bots: Array<Bot>, default_bot: string, overlay: string | null, puzzles: boolean, };

export type BotOption = { name: string, default: string, values: string, help: string, };

/**
 * An option with what a form needs to ask for it.
 */
export type GameOption = { label: string, takes: Takes, name: string, default: string, values: string, help: string, };

export type Takes = { "kind": "number", min: number, max: number, } | { "kind": "number-or-off", min: number, max: number, off_label: string, } | { "kind": "size", min: number, max: number, } | { "kind": "word", words: Array<Word>, } | { "kind": "switch" } | { "kind": "file" };

export type Word = { word: string, label: string, };

export type Preset = { name: string, values: Record<string, string>, help: string, label: string, featured: boolean, };

export type Bot = { name: string, options: Array<BotOption>, help: string, label: string, rating: number | null, };

export type Setup = { game: string, title: string, seats: Array<string>, usual_seat: number, bots: Array<string>, default_bot: string, };

/**
 * All that the pages need before they can show anything. It is no part of the stable interface.
 */
export type Contents = { language: string,
/**
 * The locale that decides the plurals.
 */
locale: string,
/**
 * Each language's tag, and its name for itself.
 */
languages: Array<[string, string]>, words: Record<string, Pattern>, games: Array<GameContents>, courses: Array<Course>, puzzles: Array<PuzzleGame>, name_length: number, import_bytes: number, version: string, shared_address: string | null, };

export type GameContents = { seats: number,
/**
 * The rules that are offered first.
 */
spec: string,
/**
 * Whether other programs' files of it can be read.
 */
has_formats: boolean, figures: Array<Figure>, name: string, family: string, title: string, help: string, options: Array<GameOption>, presets: Array<Preset>, bots: Array<Bot>, default_bot: string, overlay: string | null, puzzles: boolean, };

/**
 * A diagram of the rules, shown after a paragraph of them.
 */
export type Figure = { paragraph: number, caption: string, game: string, view: unknown, move: string | null, worths: Array<[string, number]>, };

/**
 * A Fluent message, parsed, for a page to fill in.
 */
export type Pattern = string | Array<Pattern> | { selector: string, variants: Array<[string, Pattern]>, default: number, };

export type TableCode = { code: string, };

/**
 * A table that waits for players, or at which other people wait for the first move.
 */
export type Lobby = { code: string, game: string, title: string,
/**
 * How many seats are open.
 */
open: number, };

export type Lobbies = { tables: Array<Lobby>, };

export type GameList = { owner: boolean, count: number, games: Array<GameRow>, };

export type GameRow = { id: number, game: string, title: string, started: string | null, players: Array<Player>,
/**
 * What the caller's list calls each of them.
 */
names: Array<string>, plies: number, outcome: Outcome | null, result: string, table: string | null,
/**
 * Its title, which may be empty, if it is a study.
 */
study: string | null, };

export type Replay = { seats: Array<SeatInfo>, moves: Array<string>, movers: Array<number>, worths: Array<[string, number]>, formats: Array<string>, steps: Array<Step>,
/**
 * In a game against the clock, the time on the timer at each move.
 */
timer_ms: Array<number> | null,
/**
 * With the first step, the pointer's path: times, and sixteenths of a square from the left and the top.
 */
pointer: Array<[number, number, number]>, id: number, game: string, title: string, started: string | null, players: Array<Player>,
/**
 * What the caller's list calls each of them.
 */
names: Array<string>, plies: number, outcome: Outcome | null, result: string, table: string | null,
/**
 * Its title, which may be empty, if it is a study.
 */
study: string | null, };

export type Statistics = { results: Array<Tally>, best_times: Array<BestTime>, speeds: Array<Speed>, };

export type Tally = { player: string, game: string, title: string, opponent: Player | null, won: number, drawn: number, lost: number, assisted: number, };

export type BestTime = { id: number, game: string, title: string, player: string, ms: number, "3bv": number, "3bv_done": number, "3bv_per_second": number | null, efficiency: number, estimated_ms: number | null, clicks: number, flags: boolean, assisted: boolean, };

export type ImportReport = { stored: Array<number>, studies: Array<number>, known: number, updated: Array<number>, attempts: number, skipped: Array<string>, warnings: Array<string>, summary: string, };

export type Deleted = { deleted: Array<number>, };

export type Adopted = {
/**
 * How many games changed hands.
 */
games: number, };

export type Player = { name: string, bot: boolean, label: string, };

export type SeatInfo = { title: string,
/**
 * Where the players may exchange colours: a title that holds for the whole game.
 */
fixed_title?: string, side: number, colour: number, name: string, bot: boolean, label: string, };

export type Outcome = { winners: Array<number>, points?: Array<number>, };

export type Ending = { kind: string, seat: number | null, };

export type Pace = { ms: number, "3bv": number, "3bv_done": number, "3bv_per_second": number | null, efficiency: number, estimated_ms: number | null, clicks: number, flags: boolean, assisted: boolean, };

/**
 * A position as one viewer sees it: the part that a table and a replay share.
 */
export type Step = { ply: number, viewer: number | null, to_move: number | null, outcome: Outcome | null, ending: Ending | null,
/**
 * Why the rules ended the game, as a sentence.
 */
end_reason: string | null, elapsed_ms: number,
/**
 * The figures of a game against the clock that is won.
 */
pace: Pace | null,
/**
 * The same from its first square on, however it ends.
 */
progress: Pace | null, view: unknown, frames: unknown[] | null, };

export type NewTable = { game?: string,
/**
 * The name of the one who asks, in each seat that gives no other.
 */
name?: string, seats?: Array<NewSeat>,
/**
 * The bot in each seat that names no other.
 */
bot?: string, clock?: NewClock, allow_hints?: boolean,
/**
 * Whether friends race at it, in a game for one.
 */
race?: boolean,
/**
 * In place of a `game`, a position to play on from, as practice.
 */
from?: Line, };

export type NewSeat = { "kind": "me", name?: string, } | { "kind": "open", } | { "kind": "bot", bot?: string, };

export type NewClock = { seconds: number, increment?: number, };

export type HistoryQuery = { game?: string, unfinished?: boolean,
/**
 * Lists only the studies, or with false only the games.
 */
studies?: boolean,
/**
 * Leaves out the games at other visitors' tables, which the owner can only watch.
 */
playable?: boolean, skip?: number, count?: number, };

export type StatisticsQuery = { game?: string, };

export type ImportQuery = { game?: string, encoding?: string, skip_bad?: boolean, };

/**
 * A position of a stored game, a puzzle or an exercise of a lesson; and perhaps an answer to it.
 */
export type ExerciseQuery = { id?: number, ply?: number, game?: string, grade?: string, seed?: number, motif?: string, daily?: boolean, lesson?: string, number?: number, moves?: string, move?: string, name?: string, };

/**
 * The first message of a connection.
 */
export type Greeting = { "type": "hello", token: string | null, client: string, };

/**
 * Any later message of a connection. It may also have a number, `n`.
 */
export type ClientMessage = { "type": "ping" } | { "type": "sync" } | { "type": "hint" } | { "type": "overlay" } | { "type": "sit", seat: number, name: string, also?: boolean, } | { "type": "stand", seat: number, } | { "type": "bot", seat: number, bot: string, } | { "type": "reveal", seat: number, } | { "type": "move", move: string, round?: number, ply?: number, } | { "type": "cover", seat: number, } | { "type": "resign" } | { "type": "start" } | { "type": "offer", what: OfferKind, } | { "type": "accept", what: OfferKind, } | { "type": "decline" };

/**
 * Something that needs the consent of everyone seated.
 */
export type OfferKind = "takeback" | "rematch";

export type ServerMessage = { "type": "state" } & State | { "type": "presence" } & Presence | { "type": "race" } & Race | { "type": "refused", n: number | null, error: Failure, } | { "type": "hint", seq: number, best: string, chance: number, nudge: Remark, answer: Remark, motifs: Array<string>, line: Array<string>,
/**
 * That line on the board, where the game has no secrets. The command line leaves it out.
 */
steps?: Array<LineStep>, } | { "type": "overlay", seq: number, says: Array<string>, marks: Array<Mark>, } | { "type": "pong", seq: number, } | { "type": "closed", error: Failure, };

export type Presence = { present: Array<number>, watchers: number, };

export type Failure = { status: number, code: string, message: string, };

/**
 * The body of a refused request.
 */
export type Refused = { error: Failure, };

export type State = { seq: number, round: number, id: number | null, done: number | null, game: string, title: string, worths: Array<[string, number]>, seats: Array<TableSeat>, you: Array<number>, is_host: boolean, curtain: number | null, moves: Array<string>, movers: Array<number>, legal: Array<string>, turn_ms: number, timer_running: boolean, clocks: Clocks | null, offer: Offer | null, can_take_back: boolean, can_rematch: boolean, can_be_coached: boolean, saved: boolean,
/**
 * Whether the game is stored, and has no secret left.
 */
can_export: boolean,
/**
 * Whether a friend's moves come in links.
 */
is_by_link: boolean,
/**
 * In a game by link, the record to send, while the friend has yet to see how it stands.
 */
to_send?: string,
/**
 * At a race's table, the standings. The rest is then of the connection's own game.
 */
race?: Race, ply: number, viewer: number | null, to_move: number | null, outcome: Outcome | null, ending: Ending | null,
/**
 * Why the rules ended the game, as a sentence.
 */
end_reason: string | null, elapsed_ms: number,
/**
 * The figures of a game against the clock that is won.
 */
pace: Pace | null,
/**
 * The same from its first square on, however it ends.
 */
progress: Pace | null, view: unknown, frames: unknown[] | null, };

export type TableSeat = { open: boolean, covered: boolean, title: string,
/**
 * Where the players may exchange colours: a title that holds for the whole game.
 */
fixed_title?: string, side: number, colour: number, name: string, bot: boolean, label: string, };

export type Clocks = { ms: Array<number>, increment_ms: number, running: number | null, };

export type Offer = { what: OfferKind, by: number, agreed: Array<number>, waiting: Array<number>, moves: number, };

export type Token = { token: string, };

export type Identity = { token: string,
/**
 * Whether the request had the owner's key.
 */
owner: boolean, };

/**
 * Where the game from a link is now.
 */
export type LinkedGame = { id: number,
/**
 * Its table, if it has one.
 */
code: string | null,
/**
 * What the caller should be told of the link, as a sentence.
 */
notice: string | null, };

/**
 * A request of a visitor.
 */
export type Request = { "create_table": NewTable } | "lobbies" | { "history": HistoryQuery } | { "replay": { id: number, from: number, } } | { "export": { id: number, format: string | null, } } | { "delete": { id: number, } } | { "resume": { id: number, } } | { "review": { id: number, from: number, } } | { "summary": { id: number, moves: Array<ScoredMove>, } } | { "pace": { id: number, } } | { "drill": DrillQuery } | { "pacers": { game: string, name: string, } } | { "next_level": { id: number, } } | { "exercise": ExerciseQuery } | { "play_on": ExerciseQuery } | { "progress": { name: string, } } | { "attempt": NewAttempt } | "learners" | { "delete_learner": { name: string, } } | { "statistics": StatisticsQuery } | "export_all" | { "import": { query: ImportQuery, } } | { "new_analysis": NewAnalysis } | { "open_analysis": { id: number, } } | { "open_file": { query: ImportQuery, } } | { "steps": StepsQuery } | { "evaluate": EvaluationQuery } | { "create_study": NewStudy } | { "keep_file": { query: ImportQuery, } } | { "edit_study": { id: number, edits: Edits, } } | { "write_study": { study: NewStudy, format: string | null, } } | { "preview": { record: string, from: number, } } | { "keep_link": { record: string, name: string | null, } } | { "adopt": Token };

/**
 * What an analysis board opens with.
 */
export type Analysis = {
/**
 * The study as it is stored. A game, a file or a new position has none until it is saved as one.
 */
stored: StoredStudy | null,
/**
 * The record of the starting position, which other requests take.
 */
record: string, game: string, title: string,
/**
 * The study's own title, which may be empty.
 */
name: string, seats: Array<SeatInfo>, worths: Array<[string, number]>,
/**
 * Whether the cards or mines that nobody has seen were laid at random.
 */
is_sampled: boolean, formats: Array<string>, tree: MoveTree, warnings: Array<string>, };

export type StoredStudy = { id: number,
/**
 * Counts the times that it was saved.
 */
revision: number, };

/**
 * A tree as lists, so that a large one is quick to read. Node 0 is the start, and node N follows the
 * Nth move. The nodes are in preorder, so the main line comes first.
 */
export type MoveTree = { moves: Array<string>,
/**
 * For each move, the node that it is played from.
 */
parents: Array<number>, annotations: Array<Annotation>, };

export type Annotation = { node: number, comment: string, markup: Array<Markup>, };

export type Markup = { symbol: "circle" | "triangle" | "square" | "cross" | "arrow" | "label", place: string, value: string, };

export type NewAnalysis = { game: string, position?: string, };

/**
 * The position after some moves from the start of a record.
 */
export type Line = { record: string, moves: Array<string>, };

export type StepsQuery = { line: Line,
/**
 * The ply of the first step.
 */
from: number, };

export type Steps = {
/**
 * The line's moves as they should be written.
 */
moves: Array<string>, steps: Array<AnalysisStep>, };

export type AnalysisStep = { legal: Array<string>,
/**
 * Each seat's colour, which an opening rule may exchange.
 */
colours: Array<number>,
/**
 * What the seat to move sees, as text.
 */
position: string | null, ply: number, viewer: number | null, to_move: number | null, outcome: Outcome | null, ending: Ending | null,
/**
 * Why the rules ended the game, as a sentence.
 */
end_reason: string | null, elapsed_ms: number,
/**
 * The figures of a game against the clock that is won.
 */
pace: Pace | null,
/**
 * The same from its first square on, however it ends.
 */
progress: Pace | null, view: unknown, frames: unknown[] | null, };

export type EvaluationQuery = { line: Line,
/**
 * How many of the best moves are wanted.
 */
lines: number,
/**
 * How long to think: 0 at first, and then the `next` of the last answer.
 */
effort: number, };

export type Evaluation = { caption: string, candidates: Array<Candidate>, depth: number,
/**
 * The effort to ask for next, unless more time would change nothing or is not to be had.
 */
next: number | null, overlay: Remark, proof: Array<Remark>, };

export type Candidate = { line: Array<string>, chance: number, proven: "win" | "draw" | "loss" | null, };

/**
 * A starting position, with a title and a tree.
 */
export type NewStudy = { record: string, name: string, tree: MoveTree, };

/**
 * A change to a study. Its `moves` lead from the start to the position that it concerns.
 */
export type Edit = { "type": "add", moves: Array<string>, } | { "type": "delete", moves: Array<string>, } | { "type": "promote", moves: Array<string>, } | { "type": "comment", moves: Array<string>, old: string, new: string, } | { "type": "draw", moves: Array<string>, markup: Markup, } | { "type": "erase", moves: Array<string>, markup: Markup, } | { "type": "rename", name: string, };

export type Edits = {
/**
 * The revision that the sender has.
 */
revision: number, edits: Array<Edit>, };

export type Edited = { revision: number,
/**
 * The whole study, if someone else has changed it since the sender's revision.
 */
changed: Analysis | null, };

export type Course = { id: string, game: string, title: string, about: string, cover: Figure, lessons: Array<Lesson>, };

export type Lesson = { id: string, game: string, course: string, title: string, motifs: Array<string>, exercises: number, final_game: string, bot: string | null, };

/**
 * A game that the stock has puzzles for.
 */
export type PuzzleGame = { game: string, title: string,
/**
 * Motifs, each with its label.
 */
themes: Array<[string, string]>, };

export type Puzzle = { grade: string, seed: number, rating: number, };

export type Progress = { name: string, lessons: Record<string, ("solved" | "helped" | null)[]>,
/**
 * The lessons in which any exercise has been tried.
 */
begun: string[], puzzles: Record<string, PuzzleRating>, due: Array<ExerciseQuery>, };

export type PuzzleRating = { rating: number, tried: number, };

export type Learners = { learners: Array<Progress>, };

export type NewAttempt = { exercise: ExerciseQuery, result: "solved" | "helped" | "missed", };

export type PaceReview = { summary: Array<string>, stalls: Array<PaceNote>, waste: Array<PaceNote>, loss: PaceNote | null, patterns: Array<PatternTime>,
/**
 * After each move: the time on the timer, and the 3BV that was done.
 */
timeline: Array<[number, number]>, solution: Array<string>, ms: number, "3bv": number, "3bv_done": number, "3bv_per_second": number | null, efficiency: number, estimated_ms: number | null, clicks: number, flags: boolean, assisted: boolean, };

export type PaceNote = { ply: number,
/**
 * The time that the move at `ply` took.
 */
ms: number, kind: string, says: Array<string>, marks: Array<Mark>, };

export type PatternTime = { name: string, label: string, moves: number, ms: number, };

/**
 * One person's unassisted wins with one set of options, either with flags or without.
 */
export type Speed = { game: string, title: string, player: string, flags: boolean, wins: number, mean_ms: number, recent_mean_ms: number, mean_3bv_per_second: number | null, mean_efficiency: number, streak: number, best_streak: number,
/**
 * The latest wins, the oldest first: each game's number and its milliseconds.
 */
times: Array<[number, number]>, };

export type DrillQuery = {
/**
 * Whose games tell what to drill, if not everyone's.
 */
player?: string,
/**
 * The pattern to drill, if not the slowest ones.
 */
motif?: string, };

export type Drill = {
/**
 * The patterns that it drills, with their times in the player's games.
 */
patterns: Array<PatternTime>,
/**
 * Each puzzle, after the name of its pattern.
 */
puzzles: Array<[string, ExerciseQuery]>, };

export type Pacers = { pacers: Array<Pacer>, };

/**
 * A rival whose time is `fixed_ms`, and `ms_per_3bv` for each of the board's 3BV.
 */
export type Pacer = { name: string, label: string, fixed_ms: number, ms_per_3bv: number,
/**
 * The share of that time after which each of so many equal parts of the board is done.
 */
splits: Array<number>, };

export type RacePhase = "waiting" | "countdown" | "running" | "over";

export type Race = { phase: RacePhase, starts_in_ms: number,
/**
 * The board's, once the race has started.
 */
"3bv": number | null, racers: Array<Racer>, can_join: boolean, can_start: boolean, };

export type Racer = { name: string, is_you: boolean, is_present: boolean, "3bv_done": number,
/**
 * The time of the last move.
 */
ms: number, result: "won" | "lost" | "resigned" | null,
/**
 * From 1. Those who clear the board come first, by their time, and then the others by their 3BV.
 */
place: number, };
