//! Every sentence that this trick's figures say.

use crate::engine::one_lie::magician::{self, Reading};
use crate::engine::one_lie::mistakes::{CatchSlip, NameSlip};
use crate::engine::one_lie::{CARDS, Card, Cards, Circle};
use crate::lesson::challenge::Headline;
use crate::lesson::words::answer;
use crate::ui::markup::html::{Html, html, joined, list, sentences};

pub const BLANK: &str = "blank";
pub const LIE: &str = "lie";
pub const NONE: &str = "none";
pub const ALARMS: [&str; 2] = ["Odd circles", "The lie"];
pub const ASKING: [&str; CARDS] = [
    "Is your number on this card?",
    "And on this one?",
    "Look me in the eye. This one?",
    "Hmm. If you say so. This one?",
    "You blinked. Is it here?",
    "Nearly there. This one?",
    "Last card. If you have lied already, tell the truth.",
];

pub fn parity(count: usize) -> &'static str {
    ["even", "odd"][count % 2]
}

pub fn letter(circle: Circle) -> &'static str {
    ["A", "B", "C"][circle as usize]
}

/// "1, 3 and 7", or "none".
fn several(items: Vec<Html>) -> Html {
    match &items[..] {
        [] => html!("{}", NONE),
        [only] => only.clone(),
        [most @ .., last] => and_last(list(most), last),
    }
}

pub fn letters(circles: &[Circle]) -> Html {
    several(circles.iter().map(|&circle| html!("{}", letter(circle))).collect())
}

/// "card 5", "cards 1, 3 and 7", or "no card".
pub fn cards(cards: Cards) -> Html {
    let numbers = several(cards.iter().map(|card| html!("{}", card.number())).collect());
    match cards.count() {
        0 => no_card(),
        1 => one_card(numbers),
        _ => many_cards(numbers),
    }
}

/// The worths of the cards that got a yes: "1 + 2 + 8 = 11".
pub fn sum(yeses: Cards) -> Html {
    let worths: Vec<Html> = yeses.iter().filter_map(Card::worth).map(|worth| html!("{}", worth)).collect();
    let total = magician::add(yeses);
    if worths.len() < 2 { html!("{}", total) } else { html!("{} = {}", joined(&worths, " + "), total) }
}

pub fn counting(yeses: Cards, circle: Circle) -> Html {
    match yeses.count_in(circle) {
        count if count % 2 == 1 => circle_is_odd(letter(circle), count),
        count => circle_is_even(letter(circle), count),
    }
}

/// How the circles give the lie away.
pub fn catching(yeses: Cards) -> Html {
    let odd = yeses.odd_circles();
    match (magician::read(yeses).lie, odd.len()) {
        (None, _) => none_odd(),
        (Some(lie), 1) => one_odd(letters(&odd), lie.number()),
        (Some(lie), 2) => two_odd(letters(&odd), lie.number()),
        (Some(lie), _) => three_odd(lie.number()),
    }
}

/// How the answers, once put right, give the number.
pub fn adding(yeses: Cards) -> Html {
    match magician::read(yeses).lie {
        None => add_as_they_are(sum(yeses)),
        Some(lie) => mend_and_add(lie.number(), answer(!yeses.contains(lie)), sum(yeses.toggling(lie))),
    }
}

pub fn announcement(Reading { number, lie }: Reading) -> Html {
    html!("“{}”", lie.map_or_else(|| named_honest(number), |lie| named_liar(number, lie.number())))
}

/// A slip's name, and what to do instead.
pub fn catch_slip(slip: CatchSlip) -> (Headline, Html) {
    match slip {
        CatchSlip::TookTheEvenCircles => (took_the_even_circles(), took_the_even_circles_detail()),
        CatchSlip::StoppedAtOneCircle => (stopped_at_one_circle(), stopped_at_one_circle_detail()),
    }
}

/// A slip's name, and what to do instead.
pub fn name_slip(slip: NameSlip) -> (Headline, Html) {
    match slip {
        NameSlip::BelievedTheLie => (believed_the_lie(), believed_the_lie_detail()),
        NameSlip::AddedCardNumbers => (added_card_numbers(), added_card_numbers_detail()),
        NameSlip::AddedCheckCards => (added_check_cards(), added_check_cards_detail()),
    }
}

// Pictures
sentences! {
    and_last(most, last) = "{most} and {last}";
    no_card() = "no card";
    one_card(number) = "card {number}";
    many_cards(numbers) = "cards {numbers}";
    card(card) = "Card {card}";
    card_says(card, numbers) = "Card {card}, showing {numbers}.";
    card_answer(card, answer) = "Card {card} {answer}";
    card_lie(card, answer) = "Card {card} {answer} (a lie)";
    circle(letter) = "Circle {letter}";
    one_yes(letter) = "{letter}: 1 yes";
    some_yeses(letter, count) = "{letter}: {count} yeses";
    worth_caption(worth) = "worth {worth}";
    check_caption() = "check";
    three_circles() = "Three overlapping circles.";
    circle_says(letter, cards) = "In circle {letter}: {cards}.";
    odd_count_says(count) = "Its yeses come to {count}, which is odd.";
    even_count_says(count) = "Its yeses come to {count}, which is even.";
    framed(card) = "Card {card} is framed.";
    worths_say() = "Cards 3, 5, 6 and 7 are worth 1, 2, 4 and 8.";
    no_lie() = "No lie";
    lie_on(card) = "Lie: card {card}";
}

// The magician's reasoning
sentences! {
    circle_is_odd(letter, count) = "The yeses in circle {letter} come to {count}. That is <b>odd</b>, so one of its four answers is wrong.";
    circle_is_even(letter, count) = "The yeses in circle {letter} come to {count}. That is <b>even</b>, so there is no lie in it.";
    none_odd() = "All three circles are even, so there was <b>no lie</b>.";
    one_odd(letter, card) = "Only circle {letter} is odd. The lie is the card in that circle and no other: <b>card {card}</b>.";
    two_odd(letters, card) = "Circles {letters} are odd. The lie is the card in both of them, but not in the third: <b>card {card}</b>.";
    three_odd(card) = "All three circles are odd. The lie is the card in the middle: <b>card {card}</b>.";
    add_as_they_are(sum) = "Cards 3, 5, 6 and 7 are worth 1, 2, 4 and 8. The yeses among them make <b>{sum}</b>.";
    mend_and_add(card, answer, sum) = "Change card {card} to {answer}. Cards 3, 5, 6 and 7 are worth 1, 2, 4 and 8, so the yeses among them make <b>{sum}</b>.";
}

// Try it
sentences! {
    opening_says() = "Seven answers, yes and no. One of them may be a lie.";
    maybe_a_lie() = "Lie?";
    think_of_a_number(largest) = "Think of a number from 0 to {largest}.";
    you_may_lie() = "I’ll ask you seven questions. You may lie once, or not at all. Don’t tell me which.";
    one_lie_at_most() = "One lie at most. Remember where.";
    straight_face() = "Now try not to smile.";
    hush() = "Your eyebrow moved…";
    named_liar(number, card) = "Your number is {number}, and you lied about card {card}.";
    named_honest(number) = "Your number is {number}, and you never lied.";
    only_these(largest) = "The cards need one whole number from 0 to {largest}, and the same one all seven times.";
    all_fit(number) = "All seven of your answers fit {number}. If you meant to lie, you told the truth by accident.";
    one_misfit(number, card) = "Only your answer to card {card} doesn’t fit {number}. Perhaps it was a mistake, not a lie?";
    too_many(number) = "More than one answer doesn’t fit {number}.";
    misfits(cards) = "Look at cards {cards}. That is easy to do! But a mistake counts as a lie, and I can catch only one.";
    you_said(answer) = "You said {answer}";
}

// Why it works
sentences! {
    example_beginning(number, card) = "Say you think of <span class=\"secret\">{number}</span>, and lie about card {card}.";
    own_beginning(number, card) = "You thought of <span class=\"secret\">{number}</span>, and lied about card {card}.";
    honest_beginning(number) = "You thought of <span class=\"secret\">{number}</span>, and told no lie.";
    replay_title() = "The lie detector";
    laid_out(cards) = "You said yes to {cards}.";
    count_circle(letter) = "Count circle {letter}";
    find_the_lie() = "Find the lie";
    find_the_number() = "Find the number";
    fibbing_title() = "Tell me a lie";
    two_lies_title() = "Two lies about 11";
    tell_the_truth() = "Tell the truth";
    middle_question() = "You lie about card 7, in the middle. How many circles turn odd?";
    middle_reason() = "Card 7 lies in all three circles, so it changes all three counts. Try it.";
    truthful(verdict) = "You tell the truth. I say: {verdict}";
    not_fooled(cards, verdict) = "You lie about {cards}. I say: {verdict}";
    fooled(cards, verdict) = "You lie about {cards}. I say: {verdict} <b>You fooled me.</b>";
    every_case_title() = "128 ways to answer";
    sets_say(filled, all) = "A box for each of the {all} ways to answer. Each is filled with the number that was behind it. Filled so far: {filled}.";
    every_case_summary(hits, all, empty) = "<b>{hits} of {all}</b> times, the number and the lie were both named. Boxes left empty: <b>{empty}</b>. The solid ones are the honest answers.";
    two_lie_tally(wrong, all) = "{wrong} of the {all}";
    lab_title() = "More cards, more circles";
    how_many_cards() = "How many cards";
    cards_limit(low, high) = "Choose {low} to {high} cards. Fewer could not catch a lie, and more would not fit here.";
    patterns_say(all, cards, spare) = "The {all} patterns of odd and even circles. One means no lie, and {cards} point to a card. Spare: {spare}.";
    reach(cards, circles, left, numbers, waste) = "{cards} cards need {circles} circles, each with a check card. That leaves {left} for the secret, which can be any of <b>{numbers} numbers</b>. {waste}";
    nothing_wasted() = "Every pattern is used: this code is <b>perfect</b>.";
    wasted(spare) = "Patterns not used: {spare}.";
}

// Challenges
sentences! {
    believed_the_lie_detail() = "Find the false answer and change it, before you add.";
    added_card_numbers_detail() = "Cards 3, 5, 6 and 7 are worth 1, 2, 4 and 8. Add the values of the yeses among them.";
    added_check_cards_detail() = "Cards 1, 2 and 4 only catch the lie. They are worth nothing.";

    took_the_even_circles_detail() = "An even circle holds no lie. Look for odd circles, which have 1 or 3 yeses.";
    stopped_at_one_circle_detail() = "That circle is odd, but so is another. Count all three before you choose.";

    catch() = "Find the lie";
    catch_title() = "Catch the lie";
    catch_brief() = "Which card did your friend lie about, if any?";
    catch_nudge() = "Honest answers put 0, 2 or 4 yeses in every circle. Count each one.";
    catch_hint() = "The lie is inside every odd circle, and outside every even one.";
    they_were_honest() = "They told no lie";
    with_it_changed(count) = "Changing it does not fix things. {count}";
    you_believe_them() = "You believe every answer";
    you_change(card) = "You change card {card}";
    all_circles_even() = "Every circle is even.";
    still_odd(letters) = "That leaves {letters} odd.";

    name() = "Find the number";
    name_title() = "Name their number";
    name_brief() = "Your friend may have lied once. The small squares are the cards’ values.";
    name_nudge() = "Catch the lie first. Which circles hold an odd number of yeses?";
    name_hint() = "Change the false answer, if there is one. Then add the values of the yeses among cards 3, 5, 6 and 7.";
    how_to_mark() = "You can mark the card that you think is the lie.";
    their_number() = "Their number";
    they_gasp() = "“How did you know?”";
    they_deny() = "“No, that’s not my number.”";

    fool() = "Two lies";
    fool_title(decoy) = "Make the magician say {decoy}";
    fool_brief(number, decoy) = "You think of {number}. Lie about exactly two cards, so that the magician names {decoy}.";
    fool_nudge(decoy) = "What would someone answer if they really were thinking of {decoy}?";
    fool_hint(number, decoy) = "Find the cards that show {number} or {decoy}, but not both. You need to get within one lie of {decoy}.";
    fool_worked(number, decoy, cards) = "The answers for {number} and {decoy} differ on {cards}. Lie about any two of those. The magician takes the third for the lie.";
    choose_lies() = "Choose the two cards that you will lie about.";
    the_magician_says() = "The magician says";
    beaten_detail(decoy) = "Your answers are two away from the truth, but only one away from {decoy}. Nothing looks wrong.";
    one_lie_detail() = "The odd circles point straight at it. Add a second.";
    too_many_detail() = "Two are enough. Let the magician change the last card for you.";
    wrong_decoy_detail(named, decoy) = "Those two lies lead to {named}. Compare your answers with the cards that show {decoy}.";

    reprint_title(number) = "Where does {number} belong?";
    reprint_brief(number) = "Cards 1, 2 and 4 are blank. Should {number} go on them? Give each a Yes or a No.";
    reprint_nudge() = "An honest spectator must leave every circle even.";
    reprint_hint() = "Count the three answers that a circle already has. If the yeses are odd, its blank card needs a Yes. If not, it needs a No.";
    reprint_worked(answers) = "Every circle must be even. That takes these answers: {answers}.";
    how_to_fill() = "Choose a blank card for Yes. Choose it again for No.";
    still_blank(cards) = "There is no answer yet for {cards}.";
    honest_friend(number) = "An honest friend thinks of {number}. You say";
    reprinted_detail() = "Every circle is even. That is just how the cards were made.";
}

// The demonstration
sentences! {
    show_think(largest) = "Your friend thinks of a number from 0 to {largest}, and may lie once. Hide the circles in your notebook.";
    show_ask() = "Show each card, and ask “Is your number here?” Secretly write each answer in the circles.";
    show_count() = "Count the yeses in each circle. Look for the odd ones.";
    show_lie(card) = "Card {card} is inside every odd circle, and no even one. Hold it up: that was the lie.";
    show_name(sum) = "Change that answer back. Add the gold values of the yes cards: {sum}. Say their number!";
}

// Perform it yourself
sentences! {
    say_think(largest) = "“Think of a number from 0 to {largest}. You may lie to me once, or not at all.”";
    do_think() = "Have the seven cards ready, in order.";
    say_ask() = "“Is it on this card? Look carefully.”";
    do_ask(card) = "Show card {card}, and watch their face. What do they say?";
    say_twitch() = "“I saw your eyebrow move.”";
    do_accuse() = "Hold up the card that they lied about.";
    say_honest() = "“Your face never moved. You told the truth.”";
    do_praise() = "Look them in the eye, and nod.";
    cue_lie(card) = "They lied about card {card}";
    cue_honest() = "They told no lie";
    say_reveal() = "“And all along, your number was…”";
    do_reveal() = "Pause. Then name it.";
    their_lie() = "The card they lied about, or 0";
    off_the_cards(number, largest) = "{number} is on no card. They must choose from 0 to {largest}.";
    nothing_wrong() = "You named the right number. If you named another card as the lie, count the circles again. They may also have misremembered which it was.";
    cause_second_lie(card) = "Their answer to card {card} was wrong too, or you misheard it.";
    cause_miscount() = "You miscounted a circle, and so changed an answer that was true.";
    should_have_been(cards, working) = "They should have said yes to {cards}. {working}";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    caught() = "You found the lie";
    honest() = "They told the truth";
    lie_missed() = "You missed a lie";
    wrongly_accused() = "That answer was true";
    mind_read() = "You read their mind";
    wrong_about_a_card(card) = "Look again at card {card}";
    number_too_big() = "The cards stop at 15";
    beaten() = "You beat the magician";
    too_few_lies() = "One lie is always caught";
    too_many_lies() = "That is more than two lies";
    wrong_decoy() = "The magician names another number";
    reprinted() = "Every circle is even";
    made_odd() = "You made every circle odd";
    a_circle_is_odd() = "An honest friend would be called a liar";
    took_the_even_circles() = "You used the even circles";
    stopped_at_one_circle() = "You stopped at the first odd circle";
    believed_the_lie() = "You believed the lie";
    added_card_numbers() = "You added the cards’ own numbers";
    added_check_cards() = "You added the check cards too";
}
