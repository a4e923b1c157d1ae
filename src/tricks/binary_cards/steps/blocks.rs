//! The steps about blocks of 16, 8, 4, 2 and 1, which make each number in just one way.

use super::super::{CARDS, pictures};
use super::{cards_of, total, words};
use crate::engine::binary_cards::CLASSIC;
use crate::lesson::path::{Picks, Scene, Task, Turn};
use crate::lesson::prelude::*;

const TARGET: u32 = 22;
const UNIT: i32 = 10;

/// A block that is `worth` squares long, from its top left corner. It is a little short, so that neighbours stand apart.
fn draw_block(svg: &mut Svg, class: &str, (x, y): (i32, i32), worth: u32) {
    svg.rect(class, (x + 1, y), (UNIT * worth as i32 - 2, 24));
    (1..worth as i32)
        .for_each(|square| svg.line("l-edge", (x + UNIT * square, y), (x + UNIT * square, y + 6)));
}

/// The first `cards` blocks to choose from, over the line that the chosen ones must fill.
fn choosing(turn: Turn, picks: Picks, cards: usize) -> View {
    const PLACES: [((i32, i32), i32); CARDS] =
        [((290, 82), 68), ((212, 82), 76), ((86, 82), 164), ((268, 26), 112), ((104, 26), 200)];
    let mut scene = Scene::new(turn).repeating();
    for (card, ((x, y), width)) in PLACES.into_iter().enumerate() {
        let (worth, is_on) = (CLASSIC.worth(card), picks.has(card));
        scene.face(if card < cards { "s-key" } else { "s-wanted" }, (x, y), (width, 50));
        if card < cards {
            let left = x + 12 - UNIT * worth as i32 / 2;
            draw_block(&mut scene, if is_on { "s-wanted" } else { "s-magic" }, (left, y - 12), worth);
            scene.numeral("end", (left - 5, y), 20, worth);
            scene.switch((x, y), (width, 54), words::block(worth), is_on, move || picks.toggle(card));
        }
    }
    let (mut left, end) = (8, 8 + UNIT * TARGET as i32);
    scene.rect("s-wanted", (left, 146), (end - left, 32));
    for worth in pictures::worths(total(picks)) {
        draw_block(&mut scene, "s-magic", (left, 150), worth);
        scene.numeral("t-brass", (left + UNIT * worth as i32 / 2, 165), 13, worth);
        left += UNIT * worth as i32;
    }
    scene.line("l-secret", (end, 140), (end, 184));
    scene.disc((end, 127), 15, TARGET);
    scene.numeral("", (164, 206), 22, pictures::sum(total(picks)));
    scene.finish(222, words::blocks_says(pictures::sum(total(picks)), TARGET))
}

pub fn build_a_number(turn: Turn) -> Task {
    let picks = Picks::new(turn);
    let check = move || match total(picks) {
        TARGET => turn.finish(),
        made @ ..TARGET => turn.miss(words::too_short(made, TARGET - made)),
        made => turn.miss(words::too_long(made, made - TARGET)),
    };
    Task::new(move || choosing(turn, picks, CARDS), move || picks.set(cards_of(TARGET))).checked_by(check)
}

pub fn without_sixteen(turn: Turn) -> Task {
    const LEFT: usize = CARDS - 1;
    let picks = Picks::new(turn);
    let check = move || {
        if picks.count() == LEFT { turn.finish() } else { turn.miss(words::get_closer(total(picks))) }
    };
    Task::new(move || choosing(turn, picks, LEFT), move || picks.set((0..LEFT).collect())).checked_by(check)
}

/// The numbers that can be made with the new card, and without it, on a chart.
pub fn sixth_card(turn: Turn) -> Task {
    const CORNERS: [u32; 4] = [17, 31, 32, 40];
    const ACROSS: u32 = 12;
    let (reach, tried) = (CLASSIC.largest(), saved(None::<usize>));
    let choose = move |index: usize| {
        tried.set(Some(index));
        match CORNERS[index] {
            corner if corner <= reach => turn.miss(words::a_repeat(corner, pictures::parts(corner))),
            corner if corner > reach + 1 => turn.miss(words::a_gap(reach + 1, corner - 1)),
            _ => turn.finish(),
        }
    };
    let picture = move || {
        let (mut scene, corner) = (Scene::new(turn), tried.get().map(|index| CORNERS[index]));
        for number in 0..6 * ACROSS {
            let at = (15 + 27 * (number % ACROSS) as i32, 14 + 28 * (number / ACROSS) as i32);
            let is_new = corner.is_some_and(|corner| (corner..=corner + reach).contains(&number));
            let is_skipped = corner.is_some_and(|corner| number > reach && number < corner);
            let (class, ink) = match (number <= reach, is_new) {
                (true, false) => ("s-secret thin", "t-secret"),
                (false, true) => ("s-magic", "t-brass"),
                (true, true) => ("s-miss", "t-slip"),
                _ => ("s-waiting", if is_skipped { "t-slip" } else { "t-soft" }),
            };
            scene.face(class, at, (24, 25));
            scene.numeral(ink, at, 14, number);
        }
        scene.keys(200, CORNERS, choose);
        let says = corner.map_or_else(
            || words::chart_says(reach),
            |corner| words::new_chart_says(reach, corner, corner + reach),
        );
        scene.finish(if turn.is_done() { 170 } else { 224 }, says)
    };
    Task::new(picture, move || tried.set(Some(2)))
}
