//! The steps about place value: where each secret sits in the total.

use super::super::pictures::{draw_props, halves};
use super::super::why::retold;
use super::{script, size, words};
use crate::engine::digits::Digits;
use crate::engine::shoe_size::magician::{self, Reading};
use crate::engine::shoe_size::{Size, formula};
use crate::lesson::path::{Blank, Scene, Task, Turn};
use crate::lesson::prelude::*;

/// The total is cut into tiles, which go to the shoe or to the cake.
pub fn find_the_secrets(turn: Turn) -> Task {
    let Reading { size: shoe, age } = retold();
    let total = Digits::decimal(formula::total(shoe, age) as u32, 3);
    let width = total.digits().len();
    // One bit for each digit that has been placed, from the left.
    let placed = saved(0_u8);
    let is_placed = move |index: usize| placed.get() >> index & 1 == 1;
    let has_size = move || (0..width - 2).all(is_placed);
    let tap = move |index: usize, digit: u8| {
        if index >= width - 2 && !has_size() {
            let shoe = Digits::decimal(size() as u32, 1);
            let is_needed = (0..width - 2).any(|place| !is_placed(place) && shoe.digits()[place] == digit);
            return turn.miss_on(
                index,
                if is_needed { words::same_digit(digit) } else { words::not_the_size(digit) },
            );
        }
        placed.update(|placed| *placed |= 1 << index);
        match (has_size(), (0..width).all(is_placed)) {
            (_, true) => turn.finish(),
            (true, _) if index < width - 2 => turn.go_on(words::now_the_age()),
            (true, _) => turn.go_on(words::one_more_for_the_age()),
            _ => turn.go_on(words::one_more_for_the_size()),
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        draw_props(&mut scene, 84);
        scene.label("mid strong", (80, 240), words::shoe_is(size()));
        scene.label("mid strong", (246, 240), words::age_is(age));
        for (index, &digit) in total.digits().iter().enumerate() {
            let home = (164 + 33 * (2 * index as i32 + 1 - width as i32), 36);
            let under = match index.checked_sub(width - 2) {
                None => (80 + 23 * (2 * index as i32 + 3 - width as i32), 200),
                Some(column) => (223 + 46 * column as i32, 200),
            };
            if is_placed(index) {
                scene.numeral("t-soft", home, 40, digit);
                scene.sliding((home.0 - under.0, home.1 - under.1), |svg| svg.disc(under, 21, digit));
                continue;
            }
            scene.circle("s-spent", under, 21);
            scene.face("s-key", home, (60, 64));
            scene.numeral("", home, 40, digit);
            scene.spot(home, (64, 68), words::digit_of(index + 1, digit), move || tap(index, digit));
            if turn.missed() == Some(index) {
                scene.face("s-miss", home, (60, 64));
                scene.sliding((home.0 - 80, -164), |svg| {
                    svg.numeral("t-slip", (80 + 23 * (width as i32 - 3), 200), 26, digit)
                });
            }
        }
        let says = if turn.is_done() {
            words::placed_says(size(), age)
        } else {
            words::total_says(total.value(), size(), age)
        };
        scene.finish(248, says)
    };
    Task::new(picture, move || placed.set(u8::MAX))
}

/// One box grows into a row of 5, and then into 20 rows.
pub fn five_then_twenty(turn: Turn) -> Task {
    let (across, down) = (i32::from(script().first), i32::from(script().second));
    let (grown, blank) = (saved(0_u8), Blank::new(turn));
    let check = move || match blank.read().map(|boxes| boxes as i32) {
        Some(boxes) if boxes == script().room() => turn.finish(),
        Some(boxes) if boxes == across + down => turn.miss(words::added_the_boxes(boxes)),
        Some(boxes) if boxes < script().room() => turn.miss(words::too_few_boxes(boxes)),
        Some(boxes) => turn.miss(words::too_many_boxes(boxes)),
        None => {}
    };
    let grow = move || {
        grown.update(|grown| *grown += 1);
        if grown.get() == 1 {
            turn.go_on(words::now_times_twenty())
        } else {
            blank.ask(words::how_many_boxes())
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        if grown.get() < 2 {
            let boxes = if grown.get() == 0 { 1 } else { across };
            let half = if boxes == 1 { 46 } else { 28 };
            for index in 0..boxes {
                let x = 164 + 31 * (2 * index + 1 - boxes);
                scene.sliding((164 - x, 0), |svg| {
                    svg.rounded("s-secret", (x - half, 71 - half), (2 * half, 2 * half), 12);
                    svg.numeral("t-secret", (x, 71), half, size());
                });
            }
            scene.key((164, 160), (120, 56), html!("× {}", if boxes == 1 { across } else { down }), grow);
            return scene.finish(224, words::boxes_says(boxes));
        }
        let counted = blank.missed().map_or(0, |boxes| boxes as i32);
        for row in 0..down {
            scene.sliding((0, -10 * row), |svg| {
                for column in 0..across {
                    let class = if row * across + column < counted { "s-theirs" } else { "s-secret thin" };
                    svg.rounded(class, (62 + 27 * column, 22 + 10 * row), (24, 8), 3);
                }
            });
        }
        scene.label("mid strong", (128, 13), words::in_a_row(across));
        scene.label("end strong", (54, 124), words::rows(down));
        scene.label("mid", (268, 86), words::boxes_in_all());
        match turn.is_done() {
            true => scene.numeral("", (268, 122), 40, script().room()),
            false => blank.draw(&mut scene, (268, 122), 96, words::boxes_in_all()),
        }
        scene.finish(224, words::rows_says(down, across))
    };
    Task::new(picture, move || grown.set(2))
        .typed_into(blank, None, check)
        .only_when(move || grown.get() >= 2)
}

/// The size moves along place-value columns.
pub fn make_room(turn: Turn) -> Task {
    const COLUMNS: usize = 5;
    let x = |column: usize| 294 - 65 * column as i32;
    let moved = saved(0_usize);
    let shift = move |columns: usize| {
        moved.set(columns);
        let times = 10_i32.pow(columns as u32);
        if times == script().room() {
            turn.finish()
        } else {
            turn.miss(words::moved_too(size() * times, size(), times))
        }
    };
    let picture = move || {
        let (mut scene, digits) = (Scene::new(turn), Digits::decimal(size() as u32, 1));
        for column in 0..COLUMNS {
            scene.label("mid strong", (x(column), 14), words::COLUMNS[column]);
            let is_open = !turn.is_done() && column < COLUMNS - 1;
            scene.face(if is_open { "s-key" } else { "s-panel" }, (x(column), 108), (60, 168));
            if is_open {
                scene.spot((x(column), 108), (64, 168), words::COLUMN_NAMES[column], move || shift(column));
            }
        }
        for column in 0..digits.digits().len() {
            let (digit, to) = (digits.column(column), column + moved.get());
            if moved.get() > 0 {
                scene.numeral("t-soft", (x(column), 60), 28, digit);
                scene.line("l-secret", (x(column) - 16, 72), (x(to) + 16, 128));
            }
            let at = (x(to), if moved.get() > 0 { 146 } else { 60 });
            scene.sliding((x(column) - at.0, 60 - at.1), |svg| svg.disc(at, 24, digit));
        }
        for column in 0..moved.get() {
            scene.circle("s-spent", (x(column), 146), 24);
            scene.numeral("t-soft", (x(column), 146), 28, 0);
        }
        let made = size() * 10_i32.pow(moved.get() as u32);
        if turn.is_done() {
            scene.path("l-ink", html!("M{} 197v6h125v-6", x(1) - 30));
            scene.label("mid strong", (x(1) + 32, 220), words::room_for_age());
        }
        if moved.get() > 0 {
            scene.numeral("start", (4, 214), 20, html!("{} × {} = {}", size(), made / size(), made));
        }
        scene.finish(228, words::columns_says(made))
    };
    Task::new(picture, move || moved.set(2))
}

const SIZES: [Size; 4] = [Size::whole(5), Size::and_a_half(5), Size::whole(9), Size::whole(38)];
const AGES: [i32; 4] = [7, 12, 99, 100];

const FIRST_CHOICE: [usize; 2] = [0, 1];

fn misread(size: Size, age: i32) -> Option<Reading> {
    magician::read(formula::total(size, age)).ok().filter(|&reading| reading != Reading { size, age })
}

/// A hunt for the two kinds of person whose secrets run into each other.
pub fn break_it(turn: Turn) -> Task {
    // The size and the age that are chosen; and whether a half size, and a great age, have been found.
    let (chosen, found) = (saved(FIRST_CHOICE), saved([false; 2]));
    let choose = move |row: usize, index: usize| {
        chosen.update(|chosen| {
            // One cause at a time: a choice in the other row that broke it goes back.
            let is_broken = misread(SIZES[chosen[0]], AGES[chosen[1]]).is_some();
            *chosen = if is_broken { FIRST_CHOICE } else { *chosen };
            chosen[row] = index;
        });
        let (size, age) = (SIZES[chosen.get()[0]], AGES[chosen.get()[1]]);
        if misread(size, age).is_none() {
            return turn.miss(words::read_rightly(halves(size.halves()), age));
        }
        found.update(|found| *found = [found[0] || size.has_half(), found[1] || age > 99]);
        match found.get() {
            [true, true] => turn.finish(),
            [true, _] => turn.go_on(words::half_broke_it()),
            _ => turn.go_on(words::hundred_broke_it()),
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn).repeating();
        if turn.is_done() {
            let says = [(SIZES[1], AGES[1], 24), (SIZES[0], AGES[3], 146)]
                .map(|(size, age, y)| sum(&mut scene, size, age, y));
            return scene.finish(244, says.into_iter().collect());
        }
        for (row, index) in (0..2).flat_map(|row| (0..4).map(move |index| (row, index))) {
            let (at, is_on) = ((88 + 68 * index as i32, 24 + 52 * row as i32), chosen.get()[row] == index);
            let label = if row == 0 { halves(SIZES[index].halves()) } else { html!("{}", AGES[index]) };
            scene.face(if is_on { "s-secret" } else { "s-key" }, at, (62, 44));
            scene.numeral(if is_on { "t-secret" } else { "" }, at, 22, &label);
            let name = if row == 0 { words::shoe_is(label) } else { words::age_is(label) };
            scene.switch(at, (66, 48), name, is_on, move || choose(row, index));
        }
        scene.label("strong", (0, 28), words::size());
        scene.label("strong", (0, 80), words::age());
        let says = sum(&mut scene, SIZES[chosen.get()[0]], AGES[chosen.get()[1]], 140);
        scene.finish(244, says)
    };
    Task::new(picture, || ())
}

/// 100 × size + age, with the line at which the magician cuts it. Gives it in words.
fn sum(svg: &mut Svg, size: Size, age: i32, top: i32) -> Html {
    let (total, is_broken) = (formula::total(size, age), misread(size, age).is_some());
    let read = magician::read(total).unwrap_or(Reading { size, age });
    for (row, number) in [formula::total(size, 0), age, total].into_iter().enumerate() {
        let (digits, y) = (Digits::decimal(number as u32, 1), top + 34 * row as i32);
        for column in 0..digits.digits().len() {
            let has_crossed = [column == 1 && size.has_half(), column == 2, false][row];
            let class = if has_crossed { "t-slip" } else { "t-secret" };
            svg.numeral(class, (196 - 28 * column as i32, y), 26, digits.column(column));
        }
    }
    svg.label("", (0, top + 4), html!("{} × 100", halves(size.halves())));
    svg.label("", (0, top + 38), words::plus_age());
    svg.line("l-ink", (96, top + 51), (210, top + 51));
    svg.line("l-magic", (154, top - 16), (154, top + 84));
    svg.label("", (228, top + 14), words::i_read());
    let class = |is_right| if is_right { "start" } else { "start t-slip" };
    svg.numeral(class(read.size == size), (228, top + 36), 20, words::shoe_is(read.size.halves() / 2));
    svg.numeral(class(read.age == age), (228, top + 62), 20, words::age_is(read.age));
    let says = if is_broken { words::misread_says } else { words::read_says };
    says(halves(size.halves()), age, total, read.size.halves() / 2, read.age)
}
