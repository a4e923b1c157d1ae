//! The steps of Why it works.

mod blocks;
mod cards;
mod words;

use super::CARDS;
use super::pictures::in_binary;
use super::why::RUN;
use crate::engine::binary_cards::{CLASSIC, formula};
use crate::lesson::path::{Picks, Step};
use crate::lesson::prelude::*;

pub static STEPS: [Step; 6] = [
    cards::add_the_corners,
    blocks::build_a_number,
    blocks::without_sixteen,
    cards::print_thirteen,
    cards::ones_and_noughts,
    blocks::sixth_card,
];

/// The cards that a number is on.
fn cards_of(number: u32) -> Vec<usize> {
    (0..CARDS).filter(|&card| formula::is_on(number, card)).collect()
}

/// The corner numbers of the cards that are picked, added.
fn total(picks: Picks) -> u32 {
    picks.all().into_iter().map(|card| CLASSIC.worth(card)).sum()
}

pub fn number() -> Html {
    html!("{}", RUN.get())
}

pub fn binary() -> Html {
    in_binary(RUN.get())
}
