//! The envelope that holds a prediction.

mod words;

use crate::ui::controls::button::{Button, button};
use crate::ui::markup::html::{Html, Piece, html};
use crate::ui::runtime::env::env;
use crate::ui::runtime::signal::Signal;
use crate::ui::runtime::view::{View, effect, markup, views};

fn holding(card: Html) -> Html {
    let layer = |name: &str| {
        html!(
            "<svg class=\"{0}\" viewBox=\"0 0 150 104\" aria-hidden=\"true\"><use href=\"#{0}\"/></svg>",
            name
        )
    };
    html!("<div>{}{}{}</div>", card, layer("pocket"), layer("flap"))
}

pub fn sealed_envelope() -> Html {
    html!("<div class=\"envelope alone\">{}</div>", holding(Html::default()))
}

pub fn open_envelope(prediction: impl Piece) -> Html {
    html!("<div class=\"envelope alone open\">{}</div>", holding(card(html!("{}", prediction))))
}

fn card(prediction: Html) -> Html {
    html!("<p class=\"prediction serif\" translate=\"no\">{}</p>", prediction)
}

/// A prediction's envelope. While it is sealed, the prediction is nowhere in the page.
#[derive(Clone, Copy)]
pub struct Envelope {
    is_peeked_into: Signal<bool>,
}

impl Envelope {
    /// A friend's peek ends whenever a signal that `step` reads has changed.
    pub fn new(step: impl Fn() + 'static) -> Self {
        let is_peeked_into = Signal::new(false);
        effect(move || {
            step();
            is_peeked_into.set(false);
        });
        Self { is_peeked_into }
    }

    /// The envelope, and the button that lets a friend peek into it.
    pub fn sealed(self, prediction: impl Piece, caption: Html) -> Vec<View> {
        let prediction = html!("{}", prediction);
        let peek = self.peek_button(words::peek(), words::peeked(&prediction));
        let shut = || markup("envelope", captioned(Html::default(), &caption));
        let envelope = if self.is_peeked_into() { Self::opened(prediction, caption.clone()) } else { shut() };
        views![envelope, peek]
    }

    pub fn is_peeked_into(self) -> bool {
        self.is_peeked_into.get()
    }

    /// `whisper` is what a screen reader says is inside.
    pub fn peek_button(self, label: Html, whisper: Html) -> Button {
        let peeking = self.is_peeked_into();
        let peek = move || {
            env().narrate(if peeking { words::sealed_again() } else { whisper.clone() });
            self.is_peeked_into.set(!peeking);
        };
        button(label, peek).quiet().pressed(peeking)
    }

    pub fn opened(prediction: Html, caption: Html) -> View {
        markup("envelope open", captioned(card(prediction), &caption))
    }
}

fn captioned(card: Html, caption: &Html) -> Html {
    html!("{}<p class=\"caption\">{}</p>", holding(card), caption)
}
