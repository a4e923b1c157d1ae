//! The steps about algebra: one letter, followed through the sums.

use super::{lines, script, size, words};
use crate::engine::typed;
use crate::lesson::path::{Blank, Scene, Task, Turn};
use crate::lesson::prelude::*;

/// Whether each multiplies, and its number. The magician's two are the last and the first.
const TILES: [(bool, i32); 4] = [(false, 50), (true, 50), (false, 5), (true, 5)];
const RIGHT: [usize; 2] = [3, 0];

fn tile_name(tile: usize) -> Html {
    html!("{} {}", if TILES[tile].0 { "×" } else { "+" }, TILES[tile].1)
}

fn apply(tiles: &[usize], size: i32) -> i32 {
    tiles
        .iter()
        .map(|&tile| TILES[tile])
        .fold(size, |so_far, (times, by)| if times { so_far * by } else { so_far + by })
}

/// The tiles are tried on three sizes as they are laid.
pub fn build_the_sum(turn: Turn) -> Task {
    let laid = saved(Vec::<usize>::new());
    let sizes = || if [4, 10].contains(&size()) { [3, size(), 11] } else { [4, size(), 10] };
    let lay = move |tile: usize| {
        turn.reopen();
        laid.update(|laid| {
            laid.drain(..laid.len() / 2 * 2);
            laid.push(tile);
        });
        // Wrong tiles can suit one size by chance, and then another shows their mistake.
        let size = if apply(&laid.get(), size()) == lines(size())[2] { sizes()[0] } else { size() };
        let (made, wanted) = (apply(&laid.get(), size), lines(size)[2]);
        match laid.get()[..] {
            [_] => env().narrate(words::first_tile(size, made)),
            [first, second] if [first, second] == RIGHT => turn.go_on(words::name_the_box()),
            [first, second] if [second, first] == RIGHT => {
                turn.miss(words::tiles_swapped(size, made, wanted))
            }
            _ => turn.miss(words::tiles_wrong(size, made, wanted)),
        }
    };
    let picture = move || {
        let (mut scene, laid, sizes) = (Scene::new(turn), laid.get(), sizes());
        let is_built = laid == RIGHT;
        scene.rounded("s-secret", (22, 4), (56, 56), 12);
        if turn.is_done() {
            scene.numeral("t-secret", (50, 29), 36, words::LETTER);
            scene.numeral("", (164, 216), 40, words::with_letter(script().first, script().add));
        } else if is_built {
            scene.numeral("t-secret", (50, 32), 30, "?");
            scene.spot((50, 32), (64, 64), words::the_box(), move || turn.finish());
        }
        for (slot, x) in [(0, 164), (1, 272)] {
            scene.arrow("l-ink", (x - 66 - 10 * (1 - slot as i32), 32), 24);
            scene.rect(if slot < laid.len() { "s-magic" } else { "s-wanted" }, (x - 38, 10), (76, 44));
            let Some(&tile) = laid.get(slot) else { continue };
            scene.numeral("t-brass", (x, 32), 22, tile_name(tile));
            for (row, &size) in (0..).zip(&sizes) {
                let class = if slot == 1 && !is_built { "t-slip" } else { "" };
                scene.numeral(class, (x, 88 + 32 * row), 22, apply(&laid[..=slot], size));
            }
        }
        for (row, size) in (0..).zip(sizes) {
            scene.line("l-edge", (8, 72 + 32 * row), (320, 72 + 32 * row));
            scene.numeral("t-secret", (50, 88 + 32 * row), 22, size);
        }
        for tile in (0..TILES.len()).filter(|_| !is_built) {
            scene.key((41 + 82 * tile as i32, 212), (76, 50), tile_name(tile), move || lay(tile));
        }
        let says = match laid.len() {
            0 => words::no_tiles_says(list(sizes)),
            _ => words::tiles_says(
                list(laid.iter().map(|&tile| tile_name(tile))),
                list(sizes),
                list(sizes.map(|size| apply(&laid, size))),
            ),
        };
        scene.finish(240, says)
    };
    Task::new(picture, move || laid.set(RIGHT.into()))
}

/// A number, and whether it is times the letter: `100s`, `100 × s` and `s100` are all the same.
fn read_term(text: &str) -> Option<(i32, bool)> {
    let is_letter = |character: char| character.eq_ignore_ascii_case(&'s');
    let has_letter = text.matches(is_letter).count() == 1;
    let number = text.trim_matches(|character: char| {
        character.is_whitespace() || has_letter && (is_letter(character) || "×xX*·".contains(character))
    });
    let number = if number.is_empty() && has_letter { "1" } else { number };
    Some((typed::number(number).ok()?.between(0, 99_999).ok()?, has_letter))
}

/// The grid for 20 × (5s + 50). A wrong answer fills as many rows as it is worth.
pub fn multiply_both_parts(turn: Turn) -> Task {
    let (rows, parts) = (i32::from(script().second), [script().first, script().add].map(i32::from));
    let (filled, blank) = (saved(0_usize), Blank::new(turn));
    let check = move || {
        let Some((number, has_letter)) = read_term(&blank.text()) else {
            return if blank.text().contains(['s', 'S']) {
                turn.miss(words::one_term())
            } else {
                _ = blank.read()
            };
        };
        let (made, wanted) = (rows * parts[0] * size() + number, lines(size())[3]);
        match (filled.get(), has_letter, number == rows * parts[filled.get().min(1)]) {
            (0, true, true) => {
                filled.set(1);
                blank.ask(words::now_the_fifty());
            }
            (0, false, true) => turn.miss(words::lost_the_letter()),
            (0, false, _) => turn.miss(words::needs_the_letter()),
            (0, ..) if number == rows + parts[0] => turn.miss(words::added_the_twenty(number)),
            (0, ..) => {
                turn.miss(words::wrong_first_part(number, size(), number * size(), rows * parts[0] * size()))
            }
            (_, true, _) => turn.miss(words::no_letter_here()),
            (_, _, true) => {
                filled.set(2);
                turn.finish();
            }
            _ if number == parts[1] => turn.miss(words::one_row_only(size(), made, wanted)),
            _ => turn.miss(words::wrong_second_part(number, size(), made, wanted)),
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let tried = read_term(&blank.text()).filter(|_| turn.has_missed()).map_or(0, |(number, _)| number);
        scene.numeral("", (16, 132), 22, rows);
        scene.numeral("t-soft", (184, 14), 20, "+");
        for (part, (left, width)) in [(36, 146), (186, 140)].into_iter().enumerate() {
            let centre = (left + width / 2, 132);
            let term = |number: i32| {
                if part == 0 { html!("{}{}", number, words::LETTER) } else { html!("{}", number) }
            };
            let shaded = match part.cmp(&filled.get()) {
                std::cmp::Ordering::Less => rows,
                std::cmp::Ordering::Equal => (tried / parts[part]).min(rows),
                std::cmp::Ordering::Greater => 0,
            };
            scene.numeral(["t-secret", "t-magic"][part], (centre.0, 14), 22, term(parts[part]));
            for row in 0..rows {
                let class = if row < shaded { ["s-secret thin", "s-magic thin"][part] } else { "s-panel" };
                scene.rounded(class, (left, 32 + 10 * row), (width, 10), 0);
            }
            if part < filled.get() {
                scene.face("s-key", centre, (96, 44));
                scene.numeral("", centre, 28, term(rows * parts[part]));
            } else if part == filled.get() {
                blank.draw(&mut scene, centre, 104, html!("{} × {}", rows, term(parts[part])));
            }
        }
        scene.finish(234, html!("{}", words::GRID_SAYS[filled.get()]))
    };
    Task::new(picture, move || filled.set(2)).typed_into(blank, Some(words::LETTER), check)
}

/// The two gold numbers join to make a year, and then a line of birthdays leads up to it.
pub fn big_number(turn: Turn) -> Task {
    // A made-up friend, so that nobody types a real age.
    const AGE: i32 = 13;
    let (year, constant) = (script().year, script().constant(true));
    let (born, left_over) = (year - AGE, year - constant);
    let (has_year, blank) = (saved(false), Blank::new(turn));
    let check = move || match (has_year.get(), blank.read().map(|number| number as i32)) {
        (false, Some(sum)) if sum == year => {
            has_year.set(true);
            blank.ask(words::take_away_the_year(year, born));
        }
        (false, Some(sum)) if sum == constant => turn.miss(words::left_out_the_thousand(constant)),
        (false, Some(sum)) => turn.miss(words::wrong_year(sum, constant)),
        (true, Some(AGE)) => turn.finish(),
        (true, Some(age)) => turn.miss(words::wrong_age(age, born, born + age, year)),
        (_, None) => {}
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        scene.rounded("s-secret", (2, 4), (88, 48), 24);
        scene.numeral("t-secret", (46, 28), 24, html!("{}{}", script().room(), words::LETTER));
        for (x, number) in [(162, left_over), (278, constant)] {
            scene.numeral("t-soft", (x - 58, 28), 22, "+");
            scene.rect("s-magic", (x - 44, 4), (88, 48));
            scene.numeral("t-brass", (x, 28), 24, number);
            scene.thread("l-magic", (x, 52), if has_year.get() { (46, 92) } else { (220, 86) });
        }
        if !has_year.get() {
            blank.draw(&mut scene, (220, 108), 110, html!("{} + {}", left_over, constant));
            return scene.finish(226, words::gold_says(left_over, constant));
        }
        scene.rect("s-magic", (2, 92), (88, 44));
        scene.numeral("t-brass", (46, 114), 24, year);
        scene.numeral("", (160, 114), 24, html!("− {} =", born));
        match turn.is_done() {
            true => scene.disc((272, 114), 23, AGE),
            false => blank.draw(&mut scene, (276, 114), 88, html!("{} − {}", year, born)),
        }
        let x = |years: i32| 20 + 22 * years;
        let lit = if turn.is_done() { AGE } else { blank.missed().map_or(0, |age| age as i32) };
        scene.line("l-ink", (x(0), 202), (x(AGE), 202));
        scene.circle("s-ink", (x(0), 202), 4);
        for birthday in 1..=AGE {
            scene.rect(if birthday <= lit { "s-theirs" } else { "s-card" }, (x(birthday) - 3, 178), (6, 24));
            scene.path("s-magic thin", html!("M{} 163c6 7 4 12 0 12s-6-5 0-12z", x(birthday)));
        }
        scene.label("", (0, 221), words::born_in(born));
        scene.label("end strong", (328, 221), year);
        scene.finish(226, words::birthdays_says(born, year))
    };
    Task::new(picture, move || has_year.set(true)).typed_into(blank, None, check)
}

#[cfg(test)]
mod tests {
    use super::read_term;

    #[test]
    fn a_term_is_read_however_it_is_typed() {
        for typed in ["100s", " 100 S", "100 × s", "100*s", "100xs", "s100", "s × 100", "１００s"] {
            assert_eq!(read_term(typed), Some((100, true)), "{typed}");
        }
        assert_eq!(["1,000", "s"].map(read_term), [Some((1000, false)), Some((1, true))]);
        assert_eq!(["", "100ss", "10s0", "100s + 1000", "100x", "-100s"].map(read_term), [None; 6]);
    }
}
