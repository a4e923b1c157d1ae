//! What a student has done, and the text that it is saved as. docs/formats.md describes the format.

use std::fmt::Write;

use crate::widgets::desk::{Performance, Standing};
use crate::widgets::lesson::Page;

const NAME: &str = "sleightless-progress";
const VERSION: u32 = 1;

/// Tricks and kinds that this release does not know are carried along untouched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, TrickProgress)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrickProgress {
    pub marks: [bool; 4],
    kinds: Vec<(String, Standing)>,
    pub log: Vec<Performance>,
}

/// A record that cannot simply be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    /// A later release wrote it.
    Newer,
    /// Some of it makes no sense; this is the rest.
    Damaged(Progress),
}

fn entry<'a, T: Default>(table: &'a mut Vec<(String, T)>, name: &str) -> &'a mut T {
    let index = table.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
        table.push((name.to_owned(), T::default()));
        table.len() - 1
    });
    &mut table[index].1
}

fn copy_of<T: Clone + Default>(table: &[(String, T)], name: &str) -> T {
    table.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone()).unwrap_or_default()
}

fn add(set: &mut Vec<u32>, more: &[u32]) {
    for item in more {
        if !set.contains(item) {
            set.push(*item);
        }
    }
}

impl TrickProgress {
    pub fn standing(&self, kind: &str) -> Standing {
        copy_of(&self.kinds, kind)
    }

    /// Only the first thing done with a question can win it. A mastered kind stops growing.
    pub fn record(&mut self, kind: &str, seed: u32, won: Option<u32>) {
        let standing = entry(&mut self.kinds, kind);
        if !standing.is_mastered() && !standing.seen.contains(&seed) {
            standing.seen.push(seed);
            add(&mut standing.won, won.as_slice());
        }
    }

    fn merge(&mut self, other: &Self) {
        self.marks = Page::ALL.map(|page| self.marks[page as usize] || other.marks[page as usize]);
        for (kind, theirs) in &other.kinds {
            let ours = entry(&mut self.kinds, kind);
            add(&mut ours.won, &theirs.won);
            add(&mut ours.seen, &theirs.seen);
        }
        for performance in &other.log {
            if !self.log.contains(performance) {
                self.log.push(performance.clone());
            }
        }
    }
}

impl Progress {
    pub fn of(&self, trick: &str) -> TrickProgress {
        copy_of(&self.0, trick)
    }

    pub fn of_mut(&mut self, trick: &str) -> &mut TrickProgress {
        entry(&mut self.0, trick)
    }

    /// Adds everything in `other`, and loses nothing of either.
    pub fn merge(&mut self, other: &Self) {
        for (trick, theirs) in &other.0 {
            self.of_mut(trick).merge(theirs);
        }
    }

    pub fn write(&self) -> String {
        let mut text = format!("{NAME}\t{VERSION}\n");
        for (trick, progress) in &self.0 {
            for page in Page::ALL.into_iter().filter(|&page| progress.marks[page as usize]) {
                _ = writeln!(text, "mark\t{trick}\t{}", page.slug());
            }
            for (kind, Standing { won, seen }) in &progress.kinds {
                _ = writeln!(text, "kind\t{trick}\t{kind}\t{}\t{}", numbers(won), numbers(seen));
            }
            for Performance { id, date, audience, reaction } in &progress.log {
                _ = writeln!(
                    text,
                    "log\t{trick}\t{id}\t{date}\t{}\t{}",
                    one_field(audience),
                    one_field(reaction)
                );
            }
        }
        text
    }

    pub fn read(text: &str) -> Result<Self, Unusable> {
        let header = text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(NAME)?.strip_prefix('\t')?.parse::<u32>().ok());
        if header.is_some_and(|version| version > VERSION) {
            return Err(Unusable::Newer);
        }
        let mut progress = Self::default();
        let mut whole = header == Some(VERSION) && text.ends_with('\n');
        for line in text.lines().skip(header.is_some().into()) {
            whole &= progress.read_line(line).is_some();
        }
        if whole { Ok(progress) } else { Err(Unusable::Damaged(progress)) }
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let mut found = TrickProgress::default();
        let fields: Vec<&str> = line.split('\t').collect();
        match fields[..] {
            ["mark", _, page] => found.marks[Page::from_slug(page)? as usize] = true,
            ["kind", _, kind, won, seen] => {
                found
                    .kinds
                    .push((kind.to_owned(), Standing { won: read_numbers(won)?, seen: read_numbers(seen)? }));
            }
            ["log", _, id, date, audience, reaction] => {
                let (date, audience, reaction) = (date.to_owned(), audience.to_owned(), reaction.to_owned());
                found.log.push(Performance { id: id.parse().ok()?, date, audience, reaction });
            }
            _ => return None,
        }
        self.of_mut(fields[1]).merge(&found);
        Some(())
    }
}

fn numbers(list: &[u32]) -> String {
    let mut text = String::new();
    for number in list {
        _ = write!(text, "{}{number}", if text.is_empty() { "" } else { "," });
    }
    text
}

fn read_numbers(text: &str) -> Option<Vec<u32>> {
    text.split_terminator(',').map(|number| number.parse().ok()).collect()
}

/// Tabs and line breaks separate fields, so in typed words they become spaces.
fn one_field(words: &str) -> String {
    words.chars().map(|character| if character.is_ascii_control() { ' ' } else { character }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    const FIXTURE: &str = include_str!("../../tests/fixtures/progress-v1.txt");

    #[test]
    fn version_1_opens_whole_and_is_written_back_unchanged() {
        let progress = Progress::read(FIXTURE).unwrap();
        let cards = progress.of("27-cards");
        assert_eq!(cards.marks, [true, true, false, true]);
        assert_eq!(cards.standing("steer"), Standing { won: vec![19, 8], seen: vec![1, 4821, 77012] });
        assert_eq!(cards.log[0].audience, "my gran");
        assert_eq!(cards.log[0].reaction, "“<How?>” 🙂");
        assert_eq!(progress.write(), FIXTURE);
    }

    #[test]
    fn a_question_counts_once_and_only_on_its_first_try() {
        let mut trick = TrickProgress::default();
        trick.record("steer", 1, None);
        trick.record("steer", 1, Some(19));
        assert!(trick.standing("steer").won.is_empty());
        trick.record("steer", 2, Some(8));
        trick.record("steer", 3, Some(8));
        trick.record("steer", 4, Some(9));
        assert!(!trick.standing("steer").is_mastered());
        trick.record("steer", 5, Some(10));
        assert!(trick.standing("steer").is_mastered());
    }

    #[test]
    fn typed_words_cannot_forge_a_line() {
        let mut progress = Progress::default();
        let (audience, reaction) = ("a\tb".to_owned(), "c\nmark\tx\ttry".to_owned());
        progress.of_mut("x").log.push(Performance {
            id: 1,
            date: "2026-01-02".to_owned(),
            audience,
            reaction,
        });
        let read = Progress::read(&progress.write()).unwrap().of("x");
        assert_eq!((read.marks, read.log[0].reaction.as_str()), ([false; 4], "c mark x try"));
    }

    #[test]
    fn one_mangled_line_costs_only_that_line() {
        let lines: Vec<&str> = FIXTURE.lines().collect();
        let mut rng = Rng::new(1);
        for broken in 1..lines.len() {
            let mut mangled: Vec<String> = lines.iter().map(|line| format!("{line}\n")).collect();
            mangled[broken].insert(rng.index(3), '\u{fffd}');
            let Err(Unusable::Damaged(rest)) = Progress::read(&mangled.concat()) else {
                panic!("line {broken}")
            };
            mangled.remove(broken);
            assert_eq!(rest.write(), mangled.concat());
        }
    }
}
