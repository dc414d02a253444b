//! The entry of Gomoku in the catalog.

use ludoteca_core::{
    BotListing, Budget, Declaration, Figure, FileFormat, Game, Listed, Message, Seat, Settings,
    Solution, SolveOptions, Translations, WeightsFile, msg,
};

use super::opening_rule::OpeningRule;
use super::position_text::stones_of;
use super::{CompetitionGomoku, Stage, State, bots};
use crate::Gomoku;

/// The shortest side of a board that has room for the central squares of an opening.
const MIN_CENTRAL_SIDE: u8 = 9;

impl Listed for CompetitionGomoku {
    const DECLARATION: &'static Declaration = Gomoku::DECLARATION;
    const MESSAGES: Translations = Gomoku::MESSAGES;
    const BOTS: &'static [BotListing<Self>] = &bots::LISTINGS;
    const FEATURED: &'static [&'static str] = Gomoku::FEATURED;
    const FIGURES: &'static [Figure] = Gomoku::FIGURES;
    const WEIGHTS: &'static [WeightsFile] = Gomoku::WEIGHTS;
    const FORMATS: &'static [FileFormat] = Gomoku::FORMATS;

    fn configure(settings: &Settings) -> Result<Self, Message> {
        let gomoku = Gomoku::with_rules(settings)?;
        let opening = OpeningRule::named(settings.word("opening"));
        let has_centre = |side: u8| side % 2 == 1 && side >= MIN_CENTRAL_SIDE && !gomoku.wrap;
        if opening.is_central()
            && !(has_centre(gomoku.size.width) && has_centre(gomoku.size.height))
        {
            return Err(msg!("gomoku-needs-centre", side = MIN_CENTRAL_SIDE));
        }
        Ok(CompetitionGomoku { gomoku, opening, has_free_passes: settings.is_on("free-passes") })
    }

    fn configure_for(settings: &mut Settings, position: &str) -> Result<Self, Message> {
        Gomoku::take_size(settings, stones_of(position))?;
        Self::configure(settings)
    }

    fn usual_seat(&self) -> Seat {
        self.gomoku.usual_seat()
    }

    fn usual_bot(&self) -> &'static str {
        self.gomoku.usual_bot()
    }

    fn has_swaps(&self) -> bool {
        self.opening != OpeningRule::Free
    }

    fn colour(&self, state: &State, seat: Seat) -> Seat {
        state.colour(seat)
    }

    fn solve(&self, state: &State, _: SolveOptions, budget: &Budget) -> Result<Solution, Message> {
        self.turn(state).seat().ok_or_else(|| msg!("game-over"))?;
        if state.stage != Stage::Play {
            return Ok(Solution::Unproven(msg!("gomoku-unproven-opening")));
        }
        Ok(match self.gomoku.solution(&state.position, budget)? {
            Solution::Won { winner, .. }
                if state.passes > 0 && winner != state.position.to_move =>
            {
                Solution::Unproven(msg!("gomoku-unproven-pass"))
            }
            Solution::Won { winner, moves, line, worth, is_from_book } => {
                Solution::Won { winner: state.holder(winner), moves, line, worth, is_from_book }
            }
            other => other,
        })
    }
}
