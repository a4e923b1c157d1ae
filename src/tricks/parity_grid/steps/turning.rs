//! The steps about what a turned card does to the lines.

use super::super::table::{SIZE, Table, even_line};
use super::super::why::RUN;
use super::super::words::{line, place as card_name};
use super::{centre, draw_count, mark_the_miss, table_scene, words};
use crate::engine::parity_grid::{CARDS, Grid, Line, Parity, Place, Places, SIDE};
use crate::lesson::path::{Picks, Scene, Task, Turn};
use crate::lesson::prelude::*;

/// Where a line's count is written.
fn count_at(table: Table, line: Line) -> (i32, i32) {
    let (x, y) = centre(table, line.place(SIDE - 1));
    if matches!(line, Line::Row(_)) { (x + 40, y) } else { (x, y + 38) }
}

pub fn turn_one(turn: Turn) -> Task {
    let (before, turned, found) = (RUN.get().0, saved(None::<Place>), Picks::new(turn));
    let grid = move || turned.get().map_or(before, |place| before.turning(place));
    let tap_card = move |place: Place| {
        turned.set(Some(place));
        turn.go_on(words::now_the_odd_lines());
    };
    let tap_line = move |index: usize, tapped: Line| {
        if grid().parity(tapped) == Parity::Even {
            return turn.miss(words::still_even(grid().count(tapped), line(tapped)));
        }
        found.toggle(index);
        if found.count() == 2 { turn.finish() } else { turn.go_on(words::one_more_line()) }
    };
    let picture = move || {
        let theirs = turned.get().map(Places::from).unwrap_or_default();
        let counted = Table { theirs, moved: theirs, ..Table::counted(grid()) };
        let table = if turn.is_done() { counted } else { Table { rule: None, ..counted } };
        let handled = if turned.get().is_none() { Places::everything() } else { Places::default() };
        let mut scene = table_scene(Scene::new(turn), table, handled, tap_card);
        for (index, each) in grid().lines().enumerate().filter(|_| !turn.is_done()) {
            let (at, count) = (count_at(table, each), grid().count(each));
            if turned.get().is_some() {
                scene.face(if found.has(index) { "s-secret" } else { "s-key" }, at, (34, 34));
                scene.spot(at, (40, 40), words::line_has(line(each), count), move || tap_line(index, each));
            }
            scene.numeral("", at, 18, count);
        }
        scene.finish(SIZE + 14, counted.says())
    };
    Task::new(picture, move || turned.set(turned.get().or(Some(RUN.get().1))))
}

fn after_turning(places: &[Place]) -> Grid {
    RUN.get().0.turning(Places::such_that(|place| places.contains(&place)))
}

pub fn find_mine(turn: Turn) -> Task {
    const MINE: Place = Place { row: 3, column: 1 };
    let grid = after_turning(&[MINE]);
    let tap = move |place: Place| match even_line(grid, place) {
        Some(even) => turn.miss_on(place.index(), words::an_even_line(grid.count(even), line(even))),
        None => turn.finish(),
    };
    let picture = move || {
        let table = if turn.is_done() {
            Table { claim: Some(MINE), ..Table::counted(grid) }
        } else {
            Table::of(grid)
        };
        let mut scene = table_scene(Scene::new(turn), table, Places::everything(), tap);
        mark_the_miss(&mut scene, turn, table);
        for each in turn.missed().into_iter().flat_map(|index| Place::nth(index).lines()) {
            draw_count(&mut scene, count_at(table, each), grid.count(each));
        }
        scene.finish(SIZE + 14, table.says())
    };
    Task::new(picture, || ())
}

pub fn two_turned(turn: Turn) -> Task {
    let (grid, picks) =
        (after_turning(&[Place { row: 1, column: 1 }, Place { row: 4, column: 3 }]), Picks::new(turn));
    let even_line = move |index: usize| even_line(grid, Place::nth(index));
    let crossings = move || (0..CARDS).filter(|&index| even_line(index).is_none()).collect::<Vec<_>>();
    let check = move || match picks.all().into_iter().find_map(|index| Some((index, even_line(index)?))) {
        Some((index, even)) => {
            turn.miss_on(index, words::not_a_crossing(card_name(Place::nth(index)), line(even)))
        }
        None if picks.are(&crossings()) => turn.finish(),
        None => turn.miss(words::more_crossings(picks.count())),
    };
    let picture = move || {
        let table = Table {
            theirs: Places::such_that(|place: Place| picks.has(place.index())),
            ..Table::counted(grid)
        };
        let mut scene =
            table_scene(Scene::new(turn).repeating(), table, Places::everything(), move |place| {
                picks.toggle(place.index())
            });
        mark_the_miss(&mut scene, turn, table);
        scene.finish(SIZE + 4, table.says())
    };
    Task::new(picture, move || picks.set(crossings())).checked_by(check)
}
