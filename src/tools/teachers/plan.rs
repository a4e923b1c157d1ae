//! What a teacher has chosen for homework.

use crate::engine::exercise::Grade;
use crate::engine::homework::{Homework, Topic};
use crate::lesson::prelude::*;
use crate::tools::homework::set;
use crate::tools::homework::subject::Subject;

const USUAL_COUNT: usize = 8;
const IN_AN_EXERCISE: usize = 12;
/// A goal takes several minutes, so only the first few are chosen.
const USUAL_GOALS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    /// Each subject that is open in the builder, by its slug, and the places of its chosen kinds.
    subjects: Vec<(String, Vec<usize>)>,
    pub count: usize,
    pub varies: bool,
    /// 0 for easy to hard, and then each grade.
    pub grade: usize,
    /// Drawn with the first choice, since nothing random may be prerendered.
    pub seed: u32,
    /// False for a set from a link without `unique`, so that it keeps its questions.
    pub is_unique: bool,
}
declare_state!(Plan, "plan");

impl Default for Plan {
    fn default() -> Self {
        Self { subjects: Vec::new(), count: USUAL_COUNT, varies: true, grade: 0, seed: 0, is_unique: true }
    }
}

impl Plan {
    /// All of a subject's kinds, or an exercise on its school topic.
    pub fn for_subject(subject: Subject, is_school: bool, seed: u32) -> Self {
        let mut plan = Self { seed, ..Self::default() };
        plan.add(subject);
        if subject == Subject::Goals {
            plan.count = USUAL_GOALS;
        } else if is_school {
            plan.count = IN_AN_EXERCISE;
            plan.subjects[0].1.retain(|&kind| subject.school_kinds().contains(&subject.kinds()[kind]));
        }
        plan
    }

    pub fn of(homework: &Homework) -> Self {
        let mut plan = Self {
            subjects: Vec::new(),
            count: homework.count(),
            varies: homework.varies,
            grade: homework.grade.map_or(0, |grade| grade as usize + 1),
            seed: homework.seed,
            is_unique: homework.is_unique(),
        };
        for (subject, kind) in homework.topics().iter().filter_map(set::find) {
            match plan.subjects.iter_mut().find(|(slug, _)| slug == subject.slug()) {
                Some((_, kinds)) => kinds.push(kind),
                None => plan.subjects.push((subject.slug().to_owned(), vec![kind])),
            }
        }
        plan
    }

    /// In the order that they were added, which is the order of their questions.
    pub fn subjects(&self) -> impl Iterator<Item = (Subject, &[usize])> {
        self.subjects.iter().filter_map(|(slug, kinds)| Some((Subject::find(slug)?, &kinds[..])))
    }

    pub fn add(&mut self, subject: Subject) {
        let usual = if subject == Subject::Goals { USUAL_GOALS } else { subject.kinds().len() };
        self.subjects.push((subject.slug().to_owned(), (0..usual).collect()));
    }

    pub fn remove(&mut self, subject: Subject) {
        self.subjects.retain(|(slug, _)| slug != subject.slug());
    }

    pub fn toggle(&mut self, subject: Subject, kind: usize) {
        for (_, kinds) in self.subjects.iter_mut().filter(|(slug, _)| slug == subject.slug()) {
            *kinds = (0..subject.kinds().len())
                .filter(|other| kinds.contains(other) != (*other == kind))
                .collect();
        }
    }

    pub fn has_school_kinds(&self) -> bool {
        self.subjects().any(|(subject, kinds)| {
            kinds.iter().any(|&kind| subject.school_kinds().contains(&subject.kinds()[kind]))
        })
    }

    pub fn chosen_grade(&self) -> Option<Grade> {
        Grade::ALL.get(self.grade.checked_sub(1)?).copied()
    }

    pub fn homework(&self, title: String) -> Option<Homework> {
        let topics = self.subjects().flat_map(|(subject, kinds)| {
            kinds.iter().map(move |&kind| Topic {
                trick: subject.slug().to_owned(),
                kind: subject.kinds()[kind].to_owned(),
            })
        });
        let mut homework = Homework::new(topics.collect(), self.count, self.seed).ok()?;
        (homework.title, homework.varies) = (title, self.varies);
        homework.grade = self.chosen_grade().filter(|_| self.has_school_kinds());
        Some(if self.is_unique { homework.unique() } else { homework })
    }
}
