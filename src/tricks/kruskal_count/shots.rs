//! The demonstration: the deal, and the two paths.

use super::why::late_joiner;
use super::words;
use crate::engine::kruskal_count::{CLASSIC, STARTS, Spread, magician};
use crate::lesson::perform::shots::{Name, Shots};
use crate::lesson::prelude::*;
use crate::props::cards::draw_card;

const CARD: (i32, i32) = (29, 35);

fn at(place: usize) -> (i32, i32) {
    (20 + 32 * (place % STARTS) as i32, 20 + 39 * (place / STARTS) as i32)
}

pub fn all() -> Html {
    let (mut shots, spread) = (Shots::default(), Spread::shuffled(1, CLASSIC));
    let start = late_joiner(&spread).expect("on this deal, some start joins after the top row");
    let predicted = spread.cards()[magician::predict(&spread)];
    let prediction = |shots: &mut Shots, is_open: bool| {
        shots.put(Name::Prop(0), (260, 216), |svg| match is_open {
            true => draw_card(svg, predicted, "s-magic", (0, 0), (72, 34)),
            false => svg.rect("s-magic", (-36, -9), (72, 18)),
        })
    };
    spread
        .cards()
        .iter()
        .enumerate()
        .for_each(|(place, &card)| shots.card(place, at(place), CARD, Some(card), "s-start"));
    shots.caption(words::show_deal());
    let hop = spread.worth(magician::START);
    for step in 1..=hop {
        let (x, y) = at(magician::START + step);
        shots.put(Name::Note, (x, y + 14), |svg| svg.tile((0, 0), 9, step));
    }
    shots.caption(words::show_hop(hop));
    for place in spread.path(magician::START) {
        shots.put(Name::Fixed, at(place), |svg| {
            draw_card(svg, spread.cards()[place], "s-magic", (0, 0), CARD)
        });
    }
    prediction(&mut shots, true);
    shots.caption(words::show_mine());
    prediction(&mut shots, false);
    for place in spread.path(start) {
        shots.put(Name::Fixed, at(place), |svg| svg.rounded("s-ring", (-15, -18), (30, 36), 4));
    }
    shots.caption(words::show_theirs());
    prediction(&mut shots, true);
    shots.caption(words::show_open());
    shots.finish()
}
