//! The one list of tricks. The home page, the routes, progress and the sweeping tests all follow it.

mod binary_cards;
mod cards21;
mod cards27;
mod clock;
mod reverse_add;
pub mod trick;

pub use trick::Trick;

/// In the order of the bill. The home page deals the first at once.
pub static ALL: &[Trick] =
    &[cards27::TRICK, cards21::TRICK, clock::TRICK, reverse_add::TRICK, binary_cards::TRICK];

pub fn find(slug: &str) -> Option<&'static Trick> {
    ALL.iter().find(|trick| trick.slug == slug)
}
