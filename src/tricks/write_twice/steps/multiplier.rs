//! Writing it twice is multiplying by 1001.

use super::super::why::RUN;
use super::words;
use crate::engine::digits::Digits;
use crate::engine::write_twice::{CLASSIC, formula};
use crate::lesson::path::{Scene, Series, Task, Turn};
use crate::lesson::prelude::*;

pub fn cut_it(turn: Turn) -> Task {
    const MIDDLE: usize = 3;
    let long = CLASSIC.repeated(RUN.get());
    // A cut leaves this many digits on its right.
    let parts = move |cut: usize| (long - long % 10_u32.pow(cut as u32), long % 10_u32.pow(cut as u32));
    let cut_at = move |cut: usize| {
        if cut == MIDDLE { turn.finish() } else { turn.miss_on(cut, words::uneven_cut(6 - cut, cut)) }
    };
    let picture = move || {
        let (mut scene, digits) = (Scene::new(turn), Digits::decimal(long, 6));
        let x = |column: usize| 294 - 52 * column as i32;
        let made = turn.missed().or(turn.is_done().then_some(MIDDLE));
        for column in 0..6 {
            scene.disc((x(column), 36), 22, digits.column(column));
            match made {
                Some(cut) if column < cut => {
                    scene.numeral("t-soft", (x(column), 130), 28, 0);
                    scene.disc((x(column), 184), 22, digits.column(column));
                }
                Some(_) => scene.disc((x(column), 130), 22, digits.column(column)),
                None => {}
            }
        }
        for cut in 1..6 {
            let at = x(cut) + 26;
            let cut_line = if turn.is_done() { "l-followed" } else { "l-slip" };
            scene.line(if made == Some(cut) { cut_line } else { "l-edge" }, (at, 6), (at, 70));
            if !turn.is_done() {
                scene.add(html!("<use href=\"#scissors\" x=\"{}\" y=\"84\"/>", at));
            }
            scene.spot((at, 54), (50, 100), words::cut_after(6 - cut), move || cut_at(cut));
        }
        let Some((left, right)) = made.map(parts) else { return scene.finish(210, words::long_says(long)) };
        scene.numeral("", (x(5), 184), 28, "+");
        scene.finish(210, words::cut_says(long, left, right))
    };
    Task::new(picture, || ())
}

pub fn count_the_copies(turn: Turn) -> Task {
    const KEYS: [[u32; 4]; 2] = [[3, 100, 1000, 10_000], [2, 1000, 1001, 2000]];
    let (secret, series) = (RUN.get(), Series::new(turn, 2, |_| words::now_all_of_it()));
    let wanted = move || [1000, formula::multiplier(CLASSIC)][series.now()];
    let press = move |key: usize| match KEYS[series.now()][key] {
        copies if copies == wanted() => series.go_on(),
        copies => turn.miss_on(key, words::wrong_copies(copies, secret, copies * secret, wanted() * secret)),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        // Each dot stands for one copy of the secret.
        let rows: Html = (0..20).map(|row| html!("M14 {}h246", 46 + 5 * row)).collect();
        scene.rect("s-secret thin", (8, 40), (258, 107));
        scene.path("l-copies", rows);
        scene.numeral("t-secret", (137, 18), 24, 1000 * secret);
        scene.numeral("t-secret", (297, 18), 24, secret);
        scene.numeral("", (248, 18), 24, "+");
        scene.circle("s-theirs", (297, 94), 2);
        scene.circle("l-edge", (297, 94), 12);
        let sum = match turn.missed().map(|key| KEYS[series.now()][key]).or(turn.is_done().then(wanted)) {
            Some(copies) => html!("{} = {} × {}", copies * secret, copies, secret),
            None => html!("{} = ? × {}", wanted() * secret, secret),
        };
        scene.numeral(if turn.has_missed() { "t-slip" } else { "" }, (164, 172), 26, &sum);
        scene.keys(220, KEYS[series.now()], press);
        scene.finish(if turn.is_done() { 192 } else { 244 }, words::copies_say(secret, sum))
    };
    series.task(picture)
}
