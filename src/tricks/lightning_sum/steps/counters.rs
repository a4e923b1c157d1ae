//! Every line is so many of the first number, and so many of the second.

use super::super::pictures::{counters, expression};
use super::super::words::line;
use super::{draw_answer, words};
use crate::engine::lightning_sum::formula::parts;
use crate::lesson::path::{Blank, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

pub fn build_lines(turn: Turn) -> Task {
    const MOST: u32 = 8;
    let (series, built) = (Series::new(turn, 3, |place| words::build_next(place + 3)), saved([0_u32; 2]));
    let building = move || series.now() + 2;
    let press = move |key: usize| {
        turn.reopen();
        built.update(|built| match key {
            2 => *built = [0; 2],
            _ => built[key] += u32::from(built[0] + built[1] < MOST),
        });
        env().narrate(words::heap(built.get()[0], built.get()[1]));
    };
    let check = move || {
        let [above, last] = [2, 1].map(|back| parts(building() - back));
        if built.get() != parts(building()) {
            return turn.miss(words::pour_both(above[0] + last[0], above[1] + last[1]));
        }
        built.set([0; 2]);
        series.go_on();
    };
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn).repeating(), Vec::new());
        for row in 0..=building() {
            let (y, is_open) = (18 + 36 * row as i32, row == building() && !turn.is_done());
            let heap = if is_open { built.get() } else { parts(row) };
            if is_open {
                scene.rounded("s-wanted", (60, y - 18), (262, 36), 6);
            }
            scene.label("strong", (4, y + 5), line(row + 1));
            counters(&mut scene, (80, y), heap, 14);
            says.push(html!("{}: {}", line(row + 1), words::heap(heap[0], heap[1])));
        }
        scene.keys(210, words::KEYS, press);
        scene.finish(if turn.is_done() { 182 } else { 234 }, joined(says, " "))
    };
    series.task(picture).checked_by(check)
}

pub fn write_letters(turn: Turn) -> Task {
    let (series, blank) = (
        Series::new(turn, 4, |place| words::how_many(["a", "b"][place % 2], 6 + place / 2)),
        Blank::new(turn),
    );
    let (asked, letter) = (|question: usize| 5 + question / 2, |question: usize| ["a", "b"][question % 2]);
    let picture = move || {
        let (mut scene, mut says, now) = (Scene::new(turn), Vec::new(), series.now());
        for (y, row) in [18, 60].into_iter().zip(asked(now) - 2..) {
            scene.label("strong", (0, y + 5), line(row + 1));
            counters(&mut scene, (62, y), parts(row), 10);
            scene.numeral("end", (326, y), 22, expression(parts(row)).text());
            says.push(html!("{}: {}.", line(row + 1), expression(parts(row))));
        }
        scene.line("l-ink", (0, 84), (328, 84));
        scene.label("strong", (0, 119), line(asked(now) + 1));
        draw_answer(&mut scene, blank, 114, parts(asked(now)), series.found() - 2 * (now / 2));
        says.extend(
            turn.is_done().then(|| html!("{}: {}.", line(asked(now) + 1), expression(parts(asked(now))))),
        );
        scene.finish(140, joined(says, " "))
    };
    series.typed(blank, picture, move |question, given| {
        let [above, last, right] = [2, 1, 0].map(|back| parts(asked(question) - back)[question % 2]);
        (given != right).then(|| words::add_only(letter(question), above, last))
    })
}
