//! The ten lines on paper and as counters, and eleven lots of a number.

use super::words;
use crate::engine::algebra::{Polynomial, Term};
use crate::engine::lightning_sum::{HEARD, LINES, carried_on, formula};
use crate::lesson::prelude::*;
use crate::props::algebra;
use crate::props::paper::{Emphasis, slip_of_paper};
use crate::ui::markup::html::joined;

/// Two columns of five, since ten lines are too tall for a phone. One may be picked out.
pub fn sheet(lines: &[u32], picked: Option<(usize, Emphasis)>, total: Option<u32>) -> Html {
    const WIDE: i32 = 260;
    let mut svg = Svg::default();
    (0..5).for_each(|row| svg.line("l-feint", (0, 46 + 38 * row), (WIDE, 46 + 38 * row)));
    svg.line("l-margin", (WIDE / 2 - 4, 10), (WIDE / 2 - 4, 198));
    for line in 0..LINES {
        let (x, y) = (4 + 130 * (line as i32 / 5), 27 + 38 * (line as i32 % 5));
        if let Some((_, emphasis)) = picked.filter(|&(picked, _)| picked == line) {
            emphasis.frame(&mut svg, (x + 28, y - 17), (90, 34));
        }
        svg.label("aside end", (x + 22, y + 5), line + 1);
        match lines.get(line) {
            Some(number) => {
                svg.numeral("end t-secret", (x + 106, y), if *number > 9999 { 22 } else { 27 }, number)
            }
            None => svg.rounded("s-spent", (x + 38, y - 10), (70, 20), 10),
        }
    }
    if let Some(total) = total {
        svg.line("l-ink", (10, 198), (WIDE - 10, 198));
        svg.label("aside", (12, 224), words::pad_adds());
        svg.numeral("end t-secret", (240, 219), 27, total);
    }
    let named = (1..).zip(lines).map(|(line, number)| words::line_is(line, number));
    let says = if lines.is_empty() {
        words::empty_sheet()
    } else {
        joined(named.chain(total.map(words::total_is)), " ")
    };
    slip_of_paper(svg, (WIDE, if total.is_some() { 242 } else { 206 }), says)
}

/// All ten lines and their total, with the one that is heard picked out.
pub fn worked(starts: [u32; 2]) -> Html {
    let lines = carried_on(&starts, LINES);
    sheet(&lines, Some((HEARD, Emphasis::Secret)), Some(lines.iter().sum()))
}

/// So many of a, and so many of b.
pub fn expression([a, b]: [u32; 2]) -> Html {
    let term = |powers, count: u32| Term { powers, coefficient: count.into() };
    algebra::formula(&Polynomial::of([term([1, 0, 0], a), term([0, 1, 0], b)]).unwrap_or_default(), "ab")
}

/// The same, as round counters and square ones, going right from the point.
pub fn counters(svg: &mut Svg, (x, y): (i32, i32), [a, b]: [u32; 2], radius: i32) {
    for place in 0..a + b {
        let at = (x + (2 * radius + 3) * place as i32, y);
        if place < a { svg.disc(at, radius, "a") } else { svg.tile(at, radius - 1, "b") }
    }
}

/// Ten lots and one more, 96 high. `found` of the two parts have their totals under them.
pub fn eleven_lots(svg: &mut Svg, number: u32, found: usize) {
    for lot in 0..11 {
        let (x, y) = if lot < 10 { (4 + 50 * (lot % 5), 2 + 30 * (lot / 5)) } else { (276, 17) };
        svg.rounded("s-secret thin", (x, y), (47, 27), 13);
        svg.numeral("t-secret", (x + 23, y + 13), 17, number);
    }
    svg.path("l-ink", html!("M4 63v6h247v-6M276 63v6h47v-6"));
    svg.numeral("", (263, 30), 19, "+");
    for (x, total) in [(127, 10 * number), (299, number)].into_iter().take(found) {
        svg.numeral("", (x, 84), 21, total);
    }
}

pub fn in_letters() -> Html {
    let row =
        |name: Html, parts| html!("<tr><th scope=\"row\">{}</th><td>{}</td></tr>", name, expression(parts));
    let rows: Html = (0..LINES).map(|line| row(words::line(line + 1), formula::parts(line))).collect();
    html!("<table class=\"in-letters\">{}{}</table>", rows, row(words::total(), formula::total_parts(LINES)))
}

pub fn slips() -> Html {
    html!("<div class=\"cut-outs\">{}</div>", (0..4).map(|_| sheet(&[], None, None)).collect::<Html>())
}
