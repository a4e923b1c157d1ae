//! The four products are the four parts of one square.

use super::super::pictures::{Tray, block, colour, squares};
use super::super::why::{RUN, roll_of};
use super::super::words::rectangles_say;
use super::words;
use crate::engine::two_dice::FACES;
use crate::lesson::path::{Blank, Scene, Series, Task, Turn};

pub fn draw_one(turn: Turn) -> Task {
    const UNIT: i32 = 40;
    const CORNER: (i32, i32) = (54, 20);
    let [white, red] = RUN.get();
    let size = |cell: usize| (1 + cell as u32 % FACES, 1 + cell as u32 / FACES);
    let tap = move |cell: usize| match size(cell) {
        size if size == (white, red) => turn.finish(),
        (across, down) => turn.miss_on(cell, words::other_rectangle(across, down, white, red)),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let middle = |length: u32| UNIT * length as i32 - UNIT / 2;
        for cell in 0..(FACES * FACES) as usize {
            let (across, down) = size(cell);
            let at = (CORNER.0 + middle(across), CORNER.1 + middle(down));
            scene.face("s-waiting", at, (UNIT, UNIT));
            scene.spot(at, (UNIT, UNIT), words::cell(across, down), move || tap(cell));
        }
        for length in 1..=FACES {
            scene.numeral("", (CORNER.0 + middle(length), 8), 16, length);
            scene.numeral("t-slip", (CORNER.0 - 14, CORNER.1 + middle(length)), 16, length);
        }
        let drawn = turn.missed().map(size).or(turn.is_done().then_some((white, red)));
        drawn.into_iter().for_each(|size| block(&mut scene, "piece", CORNER, size, UNIT));
        scene.finish(
            262,
            drawn.map_or_else(words::empty_grid, |(across, down)| {
                words::one_rectangle(across, down, across * down)
            }),
        )
    };
    Task::new(picture, || ())
}

pub fn fit_them(turn: Turn) -> Task {
    /// The order in which the gaps are offered.
    const GAPS: [usize; 3] = [3, 2, 1];
    let (roll, series) = (roll_of(RUN.get()), Series::new(turn, GAPS.len(), |_| words::next_gap()));
    let named = move |piece: usize| words::piece(roll.pairs()[piece].0, roll.pairs()[piece].1);
    let lay = move |piece: usize| match GAPS[series.now()] {
        gap if gap == piece => series.go_on(),
        gap => turn.miss_on(piece, words::does_not_fit(named(piece), named(gap))),
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let tray = Tray { roll, corner: if turn.is_done() { (80, 26) } else { (16, 38) }, unit: 26 };
        let laid = &GAPS[..series.found()];
        [0].iter().chain(laid).for_each(|&piece| tray.draw_piece(&mut scene, piece));
        if turn.is_done() {
            tray.draw_sides(&mut scene);
            return scene.finish(212, rectangles_say(roll));
        }
        let gap = GAPS[series.now()];
        scene.rounded("s-wanted", tray.place(gap), tray.size(gap), 0);
        turn.missed()
            .into_iter()
            .for_each(|piece| scene.rounded("s-miss", tray.place(gap), tray.size(piece), 0));
        for (piece, y) in [(2, 43), (1, 129), (3, 215)].into_iter().filter(|(piece, _)| !laid.contains(piece))
        {
            let small = Tray { unit: 9, ..tray };
            let (width, height) = small.size(piece);
            scene.face("s-key", (284, y), (84, 82));
            let corner = (284 - width / 2, y - 9 - height / 2);
            squares(&mut scene, colour(piece), corner, roll.pairs()[piece], small.unit);
            scene.numeral("", (284, y + 28), 17, named(piece));
            scene.spot((284, y), (84, 82), named(piece), move || lay(piece));
        }
        scene.finish(258, words::gap_says(series.found() + 1, named(gap)))
    };
    series.task(picture)
}

pub fn read_the_sides(turn: Turn) -> Task {
    let (roll, series, blank) =
        (roll_of(RUN.get()), Series::new(turn, 2, |_| words::now_the_area()), Blank::new(turn));
    let ([white, red], side) = (roll.0, FACES + 1);
    let picture = move || {
        let mut scene = Scene::new(turn);
        Tray { roll, corner: (28, 24), unit: 22 }.draw(&mut scene);
        scene.label("mid strong", (256, 22), words::side());
        match series.found() {
            0 => blank.draw(&mut scene, (256, 54), 96, words::side()),
            found => {
                scene.tile((256, 54), 20, side);
                scene.label("mid strong", (256, 108), words::area());
                if found == 1 {
                    blank.draw(&mut scene, (256, 140), 96, words::area())
                } else {
                    scene.tile((256, 140), 22, roll.total())
                }
            }
        }
        scene.finish(182, rectangles_say(roll))
    };
    series.typed(blank, picture, move |question, given| match question {
        0 => (given != side).then(|| words::add_the_two(white.top(), white.bottom())),
        _ => (given != roll.total()).then(|| words::multiply_the_sides(red.top() + red.bottom())),
    })
}
