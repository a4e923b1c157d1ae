//! The thirteen cards, and pictures of them.

use super::words;
use crate::engine::cards::{Card, Suit};
use crate::engine::clock::{JACK, RING, magician};
use crate::engine::ring::{Count, Direction, Ring};
use crate::lesson::prelude::*;
use crate::props::cards::face;
use crate::props::ring::{self, CENTRE, Lying, Seat, towards};
use crate::ui::markup::svg::WIDTH;

/// Ace to queen of hearts, then the jack of clubs.
pub fn card(place: usize) -> Card {
    const JACK_OF_CLUBS: Card = Card::new(11, Suit::Clubs).unwrap();
    Card::new(place as u8, Suit::Hearts).filter(|_| place != JACK).unwrap_or(JACK_OF_CLUBS)
}

/// The name of the card at a place.
pub fn place_name(ring: Ring, place: usize) -> Html {
    if place == ring.cards() { words::the_jack() } else { words::the_card(place) }
}

/// The ring as the spectator sees it, with a finger on one card and perhaps one turned over.
pub fn seats(pointed: Option<usize>, found: Option<usize>) -> Vec<Seat> {
    let lying = |place: usize| match place {
        _ if found == Some(place) => Lying::Found(card(place)),
        JACK => Lying::FaceUp(card(place)),
        _ => Lying::FaceDown,
    };
    (1..=JACK).map(|place| Seat { lying: lying(place), pointed: pointed == Some(place) }).collect()
}

/// Every card turned over in its place.
pub fn shown_seats(pointed: usize) -> Vec<Seat> {
    (1..=JACK).map(|place| Seat { lying: Lying::Shown(card(place)), pointed: place == pointed }).collect()
}

/// The number to stop on, for the middle of a live ring.
pub fn stop_on(svg: &mut Svg, target: usize) {
    svg.label("mid", (CENTRE.0, CENTRE.1 - 28), words::stop_on());
    svg.tile((CENTRE.0, CENTRE.1 + 6), 26, target);
}

/// What a count under way needs: where to stop, and which way to go from which card.
pub fn signpost(from: usize, direction: Direction, target: usize) -> Html {
    let mut svg = Svg::default();
    ring::arrow(&mut svg, RING, from, direction, 76);
    stop_on(&mut svg, target);
    svg.finish(WIDTH, words::signpost_says(direction, target))
}

/// A whole count, wound round the ring.
pub fn spiral(ring: Ring, count: &Count) -> Html {
    partial_spiral(ring, count, usize::MAX)
}

pub fn partial_spiral(ring: Ring, count: &Count, steps: usize) -> Html {
    ring::spiral(ring, count, steps, words::JACK_LETTER).finish(WIDTH, count_says(ring, count))
}

pub fn count_says(ring: Ring, count: &Count) -> Html {
    let all = count.places().len() - 1;
    let (from, to) = (place_name(ring, count.places()[0]), place_name(ring, count.end()));
    words::spiral_says(count.said(0), from, count.direction(), count.said(all), to)
}

/// Draws each card's value round the ring.
fn values(svg: &mut Svg, picked: Option<usize>) {
    for place in 1..=JACK {
        let (x, y) = towards(RING, place, 144);
        svg.rect(if picked == Some(place) { "s-secret" } else { "s-card" }, (x - 15, y - 19), (30, 38));
        svg.numeral(
            "",
            (x, y),
            19,
            if place == JACK { html!("{}", words::JACK_LETTER) } else { html!("{}", place) },
        );
    }
}

pub fn layout() -> Html {
    let mut svg = Svg::default();
    values(&mut svg, None);
    ring::arrow(&mut svg, RING, JACK, Direction::Clockwise, 110);
    for (line, y) in words::LAYOUT_NOTE.into_iter().zip([-14, 4, 22]) {
        svg.label("mid", (CENTRE.0, CENTRE.1 + y), line);
    }
    svg.finish(WIDTH, words::layout_says())
}

/// The number that the magician gives to each card, or to just one.
pub fn numbers(pointed: Option<usize>) -> Html {
    let mut svg = Svg::default();
    values(&mut svg, pointed);
    let places = (1..=JACK).filter(|&place| pointed.is_none_or(|pointed| pointed == place));
    for place in places.clone() {
        svg.tile(towards(RING, place, 97), 15, magician::target(place));
    }
    pointed.into_iter().for_each(|place| ring::arrow(&mut svg, RING, place, Direction::Anticlockwise, 68));
    svg.label("mid", (CENTRE.0, CENTRE.1 + 4), words::add_thirteen());
    svg.finish(
        WIDTH,
        words::numbers_says(list(
            places.map(|place| words::gets(place_name(RING, place), magician::target(place))),
        )),
    )
}

pub fn how_to_count() -> Html {
    let mut svg = Svg::default();
    for (step, said) in (0..).zip(6..=9) {
        let x = 50 + 76 * step;
        svg.rect("s-card", (x - 22, 44), (44, 60));
        svg.disc((x, 20), 16, said);
        if step > 0 {
            svg.arrow("l-ink", (x - 49, 74), 22);
        }
    }
    svg.label("mid strong", (50, 122), words::first_card());
    svg.finish(128, words::how_to_count_says())
}

pub fn paper_cards() -> Html {
    let cards: Html = (1..=JACK).map(|place| face(card(place))).collect();
    html!(
        "<div class=\"cut-outs cards\" role=\"img\" aria-label=\"{}\">{}</div>",
        words::paper_cards_says(),
        cards
    )
}
