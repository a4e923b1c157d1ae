//! From a slip's code in a hand-in to the words that the pupil saw.

use super::words;
use crate::engine::homework::Topic;
use crate::lesson::challenge::Headlines;
use crate::lesson::{school, words as common};
use crate::progress::hand_in::{Code, Slip};
use crate::tools::goals;
use crate::tools::homework::subject::Subject;
use crate::tricks;

/// Remembers those that have been looked up, since a class makes the same few slips many times.
#[derive(Default)]
pub struct Names<'a>(Vec<(&'a Topic, Code, String)>);

/// Where a skill's headlines may be, likeliest first. A trick's own kinds and its school kinds may share an id.
fn lists(topic: &Topic) -> Vec<Headlines> {
    let mut lists = match Subject::find(&topic.trick) {
        Some(subject @ Subject::Trick(trick)) => {
            let [own, its_school] = tricks::headlines(trick);
            match subject.school_kinds().contains(&topic.kind.as_str()) {
                true => vec![its_school, school::words::HEADLINES, own],
                false => vec![own],
            }
        }
        _ => vec![goals::HEADLINES],
    };
    lists.extend([common::HEADLINES, school::words::HEADLINES]);
    lists
}

/// A hand-in does not hold the numbers in a slip's name, so dots stand for them.
fn without_slots(template: &str) -> String {
    let pieces = template.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, after)| after));
    pieces.collect::<Vec<_>>().join("…")
}

impl<'a> Names<'a> {
    pub fn of(&mut self, topic: &'a Topic, slip: &Slip) -> String {
        let code = match slip {
            Slip::Named(name) => return name.clone(),
            Slip::Coded(code) => *code,
        };
        if let Some((.., name)) = self.0.iter().find(|(other, known, _)| *known == code && *other == topic) {
            return name.clone();
        }
        let found = lists(topic).into_iter().flatten().find(|(id, _)| Code::of(id) == code);
        let name =
            found.map_or_else(|| words::unknown_slip().into_string(), |(_, words)| without_slots(words));
        self.0.push((topic, code, name.clone()));
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_id_has_a_code_of_its_own_and_plain_words() {
        let mut listed = Vec::new();
        for subject in Subject::all() {
            for kind in subject.kinds() {
                let topic = Topic { trick: subject.slug().into(), kind: (*kind).into() };
                listed.extend(lists(&topic).into_iter().flatten());
            }
        }
        let released = include_str!("../../../tests/fixtures/headlines.txt").lines();
        for id in released.map(|line| line.split_once(' ').unwrap().1) {
            let found: Vec<(&str, &str)> =
                listed.iter().copied().filter(|(other, _)| Code::of(other) == Code::of(id)).collect();
            assert!(
                !found.is_empty()
                    && found.iter().all(|(other, words)| *other == id && !words.contains(['<', '&'])),
                "{id}"
            );
        }
    }

    #[test]
    fn a_name_has_dots_for_its_numbers() {
        let topic = Topic { trick: "one-lie".into(), kind: "name".into() };
        assert_eq!(
            Names::default().of(&topic, &Slip::Coded(Code::of("wrong_about_a_card"))),
            "Look again at card …"
        );
    }
}
