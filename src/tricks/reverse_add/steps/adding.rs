//! The steps about the second sum, which turns every multiple of 99 into 1089.

use super::super::pictures::{gap_for, gaps};
use super::super::words::PLACES;
use super::{row, words};
use crate::engine::digits::Digits;
use crate::engine::reverse_add::{WIDTH, Working, magician};
use crate::lesson::path::{Blank, Scene, Task, Turn};
use crate::lesson::prelude::*;
use crate::props::paper::written;

const CARD: (i32, i32) = (102, 66);

/// Where each of the nine differences lies.
fn card_at(index: usize) -> (i32, i32) {
    (54 + 110 * (index % 3) as i32, 36 + 73 * (index / 3) as i32)
}

fn difference(index: usize) -> Digits {
    gap_for(index + 1)
}

pub fn nine_differences(turn: Turn) -> Task {
    const GIVEN: usize = 3;
    const ENOUGH: u32 = 4;
    // One bit for each difference whose ends have been added.
    let (has_next, added, blank) = (saved(false), saved(0_u16), Blank::new(turn));
    let last = difference(GIVEN - 1).value();
    let check = move || match blank.read() {
        Some(next) if next == difference(GIVEN).value() => {
            has_next.set(true);
            turn.go_on(words::add_the_ends());
        }
        Some(next) if next > last => turn.miss(words::wrong_jump(next, next - last, last)),
        Some(next) => turn.miss(words::not_bigger(next, last)),
        None => {}
    };
    let add = move |index: usize| {
        added.update(|added| *added |= 1 << index);
        let (first, end) = difference(index).ends();
        match added.get().count_ones() {
            ENOUGH.. => turn.finish(),
            _ => turn.go_on(words::ends_make(first, end, first + end)),
        }
    };
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn), Vec::new());
        for (index, gap) in gaps().enumerate() {
            let ((x, y), (first, end)) = (card_at(index), gap.ends());
            let is_added = turn.is_done() || added.get() >> index & 1 == 1;
            if !has_next.get() && index >= GIVEN {
                scene.face("s-wanted", (x, y), CARD);
                continue;
            }
            scene.face(if has_next.get() && !is_added { "s-key" } else { "s-panel" }, (x, y), CARD);
            row(&mut scene, &gap, (x + 28, y - 10), 28, |column| if column == 1 { "" } else { "t-secret" });
            if is_added {
                scene.numeral("t-secret", (x, y + 19), 16, html!("{} + {} = {}", first, end, first + end));
                says.push(words::ends_says(written(&gap), first + end));
            } else {
                scene.label("mid", (x, y + 23), html!("{} × 99", index + 1));
                says.push(written(&gap));
            }
            if has_next.get() && !is_added {
                scene.spot((x, y), CARD, written(&gap), move || add(index));
            }
        }
        if !has_next.get() {
            blank.draw(&mut scene, card_at(GIVEN), 88, html!("{} × 99", GIVEN + 1));
        }
        scene.finish(218, words::differences_says(list(says)))
    };
    Task::new(picture, move || has_next.set(true))
        .typed_into(blank, None, check)
        .only_when(move || !has_next.get())
}

/// The student totals each column for one difference, and then sees another come to the same.
pub fn add_the_reverse(turn: Turn) -> Task {
    let (picked, filled, blank) = (saved(Vec::<usize>::new()), saved(0_usize), Blank::new(turn));
    let gap = move || difference(picked.get().last().copied().unwrap_or_default());
    let digits = move |column: usize| (gap().column(column), gap().reversed().column(column));
    let is_typing = move || picked.get().len() == 1 && filled.get() < WIDTH;
    let pick = move |index: usize| {
        picked.update(|picked| picked.push(index));
        if filled.get() == WIDTH { turn.finish() } else { blank.ask(html!("{}", words::ADD_THE_COLUMN[0])) }
    };
    let check = move || {
        let ((top, bottom), Some(total)) = (digits(filled.get()), blank.read()) else { return };
        match u32::from(top + bottom) {
            right if total == right => filled.update(|filled| *filled += 1),
            right if total == right % 10 || (filled.get() == 2 && total == right + 1) => {
                return turn.miss(words::do_not_carry(top, bottom));
            }
            _ => return turn.miss(words::count_the_dots(top, bottom, total)),
        }
        match words::ADD_THE_COLUMN.get(filled.get()) {
            Some(next) => blank.ask(html!("{}", next)),
            None => turn.go_on(words::pick_another(written(&gap()))),
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        if !is_typing() && !turn.is_done() {
            for index in (0..9).filter(|index| !picked.get().contains(index)) {
                scene.key(card_at(index), CARD, written(&difference(index)), move || pick(index));
            }
            for (x, y) in picked.get().into_iter().map(card_at) {
                scene.numeral("t-secret", (x, y - 10), 22, written(&gap()));
                scene.numeral(
                    "t-magic",
                    (x, y + 16),
                    18,
                    list([2, 1, 0].map(digits).map(|(top, bottom)| top + bottom)),
                );
            }
            return scene.finish(218, words::nine_to_pick());
        }
        let mut totals = Vec::new();
        for (column, place) in PLACES.into_iter().enumerate() {
            let (x, (top, bottom)) = (274 - 98 * column as i32, digits(column));
            scene.label("mid", (x, 12), place);
            for (y, digit) in [(42, top), (88, bottom)] {
                if column == 1 { scene.tile((x, y), 19, digit) } else { scene.disc((x, y), 21, digit) }
            }
            if column < filled.get() {
                scene.numeral("", (x, 148), 36, top + bottom);
                totals.insert(0, top + bottom);
            } else if column == filled.get() {
                blank.draw(&mut scene, (x, 148), 76, html!("{} + {}", top, bottom));
            }
            for dot in (0..i32::from(top + bottom)).filter(|_| column == filled.get() && turn.has_missed()) {
                scene.circle(
                    if dot < top.into() { "s-theirs" } else { "s-knot" },
                    (x - 30 + dot % 5 * 15, 180 + dot / 5 * 11),
                    4,
                );
            }
        }
        scene.numeral("", (24, 88), 28, "+");
        scene.line("l-ink", (40, 118), (314, 118));
        let sum = words::sum_says(written(&gap()), written(&gap().reversed()));
        scene.finish(
            218,
            if totals.is_empty() { sum } else { html!("{} {}", sum, words::totals_says(list(totals))) },
        )
    };
    let solve = move || {
        picked.update(|picked| picked.extend(picked.is_empty().then_some(usize::from(super::apart()) - 1)));
        filled.set(WIDTH);
    };
    Task::new(picture, solve).typed_into(blank, None, check).only_when(is_typing)
}

/// The three column totals as blocks. The student says what each heap is worth, and then adds them.
pub fn worth(turn: Turn) -> Task {
    let gap = difference(0);
    let counts = [2, 1, 0].map(|column| u32::from(gap.column(column) + gap.reversed().column(column)));
    let each = |heap: usize| 10_u32.pow(2 - heap as u32);
    let worth = move |heap: usize| counts[heap] * each(heap);
    // The ones need no working out.
    let (valued, blank) = (saved(0_usize), Blank::new(turn));
    let say = move |value: u32| match valued.get() {
        0 if value == worth(0) => {
            valued.set(1);
            turn.go_on(words::now_the_tens());
        }
        1 if value == worth(1) => {
            valued.set(3);
            blank.ask(words::add_them_up());
        }
        0 => turn.miss(words::wrong_hundreds(value)),
        _ => turn.miss(words::wrong_tens(value)),
    };
    let check = move || match blank.read() {
        Some(magician::PREDICTION) => turn.finish(),
        Some(total) => turn.miss(words::wrong_total(total)),
        None => {}
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        for (heap, (x, width)) in [(57, 112), (181, 124), (288, 76)].into_iter().enumerate() {
            scene.face(if heap == valued.get() { "s-wanted" } else { "s-panel" }, (x, 60), (width, 116));
            for index in 0..counts[heap] as i32 {
                match heap {
                    0 => scene.rect("s-magic", (x - 49 + index % 3 * 34, 11 + index / 3 * 34), (30, 30)),
                    1 => scene.rect(
                        "s-magic",
                        (x - 55 + index % 10 * 11 + index % 10 / 5 * 4, 20 + index / 10 * 46),
                        (5, 30),
                    ),
                    _ => scene.rect("s-magic", (x - 20 + index % 3 * 17, 40 + index / 3 * 17), (6, 6)),
                }
            }
            scene.label("mid", (x, 134), html!("{} × {}", counts[heap], each(heap)));
            if heap < valued.get() {
                scene.numeral("", (x, 156), 26, worth(heap));
            }
        }
        match valued.get() {
            heap @ 0..2 => {
                for (index, value) in (0..).zip([1, 10, 100, 1000].map(|times| counts[heap] * times)) {
                    scene.key((41 + 82 * index, 202), (76, 48), value, move || say(value));
                }
            }
            _ if turn.is_done() => scene.numeral("", (164, 202), 40, html!("= {}", magician::PREDICTION)),
            _ => blank.draw(&mut scene, (164, 202), 120, words::the_total()),
        }
        let valued = list((0..valued.get()).map(worth));
        scene.finish(
            228,
            if valued.is_empty() {
                words::heaps_says()
            } else {
                html!("{} {}", words::heaps_says(), words::worth_says(valued))
            },
        )
    };
    Task::new(picture, move || valued.set(3))
        .typed_into(blank, None, check)
        .only_when(move || valued.get() >= 2)
}

/// A friend's working, with four places where a zero could go.
pub fn keep_the_zero(turn: Turn) -> Task {
    // The row of each place, and its column from the right.
    const PLACES: [(i32, i32); 4] = [(2, 2), (2, -1), (3, 2), (4, -1)];
    let at = |(row, column): (i32, i32)| (196 - 44 * column, 22 + 45 * row);
    let place = move |index: usize| match index.checked_sub(1) {
        None => turn.finish(),
        Some(wrong) => turn.miss_on(index, html!("{}", words::ZERO_MISSES[wrong])),
    };
    let picture =
        move || {
            let (mut scene, working) = (Scene::new(turn), Working::from(403));
            let ((larger, smaller), short) = (working.pair(), working.gap.answer.trimmed());
            let gap = if turn.is_done() { working.gap.answer } else { short };
            let rows = [larger, smaller, gap.clone(), gap.reversed(), gap.plus(&gap.reversed()).answer];
            for (index, number) in (0..).zip(&rows) {
                let is_new = |column| turn.is_done() && [(2, 2), (3, 0)].contains(&(index, column));
                row(&mut scene, number, at((index, 0)), 44, |column| {
                    if is_new(column) { "t-magic" } else { "t-secret" }
                });
            }
            for (index, sign) in [(1, "−"), (3, "+")] {
                let y = at((index, 0)).1;
                scene.numeral("", (48, y), 28, sign);
                scene.line("l-ink", (40, y + 23), (218, y + 23));
            }
            scene.label("end", (328, 116), words::difference());
            scene.label("end", (328, 161), words::its_reverse());
            for (index, centre) in PLACES.map(at).into_iter().enumerate().filter(|_| !turn.is_done()) {
                scene.face("s-wanted", centre, (36, 36));
                if turn.missed() == Some(index) {
                    scene.numeral("t-slip", centre, 32, 0);
                }
                scene.spot(centre, (44, 44), words::ZERO_PLACES[index], move || place(index));
            }
            let [larger, smaller, gap, reverse, total] = rows.each_ref().map(written);
            scene.finish(226, words::working_says(larger, smaller, gap, reverse, total))
        };
    Task::new(picture, || ())
}
