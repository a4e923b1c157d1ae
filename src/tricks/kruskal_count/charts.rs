//! Ten paths merging, and chances as lengths.

use super::words;
use crate::engine::kruskal_count::odds::Tally;
use crate::engine::kruskal_count::{CLASSIC, Rules, STARTS, Spread, formula, magician};
use crate::lesson::prelude::*;

/// Each start has a lane, and paths that have met run midway between theirs.
pub fn river(spread: &Spread) -> Html {
    let paths: Vec<Vec<usize>> = (0..STARTS).map(|start| spread.path(start)).collect();
    let visitors =
        |place: usize| (0..STARTS).filter(|&start| paths[start].contains(&place)).collect::<Vec<_>>();
    let (last, prediction) = (spread.cards().len() - 1, magician::predict(spread));
    // Ordering the paths from their ends backwards puts those that join side by side, so that none cross.
    let backwards = |start: usize| paths[start].iter().rev();
    let lanes: Vec<i32> = (0..STARTS)
        .map(|start| {
            14 + 23 * (0..STARTS).filter(|&other| backwards(other).lt(backwards(start))).count() as i32
        })
        .collect();
    let lane = |start: usize| lanes[start];
    let point = |place: usize| {
        let visitors = visitors(place);
        (
            36 + (230 * place / last) as i32,
            visitors.iter().map(|&start| lane(start)).sum::<i32>() / visitors.len() as i32,
        )
    };
    let mut svg = Svg::default();
    let stream = |svg: &mut Svg, class: &str, (x0, y0): (i32, i32), (x1, y1): (i32, i32), paths: usize| {
        let outline = html!("M{0} {1}C{2} {1} {2} {3} {4} {3}", x0, y0, (x0 + x1) / 2, y1, x1);
        svg.add(html!(
            "<path class=\"{}\" stroke-width=\"{}\" d=\"{}\"/>",
            class,
            2 + paths * 2 / 3,
            outline
        ));
    };
    let colour = |place: usize| match paths[magician::START].contains(&place) {
        true => "hop-stream hop-joined",
        false if spread.end(place) == prediction => "hop-stream",
        false => "hop-stream hop-escaping",
    };
    let visited = || (0..=last).rev().filter(|&place| !visitors(place).is_empty());
    svg.layer("hop-river", |svg| {
        (0..STARTS).for_each(|start| stream(svg, "hop-leader", (22, lane(start)), point(start), 0));
        for place in visited() {
            if let Some(next) = spread.hop(place) {
                stream(svg, colour(place), point(place), point(next), visitors(place).len());
            }
        }
        for place in visited() {
            match spread.hop(place) {
                Some(_) => svg.circle("hop-landing", point(place), 3),
                None => {
                    let ((x, y), arrived) = (point(place), visitors(place).len());
                    if place == prediction {
                        svg.tile((x, y), 7, "")
                    } else {
                        svg.disc((x, y), 7, "")
                    }
                    let count = if arrived == 1 { words::one_path() } else { words::some_paths(arrived) };
                    svg.label("strong halo", (x + 11, y + 4), count);
                }
            }
        }
    });
    svg.tile((11, lane(magician::START)), 10, magician::START + 1);
    (1..STARTS).for_each(|start| svg.disc((11, lane(start)), 10, start + 1));
    svg.label("", (0, 252), words::first_card());
    svg.arrow("l-edge", (76, 248), 140);
    svg.label("end", (282, 252), words::last_card());
    svg.finish(256, words::river_says(words::fates(spread)))
}

/// A bar for each tally, with its margin as a bracket. `chosen` is drawn in brass.
pub fn gauges(rows: &[(Html, Tally)], chosen: usize) -> Html {
    let mut svg = Svg::default();
    let x = |thousandths: u32| 1 + (thousandths.min(1000) * 326 / 1000) as i32;
    for (row, (name, tally)) in rows.iter().enumerate() {
        let (y, rate, margin) = (52 * row as i32, tally.rate(), tally.margin());
        svg.label("strong", (1, y + 14), name);
        svg.numeral("end", (327, y + 9), 17, words::percent(rate));
        svg.rect("s-waiting", (1, y + 22), (326, 20));
        svg.rect(if row == chosen { "s-magic" } else { "hop-other" }, (1, y + 22), (x(rate) - 1, 20));
        svg.path(
            "l-ink",
            html!("M{} {}v10m0-5H{}m0-5v10", x(rate.saturating_sub(margin)), y + 27, x(rate + margin)),
        );
    }
    let says = rows.iter().map(|(name, tally)| words::gauge_says(name, words::percent(tally.rate())));
    svg.finish(52 * rows.len() as i32 - 6, says.collect())
}

/// The rough chance of still being free, landing by landing.
pub fn misses(landings: u32) -> Html {
    let mut svg = Svg::default();
    let percent = |landing: u32| (formula::rough_miss(CLASSIC.court, landing) + 5) / 10;
    for landing in 0..=landings {
        let (x, height) = (16 + 33 * landing as i32, percent(landing) as i32);
        svg.rounded("s-secret thin", (x - 12, 120 - height), (24, height), 6);
        svg.label("mid strong", (x, 114 - height), html!("{}%", percent(landing)));
        svg.label("mid", (x, 136), landing);
    }
    svg.label("end t-secret", (328, 30), words::still_free());
    svg.label("mid", (164, 154), words::cards_stood_on());
    svg.finish(158, words::misses_says(list((0..=landings).map(percent))))
}

/// A set of rules to scale: a tick for each card, and one court card's hop.
pub fn strides(rules: Rules) -> Html {
    let mut svg = Svg::default();
    svg.path("l-edge", (0..rules.cards).map(|card| html!("M{} 14v10", 4 + 3 * card)).collect());
    svg.path("l-magic", html!("M4 12c0-12 {0}-12 {0} 0", 3 * rules.court));
    html!("<svg class=\"fig\" viewBox=\"0 0 318 26\" aria-hidden=\"true\">{}</svg>", svg.into_shapes())
}

/// A path that hops along face-down cards, towards a sealed prediction.
pub fn opening() -> Html {
    let (mut svg, x) = (Svg::default(), |card: i32| 20 + 36 * card);
    (0..9).for_each(|card| svg.rounded("s-back", (x(card) - 16, 150), (32, 46), 4));
    for (from, to) in [(0, 3), (3, 4), (4, 8)] {
        let top = 146 - 26 * (to - from) - 14;
        svg.path("l-secret", html!("M{0} 146C{0} {2} {1} {2} {1} 146", x(from), x(to), top));
        svg.circle("s-theirs", (x(from), 173), 8);
    }
    svg.tile((x(8), 173), 15, "?");
    svg.finish(216, words::opening_says())
}
