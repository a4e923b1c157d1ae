//! School questions on factors and primes.

mod common;
mod primes;
mod tree;
mod words;

pub use crate::engine::write_twice::school::{Common, FactorTree, Primes};
pub use words::HEADLINES;
