//! One set's hand-ins, by pupil and by skill. A *skill* is one kind of question.

use std::ops::Range;

use super::slips;
use crate::engine::exercise::Grade;
use crate::engine::fragment::shortened;
use crate::engine::homework::{Homework, LONGEST_TITLE, Topic};
use crate::engine::rng::scatter;
use crate::progress::hand_in::{HandIn, Mark, Set};
use crate::progress::markbook::{Filed, Markbook};

/// A skill is weak below this percentage right first time.
const SECURE: usize = 75;
/// Below this, a follow-up asks support questions.
const STRUGGLING: usize = 40;
const MOST_WEAK_SKILLS: usize = 3;
const IN_A_FOLLOW_UP: usize = 6;

pub struct Marks {
    pub set: Set,
    pub homework: Homework,
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
}

pub struct Pupil {
    pub name: String,
    /// The name, less whatever is no matter in comparing it.
    pub folded: String,
    /// The earliest attempt comes first, and is the one that the class's figures count.
    pub attempts: Vec<Filed>,
    /// Those that were handed in again after more work.
    pub outdated: Vec<Filed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub asked: usize,
    pub first_time: usize,
    pub in_the_end: usize,
}

pub struct Skill<'a> {
    pub topic: &'a Topic,
    pub questions: Range<usize>,
}

/// One slip in one lesson's questions.
pub struct CommonSlip<'a> {
    /// The skills in which it was made.
    pub topics: Vec<&'a Topic>,
    pub name: String,
    pub pupils: Vec<&'a str>,
    /// The variant and the question in which it was first met.
    pub example: (u32, usize),
}

impl Tally {
    pub fn of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        marks.into_iter().fold(Self::default(), |tally, mark| Self {
            asked: tally.asked + 1,
            first_time: tally.first_time + usize::from(*mark == Mark::FirstTime),
            in_the_end: tally.in_the_end + usize::from(mark.is_right_in_the_end()),
        })
    }

    /// To the nearest, but 0 and 100 are kept for none and all.
    pub fn percent(self, part: usize) -> usize {
        let nearest = (200 * part + self.asked) / (2 * self.asked.max(1));
        if part == 0 || part == self.asked { nearest } else { nearest.clamp(1, 99) }
    }
}

impl Pupil {
    pub fn first(&self) -> &HandIn {
        &self.attempts[0].hand_in
    }

    /// Whether two sittings have one attempt number: two pupils with one name, or one pupil on two devices.
    pub fn may_be_two(&self) -> bool {
        self.attempts.windows(2).any(|pair| pair[0].hand_in.go == pair[1].hand_in.go)
    }
}

impl Marks {
    pub fn of(book: &Markbook, set: &Set, homework: Homework, fold: fn(&str) -> String) -> Self {
        let of_set = book.filed.iter().filter(|filed| filed.hand_in.set == *set);
        let mut named: Vec<(String, u32, usize)> = of_set
            .clone()
            .enumerate()
            .map(|(place, filed)| (fold(&filed.name()), filed.hand_in.go, place))
            .collect();
        named.sort_unstable();
        let filed: Vec<&Filed> = of_set.collect();
        let pupil = |theirs: &[(String, u32, usize)]| {
            let all = || theirs.iter().map(|&(.., place)| filed[place]);
            let is_outdated = |one: &Filed| {
                all().any(|other| {
                    one.hand_in.marks != other.hand_in.marks && one.hand_in.leads_to(&other.hand_in)
                })
            };
            let (outdated, attempts): (Vec<Filed>, Vec<Filed>) = all().cloned().partition(is_outdated);
            Pupil { name: attempts[0].name(), folded: theirs[0].0.clone(), attempts, outdated }
        };
        let pupils = named.chunk_by(|one, next| one.0 == next.0).map(pupil).collect();
        Self { set: set.clone(), homework, pupils }
    }

    pub fn tally(&self, questions: Range<usize>) -> Tally {
        Tally::of(self.pupils.iter().flat_map(|pupil| &pupil.first().marks[questions.clone()]))
    }

    /// In the order that they were asked.
    pub fn skills(&self) -> Vec<Skill<'_>> {
        let mut skills: Vec<Skill> = Vec::new();
        for question in 0..self.homework.count() {
            let topic = self.homework.topic_of(question);
            match skills.last_mut().filter(|skill| skill.topic == topic) {
                Some(skill) => skill.questions.end += 1,
                None => skills.push(Skill { topic, questions: question..question + 1 }),
            }
        }
        skills
    }

    pub fn weakest_first(&self) -> Vec<(Skill<'_>, Tally)> {
        let tallied = self.skills().into_iter().map(|skill| {
            let tally = self.tally(skill.questions.clone());
            (skill, tally)
        });
        ranked(tallied.collect(), |(_, tally)| tally.percent(tally.first_time))
    }

    /// Those that most pupils made come first.
    pub fn slips(&self) -> Vec<CommonSlip<'_>> {
        let (mut common, mut known) = (Vec::<CommonSlip>::new(), slips::Names::default());
        for pupil in &self.pupils {
            for (question, mark) in pupil.first().marks.iter().enumerate() {
                let (Some(slip), topic) = (mark.slip(), self.homework.topic_of(question)) else { continue };
                let name = known.of(topic, slip);
                let is_it = |other: &CommonSlip| other.name == name && other.topics[0].trick == topic.trick;
                let place = common.iter().position(is_it).unwrap_or_else(|| {
                    let example = (pupil.first().variant, question);
                    common.push(CommonSlip { topics: vec![topic], name, pupils: Vec::new(), example });
                    common.len() - 1
                });
                let CommonSlip { topics, pupils, .. } = &mut common[place];
                topics.extend((!topics.contains(&topic)).then_some(topic));
                pupils.extend((pupils.last() != Some(&pupil.name.as_str())).then_some(pupil.name.as_str()));
            }
        }
        ranked(common, |slip| usize::MAX - slip.pupils.len())
    }

    /// New questions on the weak skills, or else on the weakest. `None` if everything was right first time.
    pub fn follow_up(&self, title: &str) -> Option<Homework> {
        let skills = self.weakest_first();
        let percent = |(_, tally): &(Skill, Tally)| tally.percent(tally.first_time);
        let lowest = skills.first().map(percent).filter(|&lowest| lowest < 100)?;
        let weak = skills.iter().filter(|skill| percent(skill) < SECURE).count().clamp(1, MOST_WEAK_SKILLS);
        let topics = skills[..weak].iter().map(|(skill, _)| skill.topic.clone()).collect();
        // It is never the set's own seed, and is the same each time, so that its hand-ins are one set too.
        let seed = 1000
            + (self.homework.seed % 9000 + 8001 + (scatter(self.homework.seed.into()) % 8999) as u32) % 9000;
        let mut next = Homework::new(topics, IN_A_FOLLOW_UP, seed).ok()?.unique();
        (next.title, next.varies) = (shortened(title, LONGEST_TITLE), true);
        next.grade = if lowest < STRUGGLING { Some(Grade::Support) } else { self.homework.grade };
        Some(next)
    }
}

/// The same things, smallest `rank` first. Equal ones keep their order. They are few, and the library's sort is several kilobytes.
fn ranked<T>(things: Vec<T>, rank: impl Fn(&T) -> usize) -> Vec<T> {
    things.into_iter().fold(Vec::new(), |mut ranked, thing| {
        ranked.insert(ranked.partition_point(|other| rank(other) <= rank(&thing)), thing);
        ranked
    })
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::progress::hand_in::{Code, Slip};

    /// Each is a name, an attempt, and a letter for each question: first time, hinted, corrected, wrong or left.
    pub fn class(hand_ins: &[(&str, u32, &str)]) -> Marks {
        let homework: Homework = "v1;title:8B;clock:perform,predict,laps;seed:4821;n:6;same".parse().unwrap();
        let (set, slip) = (Set::of(&homework), || Slip::Coded(Code::of("wrong_way")));
        let mark = |letter| match letter {
            'f' => Mark::FirstTime,
            'h' => Mark::Hinted,
            'c' => Mark::Corrected(slip()),
            'w' => Mark::Wrong(slip()),
            _ => Mark::Left,
        };
        let mut book = Markbook::default();
        for &(name, go, marks) in hand_ins {
            let marks = marks.chars().map(mark).collect();
            book.add(&[HandIn { name: name.into(), set: set.clone(), variant: 0, go, marks }]).unwrap();
        }
        Marks::of(&book, &set, homework, str::to_lowercase)
    }

    #[test]
    fn a_later_attempt_stands_beside_the_first_and_only_the_first_is_counted() {
        let marks = class(&[("Ben", 2, "ffffff"), ("ben", 1, "fhcw-f"), ("Ana", 1, "ffffff")]);
        let told: Vec<_> = marks.pupils.iter().map(|one| (one.name.as_str(), one.attempts.len())).collect();
        assert_eq!(told, [("Ana", 1), ("ben", 2)]);
        assert_eq!(marks.tally(0..6), Tally { asked: 12, first_time: 8, in_the_end: 10 });
        assert!(!marks.pupils[1].may_be_two());
    }

    #[test]
    fn more_work_on_one_sitting_outdates_it_and_another_story_is_pointed_out() {
        for order in [["fw--ff", "fcf-ff"], ["fcf-ff", "fw--ff"]] {
            let marks = class(&order.map(|marks| ("Ana", 1, marks)));
            assert_eq!((marks.tally(0..6).in_the_end, marks.pupils[0].outdated.len()), (5, 1));
            assert!(!marks.pupils[0].may_be_two());
        }
        assert!(class(&[("Sam", 1, "fwffff"), ("Sam", 1, "ffffff")]).pupils[0].may_be_two());
    }

    #[test]
    fn a_slip_counts_each_pupil_once_whichever_skills_it_was_made_in() {
        let marks = class(&[("Ana", 1, "ffwcff"), ("Ben", 1, "wffwff"), ("Cy", 1, "ffffff")]);
        let [slip] = &marks.slips()[..] else { panic!("one slip was made") };
        assert_eq!((slip.topics.len(), &slip.pupils[..], slip.example), (2, &["Ana", "Ben"][..], (0, 2)));
    }

    #[test]
    fn a_follow_up_has_the_weak_skills_weakest_first_and_new_questions() {
        let next = |rows: [&str; 2]| {
            let next = class(&[("Ana", 1, rows[0]), ("Ben", 1, rows[1])]).follow_up("Next")?;
            assert_ne!(next.seed, 4821);
            Some((
                next.topics().iter().map(|topic| topic.kind.clone()).collect::<Vec<_>>().join(","),
                next.grade,
            ))
        };
        assert_eq!(next(["fwffww", "fwffwf"]), Some(("laps,perform".into(), Some(Grade::Support))));
        assert_eq!(next(["ffffff", "fffhff"]), Some(("predict".into(), None)));
        assert_eq!(next(["ffffff", "ffffff"]), None);
    }

    #[test]
    fn a_percentage_is_0_or_100_only_for_none_or_all() {
        let tally = Tally { asked: 1000, ..Tally::default() };
        assert_eq!([0, 1, 125, 999, 1000].map(|part| tally.percent(part)), [0, 1, 13, 99, 100]);
    }
}
