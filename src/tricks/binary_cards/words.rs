//! Every sentence that this trick's figures say.

use crate::engine::binary_cards::mistakes::Slip;
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, sentences};

pub const ASKING: [&str; 5] = [
    "Is your number on this card?",
    "And on this one?",
    "Look carefully. This one?",
    "Interesting. This one?",
    "Last card. Is it here?",
];
pub const FINGERS: [&str; 5] = ["thumb", "first finger", "middle finger", "ring finger", "little finger"];
pub const SYSTEMS: [&str; 3] = ["Binary", "Base three", "Fibonacci"];

/// A slip's name, and what to do instead.
pub fn slip(slip: Slip) -> (Headline, Html) {
    match slip {
        Slip::TookTheNoes => (took_the_noes(), took_the_noes_detail()),
        Slip::WrongEnd => (wrong_end(), wrong_end_detail()),
        Slip::CountedUp => (counted_up(), counted_up_detail()),
    }
}

// Pictures
sentences! {
    from_binary() = "From binary";
    to_binary() = "Into binary";
    card_says(numbers) = "A card showing {numbers}.";
    two_colour_card_says(plain, ringed) = "A card showing {plain} plain, and {ringed} ringed.";
    wanted(number) = "the number: {number}";
    blocks_says(sum, wanted) = "Blocks laid end to end: {sum}. The number is {wanted}.";
}

// Try it
sentences! {
    opening_says() = "A secret number in a thought bubble, above five cards.";
    think_of_a_number(largest) = "Think of a number from 1 to {largest}.";
    a_birthday_will_do() = "The day of your birthday will do. Don’t tell me.";
    picture_it() = "Now picture your number, as hard as you can.";
    hush() = "I can nearly see it…";
    you_thought_of(number) = "You are thinking of {number}.";
    five_noes() = "Five noes! Then you must be thinking of 0.";
    five_noes_note() = "Every number from 1 to 31 is on some card.";
    only_these(largest) = "The cards need one whole number up to {largest}, and the same one all five times.";
    that_is_it_detail(number) = "All five of your answers fit {number}.";
    misfit(card) = "Card {card} is the first answer that doesn’t fit.";
    said_yes_wrongly(number) = "You said yes, but {number} is not on it. That is easy to do!";
    said_no_wrongly(number) = "You said no, but {number} is there. It is easy to miss!";
}

// Why it works
sentences! {
    example_beginning(number) = "Say you think of <span class=\"secret\">{number}</span>.";
    own_beginning(number) = "You thought of <span class=\"secret\">{number}</span>.";
    adding_title() = "The first numbers";
    adding_outcome(sum) = "My total: <b>{sum}</b>.";
    try_another() = "Try another number";
    halving_title() = "Half go, every time";
    halving_question() = "You answer for just one card. How many of the 32 are still possible?";
    halving_reason() = "Each card shows exactly half of them, so yes and no both leave 16.";
    before_any(count) = "Before any answer, all {count} are possible.";
    still_left(answer, worth, count, first, last) = "“{answer}” to the {worth} card leaves <b>{count}</b>: from {first} to {last}.";
    one_left(number) = "The last answer leaves just one: <b>{number}</b>.";
    next_answer() = "Next answer";
    halving_says(left) = "The numbers 0 to 31. Not yet crossed out: {left}.";
    hand_title() = "One hand";
    fingers() = "Raise or lower a finger";
    finger(worth, name) = "{worth}: {name}";
    hand_says(sum) = "A hand, whose raised fingers make {sum}.";
    hand_outcome(sum, binary) = "<b>{sum}</b>, written {binary} in binary.";
    add_one() = "Count on by one";
    all_down() = "All down";
    every_case_title() = "32 patterns";
    patterns_says(run, hits) = "Each number from 0 to 31 with its pattern of yeses. Checked so far: {run}. Named correctly: {hits}.";
    every_case_summary(hits, all) = "<b>{hits} of {all}</b> numbers were named correctly. A solid dot is a yes, and no two rows are alike.";
    maker_title() = "The card maker";
    system() = "Kind of cards";
    how_many_cards() = "How many cards";
    cards_limit(low, high) = "The maker takes {low} to {high} cards. Fewer would fool nobody, and more would be too crowded to read.";
    too_crowded(most) = "In base three, that would put hundreds of numbers on each card. Choose {most} cards or fewer.";
    deck_reaches(cards, largest) = "These {cards} cards can read any number from 1 to <b>{largest}</b>. <a href=\"#props\">See them, and print them</a>.";
    no_cards() = "The maker can’t make that set. Change the kind or the number of cards above.";
    binary_method(largest, worths) = "They think of 1 to {largest}. Add the first number of each card that shows it: {worths}.";
    ternary_method(largest) = "They think of 1 to {largest}, and say “plain”, “ringed” or “not there” for each card. Add that card’s first plain number, or its first ringed one.";
    fibonacci_method(largest, worths) = "They think of 1 to {largest}. Add the first number of each card that shows it: {worths}. Shown in order, they never get two yeses in a row.";
}

// Challenge
sentences! {
    took_the_noes_detail() = "Use only the cards that the number is on.";
    wrong_end_detail() = "Use each card’s own first number, wherever it lies.";
    counted_up_detail() = "Their first numbers double: 1, 2, 4, 8, 16.";

    would_announce(number) = "You would say {number}";

    perform_title() = "Read their mind";
    perform_brief() = "They have looked for their number on each card.";
    you_are_thinking_of() = "“You are thinking of…”";
    perform_nudge() = "Look at the top left corner of each card.";
    add_only_the_yeses() = "Add the first number of every card that got a yes, and no others.";
    perform_worked(sum, number) = "The yes cards make {sum}. They are thinking of <b>{number}</b>.";
    short_by(worth) = "Your total is {worth} too small. Did you leave that card out? If not, check your adding.";
    over_by(worth) = "Your total is {worth} too big. Did you add that card, which got a no? If not, check your adding.";
    wrong_total_detail() = "Look again at which cards got a yes. Then check your adding.";
    mind_read_detail(sum) = "The yes cards make {sum}.";
    they_reply(number) = "“I was thinking of {number}.”";

    which() = "Print a number";
    which_title(number) = "Which cards hold {number}?";
    which_brief() = "You are making a new set, and have only the first numbers. Pick every card that this number goes on.";
    the_cards() = "The five cards";
    card_starting(worth) = "<span class=\"sr\">The card that starts with </span>{worth}";
    pick_a_card() = "Pick at least one card.";
    which_nudge(number) = "The first numbers of its cards must add up to {number}.";
    biggest_first() = "Take the biggest first number that fits. Then take the biggest that fits what is left, and so on.";
    which_worked(sum, number, worths) = "It is made as {sum}. So {number} goes on each card that starts with one of these: <b>{worths}</b>.";
    placed_detail(sum) = "{sum}, and there is no other way to make it.";
    on_those_cards() = "If it were on your cards";

    how_many() = "Count the cards";
    how_many_title(largest) = "“Any number from 1 to {largest}”";
    how_many_brief() = "A bigger trick needs more cards. Every number must be on at least one.";
    fewest_cards() = "The fewest cards that will do";
    how_many_nudge() = "Five cards reach 31. What would a sixth card’s first number be?";
    how_many_hint() = "Each extra card doubles the reach, and adds one: 31, 63, 127…";
    how_many_worked(fewer, short, needed, reach) = "{fewer} cards reach only {short}, and {needed} reach {reach}. So the fewest is <b>{needed}</b>.";
    one_short_detail(cards, reach) = "{cards} cards stop at {reach}. The numbers past that need a card too.";
    one_spare_detail() = "It works, but your last card would be blank: its first number is already past the range.";
    card_by_card() = "How far the cards reach";
    falls_short(largest) = "They do not reach {largest}";
    gets_there(largest) = "They reach {largest}";
    doubling_says(reaches) = "Bars for 1 card, 2 cards and so on. They reach {reaches}.";

    misprint() = "Wrong number";
    misprint_title() = "Find the wrong number";
    misprint_brief() = "The trick sometimes fails with this card. One number on it does not belong. Which?";
    the_misprinted_card() = "The card";
    misprint_nudge(worth) = "This is the {worth} card, so every number on it must use a {worth}.";
    misprint_hint(worth) = "Counting up from {worth}, the numbers take turns: {worth} on the card, then {worth} off it.";
    misprint_worked(number, reason) = "The wrong number is <b>{number}</b>. {reason}";
    blamed_a_true_number_detail(sum, worth) = "It is made as {sum}, which does use the {worth}.";
    found_the_misprint_detail(sum, worth, missing) = "It is made as {sum}, which uses no {worth}. It has taken the place of {missing}.";
    someone_thinks_of(number) = "Someone thinks of {number}";
}

// The demonstration
sentences! {
    show_think(largest) = "Hold your five cards. Your friend thinks of a number from 1 to {largest}.";
    show_yes(corner) = "Show a card. Their number is on it, so silently add its corner number, {corner}.";
    show_no(corner) = "Show the next card. Their number is not on it, so leave out its {corner}.";
    show_name(number) = "Pretend to read their mind. Then say your total: “{number}”.";
}

// Perform it yourself
sentences! {
    say_think(largest) = "“Think of a number from 1 to {largest}. Don’t tell me.”";
    do_think() = "Pick up your five cards. To show the ones on this screen instead, tap Hide first.";
    start_total(total) = "Your total starts at {total}";
    say_ask() = "“Is it on this card?”";
    do_ask() = "Show it, let them look twice, and tap their answer.";
    running_total(total, worth) = "{total} so far. A yes adds {worth}";
    say_reveal() = "“Picture it… I see it now. It’s…”";
    do_reveal() = "Close your eyes, and take your time.";
    say_zero() = "“Nothing at all… were you thinking of zero?”";
    do_zero() = "If not, check that their number is from 1 to 31, and show the cards again.";
    nothing_wrong() = "Then it worked!";
    off_the_cards(number, largest) = "{number} is on none of the cards: they go up only to {largest}. Say the range clearly, or make a bigger set.";
    cause_missed(worth) = "They did not see it on the {worth} card, or you left that card out.";
    cause_extra(worth) = "They said yes to the {worth} card by mistake, or you added it after a no.";
    cause_several() = "More than one answer was wrong, or misheard.";
    should_have_been(sum) = "The yes cards should have made {sum}.";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    mind_read() = "You read their mind";
    one_card_off(worth) = "Look again at the card that starts with {worth}";
    wrong_total() = "That is not the total of the yes cards";
    placed() = "On those cards, and no others";
    card_missed(worth) = "You left out the card that starts with {worth}";
    card_extra(worth) = "The card that starts with {worth} does not belong";
    just_enough() = "Just enough";
    one_short() = "One card too few";
    one_spare() = "One card too many";
    in_proportion() = "Twice the numbers needs only one more card";
    too_few_cards() = "Too few cards";
    too_many_cards() = "More cards than you need";
    found_the_misprint(number) = "{number} does not belong";
    blamed_a_true_number(number) = "{number} belongs there";
    took_the_noes() = "You used the cards that it is not on";
    wrong_end() = "You read the cards from the wrong end";
    counted_up() = "You counted the cards as 1, 2, 3, 4, 5";
}
