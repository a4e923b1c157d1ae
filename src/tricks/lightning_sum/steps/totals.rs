//! The total is eleven times one line.

use super::super::pictures::{eleven_lots, expression};
use super::super::why::heard;
use super::super::words::{line, lots_say, total};
use super::{draw_answer, words};
use crate::engine::lightning_sum::formula::{parts, total_parts};
use crate::engine::lightning_sum::magician::MULTIPLIER;
use crate::engine::lightning_sum::{HEARD, LINES};
use crate::lesson::path::{Blank, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

pub fn add_each_kind(turn: Turn) -> Task {
    let (series, blank) = (Series::new(turn, 2, |_| words::now_the_squares()), Blank::new(turn));
    let counts = |which: usize| (0..LINES).map(move |row| parts(row)[which]);
    let picture = move || {
        let (mut scene, x) = (Scene::new(turn), |row: usize| 44 + 30 * row as i32);
        if !turn.is_done() {
            scene.rounded("s-band", (0, 22 + 34 * series.now() as i32), (328, 32), 6);
        }
        scene.disc((14, 38), 12, "a");
        scene.tile((14, 72), 11, "b");
        for row in 0..LINES {
            scene.label("mid", (x(row), 14), row + 1);
            [38, 72]
                .into_iter()
                .zip(parts(row))
                .for_each(|(y, count)| scene.numeral("", (x(row), y), 19, count));
        }
        scene.label("strong", (0, 127), total());
        draw_answer(&mut scene, blank, 122, total_parts(LINES), series.found());
        scene.finish(148, words::table_says(list(counts(0)), list(counts(1))))
    };
    series.typed(blank, picture, move |which, given| {
        let first_seven: u32 = counts(which).take(7).sum();
        (given != total_parts(LINES)[which])
            .then(|| words::add_the_rest(first_seven, joined(counts(which).skip(7), " + ")))
    })
}

pub fn find_the_line(turn: Turn) -> Task {
    let elevenfold = |row: usize| expression(parts(row).map(|count| MULTIPLIER * count));
    let tap = move |row: usize| {
        if row == HEARD {
            turn.finish()
        } else {
            turn.miss_on(row, words::not_the_total(row + 1, elevenfold(row)))
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        scene.numeral("", (164, 14), 22, html!("{} = {}", total(), expression(total_parts(LINES)).text()));
        for row in 0..LINES {
            let (at, is_found) =
                ((82 + 164 * (row as i32 / 5), 54 + 44 * (row as i32 % 5)), turn.is_done() && row == HEARD);
            scene.face(
                if is_found {
                    "s-magic"
                } else if turn.is_done() {
                    "s-waiting"
                } else {
                    "s-key"
                },
                at,
                (158, 40),
            );
            scene.label(if is_found { "t-brass" } else { "" }, (at.0 - 71, at.1 + 5), row + 1);
            let class = if is_found {
                "t-brass"
            } else if turn.missed() == Some(row) {
                "t-slip"
            } else {
                ""
            };
            scene.numeral(class, (at.0 + 8, at.1), 20, expression(parts(row)).text());
            scene.spot(
                at,
                (160, 44),
                html!("{}: {}", line(row + 1), expression(parts(row)).text()),
                move || tap(row),
            );
        }
        scene.finish(252, words::lines_say(expression(total_parts(LINES))))
    };
    Task::new(picture, || ())
}

pub fn times_eleven(turn: Turn) -> Task {
    let (series, blank, heard) = (Series::new(turn, 2, |_| words::one_more()), Blank::new(turn), heard());
    let picture = move || {
        let (mut scene, lots) = (Scene::new(turn), [10, MULTIPLIER][series.now()]);
        eleven_lots(&mut scene, heard, 2 * series.found());
        scene.numeral("end", (186, 124), 24, html!("{} × {} =", heard, lots));
        match turn.is_done() {
            true => scene.numeral("start t-magic", (198, 124), 26, lots * heard),
            false => blank.draw(&mut scene, (250, 124), 104, html!("{} × {}", heard, lots)),
        }
        scene.finish(150, lots_say(heard))
    };
    series.typed(blank, picture, move |question, given| match question {
        0 => (given != 10 * heard).then(words::one_column_left),
        _ => (given != MULTIPLIER * heard).then(|| words::add_one_lot(10 * heard, heard)),
    })
}
