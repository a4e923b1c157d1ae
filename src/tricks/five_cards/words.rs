//! Every sentence that this trick's figures say.

use crate::engine::cards::Card;
use crate::engine::five_cards::code::{ORDERS, heights, spellers, steps};
use crate::engine::five_cards::mistakes::{Flaw, Slip};
use crate::engine::five_cards::questions::HidingSlip;
use crate::engine::five_cards::{Layout, Table, magician};
use crate::lesson::challenge::Headline;
use crate::lesson::words as common;
use crate::ui::markup::html::{Html, html, joined, list, sentences};

pub const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];
pub const HEIGHTS: [&str; 3] = ["low", "middle", "high"];

pub fn cards(cards: &[Card]) -> Html {
    list(cards.iter().map(|&card| common::card(card)))
}

pub fn so_far(given: &[Card]) -> Html {
    if given.is_empty() { no_cards_yet() } else { cards_so_far(cards(given)) }
}

pub fn hands_bar(hands: u32) -> Html {
    if hands == 1 { one_hand_bar() } else { many_hands_bar(common::grouped(hands)) }
}

pub fn counts(hands: u32, rows: u32) -> Html {
    let rows = common::grouped(rows);
    if hands == 1 { one_hand_and_rows(rows) } else { hands_and_rows(common::grouped(hands), rows) }
}

pub fn places() -> impl Iterator<Item = Html> {
    ["1st", "2nd", "3rd", "4th"].into_iter().map(|place| html!("{}", place)).chain([hidden()])
}

/// The initials of the order that spells `number`.
fn initials(number: u8) -> [&'static str; 3] {
    ORDERS[usize::from(number) - 1].map(|height| ["L", "M", "H"][usize::from(height)])
}

pub fn order(number: u8) -> Html {
    joined(initials(number), " ")
}

pub fn order_table() -> Html {
    let entry = |number: u8| html!("{} {}", joined(initials(number), ""), number);
    html!("<span translate=\"no\">{}</span>", joined([1, 2, 3, 4, 5, 6].map(entry), " · "))
}

fn order_in_words(shown: Layout) -> Html {
    list(heights(spellers(shown)).map(|height| HEIGHTS[usize::from(height)]))
}

pub fn table(table: Table) -> Html {
    table_says(cards(&table.shown), common::card(table.hidden))
}

/// What the magician thinks.
pub fn reading(shown: Layout) -> Html {
    reads_as(
        order_in_words(shown),
        magician::number(shown),
        common::card(shown[0]),
        common::card(magician::name(shown)),
    )
}

/// What the assistant thinks.
pub fn laying(Table { shown, hidden }: Table) -> Html {
    let (lead, gap) = (common::card(shown[0]), steps(shown[0], hidden));
    lays_as(common::card(hidden), gap, lead, order_in_words(shown), cards(&spellers(shown)))
}

pub fn also_right(table: Table) -> Html {
    another_way(cards(&table.shown))
}

pub fn pair(Table { shown: [lead, ..], hidden }: Table) -> Html {
    is_ahead(common::card(hidden), steps(lead, hidden), common::card(lead))
}

/// A slip's name, and what to do instead.
pub fn slip(slip: Slip) -> (Headline, Html) {
    match slip {
        Slip::CountedTheLead => (counted_the_lead(), counted_the_lead_detail()),
        Slip::Backwards => (counted_backwards(), counted_backwards_detail()),
        Slip::RightToLeft => (right_to_left(), right_to_left_detail()),
        Slip::AceHigh => (ace_high(), ace_high_detail()),
        Slip::SuitsReversed => (suits_reversed(), suits_reversed_detail()),
    }
}

/// The step that fails, and how.
pub fn flaw(flaw: Flaw, Table { shown, hidden }: Table) -> (Headline, Html) {
    let (lead, fifth, gap) = (common::card(shown[0]), common::card(hidden), steps(shown[0], hidden));
    match flaw {
        Flaw::Suit => (wrong_suit(), wrong_suit_detail(lead, fifth)),
        Flaw::OutOfReach => (out_of_reach(), out_of_reach_detail(fifth, gap, lead)),
        Flaw::Order => (
            wrong_number(),
            wrong_number_detail(fifth, gap, lead, order_in_words(shown), magician::number(shown)),
        ),
    }
}

pub fn hiding_slip(slip: HidingSlip) -> Headline {
    match slip {
        HidingSlip::TheLeads => picked_the_leads(),
        HidingSlip::TheHigher => picked_the_higher(),
        HidingSlip::EitherOne => picked_both_of_a_pair(),
    }
}

// Cards and pictures
sentences! {
    suits() = "Suits";
    lead() = "lead";
    hidden() = "hidden";
    taken(card) = "The {card} is on the table already.";
    no_cards_yet() = "No cards yet.";
    cards_so_far(cards) = "So far: {cards}.";
    card_of(place, all, card) = "Card {place} of {all}: the {card}.";
    face_up(cards) = "Face up, from the left: {cards}.";
    table_says(shown, hidden) = "Face up, from the left: {shown}. Hidden: {hidden}.";
    key_says(reading) = "The thirteen ranks in a ring, beside the six orders. {reading}";
    reads_as(order, number, lead, named) = "The last three cards go {order}, which spells {number}. Count {number} on from the {lead}: the {named}.";
    lays_as(hidden, gap, lead, order, rest) = "The {hidden} is {gap} on from the {lead}. Hide it, and lead with the {lead}. To spell {gap}, the others go {order}: {rest}.";
    is_ahead(hidden, gap, lead) = "The {hidden} is {gap} on from the {lead}.";
}

// Try it
sentences! {
    your_choice() = "Your choice";
    choose_five() = "Choose any five cards you like.";
    deal_the_rest() = "Deal the rest at random";
    deal_five() = "Deal me five at random";
    be_second_phone() = "Two phones? Be the magician";
    hand_chosen() = "Here are your five cards.";
    all_five(cards) = "Your five cards: {cards}.";
    magician_is_out() = "I leave the room. Only my assistant sees them.";
    hand_over() = "Give them to the assistant";
    the_assistant() = "The assistant";
    one_is_hidden() = "My assistant turns one face down, and says nothing.";
    suspicious() = "Think I peeked? On another phone, choose “Be the magician”, and give it these four.";
    call_in() = "Call the magician in";
    hush() = "Let me look…";
    it_is(card) = "The hidden card is the {card}.";
    second_phone() = "The magician alone";
    show_me_four() = "Show me the four cards, from left to right.";
    whole_trick() = "Back to the whole trick";
    as_they_lie() = "Is this just how they lie?";
    undo_if_not() = "If not, go back a step. This phone has never seen the fifth card.";
    name_it() = "Name the fifth card";
    no_such_card() = "My assistant never laid these out.";
    check_the_row() = "Check each card against the table, from left to right, and show me again.";
    which_card() = "Oh! Which card did you expect?";
    on_view(card) = "The {card} is lying face up.";
    on_view_detail(place) = "It is card {place} from the left. I name the one card of your five that I can’t see.";
    that_is_it() = "But that is the card I named!";
    that_is_it_detail(card) = "These four cards told me the {card}.";
    not_chosen(card) = "The {card} wasn’t one of your five.";
    muddled() = "Then I may have mixed these cards up.";
    miscopied() = "Then a wrong card was copied, or hidden.";
}

// Why it works
sentences! {
    beginning(shown, hidden) = "The magician saw four cards ({shown}) and named the <span class=\"by-secret\">{hidden}</span>.";
    orders_title() = "The ring and the six orders";
    six_orders() = "The six orders";
    order_key(order, number) = "<span translate=\"no\">{order}</span> <b>{number}</b>";
    never_laid(reading) = "{reading} That card is face up, so the assistant never needs this row.";
    holes_title() = "Pigeonholes";
    empty_them() = "Empty them";
    holes_empty() = "Choose a suit for your first card.";
    holes_so_far(placed) = "{placed} placed, and no suit is shared yet.";
    holes_full() = "Four cards, and every suit is taken. Where can the fifth go?";
    shared_early(suit) = "{suit} twice: that is a pair already. Try again, and keep them apart for longer.";
    forced() = "The fifth card had to share. There was no empty suit left for it.";
    two_ways_title() = "Two ways round";
    one_rank() = "One card’s rank";
    other_rank() = "The other’s rank";
    same_rank() = "Two cards of one suit never have the same rank. Move one of them.";
    two_ways(lead, hidden, short, long) = "From the {lead} on to the {hidden} is {short}. From the {hidden} on to the {lead} is {long}. So lead with the {lead}, and hide the {hidden}.";
    two_ways_question() = "Put the two ranks as far apart as you can. How many steps is the shorter way then?";
    two_ways_reason() = "The two ways add up to 13. Two ways of 7 or more would make at least 14, so one is always 6 or less.";
    every_case_title() = "Every hand there is";
    hands_waiting() = "hands to check";
    named_rightly() = "hidden cards named correctly";
    blocks_says(tried, right) = "A square for each block of hands. {tried} hands have been tried, and {right} hidden cards named correctly.";
    every_case_summary(perfect, blocks, right, hands) = "{perfect} of {blocks} blocks had no miss. The magician named the hidden card {right} times in {hands} hands.";
    lab_title() = "Hands against rows";
    cards_in_deck() = "Cards in the deck";
    cards_in_hand() = "Cards in the hand";
    one_hand_bar() = "1 hand to tell apart";
    many_hands_bar(hands) = "{hands} hands to tell apart";
    rows_bar(rows) = "{rows} rows to do it with";
    one_hand_and_rows(rows) = "That makes 1 hand and {rows} rows.";
    hands_and_rows(hands, rows) = "That makes {hands} hands and {rows} rows.";
    room_to_spare() = "There are rows to spare.";
    exact_fit(limit) = "An exact fit: {limit} cards is the limit.";
    too_many_hands(limit) = "Two hands must share a row, so no code can work. The limit is {limit} cards.";
}

// Challenges
sentences! {
    magician() = "Read the message";
    assistant() = "Send the message";
    choices() = "Hide a card";
    the_hand() = "The five cards";
    low_and_high() = "Aces are low. If ranks are equal, clubs are lowest, then diamonds, hearts and spades.";
    the_orders(low_and_high) = "Call the last three cards low, middle and high. {low_and_high} LMH spells 1, LHM 2, MLH 3, MHL 4, HLM 5 and HML 6. That is the count from the lead to the hidden card.";
    counted_the_lead_detail() = "Say “one” on the rank after the lead, as in a board game.";
    counted_backwards_detail() = "The hidden card is ahead of the lead. Count upwards, and after the king comes the ace.";
    right_to_left_detail() = "The three cards are read from left to right, like a word.";
    ace_high_detail() = "In this code an ace is 1, the lowest rank of all.";
    suits_reversed_detail() = "Equal ranks go clubs, diamonds, hearts, spades, with clubs lowest.";
    wrong_suit_detail(lead, fifth) = "The lead card gives the suit, so the {lead} can’t stand for the {fifth}.";
    out_of_reach_detail(fifth, gap, lead) = "The {fifth} is {gap} on from the {lead}, and three cards can only spell 1 to 6.";
    wrong_number_detail(fifth, gap, lead, order, number) = "The {fifth} is {gap} on from the {lead}. But the last three cards go {order}, which spells {number}.";
    no_more_than(most) = "That is {most} already. Put one back first.";

    read_title() = "Name the hidden card";
    read_brief() = "Your assistant laid these out. What is the fifth card?";
    read_nudge() = "The first card is the lead. It gives the suit, and the rank to count on from.";
    you_name(card) = "You name the {card}";
    turns_over(card) = "They turn over the {card}.";

    you_assist() = "You are the assistant";
    lay_title() = "Send the message";
    lay_brief() = "Choose four cards in order, so that your partner names the fifth.";
    lay_nudge() = "Find two cards of one suit. Hide the one that is 1 to 6 ahead, round the ring of ranks. The other is the lead, and goes first.";
    lay_four() = "Lay out four cards first. The one left over is hidden.";
    another_way(cards) = "Also right: {cards}.";
    you_hid(card) = "You hid the {card}";
    partner_names(card) = "Your partner names the {card}.";

    choices_title() = "Which could be hidden?";
    choices_brief() = "This hand can be laid out in more than one way. Mark every card that could be the hidden one.";
    choices_nudge() = "Look at every pair of cards that share a suit. Three of one suit make three pairs.";
    ahead_is_hidden() = "In each pair, only the card that is 1 to 6 ahead can be hidden. Remember that after the king comes the ace.";
    choices_worked(pairs, cards) = "{pairs} So these can be hidden: {cards}.";
    pick_some() = "Mark at least one card first.";
    picked_an_unhideable_card_detail(card) = "The {card} can’t be hidden: no card of its suit is 1 to 6 behind it.";
    can_hide(card) = "The {card} can be hidden, like this:";
    cannot_hide_briefly(card) = "The {card} can’t be hidden.";
    each_in_turn() = "Hiding each in turn";
    can_be_hidden(hidden, picked) = "{hidden} of your {picked} can be hidden.";

    mend_title() = "Fix the message";
    mend_brief(hidden, named) = "The hidden card is the {hidden}, but this row says the {named}. Swap two of the five cards.";
    mend_nudge() = "Check three things in turn: the lead’s suit, the count from it to the hidden card, and the number spelt.";
    mend_worked(one, other, reading) = "One way is to swap the {one} and the {other}. {reading}";
    pick_two() = "Mark the two cards to swap first.";
}

// The demonstration
sentences! {
    show_five() = "The magician leaves the room. A friend gives the assistant any five cards.";
    show_pair(hidden, count, lead) = "The assistant finds two of the same suit. Round the ring of ranks, the {hidden} is {count} on from the {lead}.";
    show_hide(hidden, lead) = "So the {hidden} goes face down, and the {lead} starts the row.";
    show_order(count) = "The other three go down in the order that means {count}.";
    show_read(count) = "The magician comes back, reads the order, and silently counts {count} on from the first card.";
    show_name(card) = "The magician names the {card}, and the friend turns it over.";
}

// Perform it yourself
sentences! {
    your_part() = "Your part";
    i_assist() = "I’m the assistant";
    i_read() = "I’m the magician";
    say_partner() = "“My partner and I can share a thought.”";
    do_part() = "The magician leaves the room. Which of you has this phone?";
    say_choose() = "“Give me any five cards.”";
    do_copy_five() = "Copy them here, in any order.";
    say_guard() = "“Guard this one. Let nobody see it.”";
    do_hide() = "Give this card back, face down.";
    cue_hide(card) = "Hide the {card}";
    cue_spell(number) = "Lead, then spell {number}";
    say_others() = "“The others can stay on the table.”";
    do_lay() = "Lay these four face up, from left to right as the magician will see them.";
    say_come_in() = "“You can come in now! I won’t say another word.”";
    do_stand_back() = "Stand back and face the wall, so that nobody suspects a signal.";
    say_quiet() = "“Quiet, please.”";
    do_copy_four() = "Copy the four cards, from left to right.";
    say_picture() = "“Picture the card that you are guarding.”";
    do_count() = "Look at them, not at the row, while you count round the ring.";
    cue_count(number, lead) = "{number} on from the {lead}";
    say_colour() = "“I’m getting a colour first…”";
    do_colour() = "Give the colour, and wait for a nod.";
    cue_red() = "It is red";
    cue_black() = "It is black";
    say_it_is() = "“I have it. Your card is…”";
    do_name() = "Pause, name the card, and ask them to turn it over.";
    cue_name(card) = "The {card}";
    say_faint() = "“The signal is faint. One moment.”";
    do_check_row() = "This row names a card that is face up. Go back and check what you copied. If it matches, ask for five new cards.";
    put_them_in() = "Put in the cards";
    row_was_right(reading) = "<b>The row was right, so the mistake was the magician’s.</b> {reading} Did they name one of these?";
    misreading(card, slip) = "<b>The {card}.</b> {slip}.";
    cause(slip) = "{slip}.";
    row_was_wrong(flaw) = "<b>The mistake was in the row.</b> {flaw}";
}

// Verdicts
crate::headlines! {
    message_read() = "You read the message";
    message_sent() = "Your partner names the card";
    all_found() = "You found every choice";
    wrong_suit() = "The suits don’t match";
    out_of_reach() = "That card is more than 6 ahead";
    wrong_number() = "The order spells another number";
    picked_an_unhideable_card() = "One of those can’t be hidden";
    missed_a_choice() = "There is another choice";
    counted_the_lead() = "The count began on the lead card";
    counted_backwards() = "The count went backwards";
    right_to_left() = "The order was taken from right to left";
    ace_high() = "The ace was taken as high";
    suits_reversed() = "Equal ranks were put the wrong way round";
    picked_the_leads() = "You picked the cards that lead";
    picked_the_higher() = "Higher is not always ahead";
    picked_both_of_a_pair() = "Only one card of a pair will do";
}
