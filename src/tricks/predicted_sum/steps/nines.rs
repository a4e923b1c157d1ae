//! The steps about pairs of rows, which make 99999.

use super::super::pictures::draw_row;
use super::super::why::RUN;
use super::words;
use crate::engine::predicted_sum::{CLASSIC, magician};
use crate::lesson::path::{Blank, Scene, Task, Turn};
use crate::lesson::prelude::*;
use crate::props::paper::written;

/// The rows that the magician wrote.
const MINE: [usize; 2] = [2, 4];

pub fn find_the_pairs(turn: Turn) -> Task {
    let (rows, found) = (|| magician::perform(CLASSIC, &RUN.get()), saved(0_usize));
    let sum = move |row: usize| rows()[row].value() + rows()[MINE[found.get().min(1)]].value();
    let tap = move |row: usize| {
        if sum(row) != CLASSIC.nines() {
            return turn.miss_on(row, words::nothing_special(sum(row)));
        }
        found.update(|found| *found += 1);
        if found.get() == MINE.len() { turn.finish() } else { turn.go_on(words::now_the_second()) }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let y = |row: usize| 24 + 48 * row as i32;
        for (row, digits) in rows().iter().enumerate() {
            if !MINE.contains(&row) && !turn.is_done() {
                scene.face("s-key", (100, y(row)), (196, 44));
                scene.spot(
                    (100, y(row)),
                    (196, 48),
                    words::your_row(row / 2 + row % 2 + 1, written(digits)),
                    move || tap(row),
                );
            }
            draw_row(&mut scene, digits, (172, y(row)), 36, MINE.contains(&row));
        }
        let join = |svg: &mut Svg, class, (top, bottom): (usize, usize), total: u32| {
            svg.path("l-ink", html!("M204 {}h12V{}h-12", y(top), y(bottom)));
            svg.numeral(class, (224, (y(top) + y(bottom)) / 2), 24, total);
        };
        for &mine in &MINE[..found.get()] {
            join(&mut scene, "start", (mine - 1, mine), CLASSIC.nines());
        }
        let mut says = words::rows_says(list(rows().iter().map(written)));
        if let Some(&mine) = MINE.get(found.get()) {
            says.push(words::asking_says(written(&rows()[mine])));
            match turn.missed() {
                Some(row) => join(&mut scene, "start t-slip", (row, mine), sum(row)),
                None => scene.numeral("start t-magic", (206, y(mine)), 22, words::plus_what()),
            }
        }
        scene.finish(240, says)
    };
    Task::new(picture, move || found.set(MINE.len()))
}

/// Each digit is a tower, which the reply tops up.
pub fn make_nines(turn: Turn) -> Task {
    const FLOOR: i32 = 96;
    let (theirs, filled) = (|| CLASSIC.row(RUN.get()[1]), saved(0_usize));
    let press = move |digit: u8| {
        let (above, right) =
            (theirs().digits()[filled.get()], magician::reply(&theirs()).digits()[filled.get()]);
        if digit != right {
            return turn.miss_on(digit.into(), words::not_nine(above, digit, above + digit));
        }
        filled.update(|filled| *filled += 1);
        match theirs().digits().get(filled.get()) {
            Some(next) => turn.go_on(words::next_tower(above, digit, next)),
            None => turn.finish(),
        }
    };
    let picture = move || {
        let (mut scene, theirs) = (Scene::new(turn), theirs());
        let reply = magician::reply(&theirs);
        for (index, &digit) in theirs.digits().iter().enumerate() {
            let x = 52 + 58 * index as i32;
            let added = match index.cmp(&filled.get()) {
                std::cmp::Ordering::Less => Some(reply.digits()[index]),
                std::cmp::Ordering::Equal => turn.missed().map(|digit| digit as u8),
                std::cmp::Ordering::Greater => None,
            };
            for level in 0..i32::from(digit + added.unwrap_or(0)).min(10) {
                let class = match level {
                    _ if level < digit.into() => "s-secret thin",
                    9 => "s-slip",
                    _ => "s-magic",
                };
                scene.rect(class, (x - 14, FLOOR - 9 * level - 9), (28, 8));
            }
            scene.disc((x, FLOOR + 18), 15, digit);
            scene.face(
                if index == filled.get() { "s-wanted" } else { "s-waiting" },
                (x, FLOOR + 51),
                (30, 30),
            );
            added.into_iter().for_each(|added| scene.tile((x, FLOOR + 51), 15, added));
        }
        scene.line("l-ink", (24, FLOOR - 82), (312, FLOOR - 82));
        scene.numeral("", (10, FLOOR - 82), 18, 9);
        scene.digit_keys(190, press);
        let so_far = list(&reply.digits()[..filled.get()]);
        scene.finish(
            if turn.is_done() { 166 } else { 264 },
            words::towers_says(
                list(theirs.digits()),
                if so_far.is_empty() { words::nothing_yet() } else { so_far },
            ),
        )
    };
    Task::new(picture, move || filled.set(CLASSIC.digits()))
}

pub fn add_a_pair(turn: Turn) -> Task {
    const THEIRS: u32 = 68_304;
    let blank = Blank::new(turn);
    let rows = || (CLASSIC.row(THEIRS), magician::reply(&CLASSIC.row(THEIRS)));
    let first_wrong =
        |total: u32| (0..CLASSIC.digits()).find(|&column| total / 10_u32.pow(column as u32) % 10 != 9);
    let check = move || match blank.read().map(first_wrong) {
        Some(Some(column)) => {
            turn.miss_on(column, words::wrong_column(rows().0.column(column), rows().1.column(column)))
        }
        Some(None) if blank.read() == Some(CLASSIC.nines()) => turn.finish(),
        Some(None) => turn.miss(words::too_many_digits()),
        None => {}
    };
    let picture = move || {
        let (mut scene, (theirs, mine)) = (Scene::new(turn), rows());
        if let Some(column) = turn.missed() {
            scene.face("s-miss", (270 - 50 * column as i32, 54), (52, 104));
        }
        draw_row(&mut scene, &theirs, (270, 28), 50, false);
        draw_row(&mut scene, &mine, (270, 80), 50, true);
        scene.numeral("", (22, 80), 28, "+");
        scene.line("l-ink", (40, 114), (298, 114));
        match turn.is_done() {
            true => (0..5).for_each(|column| scene.numeral("", (270 - 50 * column, 146), 40, 9)),
            false => blank.draw(&mut scene, (170, 146), 200, words::the_total()),
        }
        scene.finish(172, words::pair_says(written(&theirs), written(&mine)))
    };
    Task::new(picture, || ()).typed_into(blank, None, check)
}
