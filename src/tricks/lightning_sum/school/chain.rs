//! A sequence as a row of boxes.

use super::super::words;
use crate::lesson::school::prelude::*;

const HEIGHT: i32 = 72;

fn pitch(count: usize) -> i32 {
    (324 / count as i32).min(68)
}

fn middle(count: usize, place: usize) -> (i32, i32) {
    (164 + pitch(count) * (2 * place as i32 + 1 - count as i32) / 2, 44)
}

fn draw(terms: &[Option<u32>], is_wrong: &dyn Fn(usize) -> bool) -> (Svg, Html) {
    let (mut svg, width) = (Svg::default(), pitch(terms.len()) - 4);
    for (place, term) in terms.iter().enumerate() {
        let (x, y) = middle(terms.len(), place);
        svg.label("mid", (x, 14), place + 1);
        svg.rounded(
            if term.is_some() { "s-card" } else { "s-wanted" },
            (x - width / 2, y - 22),
            (width, 44),
            4,
        );
        if let Some(term) = *term {
            svg.numeral(
                if is_wrong(place) { "t-slip" } else { "t-secret" },
                (x, y),
                if term > 99 { 17 } else { 23 },
                term,
            );
        }
    }
    (
        svg,
        words::chain_says(joined(
            terms.iter().map(|term| term.map_or_else(words::missing, |term| html!("{}", term))),
            ", ",
        )),
    )
}

pub fn boxed(terms: &[Option<u32>]) -> Boxed {
    let (svg, says) = draw(terms, &|_| false);
    Boxed::new(svg, HEIGHT, says)
}

pub fn blank(count: usize, place: usize, name: Html, answer: u32) -> Blank {
    Blank { centre: middle(count, place), size: (pitch(count) - 2, 44), name, answer }
}

pub fn filled(terms: &[u32], is_wrong: impl Fn(usize) -> bool) -> Html {
    let (svg, says) = draw(&terms.iter().copied().map(Some).collect::<Vec<_>>(), &is_wrong);
    svg.finish(HEIGHT, says)
}
