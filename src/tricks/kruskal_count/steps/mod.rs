//! The steps of Why it works.

mod chances;
mod paths;
mod words;

pub use chances::games_won;

use super::words::{card_at, places};
use crate::engine::kruskal_count::Spread;
use crate::lesson::path::{Scene, Step, Turn};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::cards::draw_card;

pub static STEPS: [Step; 6] = [
    paths::walk,
    paths::walk_to_meet,
    paths::try_to_split,
    chances::ten_starts,
    chances::hundred_games,
    paths::escape,
];

/// How a spread is laid out: the cards in a row, and the room that each has.
#[derive(Clone, Copy)]
struct Rows {
    across: usize,
    pitch: (i32, i32),
}

impl Rows {
    fn centre(self, place: usize) -> (i32, i32) {
        let (column, row) = ((place % self.across) as i32, (place / self.across) as i32);
        (
            164 + self.pitch.0 * (2 * column + 1 - self.across as i32) / 2,
            self.pitch.1 / 2 + self.pitch.1 * row,
        )
    }

    /// The magician's cards are gold. The student's are blue, or ringed in blue where the two paths share one.
    fn scene(self, turn: Turn, spread: &Spread, mine: &[usize], theirs: &[usize]) -> Scene {
        let (mut scene, size) = (Scene::new(turn).on_baize(), (self.pitch.0 - 4, self.pitch.1 - 5));
        for (place, &card) in spread.cards().iter().enumerate() {
            let class = match (mine.contains(&place), theirs.contains(&place)) {
                (true, _) => "s-magic",
                (_, true) => "s-possible",
                _ => "s-start",
            };
            draw_card(&mut scene, card, class, self.centre(place), size);
            if theirs.contains(&place) {
                scene.face("s-ring", self.centre(place), size);
            }
        }
        scene
    }
}

fn card_name(spread: &Spread, place: usize) -> Html {
    card_at(place + 1, common::card(spread.cards()[place]))
}
