//! The steps of Why it works.

mod counters;
mod totals;
mod words;

use super::pictures::expression;
use crate::lesson::path::{Blank, Scene, Step};

pub static STEPS: [Step; 5] = [
    counters::build_lines,
    counters::write_letters,
    totals::add_each_kind,
    totals::find_the_line,
    totals::times_eleven,
];

/// So many of a and so many of b, with a blank for the first count that has not been `found`.
fn draw_answer(scene: &mut Scene, blank: Blank, y: i32, counts: [u32; 2], found: usize) {
    if found == counts.len() {
        return scene.numeral("end", (326, y), 26, expression(counts).text());
    }
    for (which, x, letter) in [(0, 124, "a"), (1, 262, "b")] {
        match which {
            _ if which < found => scene.numeral("end", (x + 41, y), 26, counts[which]),
            _ if which == found => blank.draw(scene, (x, y), 68, words::number_of(letter)),
            _ => scene.numeral("t-soft", (x, y), 26, "?"),
        }
        scene.numeral("start", (x + 42, y), 26, letter);
    }
    scene.numeral("", (204, y), 26, "+");
}
