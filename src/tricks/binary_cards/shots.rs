//! The demonstration: five cards, and a running total.

use super::{CARDS, words};
use crate::engine::binary_cards::{CLASSIC, formula};
use crate::lesson::perform::shots::{Name, Shots};
use crate::lesson::prelude::*;
use crate::lesson::words as common;

fn put_card(shots: &mut Shots, card: usize, at: (i32, i32)) {
    shots.put(Name::Card(card), at, |svg| {
        svg.rounded("s-start edged", (-46, -46), (92, 92), 5);
        for (index, printed) in (0..).zip(CLASSIC.card(card)) {
            let at = (-32 + index % 4 * 22, -32 + index / 4 * 22);
            if index == 0 {
                svg.tile(at, 11, printed.number)
            } else {
                svg.numeral("t-brass", at, 13, printed.number)
            }
        }
    });
}

pub fn all() -> Html {
    const NUMBER: u32 = 19;
    let (mut shots, mut total) = (Shots::default(), 0);
    (0..CARDS).rev().for_each(|card| put_card(&mut shots, card, (52 + 2 * card as i32, 186)));
    shots.caption(words::show_think(CLASSIC.largest()));
    for card in 0..CARDS {
        let (is_yes, worth, before) = (formula::is_on(NUMBER, card), CLASSIC.worth(card), total);
        total += if is_yes { worth } else { 0 };
        put_card(&mut shots, card, (52 + 56 * card as i32, 84));
        shots.said((52 + 56 * card as i32, 18), 60, common::answer(is_yes));
        shots.thought(
            (230, 190),
            150,
            if is_yes { html!("{} + {} = {}", before, worth, total) } else { html!("{}", total) },
        );
        shots.caption(if is_yes { words::show_yes(worth) } else { words::show_no(worth) });
    }
    shots.put(Name::Note, (164, 186), |svg| svg.tile((0, 0), 36, total));
    shots.caption(words::show_name(total));
    shots.finish()
}
