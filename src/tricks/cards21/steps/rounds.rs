//! Each round in turn, as the places where a card can be close in on 11.

use super::super::{CARDS, PLAN, ROWS};
use super::pictures::{
    IN_PACKET, PACKET_HEIGHT, TABLE_HEIGHT, card_class, draw_packet, draw_table, in_packet, row_centre,
};
use super::words;
use crate::engine::cards21::{CLASSIC, PLACE, formula};
use crate::lesson::path::{Picks, Scene, Task, Turn};
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

const ROW: (i32, i32) = (224, 36);

/// How many cards can lie above the student's, after so many rounds.
fn possible(rounds: usize) -> Vec<usize> {
    let (low, high) = CLASSIC.ranges(&PLAN)[rounds];
    (low..=high).collect()
}

fn from_one(places: &[usize]) -> Html {
    list(places.iter().map(|place| place + 1))
}

pub fn mark_the_places(turn: Turn, rounds: usize) -> Task {
    let marked = Picks::new(turn);
    let check = move || match marked.all().into_iter().find(|above| !possible(rounds).contains(above)) {
        Some(above) if above < ROWS => turn.miss_on(above, words::in_the_top_column(above + 1)),
        Some(above) if above >= 2 * ROWS => turn.miss_on(above, words::in_the_bottom_column(above + 1)),
        Some(above) => turn.miss_on(above, words::wrong_depth(above + 1, above + 1 - ROWS)),
        None if marked.are(&possible(rounds)) => turn.finish(),
        None => turn.miss(words::more_places(marked.count(), possible(rounds).len())),
    };
    let picture = move || {
        let mut scene = Scene::new(turn).on_baize().repeating();
        draw_packet(&mut scene, |above| card_class(marked.has(above)));
        for above in 0..CARDS {
            scene.switch(in_packet(above), (46, 64), words::place(above + 1), marked.has(above), move || {
                marked.toggle(above)
            });
        }
        turn.missed().into_iter().for_each(|above| scene.face("s-miss", in_packet(above), (46, 62)));
        scene.finish(
            PACKET_HEIGHT,
            if turn.is_done() {
                words::marked_says(from_one(&possible(rounds)))
            } else {
                words::packet_says()
            },
        )
    };
    Task::new(picture, move || marked.set(possible(rounds))).checked_by(check)
}

fn cards_in(row: usize) -> Vec<usize> {
    (3 * row..3 * row + 3).collect()
}

pub fn mark_the_rows(turn: Turn) -> Task {
    let marked = Picks::new(turn);
    let rows = || {
        (0..ROWS)
            .filter(|&row| cards_in(row).iter().any(|card| possible(1).contains(card)))
            .collect::<Vec<_>>()
    };
    let check = move || match marked.all().into_iter().find(|row| !rows().contains(row)) {
        Some(row) => turn.miss_on(row, words::not_in_that_row(row + 1, from_one(&cards_in(row)))),
        None if marked.are(&rows()) => turn.finish(),
        None => {
            let lost = possible(1).into_iter().find(|above| !marked.has(above / 3)).unwrap_or_default();
            turn.miss(words::another_row(lost + 1))
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn).on_baize().repeating();
        draw_table(&mut scene, |above| {
            card_class((turn.is_done() || turn.has_missed()) && possible(1).contains(&above))
        });
        for row in 0..ROWS {
            if marked.has(row) {
                scene.face(
                    if turn.missed() == Some(row) { "s-miss" } else { "s-ring" },
                    row_centre(row),
                    (ROW.0, 34),
                );
            }
            scene.switch(
                row_centre(row),
                ROW,
                words::row_of(row + 1, from_one(&cards_in(row))),
                marked.has(row),
                move || marked.toggle(row),
            );
        }
        scene.finish(TABLE_HEIGHT, words::table_says())
    };
    Task::new(picture, move || marked.set(rows())).checked_by(check)
}

/// The packet with one card picked out, and a button on each.
fn offer_places(turn: Turn, lit: Option<usize>, tap: impl Fn(usize) + Copy + Send + Sync + 'static) -> Scene {
    let mut scene = Scene::new(turn).on_baize();
    draw_packet(&mut scene, |above| card_class(lit == Some(above)));
    (0..CARDS).for_each(|above| {
        scene.spot(in_packet(above), (46, 64), words::place(above + 1), move || tap(above))
    });
    turn.missed().into_iter().for_each(|above| scene.face("s-miss", in_packet(above), (46, 62)));
    scene
}

pub fn last_round(turn: Turn) -> Task {
    let has_row = saved(false);
    let tap_row = move |row: usize| {
        has_row.set(cards_in(row) == possible(2));
        match has_row.get() {
            true => turn.go_on(words::now_the_place()),
            false => turn.miss_on(row, words::find_the_three(row + 1, from_one(&cards_in(row)))),
        }
    };
    let tap = move |above: usize| {
        if above + 1 == PLACE { turn.finish() } else { turn.miss_on(above, words::count_again(above + 1)) }
    };
    let picture = move || {
        if has_row.get() {
            let says = if turn.is_done() { words::marked_says(PLACE) } else { words::packet_says() };
            return offer_places(turn, turn.is_done().then_some(PLACE - 1), tap).finish(PACKET_HEIGHT, says);
        }
        let mut scene = Scene::new(turn).on_baize();
        draw_table(&mut scene, |above| card_class(turn.has_missed() && possible(2).contains(&above)));
        (0..ROWS).for_each(|row| {
            scene.spot(row_centre(row), ROW, words::row_of(row + 1, from_one(&cards_in(row))), move || {
                tap_row(row)
            })
        });
        turn.missed().into_iter().for_each(|row| scene.face("s-miss", row_centre(row), (ROW.0, 34)));
        scene.finish(TABLE_HEIGHT, words::table_says())
    };
    Task::new(picture, move || has_row.set(true))
}

pub fn one_too_many(turn: Turn) -> Task {
    let landing = formula::step(CLASSIC, PLACE - 1, 1);
    let tap = move |above: usize| {
        if above == landing { turn.finish() } else { turn.miss_on(above, words::work_it_out(above + 1)) }
    };
    let picture = move || {
        let mut scene = offer_places(turn, Some(PLACE - 1), tap);
        if turn.is_done() {
            scene.face("s-ring", in_packet(landing), IN_PACKET);
            for above in (0..CARDS).filter(|&above| above != landing) {
                let (x, y) = in_packet(above);
                scene.label("mid t-brass", (x, y + 24), html!("→{}", formula::step(CLASSIC, above, 1) + 1));
            }
        }
        let moves = list((0..CARDS).map(|above| formula::step(CLASSIC, above, 1) + 1));
        scene.finish(
            PACKET_HEIGHT,
            if turn.is_done() { words::moves_says(moves) } else { words::marked_says(PLACE) },
        )
    };
    Task::new(picture, || ())
}

pub fn two_rounds(turn: Turn) -> Task {
    let (start, trail) = (saved(None::<usize>), |start: usize| CLASSIC.trails(&PLAN[..2]).swap_remove(start));
    let tap = move |above: usize| {
        start.set(Some(above));
        match trail(above)[..] {
            [_, first, second] if second + 1 == PLACE => {
                turn.miss(words::that_one_arrives(above + 1, first + 1))
            }
            _ => turn.finish(),
        }
    };
    let picture = move || {
        let trail = start.get().map(trail).unwrap_or_default();
        let mut scene = offer_places(turn, trail.last().copied(), tap);
        for (round, &above) in trail.iter().enumerate() {
            let (x, y) = in_packet(above);
            scene.face("s-ring", (x, y), IN_PACKET);
            if trail.get(round + 1) != Some(&above) {
                scene.label("mid strong t-brass", (x, y + 24), words::STAGES[round]);
            }
        }
        if !trail.is_empty() {
            scene.numeral("start", (4, 224), 19, joined(trail.iter().map(|above| above + 1), " → "));
        }
        scene.finish(
            PACKET_HEIGHT + 4,
            if trail.is_empty() { words::packet_says() } else { words::trail_says(from_one(&trail)) },
        )
    };
    Task::new(picture, move || start.set(Some(0)))
}
