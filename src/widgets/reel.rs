//! Plays a sequence of beats. State has already changed; the reel only says which frame to draw.

use leptos::prelude::*;

use super::button::{Button, button};
use super::desk::desk;
use super::words;

/// How long a frame is shown, in milliseconds.
#[derive(Clone, Copy)]
pub enum Beat {
    /// Something moves. With reduced motion, this frame is left out.
    Travel(u32),
    /// A count or a pause, which everyone gets.
    Hold(u32),
}

#[derive(Clone, Copy, Default)]
struct Position {
    /// Goes up with each play or skip, so that a timer from before does nothing.
    take: u32,
    frame: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Reel(RwSignal<Position>);

impl Reel {
    /// The index of the beat being shown, or `None` at rest.
    pub fn frame(self) -> Option<usize> {
        self.0.get().frame
    }

    pub fn is_playing(self) -> bool {
        self.frame().is_some()
    }

    pub fn play(self, beats: Vec<Beat>) {
        self.skip();
        self.show(beats, 0, self.0.get_untracked().take);
    }

    /// Stands where the main button will be, and lets a tap anywhere on the stage end the animation.
    pub fn skip_button(self) -> Button {
        button(words::skip(), move || self.skip()).class("btn skip")
    }

    /// A figure's control: it plays these beats, or skips them if they are playing.
    pub fn replay(self, beats: Vec<Beat>) -> Button {
        match self.is_playing() {
            true => button(words::skip(), move || self.skip()).quiet(),
            false => button(words::replay(), move || self.play(beats.clone())).icon("again").quiet(),
        }
    }

    /// Jumps to the end.
    pub fn skip(self) {
        self.0.update(|position| *position = Position { take: position.take + 1, frame: None });
    }

    fn show(self, beats: Vec<Beat>, from: usize, take: u32) {
        if self.0.try_get_untracked().is_none_or(|position| position.take != take) {
            return;
        }
        let still = desk().prefers_reduced_motion();
        let frame = (from..beats.len()).find(|&frame| !(still && matches!(beats[frame], Beat::Travel(_))));
        self.0.set(Position { take, frame });
        if let Some(frame) = frame {
            let (Beat::Travel(length) | Beat::Hold(length)) = beats[frame];
            desk().after(length, Box::new(move || self.show(beats, frame + 1, take)));
        }
    }
}
