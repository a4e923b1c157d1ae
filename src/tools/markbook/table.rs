//! Pupils by question and by skill. It is one piece of markup, since it may have 2,000 rows.

use super::marks::{Marks, Pupil, Tally};
use super::{slips, words};
use crate::lesson::prelude::*;
use crate::progress::hand_in::{Code, HandIn, Mark, Slip};
use crate::ui::runtime::view::scrolling;

/// Its class, and a sign that tells it apart without colour.
fn look(mark: &Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::FirstTime => ("first", "✓"),
        Mark::Hinted => ("later", "H"),
        Mark::Corrected(_) => ("later", "C"),
        Mark::Wrong(_) => ("wrong", "✗"),
        Mark::Left => ("left", "–"),
    }
}

/// `open` hears the name that is pressed.
pub fn view(marks: &Marks, open: impl Fn(String) + Send + Sync + 'static) -> View {
    let (skills, mut known) = (marks.skills(), slips::Names::default());
    let has_later = marks.pupils.iter().any(|pupil| pupil.attempts.len() > 1);
    let if_later = |cell: Html| if has_later { cell } else { Html::default() };
    let (mut names, mut numbers, mut totals) = (Html::default(), Html::default(), Html::default());
    let share = |tally: Tally, part| html!("{}%", tally.percent(part));
    for skill in &skills {
        let (questions, tally) = (skill.questions.clone(), marks.tally(skill.questions.clone()));
        names.push(html!(
            "<th scope=\"colgroup\" colspan=\"{}\">{}</th>",
            questions.len() + 1,
            words::skill_name(skill.topic)
        ));
        for question in questions {
            let tally = marks.tally(question..question + 1);
            numbers.push(html!("<th scope=\"col\">{}</th>", words::question_number(question + 1)));
            totals.push(html!("<td>{}</td>", share(tally, tally.first_time)));
        }
        numbers.push(html!("<th scope=\"col\" class=\"sum\">{}</th>", words::skill_total()));
        totals.push(html!("<td class=\"sum\">{}</td>", share(tally, tally.first_time)));
    }
    let row = |pupil: &Pupil| {
        let (theirs, mut cells) = (&pupil.first().marks, Html::default());
        for skill in &skills {
            for mark in &theirs[skill.questions.clone()] {
                let said = words::outcome(mark, mark.slip().map(|slip| known.of(skill.topic, slip)));
                let (class, sign) = look(mark);
                cells.push(html!(
                    "<td class=\"{0}\" title=\"{1}\" aria-label=\"{1}\">{2}</td>",
                    class,
                    said,
                    sign
                ));
            }
            let tally = Tally::of(&theirs[skill.questions.clone()]);
            cells.push(html!("<td class=\"sum\">{}/{}</td>", tally.first_time, tally.asked));
        }
        let all = Tally::of(theirs);
        html!(
            "<tr data-pupil=\"{0}\"><th scope=\"row\"><button type=\"button\" data-press=\"{0}\">{1}</button></th><td class=\"total\">{2}</td><td class=\"total sum\">{3}</td>{4}{5}</tr>",
            pupil.name,
            words::name(&pupil.name),
            words::out_of(all.first_time, all.asked),
            words::out_of(all.in_the_end, all.asked),
            cells,
            if_later(html!("<td class=\"again\">{}</td>", later(pupil)))
        )
    };
    let all = marks.tally(0..marks.homework.count());
    let heading = |words: Html| html!("<th scope=\"col\" rowspan=\"2\">{}</th>", words);
    let table = html!(
        "<table><thead><tr>{}{}{}</tr><tr>{}</tr></thead><tbody>{}</tbody>\
         <tfoot><tr><th scope=\"row\">{}</th><td>{}</td><td class=\"sum\">{}</td>{}{}</tr></tfoot></table>",
        words::first_columns().map(heading).into_iter().collect::<Html>(),
        names,
        if_later(heading(words::later_attempts())),
        numbers,
        marks.pupils.iter().map(row).collect::<Html>(),
        words::whole_class(),
        share(all, all.first_time),
        share(all, all.in_the_end),
        totals,
        if_later(html!("<td></td>"))
    );
    let head = html!("<h3>{}</h3><ul class=\"key\">{}</ul>", words::every_pupil(), key());
    group("by-pupil", views![markup("", head), scrolling("marks", words::every_pupil(), table, open)])
}

fn later(pupil: &Pupil) -> Html {
    let attempt = |hand_in: &HandIn| {
        let all = Tally::of(&hand_in.marks);
        html!("<p>{}</p>", words::attempt_scores(hand_in.go, all.first_time, all.in_the_end, all.asked))
    };
    let doubt = pupil.may_be_two().then(|| html!("<p class=\"problem\">{}</p>", words::may_be_two()));
    pupil.attempts[1..].iter().map(|filed| attempt(&filed.hand_in)).chain(doubt).collect()
}

fn key() -> Html {
    let any = || Slip::Coded(Code::of(""));
    let entry = |mark: Mark| {
        let (class, sign) = look(&mark);
        html!("<li><b class=\"{}\">{}</b> {}</li>", class, sign, words::outcome(&mark, None))
    };
    [Mark::FirstTime, Mark::Hinted, Mark::Corrected(any()), Mark::Wrong(any()), Mark::Left]
        .into_iter()
        .map(entry)
        .collect()
}
