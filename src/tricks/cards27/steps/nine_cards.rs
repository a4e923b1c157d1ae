//! The steps with a smaller trick: nine cards, and two rounds.

use super::words;
use crate::engine::cards::{Card, Suit};
use crate::engine::piles::{Column, Gather, Packet};
use crate::lesson::path::{Scene, Task, Turn};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::cards::draw_card;

const CARDS: usize = 9;
/// The student's card, by how many lie above it at first.
const MINE: usize = 5;
const HEIGHT: i32 = 252;
const TO_THE_MIDDLE: i32 = 74;
const DEALT: (i32, i32) = (54, 70);
const STACKED: (i32, i32) = (92, 23);

fn face(card: usize) -> Card {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    const FACES: [(u8, Suit); CARDS] = [
        (7, Spades),
        (4, Hearts),
        (2, Clubs),
        (11, Diamonds),
        (13, Spades),
        (12, Hearts),
        (5, Diamonds),
        (8, Clubs),
        (1, Spades),
    ];
    Card::new(FACES[card].0, FACES[card].1).expect("each rank is from 1 to 13")
}

/// The packet after the student's column has been picked up in each of these ways.
fn after(gathers: &[Gather]) -> Packet {
    gathers.iter().fold(Packet::new(CARDS), |packet, &gather| {
        let deal = packet.deal(3);
        deal.gather(deal.column_of(MINE), gather as usize)
    })
}

/// Whether the first answer leaves this card as one that could be the student's.
fn is_possible(card: usize) -> bool {
    card % 3 == MINE % 3
}

fn on_table(above: usize) -> (i32, i32) {
    (30 + 60 * (above % 3) as i32, 60 + 76 * (above / 3) as i32)
}

fn in_packet(above: usize) -> (i32, i32) {
    (260, 35 + 24 * above as i32 + 4 * (above / 3) as i32)
}

fn names(cards: &[usize]) -> Html {
    list(cards.iter().map(|&card| {
        if card == MINE { words::yours(common::card(face(card))) } else { common::card(face(card)) }
    }))
}

#[derive(Clone, Copy)]
struct Table {
    /// Whether the three cards that could be the student's are blue.
    shows_three: bool,
}

impl Table {
    fn card(self, svg: &mut Svg, card: usize, from: (i32, i32), at: (i32, i32), size: (i32, i32)) {
        svg.sliding((from.0 - at.0, from.1 - at.1), |svg| {
            draw_card(
                svg,
                face(card),
                if self.shows_three && is_possible(card) { "s-possible" } else { "s-start" },
                at,
                size,
            );
            if card == MINE {
                svg.rounded("s-ring", (at.0 - size.0 / 2, at.1 - size.1 / 2), size, 5);
            }
        });
    }

    /// Draws the first `count` cards of a deal, which arrive from the packet if it `moves`. Gives it in words.
    fn deal(self, svg: &mut Svg, packet: &Packet, count: usize, moves: bool) -> Html {
        for (above, &card) in packet.cards().iter().enumerate().take(count) {
            self.card(
                svg,
                card,
                if moves { in_packet(above) } else { on_table(above) },
                on_table(above),
                DEALT,
            );
        }
        let row = |(row, cards): (usize, &[usize])| words::row_says(row + 1, names(cards));
        packet.cards()[..count].chunks(3).enumerate().map(row).collect()
    }

    /// Draws a packet from the side, as it arrives from the deal of the packet `before`. Gives it in words.
    fn stack(self, svg: &mut Svg, packet: &Packet, before: Option<&Packet>) -> Html {
        svg.label("mid", (260, 14), words::the_packet());
        for (above, &card) in packet.cards().iter().enumerate() {
            let at = in_packet(above);
            self.card(svg, card, before.map_or(at, |before| on_table(before.above(card))), at, STACKED);
            svg.label("end", (326, at.1 + 5), above + 1);
        }
        words::packet_says(names(packet.cards()))
    }
}

/// The three places in a packet where a column can go.
fn offer_places(scene: &mut Scene, choose: impl Fn(Gather) + Copy + Send + Sync + 'static) {
    for gather in Gather::ALL {
        scene.key(in_packet(3 * gather as usize + 1), (100, 70), common::gather_title(gather), move || {
            choose(gather)
        });
    }
}

pub fn pick_up(turn: Turn) -> Task {
    let (pointed, gather) = (saved(None::<Column>), saved(Gather::Middle));
    let has_column = move || pointed.get().is_some_and(|column| column as usize == MINE % 3);
    let point = move |column: Column| {
        pointed.set(Some(column));
        if has_column() {
            turn.go_on(words::now_pick_up())
        } else {
            turn.miss(words::wrong_column(common::column(column)))
        }
    };
    let picture = move || {
        let (mut scene, table) = (Scene::new(turn).on_baize(), Table { shows_three: has_column() });
        if turn.is_done() {
            (0..CARDS).for_each(|above| scene.face("s-waiting", on_table(above), DEALT));
            let says = table.stack(&mut scene, &after(&[gather.get()]), Some(&after(&[])));
            return scene.finish(HEIGHT, says);
        }
        // The cards have the middle of the table, until they make room for the packet.
        let (shift, mut says) = (if has_column() { 0 } else { TO_THE_MIDDLE }, Html::default());
        scene.sliding((TO_THE_MIDDLE - shift, 0), |svg| {
            svg.moved((shift, 0), |svg| says = table.deal(svg, &after(&[]), CARDS, false))
        });
        if has_column() {
            offer_places(&mut scene, move |chosen| {
                gather.set(chosen);
                turn.finish();
            });
        }
        for column in Column::ALL {
            let (x, y) = on_table(3 + column as usize);
            let centre = (x + shift, y);
            scene.label("mid", (centre.0, 14), common::column(column));
            if !has_column() {
                scene.spot(centre, (60, 230), words::the_column(common::column_title(column)), move || {
                    point(column)
                });
            }
            if turn.has_missed() && pointed.get() == Some(column) {
                scene.face("s-miss", centre, (60, 228));
            }
        }
        scene.finish(HEIGHT, says)
    };
    Task::new(picture, move || pointed.set(Some(Column::ALL[MINE % 3])))
}

pub fn deal_again(turn: Turn) -> Task {
    let (packet, picked) = (|| after(&[Gather::Middle]), saved(Vec::<usize>::new()));
    let is_right = move |&above: &usize| is_possible(packet().cards()[above]);
    let toggle = move |above: usize| {
        turn.reopen();
        picked.update(|picked| match picked.iter().position(|&other| other == above) {
            Some(index) => _ = picked.remove(index),
            None => {
                // A fourth pick takes the place of the oldest.
                picked.drain(..picked.len() / 3);
                picked.push(above);
            }
        });
    };
    let check = move || match picked.get()[..] {
        [a, b, c] if [a, b, c].iter().all(is_right) => turn.finish(),
        [a, b, c] if a % 3 == b % 3 && b % 3 == c % 3 => turn.miss(words::dealt_across()),
        [_, _, _] => turn.miss(words::top_row_first()),
        _ => turn.miss(words::pick_three()),
    };
    let picture = move || {
        let (mut scene, table) = (Scene::new(turn).on_baize().repeating(), Table { shows_three: true });
        let mut says = table.stack(&mut scene, &packet(), None);
        for above in 0..CARDS {
            let is_on = picked.get().contains(&above);
            scene.face(if is_on { "s-secret" } else { "s-key" }, on_table(above), DEALT);
            if is_on {
                scene.numeral("t-secret", on_table(above), 28, "?");
            }
            let name = words::place_on_table(above / 3 + 1, common::column(Column::ALL[above % 3]));
            scene.switch(on_table(above), (60, 76), name, is_on, move || toggle(above));
        }
        let dealt = match turn.is_done() {
            true => CARDS,
            false if turn.has_missed() && picked.get().len() == 3 => 3,
            false => 0,
        };
        says.push(table.deal(&mut scene, &packet(), dealt, true));
        scene.finish(HEIGHT, says)
    };
    Task::new(picture, || ()).checked_by(check)
}

pub fn choose_the_row(turn: Turn) -> Task {
    let tried = saved(None::<Gather>);
    let choose = move |gather: Gather| {
        tried.set(Some(gather));
        match after(&[gather]).above(MINE) / 3 {
            2 => turn.finish(),
            row => turn.miss(html!("{}", words::WRONG_ROW[row])),
        }
    };
    let picture = move || {
        let (mut scene, table) = (Scene::new(turn).on_baize(), Table { shows_three: true });
        let packet = after(tried.get().as_slice());
        scene.label(
            "mid",
            (90, 14),
            if tried.get().is_some() { words::next_deal() } else { words::first_deal() },
        );
        let mut says = table.deal(&mut scene, &packet, CARDS, tried.get().is_some());
        if turn.is_done() {
            says.push(table.stack(&mut scene, &packet, None));
        }
        offer_places(&mut scene, choose);
        scene.finish(HEIGHT, says)
    };
    Task::new(picture, move || tried.set(Some(Gather::Bottom)))
}

pub fn place_six(turn: Turn) -> Task {
    const ABOVE: usize = 5;
    let gathers = saved(Vec::<Gather>::new());
    let choose = move |gather: Gather| {
        gathers.update(|gathers| gathers.push(gather));
        let (row, above) = (after(&gathers.get()[..1]).above(MINE) / 3, after(&gathers.get()).above(MINE));
        match gathers.get().len() {
            1 => turn.go_on(words::second_pick_up(row)),
            _ if above == ABOVE => turn.finish(),
            _ => {
                turn.start_again();
                turn.miss(words::wrong_place(row, above - row, above, above + 1));
            }
        }
    };
    let again = move || {
        gathers.set(Vec::new());
        turn.go_on(words::first_pick_up());
    };
    let picture = move || {
        let (mut scene, table, gathers) =
            (Scene::new(turn).on_baize(), Table { shows_three: false }, gathers.get());
        let packet = after(&gathers);
        if gathers.len() < 2 {
            scene.label(
                "mid",
                (90, 14),
                if gathers.is_empty() { words::first_deal() } else { words::next_deal() },
            );
            let says = table.deal(&mut scene, &packet, CARDS, !gathers.is_empty());
            offer_places(&mut scene, choose);
            return scene.finish(HEIGHT, says);
        }
        let says = table.stack(&mut scene, &packet, Some(&after(&gathers[..1])));
        let above = packet.above(MINE);
        for (round, added) in (0..).zip([above % 3, above / 3 * 3]) {
            let y = 44 + 56 * round;
            scene.label("", (0, y - 6), words::pick_up(round + 1));
            scene.numeral("start t-magic", (0, y + 12), 18, common::gather(gathers[round as usize]));
            scene.numeral("end", (180, y + 4), 26, html!("+ {}", added));
        }
        scene.line("l-ink", (0, 132), (182, 132));
        scene.label("", (0, 158), words::cards_above());
        scene.numeral("end", (180, 154), 26, above);
        scene.key((90, 218), (176, 48), common::try_again(), again);
        scene.finish(HEIGHT, says)
    };
    Task::new(picture, move || gathers.set(vec![Gather::ALL[ABOVE % 3], Gather::ALL[ABOVE / 3]]))
}
