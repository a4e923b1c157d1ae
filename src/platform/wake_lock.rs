//! Keeps the screen on during a performance, where the browser allows it.

use std::cell::{Cell, RefCell};

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

// web-sys keeps these behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

/// The browser lets go whenever the page is hidden, so the lock is taken again on return.
pub fn watch_visibility() {
    super::listen(&document(), "visibilitychange", |_| renew());
}

pub fn keep_awake(awake: bool) {
    if WANTED.replace(awake) != awake {
        renew();
    }
}

fn renew() {
    hold(None);
    if WANTED.get() {
        spawn_local(async {
            hold(request("screen").await.ok().map(JsCast::unchecked_into));
            if !WANTED.get() {
                hold(None);
            }
        });
    }
}

fn hold(sentinel: Option<Sentinel>) {
    if let Some(old) = HELD.replace(sentinel) {
        old.release();
    }
}
