//! Class mode: every card, and the place where it ends.

use super::PLAN;
use crate::engine::cards::shuffled;
use crate::engine::cards21::{CLASSIC, ROUNDS};
use crate::lesson::prelude::*;
use crate::props::cards::named_face;
use crate::props::crowd::wall;

pub fn crowd() -> Html {
    let places = CLASSIC.trails(&PLAN).into_iter().map(|trail| trail[ROUNDS] + 1);
    wall(shuffled(1, CLASSIC.cards()).into_iter().map(named_face).zip(places))
}
