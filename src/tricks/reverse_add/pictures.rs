//! The six rows of the sum, and other pictures that more than one page shows.

use super::words;
use crate::engine::digits::Digits;
use crate::engine::reverse_add::{WIDTH, Working, formula, magician};
use crate::lesson::prelude::*;
use crate::props::paper::{Emphasis, Row, column_sum, written};

/// Where the gap, its mirror image and the total stand among the rows.
pub const GAP: usize = 2;
pub const MIRROR: usize = 3;
pub const TOTAL: usize = 4;

/// Puts the signs and rules on the five rows: the pair, the gap, its mirror image and the total.
pub fn laid_out([larger, smaller, gap, mirror, total]: [Row; 5]) -> Vec<Row> {
    let (gap, total) = (gap.aside(words::gap_line()), total.aside(words::total_line()));
    vec![larger, smaller.signed("−"), gap.answer(), mirror.signed("+").aside(words::flip()), total.answer()]
}

/// The sums with nothing written yet.
pub fn blank() -> Vec<Row> {
    let mut rows = laid_out([WIDTH, WIDTH, WIDTH, WIDTH, WIDTH + 1].map(Row::blank));
    (rows[0].aside, rows[1].aside) = (words::larger(), words::smaller());
    rows
}

/// The chosen number and its mirror image, then whatever was written under them.
pub fn under(start: &Digits, [gap, mirror, total]: [Row; 3]) -> Vec<Row> {
    let (larger, smaller) = Working::new(start.clone()).pair();
    let chosen_is_larger = larger == *start;
    let row = |number: &Digits, chosen: bool| match chosen {
        true => Row::of(number).aside(words::chosen()).emphasised(Emphasis::Secret),
        false => Row::of(number).aside(words::flip()),
    };
    laid_out([row(&larger, chosen_is_larger), row(&smaller, !chosen_is_larger), gap, mirror, total])
}

/// The sums done right.
pub fn rows(working: &Working) -> Vec<Row> {
    let gap = &working.gap.answer;
    under(&working.start, [gap, &gap.reversed(), &working.total.answer].map(Row::of))
}

/// The same, with what each column holds after borrowing, and each carry.
pub fn rows_with_jottings(working: &Working) -> Vec<Row> {
    let mut rows = rows(working);
    let (top, passed) =
        (working.pair().0, |passed: &[bool], column: usize| passed.iter().rev().nth(column) == Some(&true));
    let received = |worked: &[bool], column: usize| column > 0 && passed(worked, column - 1);
    let after_borrowing =
        |column: usize| match (passed(&working.gap.passed, column), received(&working.gap.passed, column)) {
            (false, false) => Html::default(),
            (borrowed, lent) => html!("{}", top.column(column) + 10 * u8::from(borrowed) - u8::from(lent)),
        };
    let carry =
        |column: usize| if received(&working.total.passed, column) { html!("1") } else { Html::default() };
    rows[0].jottings = (0..WIDTH).map(after_borrowing).collect();
    rows[TOTAL].jottings = (0..=WIDTH).map(carry).collect();
    rows
}

/// Someone's rows, with the one at fault ringed.
pub fn with_fault(mut rows: Vec<Row>, row: usize) -> Html {
    rows[row].emphasis = Emphasis::Faulty;
    column_sum(&rows)
}

/// A number whose ends are equal is itself the fault.
pub fn equal_ends(working: &Working) -> Html {
    with_fault(rows(working), 0)
}

pub fn whole_sum(start: u32) -> Html {
    column_sum(&rows(&Working::from(start)))
}

/// The gap of any number whose ends are this far apart.
pub fn gap_for(apart: usize) -> Digits {
    Digits::decimal(formula::gap(apart as u8, 0), WIDTH)
}

pub fn gaps() -> impl Iterator<Item = Digits> {
    (1..=9).map(gap_for)
}

pub fn nine_gaps() -> Html {
    let mut svg = Svg::default();
    for (index, gap) in (0..).zip(gaps()) {
        let (x, y) = (22 + index % 3 * 112, 18 + index / 3 * 42);
        svg.disc((x, y), 14, gap.column(2));
        svg.tile((x + 30, y), 13, gap.column(1));
        svg.disc((x + 60, y), 14, gap.column(0));
    }
    svg.finish(120, words::nine_gaps_says(list(gaps().map(|gap| written(&gap)))))
}

/// What each column of the last sum comes to, for any gap.
pub fn nine_eighteen_nine() -> Html {
    let gap = Working::from(732).gap.answer;
    let mut svg = Svg::default();
    for (column, worth) in [(2, 100), (1, 10), (0, 1)] {
        let (x, sum) = (196 - 74 * column as i32, gap.column(column) + gap.reversed().column(column));
        svg.label("mid", (x, 13), words::PLACES[column]);
        for (y, digit) in [(38, gap.column(column)), (76, gap.reversed().column(column))] {
            if column == 1 { svg.tile((x, y), 15, digit) } else { svg.disc((x, y), 16, digit) }
        }
        svg.tile((x, 124), 18, sum);
        svg.numeral("", (x, 164), 20, u32::from(sum) * worth);
        svg.numeral("t-soft", (x + 40, 164), 20, if column == 0 { "=" } else { "+" });
    }
    svg.numeral("", (10, 76), 22, "+");
    svg.line("l-ink", (20, 99), (224, 99));
    svg.numeral("start", (256, 164), 28, magician::PREDICTION);
    svg.finish(182, words::nine_eighteen_nine_says())
}

pub fn through_099() -> Html {
    html!("{}", (100..1000).filter(|&start| Working::from(start).gap.answer.value() == 99).count())
}

/// A prediction to fold, and blank sums for the spectator.
pub fn props() -> Html {
    let prediction = html!(
        "<div class=\"to-fold\"><p class=\"serif\">{}</p><p>{}</p></div>",
        magician::PREDICTION,
        words::fold_here()
    );
    html!("<div class=\"cut-outs\">{0}{1}{1}{1}</div>", prediction, column_sum(&blank()))
}
