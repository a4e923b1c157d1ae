//! The diagonal is not straight, and the gap along it is one square.

use super::super::pictures::{Paper, Pen, draw_piece, draw_rectangle};
use super::words;
use crate::engine::extra_square::{CLASSIC, Point, slides};
use crate::lesson::path::{Blank, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;

/// How far each sloping edge goes, across and up: the triangle's, and the trapezium's.
fn slopes() -> [Point; 2] {
    let [_, triangle, _, trapezium] = CLASSIC.sliver();
    [triangle, trapezium]
}

pub fn zoom_in(turn: Turn) -> Task {
    /// Places along the diagonal, in tenths of a square.
    const PLACES: [Point; 3] = [(8, 3), (65, 25), (122, 47)];
    const MIDDLE: usize = 1;
    const CLOSE: i32 = 130;
    let look = move |place: usize| {
        if place == MIDDLE { turn.finish() } else { turn.miss_on(place, words::nearly_touching()) }
    };
    let picture = move || {
        let (mut scene, paper) = (Scene::new(turn), Paper::centred(CLASSIC.rectangle(), 16, 22));
        let looked_at = turn.missed().or(turn.is_done().then_some(MIDDLE));
        draw_rectangle(&mut scene, CLASSIC, paper, if turn.is_done() { Pen::Thin } else { Pen::Thick });
        for (place, (x, y)) in PLACES.into_iter().enumerate() {
            let at = (paper.origin.0 + paper.unit * x / 10, paper.origin.1 - paper.unit * y / 10);
            if !turn.is_done() || place == MIDDLE {
                scene.circle("l-lens", at, 21);
            }
            scene.spot(at, (52, 52), words::LENSES[place], move || look(place));
        }
        let Some((x, y)) = looked_at.map(|place| PLACES[place]) else {
            scene.rect("s-wanted", (54, 148), (220, 92));
            return scene.finish(242, words::thick_line_says());
        };
        scene.add(html!("<svg x=\"54\" y=\"148\" width=\"220\" height=\"92\">"));
        draw_rectangle(
            &mut scene,
            CLASSIC,
            Paper { origin: (110 - CLOSE * x / 10, 46 + CLOSE * y / 10), unit: CLOSE },
            Pen::Thin,
        );
        scene.add(html!("</svg>"));
        scene.rect("l-ink", (54, 148), (220, 92));
        scene.finish(242, if turn.is_done() { words::gap_says() } else { words::nearly_touching() })
    };
    Task::new(picture, || ())
}

pub fn measure_the_slopes(turn: Turn) -> Task {
    let (series, blank) = (Series::new(turn, 2, |_| words::now_the_trapezium()), Blank::new(turn));
    let picture = move || {
        let (mut scene, paper, [start, joint, end, _]) =
            (Scene::new(turn), Paper::centred(CLASSIC.rectangle(), 4, 22), CLASSIC.sliver());
        [0, 2]
            .into_iter()
            .for_each(|piece| draw_piece(&mut scene, CLASSIC, piece, CLASSIC.in_rectangle()[piece], paper));
        for (which, (from, to)) in
            [(start, joint), (joint, end)].into_iter().enumerate().take(series.now() + 1)
        {
            paper.step_up(&mut scene, from, to, which < series.found());
        }
        match turn.is_done() {
            true => scene.numeral(
                "",
                (164, 160),
                24,
                words::two_gradients(slopes()[0].1, slopes()[0].0, slopes()[1].1, slopes()[1].0),
            ),
            false => blank.draw(&mut scene, (264, 148), 88, words::squares_up()),
        }
        scene.finish(174, words::edges_say(joint.0, joint.1, end.0, end.1))
    };
    series.typed(blank, picture, |which, given| {
        (given as i32 != slopes()[which].1).then(|| html!("{}", words::CLIMB_HELP[which]))
    })
}

pub fn compare_them(turn: Turn) -> Task {
    let (series, blank) = (Series::new(turn, 2, |_| words::now_the_fifths()), Blank::new(turn));
    let bottom = slopes()[0].0 * slopes()[1].0;
    let top = move |which: usize| slopes()[which].1 * bottom / slopes()[which].0;
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn), Html::default());
        for (which, (across, up)) in slopes().into_iter().enumerate() {
            let (y, width) = (24 + 104 * which as i32, 320 / across);
            let bar = 52 + 26 * which as i32;
            for part in 0..across {
                scene.rounded(
                    if part < up { ["s-magic", "s-secret thin"][which] } else { "s-card" },
                    (4 + width * part, bar),
                    (width, 22),
                    0,
                );
            }
            scene.path("l-squares", (0..bottom).map(|part| html!("M{} {}v22", 4 + 8 * part, bar)).collect());
            if which < series.found() {
                scene.numeral("", (164, y), 24, html!("{}/{} = {}/{}", up, across, top(which), bottom));
            } else {
                scene.numeral("end", (116, y), 24, html!("{}/{} =", up, across));
                match which == series.now() {
                    true => blank.draw(&mut scene, (162, y), 72, words::fortieths()),
                    false => scene.numeral("t-soft", (162, y), 24, "?"),
                }
                scene.numeral("start", (206, y), 24, html!("/{}", bottom));
            }
            says.push(words::bar_says(up, across, bottom / across));
        }
        scene.finish(152, says)
    };
    series.typed(blank, picture, move |which, given| {
        let (across, up) = slopes()[which];
        (given as i32 != top(which)).then(|| words::scale_both(across, bottom / across, up))
    })
}

pub fn slide_it(turn: Turn) -> Task {
    let last = slides().len() - 1;
    // The slides, and then a question.
    let series = Series::new(turn, last + 1, |done| {
        if done == slides().len() - 1 { words::how_big_now() } else { words::slid(done, slides()[done][2].0) }
    });
    let answer = move |key: usize| if key == 1 { series.go_on() } else { turn.miss(words::fills_one()) };
    let picture = move || {
        let (mut scene, paper, shapes) =
            (Scene::new(turn).repeating(), Paper::centred(CLASSIC.rectangle(), 4, 24), slides());
        let now = series.found().min(last);
        paper.ruled(&mut scene, CLASSIC.rectangle());
        shapes[..now]
            .iter()
            .rev()
            .take(if turn.is_done() { last } else { 1 })
            .for_each(|before| paper.polygon(&mut scene, "l-was", before));
        paper.polygon(&mut scene, "s-sliver", &shapes[now]);
        match now == last {
            true => scene.keys(158, words::GAP_SIZES, answer),
            false => scene.key((164, 158), (170, 46), words::slide(), move || series.go_on()),
        }
        let [_, one, far, other] = shapes[now];
        scene.finish(
            if turn.is_done() { 128 } else { 184 },
            words::corners_say(one.0, one.1, far.0, far.1, other.0, other.1),
        )
    };
    series.task(picture)
}
