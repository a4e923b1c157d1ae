//! The one app that takes over from a prerendered page. It owns the route, the masthead, the
//! student's progress and the runs in play.

mod env;
mod figures;
pub(crate) mod gradebook;
mod host;
pub(crate) mod masthead;
mod navigation;
pub mod route;
pub(crate) mod words;

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::storage::{LocalStorage, Storage};
use crate::platform::tab::TabMemory;
use crate::platform::{address, listen, page, wake_lock};
use crate::progress::place::{self, Place};
use crate::progress::store::Store;
use crate::progress::{Page, Progress};
use crate::ui::markup::html::Html;
use crate::ui::runtime::action::Action;
use crate::ui::runtime::env::{Record, provide_env};
use crate::ui::runtime::signal::Signal;
use crate::ui::runtime::view::live;
use gradebook::Gradebook;
use masthead::Notice;
use route::Route;

struct App {
    /// The site's address, fixed at start-up because `pushState` changes what relative links mean.
    root: String,
    route: Signal<Route>,
    fragment: Signal<String>,
    notice: Signal<Option<Notice>>,
    is_printing: Signal<bool>,
    progress: Signal<Progress>,
    store: RefCell<Store<'static>>,
    gradebook: Option<&'static dyn Gradebook>,
    held: env::Held,
    tab: TabMemory,
    restarts: RefCell<Vec<Action>>,
    figures: figures::Mounted,
    history: navigation::History,
}

thread_local! {
    static APP: Cell<Option<&'static App>> = const { Cell::new(None) };
}

fn app() -> &'static App {
    APP.get().expect("the app has started")
}

/// Takes over the page.
pub fn start() {
    if page::html_attribute(&document(), "data-scorm").is_none() {
        return start_with(None);
    }
    // Without the gradebook's code, a student would work on and never be marked.
    spawn_local(async { gradebook::open().await.map_or_else(page::report_missing_code, start_with) });
}

fn start_with(gradebook: Option<&'static dyn Gradebook>) {
    let route = page::html_attribute(&document(), "data-page")
        .and_then(|path| Route::parse(&path))
        .unwrap_or(Route::Home);
    // Another release stores other shapes, and in a course the next student may get the same tab.
    let release = page::html_attribute(&document(), "data-release").unwrap_or_default();
    let student = gradebook.map(Gradebook::student).unwrap_or_default();
    let started = Box::leak(Box::new(App {
        root: address::resolve(route.to_root()),
        route: Signal::new(route),
        fragment: Signal::new(navigation::mended_fragment()),
        notice: Signal::new(None),
        is_printing: Signal::new(false),
        progress: Signal::default(),
        store: RefCell::new(Store::new(gradebook.map_or(&LocalStorage, |saved| saved))),
        gradebook,
        held: env::Held::default(),
        tab: TabMemory::open(&format!("{release} {student}")),
        restarts: RefCell::default(),
        figures: figures::Mounted::default(),
        history: navigation::History::default(),
    }));
    APP.set(Some(started));
    provide_env(started);
    started.change_progress(&|_| {});

    for header in page::all("[data-part=masthead]") {
        std::mem::forget(figures::mount(header, Box::new(|| live(|| app().masthead()))));
    }
    navigation::take_over();
    figures::watch_folds();
    listen(&document(), "click", page::toggle_meaning);
    wake_lock::watch_visibility();
    listen(&window(), "storage", |_| _ = app().change_progress(&|_| {}));
    listen(&window(), "beforeprint", |_| {
        page::flag(".fold", "open", true);
        app().is_printing.set(true);
    });
    listen(&window(), "afterprint", |_| {
        app().is_printing.set(false);
        page::end_print();
    });
    match gradebook.and_then(Gradebook::bookmark).filter(|bookmark| Route::parse(bookmark) != Some(route)) {
        Some(bookmark) => navigation::go(&format!("{}{bookmark}", route.to_root())),
        None => figures::mount_all(),
    }
}

impl App {
    fn masthead(&self) -> AnyView {
        let restart = || {
            let restarts = app().restarts.borrow().clone();
            restarts.iter().for_each(|restart| restart());
        };
        masthead::view(self.route.get(), &self.progress.get(), self.notice, restart)
    }

    fn tell(&self, notice: Notice) {
        page::narrate(&notice.message.text().into_string());
        self.notice.set(Some(notice));
    }

    /// Notes where the student is now: for the gradebook or else for Carry on, and for a course page.
    fn report_place(&self) {
        let route = self.route.get_untracked();
        self.gradebook.inspect(|gradebook| {
            gradebook.arrived(&format!("{}#{}", route.path(), self.fragment.get_untracked()))
        });
        if let (Route::Lesson(trick, page), None) = (route, self.gradebook) {
            // Try it's fragment begins a run, and names no place.
            let fragment = if page == Page::Try { String::new() } else { self.fragment.get_untracked() };
            _ = LocalStorage.set(place::KEY, &Place { trick: trick.slug.to_owned(), page, fragment }.write());
        }
        self.progress.with_untracked(|progress| host::report(route, progress));
    }

    /// Removes the notice, if it still says this.
    fn take_back(&self, message: &Html) {
        if self.notice.get_untracked().is_some_and(|notice| notice.message == *message) {
            self.notice.set(None);
        }
    }
}
