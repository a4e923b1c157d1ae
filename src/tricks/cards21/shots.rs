//! The demonstration: three deals and three pick-ups.

use super::{PLAN, pictures, words};
use crate::engine::cards21::{CLASSIC, ROUNDS, magician};
use crate::lesson::piles::shots::shots;
use crate::lesson::prelude::*;

pub fn all() -> Html {
    shots(CLASSIC.cards(), [magician::GATHER; ROUNDS], words::show_opening(), pictures::spoken(&PLAN))
}
