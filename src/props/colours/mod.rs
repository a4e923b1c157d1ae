//! The colour code: blue for the spectator's secret, and brass for what the magician wrote.

mod words;

use crate::ui::markup::html::{Html, Piece, html};

/// A value that came from the spectator's secret: blue, round and open.
pub fn secret(value: impl Piece) -> Html {
    html!("<span class=\"secret\" translate=\"no\">{}</span>", value)
}

/// The spectator's secret, while it still is one.
pub fn unknown() -> Html {
    html!("<span class=\"secret\" aria-hidden=\"true\">?</span>")
}

/// A value that the magician wrote: brass, square and solid.
pub fn magic(value: impl Piece) -> Html {
    html!("<span class=\"magic\" translate=\"no\">{}</span>", value)
}

/// One number, large enough to read at arm's length.
pub fn big_number(value: impl Piece) -> Html {
    html!("<p class=\"big-number serif\">{}</p>", value)
}

/// The key to the two colours.
pub fn colour_key() -> Html {
    let (from_secret, from_magician) = (words::from_secret(), words::from_magician());
    html!(
        "<ul class=\"key\"><li>{}{}</li><li>{}{}</li></ul>",
        secret(""),
        from_secret,
        magic(""),
        from_magician
    )
}

/// The magician's claim, marked for whoever reads the page by machine.
pub fn reveal(claim: impl Piece) -> Html {
    html!("<span data-reveal=\"{0}\">{0}</span>", claim)
}
