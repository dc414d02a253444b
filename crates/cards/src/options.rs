//! The family's entries in the catalog, and the rules that their options make.

use ludoteca_core::{
    BotListing, Declaration, Figure, Listed, Message, Relative, Settings, Translations, Value, msg,
};
use ludoteca_search::Mcts;

use crate::bots::{baralla, master, memory, network};
use crate::family::FAMILY;
use crate::ranking::THREE_LOW;
use crate::{Brisca, Card, Move, Scene, View};

static BOTS: [BotListing<Brisca>; 11] = [
    BotListing::RANDOM,
    baralla::V0_10_0,
    baralla::V0_10_1,
    baralla::V0_11_0,
    baralla::V0_11_1,
    baralla::V0_11_2,
    baralla::V0_11_3,
    memory::LISTING,
    network::LISTING,
    Mcts::LISTING,
    master::LISTING,
];

impl Listed for Brisca {
    const DECLARATION: &'static Declaration = FAMILY[0].listing.declaration;
    const FIGURES: &'static [Figure] = FAMILY[0].listing.figures;
    const WEIGHTS: &'static [ludoteca_core::WeightsFile] = &crate::engine::WEIGHTS;
    const MESSAGES: Translations =
        ludoteca_core::translations!("", "-boards", "-lessons", "-motifs");
    const BOTS: &'static [BotListing<Self>] = &BOTS;
    const FEW_MOVES: bool = true;
    const FIRST_OFFERED: Option<&'static str> = Some("full");

    fn relatives() -> Vec<Relative> {
        FAMILY[1..].iter().map(|variant| variant.listing).collect()
    }

    fn name(&self) -> &'static str {
        self.variant.listing.declaration.name
    }

    fn seen_position(&self, view: &crate::View) -> Option<String> {
        view.seat().map(|_| crate::seen::write(self, view))
    }

    fn leaves_secrets_open(position: &str) -> bool {
        crate::seen::is_seen_position(position)
    }

    fn configure(settings: &Settings) -> Result<Brisca, Message> {
        let (declared, family): (_, &'static [_]) = (settings.declaration(), &FAMILY);
        let variant =
            family.iter().find(|variant| variant.listing.declaration.name == declared.name);
        let variant = variant.expect("the settings are of a game of the family");
        let value =
            |name| declared.options.iter().any(|it| it.name == name).then(|| settings.value(name));
        let is = |name, word| value(name) == Some(Value::Word(word));
        let number = |name| value(name).and_then(|value| value.to_string().parse().ok());
        let (seats, dealt) =
            (number("players").unwrap_or(variant.seats), number("hand").unwrap_or(variant.hand));
        let is_used = |card: &Card| {
            card.suit().0 < number("suits").unwrap_or(4)
                && !(seats == 3 && variant.dropped_for_three.contains(card))
        };
        let mut pack = Card::PACK;
        pack.sort_by_key(|card| !is_used(card));
        let all: crate::CardSet = pack.into_iter().filter(is_used).collect();
        let ranking = if is("three", "low") { &THREE_LOW } else { variant.ranking };
        Ok(Brisca {
            variant,
            ranking,
            total: all.iter().map(|card| ranking.points(card)).sum(),
            seats,
            dealt,
            pack,
            cards: all.len() as u8,
            all,
            follows: dealt >= variant.follows_from,
            exchange: value("exchange") == Some(Value::Switch(true)),
            deals_to_win: number("match"),
            double: number("double"),
            tie_goes_to_first_seat: is("tie", "seat0"),
            last_trick_leads: is("lead", "last-trick"),
        })
    }

    /// The complete trick on the table, before it is taken.
    fn frames(&self, view: &View, mv: Move) -> Vec<Scene> {
        let is_last = view.on_table + 1 == view.seats;
        let (Some(seat), Move::Play(card), true) = (view.turn.seat(), mv, is_last) else {
            return Vec::new();
        };
        let (mut scene, card) = (Scene::new(self, view), self.card_text(card));
        scene.hand.retain(|held| *held != card);
        scene.trick.push(card);
        scene.cards_held[seat.index()] -= 1;
        vec![scene]
    }

    fn worths(&self) -> Vec<(String, u32)> {
        let mut suit: Vec<Card> = self.all.iter().filter(|card| card.suit().0 == 0).collect();
        suit.sort_by_key(|&card| std::cmp::Reverse(self.strength(card)));
        suit.into_iter().map(|card| (self.card_text(card), self.worth(card).into())).collect()
    }

    fn read_scene(&self, scene: Scene) -> Result<View, Message> {
        scene.view(self).ok_or_else(|| msg!("scene-unfit"))
    }
}
