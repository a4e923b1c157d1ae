//! A question that is only to be looked at: in the builder, on a slide, or as the markbook's example.

use leptos::prelude::untrack;

use super::set::{self, Drawn, Seeds};
use super::words;
use crate::engine::homework::Homework;
use crate::lesson::challenge::PrintedQuestion;
use crate::lesson::fetched::fetched;
use crate::lesson::prelude::*;
use crate::platform::code::{self, entry};
use crate::ui::runtime::saved::privately;
use crate::ui::runtime::view::only_to_look_at;

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    /// Its words, without its picture.
    Words,
    Question,
    Answer,
}

impl Showing {
    pub fn answer_if(is_answered: bool) -> Self {
        if is_answered { Self::Answer } else { Self::Question }
    }
}

type Draw = fn(Drawn, Showing) -> View;

/// No page opens on a sample, so this is in a pack of its own.
pub fn code() -> Result<Draw, View> {
    static SAMPLES: code::Entry<Draw> = entry!(Draw, ["samples"], draw);
    fetched(&SAMPLES, "samples")
}

pub fn view(question: Result<Drawn, View>, showing: Showing) -> View {
    code().and_then(|draw| Ok(draw(question?, showing))).unwrap_or_else(|instead| instead)
}

/// The question that one pupil had.
pub fn of_set(set: &Homework, question: usize, variant: u32, is_answered: bool) -> View {
    view(Seeds::get().draw(set, question, variant), Showing::answer_if(is_answered))
}

fn draw(Drawn { slug, kinds, kind, seed }: Drawn, showing: Showing) -> View {
    let PrintedQuestion { title, brief, board, answer } =
        privately(|| untrack(|| PrintedQuestion::of(kinds, kind, seed, showing == Showing::Answer)));
    let answer = html!("<p class=\"label\">{}</p><p>{}</p>", words::worked_answer(), answer);
    let content = views![
        markup("sample-words", html!("<p class=\"serif\">{}</p><p>{}</p>", title, brief)),
        (showing != Showing::Words).then(|| only_to_look_at("board", board)),
        (showing == Showing::Answer).then(|| markup("sample-answer", answer)),
    ];
    set::styled_by(slug, group("problem-set sample", content))
}
