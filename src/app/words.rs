//! Every sentence that the app itself says.

use super::route::Route;
use crate::lesson::words::page as page_name;
use crate::progress::store::Trouble;
use crate::ui::markup::html::{Html, html, sentences};

sentences! {
    all_tricks() = "Sleightless: all tricks";
    pages_of_this_trick() = "Pages of this trick";
    start_again() = "Start again";
    read_aloud() = "Read aloud";
    notes() = "Teacher’s notes";
    class_mode() = "Class mode";
    try_again() = "Try again";
    dismiss() = "OK";
    lesson_title(page, trick) = "{page} · {trick} · Sleightless";

    page_did_not_arrive() = "That page didn’t arrive. Check your connection.";
    part_did_not_arrive() = "This page’s moving parts didn’t arrive, so the figures are still. Check your connection.";
    not_saved() = "This browser won’t let me save, so your progress will last only until you close the page.";
    not_marked() = "Your course didn’t take your progress. Check your connection; I’ll send it again with your next answer.";
    enter_again() = "This page is out of date, so nothing that you do here is marked. Your marks are safe. Leave the lesson, and open it again from your course.";
    only_a_preview() = "This is a preview, so nothing is marked or saved.";
    damaged_in_course() = "Your saved progress was damaged. I kept all that I could read.";
    damaged() = "Your saved progress was damaged. I kept all that I could read, and set the original aside.";
    newer() = "Your progress was saved by a newer Sleightless, so I have left it alone. What you do here won’t be kept.";
}

pub fn title(route: Route) -> Html {
    match route {
        Route::Home => html!("Sleightless"),
        Route::Lesson(trick, page) => lesson_title(page_name(page), trick.title_on(page)),
        Route::Notes(trick) => lesson_title(notes(), trick.title),
        Route::Class(trick) => lesson_title(class_mode(), trick.stage_name),
        Route::Tool(tool) => html!("{} · Sleightless", tool.title),
    }
}

pub fn trouble(trouble: Trouble, in_course: bool) -> Html {
    match trouble {
        Trouble::NotSaved if in_course => not_marked(),
        Trouble::NotSaved => not_saved(),
        Trouble::Damaged if in_course => damaged_in_course(),
        Trouble::Damaged => damaged(),
        Trouble::Newer => newer(),
    }
}
