//! A table of all 36 pairs says how often one die beats another.

use super::super::pictures::{NAMES, Table, draw_rows};
use super::words;
use crate::engine::winning_die::{DICE, PAIRS};
use crate::lesson::path::{Blank, Picks, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;

/// C against D.
const FIRST: [usize; 2] = [2, 3];
/// B against C.
const SECOND: [usize; 2] = [1, 2];

pub fn pick_the_best(turn: Turn) -> Task {
    const PITCH: i32 = 54;
    let is_highest = |place: usize| DICE.iter().all(|other| other.total() <= DICE[place].total());
    let tap = move |place: usize| {
        if is_highest(place) {
            turn.finish()
        } else {
            turn.miss_on(place, words::adds_to(NAMES[place], DICE[place].total()))
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        for (place, name) in NAMES.into_iter().enumerate() {
            let at = (164, PITCH * place as i32 + PITCH / 2);
            let class = if !turn.is_done() {
                "s-key"
            } else if is_highest(place) {
                "s-secret"
            } else {
                "s-waiting"
            };
            scene.face(class, at, (322, PITCH - 6));
            scene.spot(at, (322, PITCH - 2), words::die(name), move || tap(place));
        }
        let says = draw_rows(&mut scene, &DICE, PITCH);
        scene.finish(4 * PITCH, says)
    };
    Task::new(picture, || ())
}

pub fn shade_it(turn: Turn) -> Task {
    let (table, shaded) = (Table::of(FIRST, (45, 2), 34), Picks::new(turn));
    // A block is all the cells with one pair of numbers.
    let blocks = move || {
        let [down, across] = table.dice.map(|die| die.kinds());
        down.into_iter()
            .flat_map(|row| across.iter().map(move |&column| (row, column)).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    let winning = move || {
        (0..)
            .zip(blocks())
            .filter(|(_, (mine, theirs))| mine.0 > theirs.0)
            .map(|(block, _)| block)
            .collect::<Vec<usize>>()
    };
    let tap = move |block: usize| match blocks()[block] {
        ((mine, _), (theirs, _)) if mine < theirs => turn.miss_on(block, words::loses_there(mine, theirs)),
        _ if shaded.has(block) => {}
        ((mine, _), (theirs, _)) => {
            shaded.add(block);
            if shaded.are(&winning()) { turn.finish() } else { turn.go_on(words::wins_there(mine, theirs)) }
        }
    };
    let picture = move || {
        let (mut scene, blocks) = (Scene::new(turn), blocks());
        table.draw(&mut scene, |mine, theirs| {
            shaded.all().iter().any(|&block| (blocks[block].0.0, blocks[block].1.0) == (mine, theirs))
        });
        for (block, &((mine, rows), (theirs, columns))) in blocks.iter().enumerate() {
            let first = |side: usize, number: u8| {
                table.dice[side].0.iter().position(|&face| face == number).unwrap_or_default()
            };
            let ((x, y), size) = (
                table.at(first(0, mine), first(1, theirs)),
                (table.pitch * columns as i32, table.pitch * rows as i32),
            );
            let corner = (x - table.pitch / 2, y - table.pitch / 2);
            scene.rounded("l-followed", corner, size, 0);
            if turn.missed() == Some(block) {
                scene.rounded("l-slip", (corner.0 + 4, corner.1 + 4), (size.0 - 8, size.1 - 8), 0);
            }
            scene.switch(
                (corner.0 + size.0 / 2, corner.1 + size.1 / 2),
                size,
                words::block(mine, theirs),
                shaded.has(block),
                move || tap(block),
            );
        }
        scene.finish(244, table.says())
    };
    Task::new(picture, move || shaded.set(winning()))
}

/// Asks for the first die's wins. Its table is shaded from the start, or else once it has been counted.
fn count(turn: Turn, places: [usize; 2], is_shaded: bool, help: fn() -> Html) -> Task {
    let (table, blank, series) =
        (Table::of(places, (4, 2), 25), Blank::new(turn), Series::new(turn, 1, |_| Html::default()));
    let wins = table.dice[0].wins_against(table.dice[1]);
    let picture = move || {
        let (mut scene, is_shaded) = (Scene::new(turn), is_shaded || turn.is_done() || turn.has_missed());
        table.draw(&mut scene, |mine, theirs| is_shaded && mine > theirs);
        scene.label("mid strong", (258, 52), words::wins(NAMES[places[0]]));
        if turn.is_done() {
            scene.tile((258, 86), 22, wins)
        } else {
            blank.draw(&mut scene, (258, 86), 92, words::wins(NAMES[places[0]]))
        }
        scene.numeral("", (258, 130), 20, words::out_of(PAIRS));
        scene.finish(180, table.says())
    };
    series.typed(blank, picture, move |_, given| (given != wins).then(help))
}

pub fn count_it(turn: Turn) -> Task {
    count(turn, FIRST, true, words::three_blocks)
}

pub fn the_next_pair(turn: Turn) -> Task {
    count(turn, SECOND, false, words::four_columns)
}
