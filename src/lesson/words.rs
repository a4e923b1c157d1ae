//! What every lesson says. The words of the cards, paper, piles and controls can be had from here too.

use crate::engine::exercise::Grade;
use crate::engine::piles::Gather;
use crate::progress::Page;
pub use crate::props::cards::words::*;
pub use crate::props::paper::words::*;
pub use crate::props::piles::words::*;
pub use crate::ui::controls::words::*;
use crate::ui::markup::html::{Html, html, joined, sentences};

sentences! {
    print_crib() = "Print the cheat sheet";
    print_props() = "Print the props";

    // The stage
    before_the_deal() = "Before I deal";
    done() = "Done";
    tell() = "Tell the magician";
    the_reading() = "The reading";
    undo() = "Undo the last step";
    all_i_was_told() = "All I was told";
    thats_not_it() = "That’s not it";
    again() = "Do it again";
    try_again() = "Try again";
    see_why() = "See why it works";

    // A show with three columns
    round_of(round, rounds) = "Round {round} of {rounds}";
    think_of_one() = "Think of one card. Which column is it in?";
    gather_and_deal() = "I pick them up, and deal again…";
    which_now() = "Which column is it in now?";
    last_time() = "Last time. Which column?";
    hands_off() = "That is the last time I move them.";
    the_count() = "The count";
    say_it_aloud() = "Now say your card out loud.";
    said_it(place) = "I’ve said it. Count to {place}";
    counting(place) = "Counting to {place}…";
    and_card(place) = "And card number {place} is…";
    found(place, card) = "Card number {place} is the {card}.";
    the_number(place) = "The number {place}";
    first_deal_narration(cards) = "I deal {cards} cards into three columns. Round 1: think of one card, and choose the column that holds it.";
    deal_narration(said, round) = "You said {said}. I pick the cards up and deal again. Round {round}: which column holds your card now?";
    last_gather_narration() = "I pick the cards up for the last time, and cover them. Now say your card out loud.";
    which_card() = "Oh! Which card were you thinking of?";
    forgot() = "It isn’t here, or I forgot it";
    forgot_patter() = "That happens to everyone.";
    forgot_detail() = "This was the first deal. The trick needs one of these cards, and the same one all three times.";
    same_card_patter() = "But that is the card I found!";
    same_card_detail(card) = "All three of your answers fit the {card}.";
    misfit_patter(round) = "Round {round} is the first answer that doesn’t fit.";
    misfit_detail(said, card, held, found) = "You said {said}, but the {card} was in the {held} column. That is easy to do! Your answers fit the {found}.";

    // Three columns, picked up by the student
    pick_them_up() = "Pick the columns up yourself, from the bottom of the packet to the top.";
    do_deal(rows) = "Deal {rows} rows, face up, left to right. Tap the column they point to.";
    say_name_it() = "“Now, for the first time: what was your card?”";
    round(round) = "Round {round}";
    pick_bottom(round, theirs) = "<b>Round {round}: “It’s in the {theirs} column.”</b> Tap the column that goes at the bottom.";
    pick_middle(round, theirs, bottom) = "<b>Round {round}: “It’s in the {theirs} column.”</b> The {bottom} one is at the bottom. Which goes on it?";
    bottom_tag() = "bottom";
    they_name(card) = "<b>“My card is the {card}.”</b>";
    performed_detail(named, found, why) = "They named the {named}, and your count found the {found}. {why}";
    their_answer() = "The column they point to";
    their_column(column) = "<span class=\"by-secret\">theirs</span> ({column})";
    other_column(column) = "the <b>{column}</b> one";
    do_gather(first, second, third) = "Lift each column from the card nearest you, so that its top row ends on top. Stack {first}, then {second}, then {third}.";
    do_count(place) = "Cover the packet until they name it. Count from one, off the top. Pause before card {place}.";
    it_was_at() = "Where their card really was";
    cause_the_count(place) = "Then the card was where it should be, at {place}. Check the count, which starts at one on the top card.";
    cause_misplaced(round, put, right) = "In round {round} their column went {put}. It should have gone {right}.";
    cause_wrong_column(round) = "In round {round} they pointed to the wrong column, or you picked up the wrong one.";

    work_it_out_here() = "Work it out here";
    write_it_down() = "Write it down";
    the_envelope() = "The envelope";
    check_this_line() = "Check this line";
    against_the_envelope(total, prediction) = "The sum makes {total}. The envelope says {prediction}.";
    use_this_number() = "Use this number";
    check_my_sums() = "Check my sums first";
    fix_it() = "Fix it";
    sums_are_right() = "Your sums are right. The magician has seen none of this.";
    first_misfit() = "That is the first line that doesn’t fit.";
    pad_is_yours() = "This pad is your calculator. I can’t see it.";
    nothing_at_all() = "Nothing at all";
    open_it() = "Open the envelope";
    every_line_fits() = "Every line fits.";
    find_the_slip() = "Find the mistake";

    // It went wrong
    what_happened() = "What happened?";
    one_cause() = "Of the usual mistakes, only this one fits.";
    several_causes() = "Any one of these would do it. I can’t tell which from here.";
    no_usual_cause() = "None of the usual mistakes explains that by itself.";

    // Why it works
    your() = "Your";
    suppose_your() = "Suppose that your";
    example_run() = "An example run";
    own_run() = "Your run, replayed";
    guess_first() = "Guess first";
    guess_held(reason) = "<b>Right!</b> {reason}";
    guess_missed(reason) = "<b>Not this time.</b> {reason}";
    check_every_case() = "Check every case";
    check_again() = "Check them again";
    cases_waiting(all) = "{all} cases are waiting to be run.";
    run_on_screen(all) = "Open this page on a screen to check its {all} cases.";
    cases_so_far(done, all) = "{done} of {all} checked…";

    // Challenges
    perform() = "Perform";
    predict() = "Predict";
    repair() = "Fix it";
    kinds() = "Kinds of challenge";
    mastered() = ", mastered";
    won_of(won, needed) = ", {won} of {needed} right first time";
    score(mastered, all) = "{mastered} of {all} kinds mastered";
    you_are_the_magician() = "You are the magician";
    you_are_the_spectator() = "You are the spectator";
    check() = "Check my answer";
    right() = "Right";
    not_yet() = "Not yet";
    verdict_narration(outcome, headline, detail, credit) = "{outcome}. {headline}. {detail} {credit}";
    counted(won, needed) = "Right first time: that is {won} of the {needed} you need for this kind.";
    kind_mastered() = "<b class=\"moment\">You’ve got it: three right first time.</b>";
    all_mastered() = "<b class=\"moment\">You’ve got every kind, and won the club.</b>";
    practice_only() = "Good practice. A question counts only if it is new, and you get it right first time with no hint.";
    already_won() = "You got this question right first time. It has been counted.";
    already_tried() = "You have tried this question before, so now it is only practice.";
    next_question() = "Next question";
    next_kind(title) = "Next: {title}";
    on_to_perform() = "Next: perform it yourself";
    show_one_first() = "Show me one first";
    an_example() = "An example";
    my_turn() = "Now it’s my turn";
    another() = "A different question";
    question_link() = "Link to this question";
    unknown_kind() = "That link names a kind of question that this trick doesn’t have. Here is a fresh one instead.";
    unknown_seed() = "That link’s question number is missing or damaged. Here is a fresh question of the same kind.";

    // The demonstration
    the_demonstration() = "The demonstration";
    shot_caption(shot, shots, caption) = "<b>{shot} of {shots}.</b> {caption}";
    play() = "Play";
    pause() = "Pause";
    earlier_shot() = "Step back";
    later_shot() = "Step on";
    show_deal() = "Deal from the top: left, middle, right. Your friend thinks of one card, and points to its column.";
    show_lift() = "Lift each column <b>from the card nearest you</b>. The card from the top row ends on top.";
    show_stack(place) = "Make one packet, with their column <b>{place}</b>. Build it from the bottom up.";
    show_deal_again(round) = "Round {round}. Deal in just the same way, and ask them to point again.";
    show_pick_up(place) = "Pick up in the same way. This time, their column goes <b>{place}</b>.";
    show_count(place) = "Ask them to name their card. Count from the top, starting at one. It is card {place}!";
    this_one() = "This one";

    // The prompter
    say() = "Say";
    act() = "Do";
    cue() = "Cue";
    hide() = "Hide";
    show() = "Show";
    act_hidden() = "Tap Show when nobody else can see the screen.";
    cue_hidden() = "Hidden from view";
    back() = "Back";
    next() = "Next";
    finish() = "Finish";
    step_of(step, steps) = "Step {step} of {steps}";
    prompt_narration(step, steps, say, act) = "Step {step} of {steps}. Say: {say} Do: {act}";
    take_a_bow() = "That’s the whole trick. Well done!";
    after_the_show() = "Did it work? <a href=\"#log\">Put it in your log</a>. If not, <a href=\"#wrong\">find out what went wrong</a>.";
    perform_again() = "Perform again";

    not_started() = "Not started";

    // The log
    put_back(audience) = "Put back the performance for <bdi>{audience}</bdi>";
    log_audience() = "Who did you perform it for?";
    log_reaction() = "What did they say?";
    log_is_for_this_visit() = "<b>In this course, the log lasts only until you close the lesson.</b>";
    log_it() = "Add to my log";
    log_needs_audience() = "Say who watched. A first name or “my gran” is plenty.";
    logged(audience) = "Your performance for {audience} is in the log.";
    remove_entry(audience) = "Remove the performance for {audience}";
    removed() = "Removed from the log.";
}

sentences! {
    fetching() = "Fetching this part…";
    fetch_failed() = "This part didn’t arrive. Check your connection.";
    school_maths() = "School maths";
    the_trick() = "The trick";
    how_hard() = "How hard";
}

pub fn grade(grade: Grade) -> Html {
    html!("{}", grade.pick(["Support", "Core", "Stretch"]))
}

crate::headlines! {
    blamed_too_early() = "Nothing had gone wrong yet";
    blamed_too_late() = "The first mistake came earlier";
}

pub const DEAL_PATTER: [&str; 3] = [
    "“Think of any one of these cards. Which column is it in?”",
    "“Where is it now? Just point.”",
    "“Once more, for luck. Which column?”",
];
pub const GATHER_PATTER: [&str; 3] = [
    "“Hold that card in your mind.”",
    "“Keep picturing it. It’s getting clearer now.”",
    "“There. I won’t move another card.”",
];

pub fn whose_run(is_own: bool) -> Html {
    if is_own { own_run() } else { example_run() }
}

pub fn page(page: Page) -> &'static str {
    ["Try it", "Why it works", "Challenge", "Perform it yourself"][page as usize]
}

pub fn cards(count: usize) -> Html {
    if count == 1 { html!("1 card") } else { html!("{} cards", count) }
}

pub fn gather_title(gather: Gather) -> &'static str {
    ["Top", "Middle", "Bottom"][gather as usize]
}

/// Where a column is put, as it follows a verb.
pub fn gather_place(gather: Gather) -> &'static str {
    ["on top", "in the middle", "at the bottom"][gather as usize]
}

pub fn hint_offer(given: usize) -> Html {
    html!("{}", ["Hint", "Bigger hint", "Show me"][given])
}

pub fn hint_name(level: usize) -> &'static str {
    ["Hint.", "Bigger hint.", "Worked answer."][level]
}

pub fn either(places: &[usize]) -> Html {
    joined(places, " or ")
}

/// With commas between its thousands.
pub fn grouped(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

// Tricks that ask whether a number is on a card.
sentences! {
    before_we_begin() = "Before we begin";
    card_narration(card, cards, numbers) = "Card {card} of {cards} shows {numbers}. Is your number on it?";
    card_of(card, cards) = "Card {card} of {cards}";
    cause_slip(headline) = "{headline}.";
    cause_adding() = "You made a mistake in the adding.";
    have_one() = "I have a number";
    read_my_mind() = "Read my mind";
    that_is_it() = "But that is the number I named!";
    their_number() = "Their real number";
    which_number() = "Oh! Which number were you thinking of?";
    you_announce(number) = "You say {number}";
    you_announced() = "The number you said";
    your_number() = "Your number";
}

/// A yes or a no as one letter, where there is no room for the word.
pub fn answer_initial(is_yes: bool) -> &'static str {
    if is_yes { "Y" } else { "N" }
}

pub fn badge_name(page: Page) -> &'static str {
    ["Tried", "Explained", "Solved", "Performed"][page as usize]
}
