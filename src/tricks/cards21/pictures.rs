//! This trick's pictures of an interval closing.

use super::{PLAN, words};
use crate::engine::cards21::{CLASSIC, Layout};
use crate::engine::piles::Gather;
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::markup::svg::WIDTH;

/// The left edge of a place, in a packet spread across the picture.
pub fn edge(cards: usize, above: usize) -> i32 {
    2 + above as i32 * (WIDTH - 4) / cards as i32
}

/// A spread packet, with the stretch that their card can be in.
pub fn strip(svg: &mut Svg, cards: usize, y: i32, (low, high): (usize, usize), followed: Option<usize>) {
    svg.rect("s-magic", (edge(cards, low) - 2, y - 4), (edge(cards, high + 1) - edge(cards, low) + 4, 30));
    for above in 0..cards {
        let class = match (followed == Some(above), (low..=high).contains(&above)) {
            (true, _) => "s-theirs",
            (_, true) => "s-knot",
            _ => "s-waiting",
        };
        let (corner, size) =
            ((edge(cards, above) + 1, y), (edge(cards, above + 1) - edge(cards, above) - 2, 22));
        svg.layer(if class == "s-waiting" { "" } else { "on-brass" }, |svg| svg.rect(class, corner, size));
    }
}

/// One spread packet for the start and for each round, with the funnel between them.
pub fn squeeze(layout: Layout, plan: &[usize], followed: Option<usize>) -> Html {
    const PITCH: i32 = 70;
    let (cards, ranges) = (layout.cards(), layout.ranges(plan));
    let trail = followed.map(|card| layout.trails(plan).swap_remove(card));
    let mut svg = Svg::default();
    for (round, &(low, high)) in ranges.iter().enumerate() {
        let y = 24 + PITCH * round as i32;
        if let Some(&(next_low, next_high)) = ranges.get(round + 1) {
            let [a, b, c, d] = [low, high + 1, next_high + 1, next_low].map(|above| edge(cards, above));
            svg.path("s-band", html!("M{0} {4}H{1}L{2} {5}H{3}z", a, b, c, d, y + 26, y + PITCH - 4));
        }
        strip(&mut svg, cards, y, (low, high), trail.as_ref().map(|trail| trail[round]));
        svg.label("halo", (0, y - 9), if round == 0 { words::at_the_start() } else { common::round(round) });
        svg.label("end strong halo", (WIDTH, y - 9), words::range(low, high));
    }
    svg.finish(
        PITCH * ranges.len() as i32 - 16,
        words::squeeze_says(list(ranges.iter().map(|&(low, high)| words::range(low, high)))),
    )
}

/// The deals themselves, with the cards that could be theirs picked out.
pub fn three_deals() -> Html {
    let mut svg = Svg::default();
    for (deal, &(low, high)) in (0..).zip(&CLASSIC.ranges(&PLAN)[1..]) {
        for above in 0..CLASSIC.cards() {
            let (x, y) = (4 + 112 * deal + 32 * (above % 3) as i32, 22 + 22 * (above / 3) as i32);
            let possible = (low..=high).contains(&above);
            svg.rect(if possible { "s-secret thin" } else { "s-card" }, (x, y), (29, 19));
            svg.numeral(if possible { "t-secret" } else { "t-soft" }, (x + 14, y + 10), 13, above);
        }
        svg.label("mid strong", (50 + 112 * deal, 13), words::after_round(deal + 1));
    }
    svg.finish(176, words::three_deals_says())
}

/// A plan for three columns, in words.
pub fn spoken(plan: &[usize]) -> Html {
    list(plan.iter().map(|&above| common::gather(Gather::ALL[above])))
}

/// The shortest plan for every place.
pub fn plans(layout: Layout) -> Html {
    let entry = |(place, plan): (usize, Option<Vec<usize>>)| {
        let gathers =
            plan.map_or_else(words::no_plan, |plan| plan.iter().map(|above| html!("{} ", above)).collect());
        html!("<li><b class=\"serif\">{}</b> <span class=\"by-plan\">{}</span></li>", place, gathers)
    };
    let entries: Html = (1..).zip(layout.plans()).map(entry).collect();
    html!(
        "<p>{}</p><ul class=\"plans\" translate=\"no\">{}</ul>",
        words::crib_caption(layout.cards(), layout.piles(), layout.piles() - 1),
        entries
    )
}

/// Three columns, face down, to point at.
pub fn opening() -> Html {
    let mut svg = Svg::default();
    for card in 0..CLASSIC.cards() as i32 {
        svg.rounded("s-back", (52 + 82 * (card % 3), 2 + 19 * (card / 3)), (60, 84), 5);
    }
    (0..3).for_each(|column| svg.path("l-magic", html!("M{} 240v-28m-9 9l9-9 9 9", 82 + 82 * column)));
    svg.finish(244, words::opening_says())
}
