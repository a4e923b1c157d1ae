//! Your tricks: the collection and its certificate, and then moving or forgetting progress.

mod certificate;
mod collection;
mod words;

use std::cell::Cell;

use leptos::prelude::on_cleanup;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::confirm::{Wording, confirmed};
use super::{Tool, tool};
use crate::lesson::parts::Part;
use crate::lesson::prelude::*;
use crate::platform::file;
use crate::progress::Merged;
use crate::progress::export::{self, Refusal};
use crate::ui::controls::picker::file_picker;

pub const TOOL: Tool = Tool {
    sheets: &["certificate"],
    stills: if cfg!(target_arch = "wasm32") { &[] } else { &[("emblems", collection::emblems)] },
    ..tool!(
        progress,
        "Your tricks",
        "The tricks that you have won, and your certificate.",
        &[
            ("collection", Part::Figure(collection::cards)),
            ("next", Part::Figure(collection::next)),
            ("name", Part::Figure(certificate::name)),
            ("certificate", Part::Figure(certificate::figure)),
            ("export", Part::Figure(export)),
            ("import", Part::Figure(import)),
            ("forget", Part::Figure(forget)),
        ]
    )
};

fn export() -> View {
    // The file's address, unless it would be too large to add again.
    let file = Signal::new(None::<Result<String, ()>>);
    effect(move || {
        let text = export::write(&env().progress());
        let address = (text.len() <= export::LARGEST).then(|| file::address_of(&text)).ok_or(());
        address.clone().into_iter().for_each(|address| on_cleanup(move || file::let_go(&address)));
        file.set(Some(address));
    });
    live(move || match file.get() {
        None => markup("", html!("<a class=\"btn main\">{}</a>", words::save_a_copy())),
        Some(Err(())) => text("problem", words::too_large_to_save()),
        Some(Ok(address)) => markup(
            "",
            html!(
                "<a class=\"btn main\" download=\"sleightless-progress.txt\" href=\"{}\">{}</a>",
                address,
                words::save_a_copy()
            ),
        ),
    })
}

fn import() -> View {
    let outcome = Signal::new(Html::default());
    let picker = file_picker(words::choose_a_file(), false, move |mut files| {
        spawn_local(async move {
            let said = merge(files.remove(0)).await.unwrap_or_else(words::refusal);
            env().narrate(said.clone());
            outcome.set(said);
        });
    });
    group("stack", views![picker, live(move || text("outcome", outcome.get()))])
}

/// Says what became of the file.
async fn merge(file: File) -> Result<Html, Refusal> {
    if file.size() > export::LARGEST as f64 {
        return Err(Refusal::TooLarge);
    }
    let theirs = export::read(&file::text_of(&file).await.ok_or(Refusal::NotText)?)?;
    let merged = Cell::new(None);
    let is_saved = env().change_progress(&|ours| {
        let before = ours.clone();
        merged.set(Some(ours.merge(&theirs)).filter(|_| *ours != before));
    });
    Ok(match merged.get() {
        _ if !is_saved => words::not_saved(),
        None => words::nothing_new(),
        Some(Merged { sittings_apart: 0 }) => words::merged(),
        Some(_) => words::merged_apart(),
    })
}

fn forget() -> View {
    let wording = Wording {
        offer: words::forget(),
        question: words::really(),
        yes: words::yes_forget(),
        done: words::forgotten(),
    };
    confirmed(wording, || env().forget())
}
