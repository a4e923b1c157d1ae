//! Class mode: digits read out by one volunteer after another, and by a roomful at once.

use super::words;
use super::working::read_digits;
use crate::engine::missing_digit::magician;
use crate::engine::missing_digit::questions::Perform;
use crate::engine::question::Question;
use crate::lesson::prelude::*;
use crate::lesson::reader::reader;
use crate::props::crowd::{SIZE, wall};

pub fn volunteers() -> View {
    reader(words::class_digits(), |entry| {
        Some(words::you_crossed(magician::missing(10, &read_digits(entry)?)))
    })
}

pub fn crowd() -> Html {
    wall((1..=SIZE as u32).map(|seed| {
        let heard = Perform::new(seed).0.reads_out();
        (heard.iter().map(|digit| html!("{}", digit)).collect::<Html>(), magician::missing(10, &heard))
    }))
}
