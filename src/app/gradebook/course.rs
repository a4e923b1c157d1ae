//! One launch of a package. docs/scorm.md gives the habits of real gradebooks that it allows for.

use std::cell::{Cell, RefCell};

use leptos::prelude::{document, window};
use web_sys::Event;

use super::Gradebook;
use super::report::{self, Report, Sent};
use crate::app::masthead::Notice;
use crate::app::route::Route;
use crate::app::{app, words};
use crate::lesson::trick::Trick;
use crate::platform::scorm::{Channel, Lms, property};
use crate::platform::{address, device, listen, page};
use crate::progress::Progress;
use crate::progress::store::{self, Storage, Unavailable};
use crate::tricks;
use crate::ui::runtime::env::Answer;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const STUDENT_ID: &str = "cmi.core.student_id";
const SUSPEND_DATA: &str = "cmi.suspend_data";

pub struct Course {
    lms: Lms,
    /// The tricks in this package.
    tricks: Vec<&'static Trick>,
    /// A preview or a review, in which nothing is marked.
    is_for_show: bool,
    /// The whole record. The part that the course is not given, such as the log, lasts for the visit.
    record: RefCell<Option<String>>,
    answers: Cell<u32>,
    /// The highest score before this launch. Within one, mastery only grows.
    best: usize,
    /// Whether a commit has failed since everything was last sent.
    is_behind: Cell<bool>,
    /// The same student's other launches of this package, in this browser.
    others: Channel,
    began: u32,
}

thread_local! {
    static COURSE: Cell<Option<&'static Course>> = const { Cell::new(None) };
}

impl Course {
    pub fn open() -> Option<&'static dyn Gradebook> {
        let (lms, package) = (Lms::connect()?, page::html_attribute(&document(), "data-scorm")?);
        let (suspended, mode) = (lms.get(SUSPEND_DATA), lms.get("cmi.core.lesson_mode"));
        let tricks: Vec<&Trick> =
            tricks::ALL.iter().filter(|trick| package == "all" || package == trick.slug).collect();
        let (record, Sent { answers, best }) = report::split(&suspended, &tricks);
        let root =
            address::resolve(Route::parse(&page::html_attribute(&document(), "data-page")?)?.to_root());
        let course = Box::leak(Box::new(Self {
            tricks,
            is_for_show: matches!(mode.as_str(), "browse" | "review")
                || lms.get("cmi.core.credit") == "no-credit",
            record: RefCell::new(record),
            answers: Cell::new(answers),
            best,
            is_behind: Cell::new(false),
            others: Channel::open(&format!("{root} {}", lms.get(STUDENT_ID)), |_| go_stale()),
            began: device::seconds(),
            lms,
        }));
        COURSE.set(Some(course));
        page::flag("html", "data-gradebook", true);
        course.begin(&mode, suspended.is_empty());
        course.lms.on_leaving(leave);
        listen(&window(), "pageshow", |shown| _ = property(&shown, "persisted").is_truthy().then(go_stale));
        Some(course)
    }

    fn begin(&self, mode: &str, is_new: bool) {
        // Open edX gives no status at all, so there only an empty record shows a first launch.
        let status = self.lms.get(STATUS);
        let is_first = status == "not attempted" || (status.is_empty() && is_new);
        if self.is_for_show {
            // Moodle would otherwise call it completed.
            if is_first && mode == "browse" {
                self.lms.set(STATUS, "browsed");
            }
            return;
        }
        if is_first || status == "browsed" {
            self.lms.set(STATUS, "incomplete");
        }
        if !self.lms.set("cmi.core.exit", "suspend") && !self.lms.set(STATUS, &self.lms.get(STATUS)) {
            // The session has ended, and could not be begun again.
            self.lms.go_stale();
        }
        // The last launch's score may never have arrived.
        self.report().inspect(|report| self.set_score(report));
        self.commit();
    }

    fn is_marking(&self) -> bool {
        !self.is_for_show && !self.lms.is_stale()
    }

    /// Tells the student, if their work is not being marked.
    fn warn(&self) {
        let message = match self.lms.is_stale() {
            _ if self.is_for_show => words::only_a_preview(),
            true => words::enter_again(),
            false => return,
        };
        app().tell(Notice { message, retry: None });
    }

    /// `None` for a record that is damaged, or from a later release.
    fn report(&self) -> Option<Report> {
        let progress =
            self.record.borrow().as_deref().map_or(Ok(Progress::default()), Progress::read).ok()?;
        Some(Report::of(&progress, &self.tricks, Sent { answers: self.answers.get(), best: self.best }))
    }

    /// Moodle gives the score back with decimals.
    fn score_held(&self) -> Option<usize> {
        self.lms.get(SCORE).split('.').next()?.parse().ok()
    }

    /// The score never falls.
    fn set_score(&self, report: &Report) {
        if let Some(score) = report.score.map(|score| score.max(self.score_held().unwrap_or(0))) {
            self.lms.set("cmi.core.score.min", "0");
            self.lms.set("cmi.core.score.max", "100");
            self.lms.set(SCORE, &score.to_string());
        }
        if report.score == Some(100) {
            self.lms.set(STATUS, "completed");
        }
    }

    fn commit(&self) -> bool {
        let has_arrived = self.lms.commit();
        self.is_behind.set(self.is_behind.get() || !has_arrived);
        has_arrived
    }

    /// Moodle sends only values that have changed, and counts one as sent even if its request failed. So to send
    /// a value again, a slightly different one goes first. Full marks are disturbed only after a known failure.
    fn unsettle(&self, report: &Report) {
        let was_behind = self.is_behind.replace(false);
        self.lms.set(SUSPEND_DATA, &format!("{};", report.suspend_data));
        match report.score.filter(|&score| Some(score) == self.score_held()) {
            Some(100) if was_behind => {
                self.lms.set(SCORE, "99.999");
                self.lms.set(STATUS, "passed");
            }
            Some(score @ 1..100) => _ = self.lms.set(SCORE, &format!("{score}.001")),
            _ => {}
        }
        self.commit();
    }

    fn send(&self, report: &Report) -> bool {
        if self.is_behind.get() {
            self.unsettle(report);
        }
        self.set_score(report);
        self.others.announce();
        self.lms.set(SUSPEND_DATA, &report.suspend_data) && self.commit()
    }

    fn add_interaction(&self, trick: &Trick, answer: &Answer) {
        const LONGEST_RESPONSE: usize = 255;
        let id = format!("{}_{}_{}", trick.slug, answer.kind, answer.seed);
        let set = |index: u32, field: &str, value: &str| {
            self.lms.set(&format!("cmi.interactions.{index}.{field}"), value)
        };
        // Some gradebooks forget how many they hold, and others take none but the next by their own count.
        let counted = self.lms.get("cmi.interactions._count").parse().unwrap_or(0);
        let index =
            [self.answers.get().max(counted), counted].into_iter().find(|&index| set(index, "id", &id));
        let Some(index) = index else { return };
        self.answers.set(index.saturating_add(1));
        let given = answer.given.to_string();
        let slip = answer.slip.as_ref().map(|slip| format!(" ({})", slip.name));
        let response: String = (given + &slip.unwrap_or_default()).chars().take(LONGEST_RESPONSE).collect();
        set(index, "type", "fill-in");
        set(index, "student_response", &response);
        set(index, "result", if answer.slip.is_none() { "correct" } else { "wrong" });
        set(index, "time", &clock(device::seconds_since_midnight()));
    }
}

fn go_stale() {
    if let Some(course) = COURSE.get() {
        course.lms.go_stale();
        course.warn();
    }
}

/// Everything was committed as it happened, so nothing depends on this being reached.
fn leave(event: Event) {
    let destination = property(&event, "destination.url").as_string();
    let is_staying = destination.is_some_and(|address| !address.starts_with("about:"));
    if let Some(course) = COURSE.get().filter(|_| !is_staying) {
        let seconds = device::seconds().saturating_sub(course.began).min(359_999);
        course.lms.set("cmi.core.session_time", &clock(seconds));
        course.lms.finish();
    }
}

fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl Storage for Course {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.record.borrow().clone().filter(|_| key == store::KEY))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if key != store::KEY {
            // A damaged record goes in the only other field that is large enough. Chamilo has none, and must still save.
            if self.is_marking() {
                self.lms.set("cmi.comments", &self.lms.get(SUSPEND_DATA));
            }
            return Ok(());
        }
        self.record.replace(Some(text.to_owned()));
        let is_sent = !self.is_marking() || self.report().is_some_and(|report| self.send(&report));
        is_sent.then_some(()).ok_or(Unavailable)
    }

    fn is_behind(&self) -> bool {
        self.is_marking() && self.is_behind.get()
    }
}

impl Gradebook for Course {
    fn bookmark(&self) -> Option<String> {
        let bookmark = Some(self.lms.get("cmi.core.lesson_location")).filter(|path| !path.is_empty())?;
        self.tricks.contains(&Route::parse(&bookmark)?.trick()?).then_some(bookmark)
    }

    fn student(&self) -> String {
        self.lms.get(STUDENT_ID)
    }

    fn arrived(&self, address: &str) {
        self.warn();
        if self.is_marking() && self.lms.set("cmi.core.lesson_location", address) {
            self.commit();
        }
    }

    fn answered(&self, trick: &Trick, answer: &Answer) {
        self.warn();
        if self.is_marking() {
            self.add_interaction(trick, answer);
            match self.report() {
                Some(report) => {
                    self.unsettle(&report);
                    self.send(&report);
                }
                None => _ = self.commit(),
            }
        }
    }
}
