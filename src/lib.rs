//! Mathematics taught through magic tricks that work by themselves.
//!
//! The public API is [`engine`]. With default features off, it is all that the crate builds.

// The site builder is native, so in wasm whatever only it calls looks unused.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

pub mod engine;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
mod platform;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod site;
#[cfg(feature = "app")]
mod tricks;
#[cfg(feature = "app")]
mod widgets;
