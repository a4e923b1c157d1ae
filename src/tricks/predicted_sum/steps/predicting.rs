//! The steps about the prediction: the first number, plus 200000 − 2.

use super::words;
use crate::engine::predicted_sum::{CLASSIC, magician};
use crate::lesson::path::{Picks, Scene, Task, Turn};
use crate::lesson::prelude::*;

pub fn nearly_round(turn: Turn) -> Task {
    const GAPS: [u32; 4] = [1, 2, 9, 10];
    let (nines, found) = (CLASSIC.nines(), saved(0_u32));
    let choose = move |index: usize| {
        let (pairs, gap) = (found.get() + 1, GAPS[index]);
        if gap != pairs {
            return turn.miss_on(
                index,
                words::wrong_gap(pairs * (nines + 1), gap, pairs * (nines + 1) - gap, pairs * nines),
            );
        }
        found.set(pairs);
        if pairs == CLASSIC.rounds() { turn.finish() } else { turn.go_on(words::now_two_pairs()) }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let pairs = (found.get() + 1).min(CLASSIC.rounds());
        for pair in 0..pairs as i32 {
            let y = 4 + 62 * pair;
            scene.rect("s-wanted", (4, y), (320, 54));
            scene.rect("s-magic", (4, y), (296, 54));
            scene.numeral("t-brass", (152, y + 27), 28, nines);
            scene.numeral("", (312, y + 27), 18, if pair < found.get() as i32 { "1" } else { "?" });
        }
        let gap = turn.missed().map(|index| GAPS[index]).or(turn.is_done().then_some(pairs));
        let sum = html!("{} − {}", pairs * (nines + 1), gap.map_or(html!("?"), |gap| html!("{}", gap)));
        scene.numeral(if turn.has_missed() { "t-slip" } else { "" }, (164, 150), 30, &sum);
        scene.keys(200, GAPS, choose);
        scene.finish(if turn.is_done() { 172 } else { 224 }, words::bars_says(pairs, nines, sum))
    };
    Task::new(picture, move || found.set(CLASSIC.rounds()))
}

/// What each tile does to a number.
const TILES: [fn(u32) -> u32; 4] = [
    |number| 10 * number + 2,
    |number| number + 20 * 10_u32.pow(number.ilog10()),
    |number| number - 2,
    |number| number + 2,
];

pub fn seal_it(turn: Turn) -> Task {
    const THEIRS: [u32; 3] = [31_546, 70_218, 45_963];
    let (laid, total) = (Picks::new(turn), magician::predict(CLASSIC, THEIRS[0]));
    let made = move || laid.all().into_iter().fold(THEIRS[0], |number, tile| TILES[tile](number));
    let lay = move |tile: usize| {
        if laid.count() == 2 {
            laid.set(vec![tile])
        } else {
            laid.add(tile)
        }
        match laid.count() {
            1 => turn.go_on(words::one_more_tile(made())),
            _ if made() == total => turn.finish(),
            _ => {
                turn.start_again();
                turn.miss(words::wrong_prediction(made()));
            }
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let is_tried = laid.count() == 2;
        for (row, digits) in (0..).zip(magician::perform(CLASSIC, &THEIRS)) {
            match row == 0 || is_tried {
                true => scene.numeral(
                    if row > 0 && row % 2 == 0 { "end t-magic" } else { "end t-secret" },
                    (112, 12 + 23 * row),
                    22,
                    digits.value(),
                ),
                false => scene.face("s-waiting", (78, 12 + 23 * row), (68, 18)),
            }
        }
        scene.line("l-ink", (20, 119), (116, 119));
        if is_tried {
            scene.numeral("end", (112, 136), 22, total);
        }
        scene.rect("s-card", (148, 20), (176, 112));
        scene.path("l-edge", html!("M148 20l88 42 88-42"));
        scene.numeral(if turn.has_missed() { "t-slip" } else { "" }, (236, 96), 32, made());
        scene.keys(180, &words::TILES[..2], lay);
        scene.keys(230, &words::TILES[2..], move |index| lay(index + 2));
        let says = if is_tried { words::tried_says(made(), total) } else { words::envelope_says(made()) };
        scene.finish(if turn.is_done() { 152 } else { 254 }, says)
    };
    Task::new(picture, move || laid.set(vec![1, 2]))
}

pub fn count_back(turn: Turn) -> Task {
    const RUNGS: usize = 6;
    const START: usize = 2;
    let landing = magician::predict(CLASSIC, 90_210);
    let number = move |rung: usize| landing + CLASSIC.rounds() + START as u32 - rung as u32;
    let tap = move |rung: usize| match rung.checked_sub(START) {
        _ if number(rung) == landing => turn.finish(),
        Some(back) => turn.miss_on(rung, words::took_away(back)),
        None => turn.miss_on(rung, words::went_up()),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let y = |rung: usize| 21 + 42 * rung as i32;
        let end = turn.missed().or(turn.is_done().then_some(START + 2));
        for rung in 0..RUNGS {
            let class = match rung {
                START => "s-secret",
                _ if turn.is_done() && end == Some(rung) => "s-magic",
                _ => "s-key",
            };
            scene.face(class, (140, y(rung)), (180, 38));
            scene.numeral(if class == "s-magic" { "t-brass" } else { "" }, (140, y(rung)), 24, number(rung));
            scene.spot((140, y(rung)), (180, 42), number(rung), move || tap(rung));
        }
        for rung in end.into_iter().flat_map(|end| end.min(START)..end.max(START)) {
            scene.path(
                if turn.is_done() { "l-magic" } else { "l-slip" },
                html!("M234 {}c30 4 30 34 0 38", y(rung) + 2),
            );
            scene.numeral("start", (266, y(rung) + 21), 18, if rung < START { "+ 1" } else { "− 1" });
        }
        scene.finish(252, words::ladder_says(number(0), number(RUNGS - 1), number(START)))
    };
    Task::new(picture, || ())
}

#[test]
fn a_tile_does_what_it_says_after_any_other() {
    for number in TILES.map(|tile| tile(31_546)) {
        let said = [format!("{number}2"), format!("2{number}")];
        assert_eq!([0, 1].map(|tile| TILES[tile](number).to_string()), said);
    }
}
