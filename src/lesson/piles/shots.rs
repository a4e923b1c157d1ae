//! The demonstration of a trick with three columns.

use super::ROUNDS;
use crate::engine::cards::shuffled;
use crate::engine::piles::{Gather, Packet};
use crate::lesson::perform::shots::Shots;
use crate::lesson::prelude::*;
use crate::lesson::words;

const CARD: (i32, i32) = (52, 24);
/// Their card, by how many lie above it at first.
const THEIRS: usize = 13;

fn on_table(column: usize, row: usize) -> (i32, i32) {
    (34 + 60 * column as i32, 16 + 22 * row as i32)
}

/// The top of the packet is furthest away, so that the edge of every card shows.
fn in_packet(above: usize) -> (i32, i32) {
    (282, 44 + 7 * above as i32)
}

/// `opening` is the first caption, and `plan` what the magician has in mind.
pub fn shots(cards: usize, gathers: [Gather; ROUNDS], opening: Html, plan: Html) -> Html {
    let (mut shots, mut packet, faces) = (Shots::default(), Packet::new(cards), shuffled(3, cards));
    let put = |shots: &mut Shots, card: usize, at| {
        shots.card(card, at, CARD, Some(faces[card]), if card == THEIRS { "s-possible" } else { "s-start" })
    };
    let stack = |shots: &mut Shots, packet: &Packet| {
        packet.cards().iter().enumerate().rev().for_each(|(above, &card)| put(shots, card, in_packet(above)))
    };
    stack(&mut shots, &packet);
    shots.thought((118, 120), 220, plan);
    shots.caption(opening);
    for (round, gather) in gathers.into_iter().enumerate() {
        let deal = packet.deal(3);
        let named = deal.column_of(THEIRS);
        packet
            .cards()
            .iter()
            .enumerate()
            .for_each(|(turn, &card)| put(&mut shots, card, on_table(turn % 3, turn / 3)));
        shots.said((on_table(named, 0).0.max(46), 224), 88, words::this_one());
        shots.caption(if round == 0 { words::show_deal() } else { words::show_deal_again(round + 1) });
        if round == 0 {
            for (column, cards) in deal.columns().iter().enumerate() {
                let (x, y) = on_table(column, cards.len() - 1);
                for (lifted, &card) in (0..).zip(cards.iter().rev()) {
                    put(&mut shots, card, (x, y + 16 - 6 * lifted));
                }
            }
            shots.caption(words::show_lift());
        }
        packet = deal.gather(named, gather as usize);
        stack(&mut shots, &packet);
        let place = words::gather_place(gather);
        shots.caption(if round == 0 { words::show_stack(place) } else { words::show_pick_up(place) });
    }
    let place = packet.above(THEIRS) + 1;
    for (counted, &card) in packet.cards()[..place].iter().enumerate() {
        put(&mut shots, card, (34 + 60 * (counted % 4) as i32, 40 + 34 * (counted / 4) as i32));
    }
    shots.thought((124, 210), 60, place);
    shots.caption(words::show_count(place));
    shots.finish()
}
