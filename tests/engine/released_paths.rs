//! Every path that the released engine offers. Moving or renaming one stops this from compiling.
#![allow(unused_imports)]

use sleightless::engine::algebra::{
    Collect as _, CollectSlip as _, DEEPEST as _, Expression as _, HIGHEST_POWER as _, Line as _,
    LineSlip as _, MOST_LETTERS as _, NotAlgebra as _, Polynomial as _, Sign as _, Symbol as _, Term as _,
    Unfinished as _, read as _, written as _,
};
use sleightless::engine::bases::{
    FromBase as _, ReadingSlip as _, ToBase as _, WritingSlip as _, headings as _,
};
use sleightless::engine::binary_cards::formula::{cards_needed as _, is_on as _};
use sleightless::engine::binary_cards::magician::add as _;
use sleightless::engine::binary_cards::mistakes::{Slip as _, lone_difference as _, mark_number as _};
use sleightless::engine::binary_cards::questions::{
    CountSlip as _, HowMany as _, Misprint as _, Perform as _, Which as _,
};
use sleightless::engine::binary_cards::{CLASSIC as _, Deck as _, Printed as _, Spectator as _, System as _};
use sleightless::engine::calendar::magician::{LEAST_FORCED as _, forcing as _, predict as _};
use sleightless::engine::calendar::questions::{
    Backwards as _, BackwardsSlip as _, Forces as _, PREDICT_SLIPS as _, Predict as _, PredictSlip as _,
};
use sleightless::engine::calendar::school::{NthSlip as _, NthTerm as _, Solve as _, SolveSlip as _};
use sleightless::engine::calendar::{Block as _, Grid as _, Month as _, SIZE as _, WEEK as _};
use sleightless::engine::cards::{Card as _, Suit as _, shuffled as _};
use sleightless::engine::cards21::formula::{centre as _, plan as _, step as _};
use sleightless::engine::cards21::magician::{GATHER as _, perform as _};
use sleightless::engine::cards21::mistakes::{
    Cause as _, Slip as _, causes as _, from_the_table as _, settling as _,
};
use sleightless::engine::cards21::questions::{
    Perform as _, Range as _, RangeSlip as _, Repair as _, Settle as _, SettleSlip as _, mark_plan as _,
};
use sleightless::engine::cards21::school::{Rule as _, RuleSlip as _};
use sleightless::engine::cards21::{CLASSIC as _, Layout as _, PLACE as _, ROUNDS as _, Refusal as _};
use sleightless::engine::cards27::formula::{column as _, landing as _, start as _, step as _};
use sleightless::engine::cards27::magician::{code as _, perform as _};
use sleightless::engine::cards27::mistakes::{
    Cause as _, Slip as _, causes as _, flipping as _, landing_with_flips as _, misnaming as _, swapping as _,
};
use sleightless::engine::cards27::questions::{
    Fault as _, Perform as _, Predict as _, Repair as _, Steer as _, mark_code as _,
};
use sleightless::engine::cards27::{
    CARDS as _, CardsAbove as _, Code as _, Destination as _, Handling as _, ROUNDS as _, Run as _,
    Spectator as _, follow as _,
};
use sleightless::engine::clock::formula::{landing as _, works as _};
use sleightless::engine::clock::magician::target as _;
use sleightless::engine::clock::mistakes::{
    Cause as _, CountSlip as _, NumberSlip as _, causes as _, count_slips as _, end_skipping_jack as _,
    first_card as _, skipping_jack_fits as _,
};
use sleightless::engine::clock::questions::{OffsetSlip as _, Perform as _, Predict as _, Repair as _};
use sleightless::engine::clock::school::{Cycle as _, LapSlip as _, Laps as _};
use sleightless::engine::clock::{
    FIRST_TARGET as _, Hour as _, JACK as _, RING as _, Rules as _, Spectator as _,
};
use sleightless::engine::digits::{Digits as _, Worked as _};
use sleightless::engine::exercise::{Exercise as _, Grade as _};
use sleightless::engine::extra_square::formula::gain as _;
use sleightless::engine::extra_square::questions::{
    BestCut as _, Gain as _, GainSlip as _, InLine as _, LineSlip as _, NearlyEqual as _,
};
use sleightless::engine::extra_square::school::{
    Area as _, AreaSlip as _, Compare as _, CompareSlip as _, Gradient as _, GradientSlip as _,
};
use sleightless::engine::extra_square::{
    CLASSIC as _, Cut as _, PIECES as _, Point as _, Pose as _, doubled_area as _, slides as _,
};
use sleightless::engine::factors::{highest_common as _, is_prime as _, primes_of as _};
use sleightless::engine::five_cards::assistant::{every_way as _, lay_out as _};
use sleightless::engine::five_cards::code::{
    ORDERS as _, RANKS as _, REACH as _, count_on as _, heights as _, spell as _, spellers as _, spelt as _,
    steps as _,
};
use sleightless::engine::five_cards::formula::{
    choose as _, hidden_rank as _, largest_deck as _, layouts as _,
};
use sleightless::engine::five_cards::magician::{name as _, number as _};
use sleightless::engine::five_cards::mistakes::{Flaw as _, Slip as _, causes as _, flaw as _, mark as _};
use sleightless::engine::five_cards::questions::{
    Choices as _, HidingSlip as _, Lay as _, Mend as _, Read as _,
};
use sleightless::engine::five_cards::school::{Product as _, ProductSlip as _, Setting as _};
use sleightless::engine::five_cards::{HANDS as _, Hand as _, Layout as _, Table as _};
use sleightless::engine::fragment::{LONGEST as _, Unfit as _, as_sent as _, shortened as _};
use sleightless::engine::homework::{
    BadHomework as _, Homework as _, LONGEST_TITLE as _, MOST_QUESTIONS as _, Topic as _, VERSIONS as _,
};
use sleightless::engine::kruskal_count::formula::{ends as _, rough_miss as _, suit_total as _};
use sleightless::engine::kruskal_count::magician::{START as _, predict as _};
use sleightless::engine::kruskal_count::mistakes::{Slip as _, first_misstep as _};
use sleightless::engine::kruskal_count::odds::{Tally as _, caught as _, escapes as _};
use sleightless::engine::kruskal_count::questions::{
    Caught as _, Escape as _, Follow as _, Odds as _, OddsSlip as _, SHORT_ROW as _, Stumble as _,
};
use sleightless::engine::kruskal_count::school::{
    Expected as _, ExpectedSlip as _, Frequency as _, FrequencySlip as _, Told as _,
};
use sleightless::engine::kruskal_count::{
    CLASSIC as _, Rules as _, STARTS as _, Spread as _, count_on as _, worth as _,
};
use sleightless::engine::lightning_sum::formula::{parts as _, short_cut as _, total_parts as _};
use sleightless::engine::lightning_sum::magician::{MULTIPLIER as _, total as _};
use sleightless::engine::lightning_sum::mistakes::{Slip as _, causes as _, miscounted as _};
use sleightless::engine::lightning_sum::questions::{
    Perform as _, PerformSlip as _, Repair as _, Starts as _, StartsSlip as _,
};
use sleightless::engine::lightning_sum::school::{
    Continue as _, ContinueSlip as _, ElevenSlip as _, TimesEleven as _,
};
use sleightless::engine::lightning_sum::{HEARD as _, LINES as _, carried_on as _};
use sleightless::engine::missing_digit::magician::missing as _;
use sleightless::engine::missing_digit::mistakes::Slip as _;
use sleightless::engine::missing_digit::questions::{
    Perform as _, Repair as _, RuleOut as _, RuleSlip as _, Zero as _, ZeroSlip as _,
};
use sleightless::engine::missing_digit::school::{
    Divides as _, GapSlip as _, MakeItDivide as _, Test as _, TestSlip as _, digit_sum as _,
};
use sleightless::engine::missing_digit::{
    FEWEST_DIGITS as _, MOST_DIGITS as _, Spectator as _, digit_sum as _, gap as _, less_digit_sum as _,
    rest as _, same_digits as _, source_of as _,
};
use sleightless::engine::one_lie::deck::{cards_for as _, printed as _};
use sleightless::engine::one_lie::formula::{
    circles_needed as _, lie as _, numbers_read as _, spare_patterns as _,
};
use sleightless::engine::one_lie::magician::{Reading as _, add as _, read as _};
use sleightless::engine::one_lie::mistakes::{
    CatchSlip as _, NameSlip as _, further_lies as _, misblaming_gives as _,
};
use sleightless::engine::one_lie::questions::{
    Catch as _, Fool as _, FoolSlip as _, Name as _, Reprint as _, ReprintSlip as _,
};
use sleightless::engine::one_lie::school::{
    Asked as _, FillSlip as _, FillVenn as _, MIDDLE as _, ReadSlip as _, ReadVenn as _, Venn as _,
};
use sleightless::engine::one_lie::{
    CARDS as _, Card as _, Cards as _, Circle as _, LARGEST as _, Spectator as _,
};
use sleightless::engine::parity_grid::barcode::Barcode as _;
use sleightless::engine::parity_grid::census::{Census as _, choices as _};
use sleightless::engine::parity_grid::formula::{
    corner_is_up as _, corner_suits as _, posing_threes as _, unseen_fours as _,
};
use sleightless::engine::parity_grid::magician::{Reading as _, add_border as _, border_by as _, read as _};
use sleightless::engine::parity_grid::mistakes::{
    EvenSlip as _, FindSlip as _, Mishap as _, mark_evenness as _, miscount_can_leave as _,
};
use sleightless::engine::parity_grid::questions::{Border as _, Fallen as _, Find as _, Unseen as _};
use sleightless::engine::parity_grid::school::{
    Calculation as _, CheckDigit as _, CheckSlip as _, OddOrEven as _, ParitySlip as _, Scheme as _,
};
use sleightless::engine::parity_grid::{
    CARDS as _, Grid as _, LAID as _, Line as _, Parity as _, Place as _, Places as _, SIDE as _,
};
use sleightless::engine::piles::{
    Column as _, Deal as _, Gather as _, Packet as _, Spectator as _, first_misfit as _, stacking as _,
};
use sleightless::engine::predicted_sum::magician::{perform as _, predict as _, reply as _};
use sleightless::engine::predicted_sum::mistakes::{
    PredictionSlip as _, ReplySlip as _, mark_prediction as _, mark_reply as _,
};
use sleightless::engine::predicted_sum::questions::{Perform as _, Predict as _, Repair as _, Reply as _};
use sleightless::engine::predicted_sum::school::{
    AddNines as _, MakeUp as _, MakeUpSlip as _, NinesSlip as _,
};
use sleightless::engine::predicted_sum::{Addition as _, CLASSIC as _, Rules as _, add_up as _};
use sleightless::engine::question::{
    Blame as _, BlamedASoundOne as _, DRAWN_SEEDS as _, Mark as _, Question as _,
};
use sleightless::engine::reverse_add::formula::{gap as _, total as _};
use sleightless::engine::reverse_add::magician::PREDICTION as _;
use sleightless::engine::reverse_add::mistakes::{
    Slip as _, causes as _, mark_gap as _, mark_total as _, total_from as _,
};
use sleightless::engine::reverse_add::questions::{
    Ends as _, Gap as _, GapSlip as _, PatternSlip as _, Perform as _, Reason as _, Repair as _,
};
use sleightless::engine::reverse_add::school::{
    ColumnSlip as _, Columns as _, LetterSlip as _, Letters as _, Place as _,
};
use sleightless::engine::reverse_add::{WIDTH as _, Working as _, totals as _};
use sleightless::engine::ring::{Count as _, Direction as _, Ring as _};
use sleightless::engine::rng::Rng as _;
use sleightless::engine::shoe_size::formula::total as _;
use sleightless::engine::shoe_size::magician::{
    Impossible as _, LARGEST_SIZE as _, Reading as _, read as _, read_with as _,
};
use sleightless::engine::shoe_size::mistakes::{Cause as _, causes as _};
use sleightless::engine::shoe_size::questions::{
    Announce as _, Half as _, HalfSlip as _, Perform as _, Renew as _, RenewSlip as _, Secrets as _,
    Slip as _,
};
use sleightless::engine::shoe_size::school::{NextLine as _, WrongLine as _};
use sleightless::engine::shoe_size::{LINES as _, Person as _, Script as _, Size as _};
use sleightless::engine::subset::{Member as _, Subset as _};
use sleightless::engine::two_dice::magician::predict as _;
use sleightless::engine::two_dice::mistakes::{Slip as _, causes as _, products as _};
use sleightless::engine::two_dice::questions::{
    Missing as _, MissingSlip as _, Predict as _, PredictSlip as _, Repair as _,
};
use sleightless::engine::two_dice::school::{BracketSlip as _, Brackets as _, Grid as _, GridSlip as _};
use sleightless::engine::two_dice::{Die as _, FACES as _, Roll as _};
use sleightless::engine::typed::{
    LONGEST as _, Number as _, Part as _, Ratio as _, Unreadable as _, digits as _, number as _, ratio as _,
};
use sleightless::engine::winning_die::formula::{LONGEST as _, chance_of_match as _};
use sleightless::engine::winning_die::magician::reply as _;
use sleightless::engine::winning_die::questions::{
    Count as _, CountSlip as _, Mend as _, MendSlip as _, Reply as _, ReplySlip as _,
};
use sleightless::engine::winning_die::school::{
    Chance as _, ChanceSlip as _, Event as _, Space as _, SpaceSlip as _, Tree as _, TreeSlip as _,
};
use sleightless::engine::winning_die::{
    DICE as _, Die as _, PAIRS as _, TARGET as _, is_ring as _, play as _, score as _,
};
use sleightless::engine::workshop::goals::{
    Freedom as _, Goal as _, LARGEST_NUMBER as _, MOST_GOAL_LINES as _, NAMES as _, OPERATIONS as _,
    Outcome as _, Refusal as _, line_of as _,
};
use sleightless::engine::workshop::{
    BadLink as _, Check as _, Claim as _, Counterexample as _, Filter as _, Flaw as _, LONGEST_TITLE as _,
    Limit as _, Link as _, MOST_INPUTS as _, MOST_LINES as _, MOST_SECRETS as _, MindReading as _,
    Needed as _, Operand as _, Operation as _, Polynomial as _, Script as _, Secret as _, Spread as _,
    Step as _, Stuck as _, Survey as _, Term as _, Verdict as _, WIDEST as _, Working as _, formulas as _,
    is_proved as _,
};
use sleightless::engine::write_twice::formula::{is_sure as _, multiplier as _};
use sleightless::engine::write_twice::mistakes::{Slip as _, causes as _, written as _};
use sleightless::engine::write_twice::questions::{
    Design as _, DesignSlip as _, Repair as _, Sure as _, SureSlip as _,
};
use sleightless::engine::write_twice::school::{
    Common as _, CommonSlip as _, FactorTree as _, PrimeSlip as _, Primes as _, TreeSlip as _,
};
use sleightless::engine::write_twice::{
    CLASSIC as _, DIVISORS as _, LINES as _, Pattern as _, divided as _, next_line as _, working as _,
};
