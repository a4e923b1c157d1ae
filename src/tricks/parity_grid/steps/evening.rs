//! The steps about making things even.

use super::super::barcode::{PRODUCT, draw_stripes};
use super::super::table::{SIZE, Table, draw_card};
use super::super::why::RUN;
use super::super::words::{briefly, line};
use super::{centre, draw_count, table_scene, words};
use crate::engine::parity_grid::barcode::Barcode;
use crate::engine::parity_grid::{LAID, Line, Parity, Place, Places, SIDE};
use crate::lesson::path::{Scene, Task, Turn};
use crate::lesson::prelude::*;

pub fn odd_or_even(turn: Turn) -> Task {
    const ROWS: [[bool; LAID]; 3] =
        [[true, false, true, true, false], [true, true, false, true, true], [false; LAID]];
    let (called, count) = (saved(0_usize), |row: usize| ROWS[row].iter().filter(|&&is_up| is_up).count());
    let call = move |parity: usize| {
        let row = called.get();
        match count(row) {
            0 if parity == 1 => return turn.miss(words::none_left_over()),
            count if count % 2 != parity && parity == 1 => return turn.miss(words::all_in_pairs(count)),
            count if count % 2 != parity => return turn.miss(words::one_left_over(count)),
            _ => called.set(row + 1),
        }
        if row + 1 == ROWS.len() { turn.finish() } else { turn.go_on(words::next_row()) }
    };
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn).on_baize(), Html::default());
        for (row, cards) in ROWS.iter().enumerate().take(called.get() + 1) {
            let y = 28 + 62 * row as i32;
            (0..).zip(cards).for_each(|(index, &is_up)| draw_card(&mut scene, (22 + 40 * index, y), is_up));
            says.push(words::row_says(row + 1, list(cards.map(briefly))));
            if row == called.get() && !turn.has_missed() {
                continue;
            }
            for dot in 0..count(row) as i32 {
                let is_alone = dot % 2 == 0 && dot + 1 == count(row) as i32;
                scene.circle(
                    if is_alone { "s-magic" } else { "s-start" },
                    (222 + 18 * (dot / 2), y - 8 + 16 * (dot % 2)),
                    6,
                );
            }
            scene.numeral("", (268, y), 24, count(row));
            if row < called.get() {
                scene.label("strong", (286, y + 5), words::PARITIES[count(row) % 2]);
            }
        }
        scene.keys(216, words::PARITIES, call);
        scene.finish(if turn.is_done() { 180 } else { 240 }, says)
    };
    Task::new(picture, move || called.set(ROWS.len()))
}

pub fn extra_cards(turn: Turn) -> Task {
    let (right, gaps) = (
        RUN.get().0.cut_to(LAID, SIDE),
        Places::such_that(|place: Place| place.row < LAID && place.column == LAID),
    );
    let table = saved(Table { gaps, ..Table::of(right) });
    let odd_row = move || (0..LAID).find(|&row| table.get().grid.parity(Line::Row(row)) == Parity::Odd);
    let tap = move |place: Place| {
        turn.reopen();
        table.set(table.get().handling(place));
        table.get().narrate_news();
    };
    let check = move || match odd_row() {
        _ if table.get().gaps.count() > 0 => turn.miss(words::fill_every_space()),
        Some(row) => {
            turn.miss_on(row, words::row_is_odd(line(Line::Row(row)), table.get().grid.count(Line::Row(row))))
        }
        None => turn.finish(),
    };
    let picture = move || {
        if turn.is_done() {
            let whole = Table::counted(RUN.get().0);
            return table_scene(Scene::new(turn), whole, Places::default(), tap)
                .finish(SIZE + 4, whole.says());
        }
        let table = table.get();
        let mut scene = table_scene(Scene::new(turn).repeating(), table, gaps, tap);
        for row in (0..LAID).filter(|_| turn.missed().is_some()) {
            let (x, y) = centre(table, Place { row, column: LAID });
            draw_count(&mut scene, (x + 38, y), table.grid.count(Line::Row(row)));
        }
        scene.finish(SIZE - 40, table.says())
    };
    Task::new(picture, move || table.set(Table::of(right))).checked_by(check)
}

pub fn check_digit(turn: Turn) -> Task {
    let code = Barcode::of(PRODUCT);
    let (right, so_far) = (code.digits()[7], code.total() - u32::from(code.digits()[7]));
    let choose = move |digit: u8| match digit == right {
        true => turn.finish(),
        false => turn.miss_on(digit.into(), words::no_beep(so_far, digit, so_far + u32::from(digit))),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let last = turn.missed().map(|digit| digit as u8).or(turn.is_done().then_some(right));
        draw_stripes(&mut scene, code, 58);
        for (place, (digit, weight)) in (0..7).zip(code.digits().into_iter().zip(Barcode::WEIGHTS)) {
            scene.numeral("t-secret", (24 + 40 * place, 78), 24, digit);
            scene.label("mid", (24 + 40 * place, 103), html!("× {}", weight));
            scene.label("mid strong", (24 + 40 * place, 120), html!("= {}", digit * weight));
        }
        let shown = last.map_or(html!("?"), |digit| html!("{}", digit));
        scene.tile((304, 80), 16, &shown);
        let sum = last.map_or(html!("{} + ?", so_far), |digit| {
            html!("{} + {} = {}", so_far, digit, so_far + u32::from(digit))
        });
        scene.numeral(if turn.has_missed() { "t-slip" } else { "" }, (164, 141), 24, &sum);
        scene.digit_keys(180, choose);
        scene.finish(
            if turn.is_done() { 158 } else { 254 },
            words::barcode_says(list(&code.digits()[..7]), shown, sum),
        )
    };
    Task::new(picture, || ())
}
