//! Plays a sequence of beats. State has already changed; the reel only says which frame to draw.

use leptos::prelude::*;

use super::desk::desk;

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
