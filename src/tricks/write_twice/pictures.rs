//! The paper tape, and factor trees.

use super::words;
use crate::engine::digits::Digits;
use crate::engine::factors::primes_of;
use crate::engine::write_twice::{DIVISORS, LINES, divided};
use crate::lesson::prelude::*;
use crate::props::paper::{Emphasis, slip_of_paper, written};
use crate::ui::markup::html::joined;

/// The lines so far, each beside the magician's instruction. One may be picked out.
pub fn tape(lines: &[u32], picked: Option<(usize, Emphasis)>) -> Html {
    const WIDE: i32 = 250;
    let (mut svg, mut says) = (Svg::default(), Vec::new());
    for line in 0..LINES {
        let (y, width) = (30 + 42 * line as i32, [3, 6, 1, 1, 3][line]);
        svg.line("l-feint", (0, y + 21), (WIDE, y + 21));
        if let Some((_, emphasis)) = picked.filter(|&(picked, _)| picked == line) {
            emphasis.frame(&mut svg, (76, y - 18), (WIDE - 82, 36));
        }
        if line > 0 {
            svg.rect("s-magic", (8, y - 15), (62, 30));
            svg.numeral("t-brass", (39, y), 19, words::TAGS[line]);
        }
        let Some(&number) = lines.get(line) else {
            // How many digits the two middle lines have depends on the secret.
            match width {
                1 => svg.rounded("s-spent", (WIDE - 161, y - 10), (145, 20), 10),
                _ => {
                    (0..width as i32).for_each(|place| svg.circle("s-spent", (WIDE - 26 - 25 * place, y), 10))
                }
            }
            continue;
        };
        let left_over =
            line.checked_sub(2).map_or(0, |division| divided(lines[line - 1], DIVISORS[division]).1);
        let number = written(&Digits::decimal(number, width));
        let number = if left_over == 0 { number } else { words::with_remainder(number, left_over) };
        svg.numeral("end t-secret", (WIDE - 16, y), if number.as_str().len() > 8 { 23 } else { 29 }, &number);
        says.push(words::tape_line(words::LINE_NAMES[line], number));
    }
    let says = if says.is_empty() { words::empty_tape() } else { words::tape_says(joined(says, " ")) };
    slip_of_paper(svg, (WIDE, 228), says)
}

/// A division's answer, with its remainder if it has one.
pub fn quotient(number: u32, divisor: u32) -> Html {
    match divided(number, divisor) {
        (answer, 0) => html!("{}", answer),
        (answer, left) => words::with_remainder(answer, left),
    }
}

/// Where a level's prime is, and what is left beside it. At level 0, both are the root.
pub fn tree_places(levels: i32, level: i32) -> [(i32, i32); 2] {
    let (x, y) = (164 - 25 * (levels - 1) + 50 * (level - 1), 18 + 46 * level);
    if level == 0 { [(x + 50, y); 2] } else { [(x - 42, y), (x + 50, y)] }
}

/// The two branches down to a level.
pub fn branches(svg: &mut Svg, levels: i32, level: i32) {
    let (x, y) = tree_places(levels, level - 1)[1];
    tree_places(levels, level)
        .into_iter()
        .for_each(|end| svg.line("l-ink", (x, y + 14), (end.0, end.1 - 18)));
}

pub fn prime(svg: &mut Svg, (x, y): (i32, i32), prime: u32) {
    let half = 4 + 7 * prime.to_string().len().max(2) as i32;
    svg.rect("s-magic", (x - half, y - 16), (2 * half, 32));
    svg.numeral("t-brass", (x, y), 21, prime);
}

/// The smallest prime is split off at each level.
pub fn tree(number: u32) -> Html {
    let (mut svg, primes, mut rest) = (Svg::default(), primes_of(number), number);
    let levels = primes.len() as i32 - 1;
    for level in 0..=levels {
        let [left, right] = tree_places(levels, level);
        if level > 0 {
            branches(&mut svg, levels, level);
            prime(&mut svg, left, primes[level as usize - 1]);
            rest /= primes[level as usize - 1];
        }
        if level == levels { prime(&mut svg, right, rest) } else { svg.numeral("", right, 23, rest) }
    }
    svg.finish(38 + 46 * levels, words::tree_says(number, joined(primes, " × ")))
}

/// Tapes to pass round a class.
pub fn slips() -> Html {
    html!("<div class=\"cut-outs\">{}</div>", (0..4).map(|_| tape(&[], None)).collect::<Html>())
}
