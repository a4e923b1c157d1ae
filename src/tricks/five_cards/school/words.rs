//! What the school questions say.

use crate::engine::five_cards::school::{Product, Setting};
use crate::ui::markup::html::{Html, html, sentences};

pub const PLACES: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

crate::headlines! {
    added_the_choices() = "That adds the choices";
    used_twice() = "That lets the same one be used twice";
    no_repeats() = "That leaves out the codes with repeats";
    times_the_places() = "That multiplies by the number of places";
}

sentences! {
    count_the_ways() = "Count the ways";
    pool_says(things, places) = "{things} things to choose from, and {places} places to fill.";
    stages_say(choices) = "A row of things for each choice. The rows hold {choices}.";
    tree_says(choices) = "A tree. At each stage in turn, every branch splits into {choices}.";
    one_stage_at_a_time() = "Make one choice at a time. How many options are there for each?";
    choices_are(choices) = "In turn, the numbers of options are {choices}. Each choice can be followed by every option that is left, so multiply.";
    worked(choices, product, answer) = "In turn, the numbers of options are {choices}. So there are {product} = {answer} ways.";
    each_goes_with_each() = "Each first choice goes with every second choice. So multiply.";
    one_fewer_each_time() = "Once one is used, there is one fewer for the next place.";
    repeats_allowed() = "A digit may be used again, so every place has all the digits to choose from.";
    you_counted(given, ways) = "You counted {given}. The whole tree has {ways} ends.";
}

pub fn stage(setting: Setting, stage: usize) -> &'static str {
    match setting {
        Setting::Outfit => ["Hats", "Capes"][stage],
        Setting::Snack => ["Drinks", "Snacks"][stage],
        Setting::Journey => ["Buses", "Trains"][stage],
        Setting::Team => ["Class A", "Class B", "Class C"][stage],
        _ => ["Starters", "Mains", "Puddings"][stage],
    }
}

/// Its title and its brief.
pub fn question(Product { setting, choices }: &Product) -> (Html, Html) {
    let (first, places) = (choices[0], choices.len());
    match setting {
        Setting::Outfit => (
            html!("How many different outfits?"),
            html!(
                "A magician has {} hats and {} capes. An outfit is one hat and one cape.",
                first,
                choices[1]
            ),
        ),
        Setting::Snack => (
            html!("How many ways to choose?"),
            html!(
                "A shop sells {} drinks and {} snacks. You buy one drink and one snack.",
                first,
                choices[1]
            ),
        ),
        Setting::Journey => (
            html!("How many different journeys?"),
            html!("You take one of {} buses to the station, and then one of {} trains.", first, choices[1]),
        ),
        Setting::Team => (
            html!("How many different teams?"),
            html!(
                "A team is one pupil from each class. There are {}, {} and {} pupils to choose from.",
                first,
                choices[1],
                choices[2]
            ),
        ),
        Setting::Meal => (
            html!("How many different meals?"),
            html!(
                "A menu has {} starters, {} mains and {} puddings. A meal is one of each.",
                first,
                choices[1],
                choices[2]
            ),
        ),
        Setting::Lock => (
            html!("How many different codes?"),
            html!(
                "A code has {} digits, each from 1 to {}. A digit may be used more than once.",
                places,
                first
            ),
        ),
        Setting::Code => (
            html!("How many different codes?"),
            html!("A code has {} digits, each from 1 to {}. No digit may be used twice.", places, first),
        ),
        Setting::Row => {
            (html!("How many different orders?"), html!("You lay {} different cards in a row.", first))
        }
        Setting::Medals => (
            html!("How many different results?"),
            html!("{} people run a race, with no ties. A result says who is 1st, 2nd and 3rd.", first),
        ),
    }
}
