//! The long sum, the prediction, and digits making nines.

use super::words;
use crate::engine::digits::Digits;
use crate::engine::predicted_sum::{Rules, add_up, magician};
use crate::lesson::prelude::*;
use crate::props::paper::{Emphasis, Row, column_sum, written};

/// The rows so far and blanks for the rest, with each one's writer in the margin; then the total's row.
pub fn rows(rules: Rules, written: &[Digits], total: Row, voices: [&str; 2]) -> Vec<Row> {
    let all = 1 + 2 * rules.rounds() as usize;
    let row = |index: usize| {
        let row = written.get(index).map_or_else(|| Row::blank(rules.digits()), Row::of);
        let is_reply = index > 0 && index.is_multiple_of(2);
        let row = row.aside(html!("{}", voices[usize::from(is_reply)])).signed(if index + 1 == all {
            "+"
        } else {
            ""
        });
        row.emphasised(if is_reply && index < written.len() { Emphasis::Magic } else { Emphasis::None })
    };
    (0..all).map(row).chain([total.answer()]).collect()
}

pub fn added(rules: Rules, written: &[Digits], voices: [&str; 2]) -> Vec<Row> {
    rows(rules, written, Row::of(&add_up(written).total), voices)
}

pub fn whole_sum(rules: Rules, theirs: &[u32]) -> Html {
    column_sum(&added(rules, &magician::perform(rules, theirs), words::AS_MAGICIAN))
}

/// Put the number of rounds in front, and take it off the end.
pub fn prediction(rules: Rules, first: u32) -> Html {
    let (rounds, predicted) = (rules.rounds(), magician::predict(rules, first));
    column_sum(&[
        Row::of(&rules.row(first)).aside(words::first()).emphasised(Emphasis::Secret),
        Row::of(&Digits::decimal(predicted + rounds, 1)).aside(words::in_front(rounds)),
        Row::of(&Digits::decimal(rounds, 1)).signed("−"),
        Row::of(&Digits::decimal(predicted, rules.digits() + 1)).answer().emphasised(Emphasis::Magic),
    ])
}

/// A row with its ones at the point: the magician's on squares, or the spectator's in rings.
pub fn draw_row(svg: &mut Svg, row: &Digits, (x, y): (i32, i32), pitch: i32, is_mine: bool) {
    for column in 0..row.digits().len() {
        let draw = if is_mine { Svg::tile } else { Svg::disc };
        draw(svg, (x - pitch * column as i32, y), pitch / 2 - 2, row.column(column));
    }
}

/// Each digit as a tower of counters, topped up by the reply's digit: the right reply, unless one is given.
pub fn partners(theirs: &Digits, reply: Option<Digits>) -> Html {
    const FLOOR: i32 = 150;
    let reply = reply.unwrap_or_else(|| magician::reply(theirs));
    let columns = theirs.digits().len();
    let mut svg = Svg::default();
    for column in 0..columns {
        let (x, below, above) =
            (276 - 56 * column as i32, i32::from(theirs.column(column)), i32::from(reply.column(column)));
        for level in 0..(below + above).min(11) {
            let y = FLOOR - 13 * level - 7;
            if level < below {
                svg.circle("s-knot", (x, y), 5)
            } else {
                svg.rect("s-magic", (x - 6, y - 6), (12, 12))
            }
        }
        svg.disc((x, FLOOR + 22), 16, below);
        svg.tile((x, FLOOR + 58), 15, above);
    }
    svg.line("l-ink", (26, FLOOR - 118), (310, FLOOR - 118));
    svg.numeral("", (12, FLOOR - 118), 18, 9);
    let sums =
        list((0..columns).rev().map(|column| html!("{} + {}", theirs.column(column), reply.column(column))));
    svg.finish(228, words::partners_says(written(theirs), written(&reply), sums))
}
