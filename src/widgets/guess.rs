//! Asks for a prediction before a step is shown. It is never marked, and never locks the text.

use super::button::button;
use super::html::Html;
use super::view::{Shown, View, group, named_group, text, views};
use super::words;

/// `question` must hold no tags.
pub fn guess(
    question: Html,
    options: Vec<Html>,
    pick: impl Fn(usize) + Copy + Send + Sync + 'static,
) -> View {
    let option = |(index, label): (usize, Html)| button(label, move || pick(index)).shown();
    let options = named_group(
        "actions options",
        question.clone(),
        options.into_iter().enumerate().map(option).collect(),
    );
    group("guess", views![text("label", words::guess_first()), text("", question), options])
}

/// What to say once the step is shown: whether the guess held, then the reason.
pub fn outcome(held: bool, reason: Html) -> Html {
    if held { words::guess_held(reason) } else { words::guess_missed(reason) }
}
