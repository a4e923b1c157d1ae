//! The demonstration: the ring, and the two counts.

use super::{pictures, words};
use crate::engine::clock::{FIRST_TARGET, JACK, RING, Rules, magician};
use crate::engine::ring::{Count, Direction};
use crate::lesson::perform::shots::{Name, Shots};
use crate::lesson::prelude::*;
use crate::props::ring::{CENTRE, towards};

const HOUR: usize = 6;
const CARD: (i32, i32) = (28, 36);

/// The jack is nearest the friend, and so furthest from the magician.
fn at(place: usize, radius: i32) -> (i32, i32) {
    let (x, y) = towards(RING, place, radius);
    (164 + (CENTRE.0 - x) * 7 / 5, 120 + CENTRE.1 - y)
}

/// The numbers of a count, one after another. A second lap is drawn further in.
fn count_out(shots: &mut Shots, count: &Count) {
    for (step, &place) in count.places().iter().enumerate() {
        let radius = if step < JACK { 67 } else { 42 };
        shots.put(Name::Note, at(place, radius), |svg| svg.disc((0, 0), 12, count.said(step)));
    }
}

pub fn all() -> Html {
    let mut shots = Shots::default();
    (1..JACK).rev().for_each(|place| shots.card(place, (164, 120), CARD, None, ""));
    shots.card(JACK, at(JACK, 100), CARD, Some(pictures::card(JACK)), "s-start");
    shots.caption(words::show_jack());
    (1..JACK).for_each(|place| shots.card(place, at(place, 100), CARD, None, ""));
    shots.caption(words::show_ring());
    let first = RING.count(8, Direction::Clockwise, HOUR, FIRST_TARGET);
    count_out(&mut shots, &first);
    shots.caption(words::show_first(HOUR, FIRST_TARGET));
    let (pointed, target) = (first.end(), magician::target(first.end()));
    (1..=pointed).for_each(|place| shots.put(Name::Note, at(place, 67), |svg| svg.tile((0, 0), 11, place)));
    shots.thought((164, 120), 104, words::number_cue(pointed, target));
    shots.caption(words::show_number(pointed, target));
    let second = Rules::MENDED.second_count(HOUR, pointed);
    count_out(&mut shots, &second);
    shots.caption(words::show_second(target));
    shots.card(second.end(), (164, 120), (56, 72), Some(pictures::card(second.end())), "s-start");
    shots.caption(words::show_turn());
    shots.finish()
}
