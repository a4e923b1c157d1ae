//! Every kind of question, drawn for many seeds with no browser.

use super::prerender::{self, prerender};
use crate::engine::workshop::goals::NAMES;
use crate::lesson::challenge::{Kind, PrintedQuestion};
use crate::lesson::parts::Part;
use crate::lesson::prelude::*;
use crate::lesson::trick::Trick;
use crate::progress::Page;
use crate::site::source;
use crate::tools::TOOLS;
use crate::tricks;

const SEEDS: u32 = 200;

/// Such as "1 cards".
pub fn has_bad_plural(words: &str) -> bool {
    const COUNTED: [&str; 12] = [
        "cards", "rounds", "laps", "hands", "steps", "places", "rows", "columns", "piles", "digits", "lies",
        "years",
    ];
    let words: Vec<&str> =
        words.split_whitespace().map(|word| word.trim_end_matches(['.', ',', ':', ';'])).collect();
    words.windows(3).any(|run| {
        run[1] == "1"
            && COUNTED.contains(&run[2])
            && !["round", "card"].contains(&run[0].to_lowercase().as_str())
    })
}

/// Such as "It is 4. 7 × 2 = 14", which is easily read as 4.7.
fn runs_numbers_together(words: &str) -> bool {
    let letters: Vec<char> = words.chars().collect();
    letters.windows(4).any(|run| matches!(run, ['0'..='9', '.', ' ', '0'..='9']))
}

fn check(kinds: &'static [Kind], kind: &'static Kind, seed: u32, name: &str) {
    let board = prerender(|| {
        let PrintedQuestion { title, brief, board, answer } = PrintedQuestion::of(kinds, kind, seed, false);
        for words in [title, brief, answer].map(|words| words.text().into_string()) {
            let is_for_a_screen = words
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| word.eq_ignore_ascii_case("tap"));
            assert!(!runs_numbers_together(&words), "{name}/{seed}: {words}");
            assert!(
                !words.trim().is_empty() && !is_for_a_screen && !has_bad_plural(&words),
                "{name}/{seed}: {words}"
            );
        }
        group("", views![board])
    });
    assert!(
        ["<svg", "<button", "<input", "<table", "writing-room"].iter().any(|part| board.contains(part)),
        "{name}/{seed}"
    );
    prerender::clear();
}

pub fn kinds_of(trick: &'static Trick) -> &'static [Kind] {
    let [(_, Part::Challenges(kinds, _))] = source(trick).parts[Page::Challenge as usize] else {
        panic!("{}", trick.slug)
    };
    kinds
}

pub fn goal_kinds() -> &'static [Kind] {
    let goals = TOOLS.iter().find(|tool| tool.slug == "goals").unwrap();
    let [(_, Part::Challenges(kinds, _)), ..] = goals.parts else { panic!("the goals come first") };
    kinds
}

#[test]
fn every_goal_and_its_key_read_as_paper() {
    for (kind, name) in goal_kinds().iter().zip(NAMES) {
        (0..SEEDS / 10).for_each(|seed| check(goal_kinds(), kind, seed, name));
    }
}

#[test]
fn every_question_and_its_key_read_as_paper() {
    for trick in tricks::ALL {
        let kinds = kinds_of(trick);
        for (kind, name) in kinds.iter().zip(trick.kinds) {
            (0..SEEDS).for_each(|seed| check(kinds, kind, seed, &format!("{}#{name}", trick.slug)));
        }
    }
}
