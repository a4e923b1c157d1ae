//! The steps in which the corner is called c.

use super::super::pictures::{Cells, after_c};
use super::super::why::RUN;
use super::{block, cells, words};
use crate::engine::calendar::{Block, magician};
use crate::lesson::path::{Blank, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

const ANY: Block = Block::of_dates(0);

fn in_letters(cell: usize) -> Html {
    after_c(ANY.grid().0[cell])
}

fn place_of(cell: usize) -> Html {
    words::place(cell / 4 + 1, cell % 4 + 1)
}

pub fn name_the_cells(turn: Turn) -> Task {
    const ASKED: [usize; 2] = [5, 11];
    let series = Series::new(turn, 2, |_| words::now_find(in_letters(ASKED[1])));
    let tap = move |cell: usize| match cell == ASKED[series.now()] {
        true => series.go_on(),
        false => turn.miss_on(cell, words::that_cell_is(in_letters(cell), in_letters(ASKED[series.now()]))),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let is_named = |&cell: &usize| {
            [0, 1, 4].contains(&cell)
                || turn.is_done()
                || turn.missed() == Some(cell)
                || ASKED[..series.found()].contains(&cell)
        };
        let labels: Vec<Html> =
            (0..16).map(|cell| if is_named(&cell) { in_letters(cell) } else { Html::default() }).collect();
        cells().draw(&mut scene, &labels, &ASKED[..series.found()], false);
        (0..16)
            .for_each(|cell| scene.spot(cells().at(cell), cells().pitch, place_of(cell), move || tap(cell)));
        let named = (0..16).filter(is_named).map(|cell| html!("{}: {}", place_of(cell), in_letters(cell)));
        scene.finish(cells().bottom(), html!("{}.", joined(named, ". ")))
    };
    series.task(picture)
}

pub fn collect(turn: Turn) -> Task {
    let (series, blank, mut ringed) =
        (Series::new(turn, 2, |_| words::now_the_numbers()), Blank::new(turn), RUN.get().1);
    ringed.sort_unstable();
    let (numbers, extra) = (ringed.map(|cell| ANY.grid().0[cell]), magician::predict(ANY));
    let picture = move || {
        let mut scene = Scene::new(turn);
        let cells = Cells { corner: (2, 22), pitch: (30, 30), size: 4 };
        cells.draw(&mut scene, &block().grid().0, &ringed, false);
        for (row, number) in (0..).zip(numbers) {
            scene.disc((178, 16 + 32 * row), 14, "c");
            scene.numeral("", (226, 16 + 32 * row), 20, "+");
            scene.numeral("t-magic", (278, 16 + 32 * row), 22, number);
        }
        scene.line("l-ink", (136, 133), (324, 133));
        scene.numeral("", (226, 160), 20, "+");
        match series.found() {
            0 => blank.draw(&mut scene, (162, 160), 52, words::how_many_c()),
            _ => scene.numeral("t-secret", (178, 160), 26, html!("{}c", ringed.len())),
        }
        match series.found() {
            0 => scene.numeral("t-secret", (200, 160), 26, "c"),
            1 => blank.draw(&mut scene, (282, 160), 80, words::their_total()),
            _ => scene.numeral("t-magic", (278, 160), 26, extra),
        }
        scene.finish(184, words::four_dates_say(list(ringed.map(in_letters))))
    };
    series.typed(blank, picture, move |question, given| match question {
        0 => (given != 4).then(words::count_the_rings),
        _ => (given != extra).then(|| words::add_again(joined(numbers, " + "))),
    })
}

pub fn short_cut(turn: Turn) -> Task {
    let doubled = |cell: usize| 2 * ANY.grid().0[cell];
    let tap = move |cell: usize| match doubled(cell) == magician::predict(ANY) {
        true => turn.finish(),
        false => turn.miss_on(cell, words::doubles_to(in_letters(cell), doubled(cell))),
    };
    let picture = move || {
        let (mut scene, other) = (Scene::new(turn), turn.missed().or(turn.is_done().then_some(15)));
        cells().draw(
            &mut scene,
            &(0..16).map(in_letters).collect::<Vec<_>>(),
            &[&[0], other.as_slice()].concat(),
            false,
        );
        (1..16).for_each(|cell| {
            scene.spot(cells().at(cell), cells().pitch, in_letters(cell), move || tap(cell))
        });
        let working = other
            .map(|cell| html!("2 × (2c + {}) = 4c + {}", doubled(cell) / 2, doubled(cell)))
            .unwrap_or_default();
        scene.numeral(if turn.is_done() { "t-magic" } else { "t-slip" }, (164, 228), 22, &working);
        scene.finish(246, words::letters_say(working))
    };
    Task::new(picture, || ())
}
