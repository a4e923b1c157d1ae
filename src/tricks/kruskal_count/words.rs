//! Every sentence that this trick's figures say.

use crate::engine::kruskal_count::mistakes::Slip;
use crate::engine::kruskal_count::odds::{Tally, escapes};
use crate::engine::kruskal_count::{Rules, STARTS, Spread, magician};
use crate::lesson::challenge::Headline;
use crate::lesson::words as common;
use crate::ui::markup::html::{Html, html, list, sentences};

pub const PARTING: [&str; 3] = ["Often", "Rarely", "Never"];
pub const SIZES: [&str; 3] = ["Half a deck", "One deck", "Two decks"];

/// Thousandths, as a percentage.
pub fn percent(thousandths: u32) -> Html {
    html!("{}.{}%", thousandths / 10, thousandths % 10)
}

pub fn estimate(tally: Tally) -> Html {
    give_or_take(percent(tally.rate()), tally.margin() / 10, tally.margin() % 10)
}

pub fn rules(rules: Rules) -> Html {
    rules_are(rules.cards, rules.court)
}

/// Places, as a person counts them.
pub fn places(places: &[usize]) -> Html {
    list(places.iter().map(|place| place + 1))
}

/// What happens next to someone standing at `place`.
pub fn hop(spread: &Spread, place: usize) -> Html {
    let (card, worth) = (common::card(spread.cards()[place]), spread.worth(place));
    match spread.hop(place) {
        Some(next) => hops_to(card, worth, common::card(spread.cards()[next])),
        None => stops(card, worth, spread.cards().len() - 1 - place),
    }
}

pub fn whole_path(spread: &Spread, start: usize) -> Html {
    path_goes(
        start + 1,
        list(spread.path(start).into_iter().map(|place| common::card(spread.cards()[place]))),
    )
}

/// Whether and where the path from `start` meets the magician's.
pub fn fate(spread: &Spread, start: usize) -> Html {
    let named = |place: usize| common::card(spread.cards()[place]);
    match spread.meeting(start, magician::START) {
        Some(place) if place == start => starts_on_it(start + 1, named(spread.end(start))),
        Some(place) => joins(start + 1, named(place), named(spread.end(start))),
        None => never_joins(start + 1, named(spread.end(start)), named(magician::predict(spread))),
    }
}

/// Which of the ten starts escape.
pub fn fates(spread: &Spread) -> Html {
    let free: Vec<usize> = escapes(spread).collect();
    match free[..] {
        [] => all_caught(),
        [only] => one_escapes(only + 1),
        _ => some_escape(places(&free), STARTS - free.len()),
    }
}

pub fn slip(slip: Slip) -> Headline {
    match slip {
        Slip::CountedOwnCard => counted_own_card(),
        Slip::CourtsAsTen => courts_as_ten(),
        Slip::CourtsByRank => courts_by_rank(),
    }
}

// Cards, paths and chances
sentences! {
    in_rows_of(across) = "The cards, in rows of {across}";
    card_at(place, card) = "Card {place}: {card}";
    spectators_card_at(place, card) = "Card {place}: {card}, spectator’s";
    magicians_card_at(place, card) = "Card {place}: {card}, magician’s";
    shared_card_at(place, card) = "Card {place}: {card}, magician’s and spectator’s";
    magician_key() = "Magician";
    spectator_key() = "Spectator";
    worths() = "An ace is 1. A jack, queen or king is 5. Say “one” on the next card.";
    hops_to(card, worth, next) = "From the {card}, hop {worth} to the {next}.";
    stops_one(card, worth) = "The {card} counts {worth}, with 1 card after it, so the path stops there.";
    stops_many(card, worth, after) = "The {card} counts {worth}, with {after} cards after it, so the path stops there.";
    path_goes(start, cards) = "The path from card {start} goes: {cards}.";
    starts_on_it(start, end) = "Card {start} is on the magician’s path already, so both end on the {end}.";
    joins(start, meeting, end) = "The path from card {start} joins the magician’s path at the {meeting}. Both end on the {end}.";
    never_joins(start, end, prediction) = "The path from card {start} never lands on the magician’s. It ends on the {end}, not the {prediction}, so the trick fails.";
    all_caught() = "All ten starts end on the predicted card.";
    one_escapes(start) = "Only start {start} escapes. The other nine end on the predicted card.";
    some_escape(starts, caught) = "Starts {starts} escape, so the prediction is right for {caught} of the 10.";
    give_or_take(rate, whole, tenths) = "{rate}, give or take {whole}.{tenths}";
    rules_are(cards, court) = "{cards} cards, picture cards worth {court}";
    gauge_says(name, rate) = "{name}: {rate}. ";
}

// Try it
sentences! {
    opening_says() = "A path hops along a row of face-down cards, to a card that is marked with a question mark.";
    a_bet() = "You will take a secret walk. I bet I know where it ends.";
    honest_odds() = "The shuffle is fair, and the bet is real. I lose about one time in seven.";
    shuffle_and_deal() = "Shuffle and deal";
    the_rule() = "The rule";
    how_to_hop() = "Each card says how far to hop. J, Q and K say 5.";
    for_example(hop) = "{hop} Go row by row, as in a book. An ace is 1.";
    got_it() = "I see how to hop";
    your_start() = "Your start";
    choose_a_start() = "Secretly choose any card in the top row.";
    sealed_already() = "My prediction is already sealed.";
    have_one() = "I have one";
    peek() = "Friend’s peek";
    peeked(card) = "For your friend’s ears only: it says the {card}.";
    the_hops() = "The walk";
    keep_hopping() = "Keep hopping. If a hop would go past the end, stay where you are.";
    have_stopped() = "I can’t hop any further";
    hush() = "Keep your eye on that card…";
    sealed_prediction() = "My sealed prediction";
    my_prediction() = "My prediction";
    i_predicted(card) = "I bet you stopped on the {card}.";
    nothing_at_all() = "Nothing. I only saw the cards.";
    which_start() = "I may be wrong! Which card did you start on?";
    you_escaped() = "You win. I was wrong!";
    escaped_detail(card) = "That walk really does end on the {card}. About one in seven gets away.";
    see_why_not() = "See why";
    did_you_land(card, next) = "From the {card}, did you hop to the {next}?";
    astray() = "That is the first hop that doesn’t fit.";
    astray_detail(hop) = "It is easy to miscount. {hop} That path leads to my card.";
    my_card() = "Then you reached my card after all!";
    show_first() = "Go back and do the show. Its results will be here.";
}

// Why it works
sentences! {
    beginning(card) = "The envelope said the {card}.";
    two_paths_title() = "Two walks, one deck";
    start_on_card() = "Start on card";
    ten_paths_title() = "Ten paths joining";
    one_path() = "1 path";
    some_paths(count) = "{count} paths";
    first_card() = "first card";
    last_card() = "last card";
    river_says(fates) = "Ten paths go through the deck, and join. {fates}";
    another_deck() = "Shuffle another deck";
    parting_question() = "Two paths have landed on the same card. How often do they split up again?";
    parting_reason() = "They never do. The same card gives them the same hop, to the same card, again and again.";
    still_free() = "chance of no meeting yet";
    cards_stood_on() = "cards you have stood on";
    misses_says(percentages) = "The rough chance of no meeting yet shrinks with each card stood on. In percentages: {percentages}.";
    check_a_sample() = "Check every case in a sample";
    another_sample() = "Check another sample";
    every_case_title() = "An estimate settles";
    decks_dealt() = "decks dealt";
    no_estimate() = "No estimate yet";
    settling_says(decks, estimate) = "The estimate moves about, and then settles. After {decks} decks it is {estimate}.";
    every_case_summary(dealt, decks, estimate, clean) = "{dealt} of {decks} decks dealt. The magician’s chance came out at {estimate}. On {clean} decks, no start escaped.";
    lab_title() = "Change the rules";
    your_rules() = "Your rules";
    usual_rules() = "The usual rules";
    courts_are_worth() = "Picture cards are worth";
    cards_dealt() = "Cards dealt";
    lab_outcome(decks, estimate) = "Over {decks} shuffles, the magician’s chance came out at {estimate}.";
}

// Challenges
sentences! {
    follow() = "Follow a path";
    follow_title() = "Follow the path";
    follow_brief(card) = "Start on the {card}. Mark every card that you land on. An ace is 1, and a picture card 5.";
    mark_some() = "Mark the cards that you land on first.";
    now_marked(card) = "The {card} is marked.";
    now_unmarked(card) = "The {card} is no longer marked.";
    your_path() = "Your path";
    ends_on(card) = "It ends on the {card}.";

    escape() = "Beat the magician";
    escape_title() = "Find a start that escapes";
    escape_brief() = "Your path is marked. Which start never lands on it? An ace is 1, and a picture card 5.";
    escape_nudge() = "Stop trying a start as soon as it lands on a marked card.";
    escape_hint() = "You can also stop when it lands on a path that you have already tried. The two will end together.";
    from_card(start) = "The path from card {start}";

    odds() = "Best chance";
    the_rules() = "The rules to choose from";
    odds_title() = "Choose the best chance";
    odds_brief() = "You may set the rules for tonight’s show. Which of these gives your prediction the best chance?";
    odds_nudge() = "You win if the two paths ever land on the same card. What gives them more chances to meet?";
    odds_hint() = "Short hops and a long deal both mean more landings, and each landing is a chance to meet.";
    odds_worked(rules) = "Choose {rules}. No other choice has shorter hops or more cards, so this one has the most landings.";
    long_hops_detail() = "They make fewer landings, and your path covers fewer cards for theirs to hit.";
    few_cards_detail() = "Paths that have met never part, so extra cards only give them more time to meet.";
    deals_each(decks) = "{decks} shuffles for each choice";
    yours_worked(rate) = "Yours worked {rate} of the time.";

    stumble_title() = "Find the wrong hop";
    stumble_brief() = "Your friend stood on the ringed cards. Which one did the wrong hop start from? An ace is 1, and a picture card 5.";
    stumble_nudge() = "Count from each ringed card to the next, and compare that with the card’s worth.";
    stumble_worked(hop) = "{hop} That is the hop that your friend miscounted.";
    no_hop_from_there() = "Your friend stopped on that card, so no hop started there. Choose an earlier one.";
    counted_again() = "That hop, counted again";
    they_hopped(hopped, worth) = "It says {worth}. They hopped {hopped}.";
    they_landed(hop, card) = "{hop} Your friend landed on the {card}.";
}

// The demonstration
sentences! {
    show_deal() = "Your friend shuffles. Deal all 52 cards face up, in rows of ten.";
    show_hop(hop) = "The first card counts {hop}, so silently hop on {hop}. An ace counts 1. J, Q and K count 5.";
    show_mine() = "Hop again from each card, until too few are left. Secretly write down your last card.";
    show_theirs() = "Fold the paper. They choose any card in the top row, and follow their own path.";
    show_open() = "They point to their last card. Then they open your paper.";
}

// Perform it yourself
sentences! {
    row(row) = "row {row}";
    row_and_card(row, card) = "row {row}, card {card}";
    map_says(lies) = "The cards in rows of ten. Your path has reached {lies}.";
    say_shuffle() = "“Shuffle as much as you like.”";
    do_deal() = "Deal all 52 face up, in rows of ten, from left to right.";
    say_mixed() = "“Are they well mixed?”";
    do_look(lies) = "Glance at <b>{lies}</b>. What is it worth? An ace is 1, and a picture card 5.";
    do_remember(lies) = "Your path stops at <b>{lies}</b>. Remember that card.";
    its_worth() = "What the card is worth";
    undo_hop() = "Undo that hop";
    have_my_card() = "I have my card";
    say_bet() = "“I’ll make a bet. I usually win.”";
    do_write() = "Secretly write down your last card. Fold the paper, and leave it in view.";
    cue_write(lies) = "The card at {lies}";
    say_hop() = "“Think of any card in the top row. Hop on by its number, again and again, until you can’t.”";
    do_watch() = "Show them one hop, with a picture card as 5 and an ace as 1. Then look away.";
    say_open() = "“Put your finger on your last card. Now open the paper.”";
    do_open() = "If it is wrong, say: “Only one in seven gets away! Again?” Shuffle before you repeat it.";
    my_worth() = "Your last card’s worth";
    after_mine() = "Cards after yours";
    their_worth() = "Their last card’s worth";
    after_theirs() = "Cards after theirs";
    i_stopped_early(worth, left) = "<b>You stopped too soon.</b> Your card counts {worth}, and there was room for a hop of {left}. A hop may land on the very last card.";
    they_stopped_early(worth, left) = "<b>They stopped too soon.</b> Their card counts {worth}, and there was room for a hop of {left}. Ask them to hop on.";
    both_stopped_early() = "<b>You both stopped too soon.</b> There was room for another hop from each card. A hop may land on the very last card.";
    same_card() = "<b>That is the same card.</b> The count worked, so check what you wrote down.";
    same_place() = "<b>Those are the same place.</b> One card can’t have two worths. Check that you both take picture cards as 5.";
    perhaps_nothing() = "<b>Perhaps nothing went wrong.</b> Both are true stopping places, and about one walk in seven escapes. A miscount would look the same from here. To find out, count both paths again, aloud.";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    followed() = "Every hop is right";
    stopped_early() = "There was room for another hop";
    went_past_the_end() = "The path had already ended";
    miscounted() = "A hop lands on the wrong card";
    got_away() = "That one gets away";
    caught_at_once() = "That card is on your path already";
    caught_later() = "That path joins yours";
    best_odds() = "That is the best chance";
    long_hops() = "Long hops jump over each other";
    few_cards() = "A short deal ends too soon";
    found_the_bad_hop() = "That is the wrong hop";
    counted_own_card() = "You counted the card that you stood on";
    courts_as_ten() = "You took the picture cards as 10";
    courts_by_rank() = "You took the picture cards as 11, 12 and 13";
}

pub fn stops(card: Html, worth: usize, after: usize) -> Html {
    if after == 1 { stops_one(card, worth) } else { stops_many(card, worth, after) }
}
