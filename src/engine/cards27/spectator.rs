//! A simulated spectator.

use super::CARDS;
use crate::engine::piles::{Column, Deal};

/// Thinks of one card and answers truthfully.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spectator {
    card: usize,
}

impl Spectator {
    /// Thinks of the card that starts with this many above it, counting round the packet if need be.
    pub fn thinking_of(card: usize) -> Self {
        Self { card: card % CARDS }
    }

    /// Says which of three columns holds the card.
    pub fn points_at(self, deal: &Deal) -> Column {
        Column::ALL[deal.column_of(self.card)]
    }

    /// Gives the secret away, as happens just before the count.
    pub fn names_card(self) -> usize {
        self.card
    }
}
