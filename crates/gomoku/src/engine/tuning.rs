//! The numbers of the search.

#[derive(Clone, Copy)]
pub struct Tuning {
    /// The depth that a forced block takes. A quiet move takes 1.
    pub block_cost: f32,
    /// That of a four.
    pub four_cost: f32,
    /// That of an open three.
    pub three_cost: f32,
    /// That of a reply to one.
    pub defence_cost: f32,
    /// A position is good enough if it is above the window by so much for each ply left, and so much more.
    pub futility: f32,
    pub futility_base: f32,
    /// It is hopeless if it is below the window by so much for each ply left, and so much more.
    pub razor: f32,
    pub razor_base: f32,
    /// But not with this many plies left.
    pub razor_depth: f32,
    /// The moves that are tried: so many, and so many for each ply left.
    pub moves_base: f32,
    pub moves_a_ply: f32,
    /// The widest gap in appeal that is tried: so wide, and so much wider for each ply left.
    pub gap_base: f32,
    pub gap_a_ply: f32,
    /// A later move's reduction: this times the logarithms of the depth and of its place.
    pub late: f32,
    /// And so much for its gap in appeal.
    pub unlikely: f32,
    /// And so much where a cut-off is expected.
    pub cutting: f32,
    /// And so much less on the principal line.
    pub principal: f32,
    /// The reduction of a position for which the table has no move.
    pub unknown: f32,
    /// From this depth a move is extended if all others are worse by so much for each ply left.
    pub singular_depth: f32,
    pub singular_margin: f32,
    /// By so much.
    pub singular: f32,
    /// What is added to the appeal of the move that last refuted another at the same ply.
    pub killer: f32,
    /// What a move's record elsewhere in the search counts for.
    pub history: f32,
    /// A side tries passing if it is so far above the window.
    pub pass_margin: f32,
}

pub const TUNING: Tuning = Tuning {
    block_cost: 0.39,
    four_cost: 0.53,
    three_cost: 0.48,
    defence_cost: 0.67,
    futility: 55.0,
    futility_base: 14.0,
    razor: 73.0,
    razor_base: 74.0,
    razor_depth: 2.28,
    moves_base: 2.76,
    moves_a_ply: 2.12,
    gap_base: 1.36,
    gap_a_ply: 0.85,
    late: 0.58,
    unlikely: 0.57,
    cutting: 0.53,
    principal: 1.46,
    unknown: 0.61,
    singular_depth: 7.43,
    singular_margin: 13.0,
    singular: 0.98,
    killer: 270.0,
    history: 0.76,
    pass_margin: 280.0,
};
//TEMP
impl Tuning { pub fn knobs(&mut self) -> Vec<(&'static str, &mut f32, f32)> { vec![("block_cost",&mut self.block_cost,0.15),("four_cost",&mut self.four_cost,0.15),("three_cost",&mut self.three_cost,0.15),("defence_cost",&mut self.defence_cost,0.15),("futility",&mut self.futility,12.0),("futility_base",&mut self.futility_base,20.0),("razor",&mut self.razor,15.0),("razor_base",&mut self.razor_base,25.0),("razor_depth",&mut self.razor_depth,0.7),("moves_base",&mut self.moves_base,0.8),("moves_a_ply",&mut self.moves_a_ply,0.35),("gap_base",&mut self.gap_base,0.5),("gap_a_ply",&mut self.gap_a_ply,0.12),("late",&mut self.late,0.1),("unlikely",&mut self.unlikely,0.1),("cutting",&mut self.cutting,0.3),("principal",&mut self.principal,0.3),("unknown",&mut self.unknown,0.25),("singular_depth",&mut self.singular_depth,1.0),("singular_margin",&mut self.singular_margin,2.5),("singular",&mut self.singular,0.25),("killer",&mut self.killer,70.0),("history",&mut self.history,0.35),("pass_margin",&mut self.pass_margin,60.0)] } }
