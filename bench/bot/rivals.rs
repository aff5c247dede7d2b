use bots::indian_poker::{
    Odds, Sense, Style, endgame, heads_up,
    ladder::rivals_rank,
    top::{self, Goal},
};
use games::indian_poker::{Move, Sight};
use rand::{RngExt, rngs::StdRng};

use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// A room's Hard level.
    Top,
    /// Plays each round for its chips: it solves a duel's, and reads the bets at a larger table.
    Chips,
    Normal,
    Easy,
    /// Folds, matches or bets any legal amount, a third of the time each.
    Random,
    AlwaysMatch,
    AlwaysAllIn,
    /// Counts cards, raises by the pot with 70% or better, and otherwise pays a fair price.
    /// It never bluffs, and takes no hint from the bets.
    Counter,
    /// Raises by the pot with nearly anything.
    Maniac,
    /// Stays in only with much better than the price.
    Rock,
    /// Pays twice the fair price, and never raises.
    Station,
    /// Raises by one chip with any fair hand, and always pays up to two.
    Nibbler,
    /// Raises with its worst hands, and only matches with its best.
    Contrary,
    /// Goes all in with twice an even share or 75%, and otherwise folds.
    Shover,
    /// Pays one chip with a fair hand, and more only with 85%.
    Mouse,
    /// A rock while it has as many chips as anyone, and otherwise bets three pots on any fair hand.
    Chaser,
    /// Changes between rock and maniac every three rounds.
    Moody,
    /// Raises two pots with anything until somebody has raised, and then pays a fair price.
    Bully,
    /// Wants better than the price and never raises first, but goes all in over a raise with 80%.
    Trapper,
    /// Plays as the top bot, but opens the game all in when no card on show is above this rank.
    Opportunist(u8),
    Mannered(Manner),
}

use Player::*;

/// The top bot was trained against these, and its constants were chosen by playing them.
pub const TUNED_ON: [Player; 16] = [
    Random,
    AlwaysMatch,
    AlwaysAllIn,
    Maniac,
    Station,
    Nibbler,
    Contrary,
    Chaser,
    Moody,
    Counter,
    Rock,
    Shover,
    Mouse,
    Easy,
    Normal,
    Chips,
];
/// These try tricks that it was not trained against.
pub const HELD_OUT: [Player; 2] = [Bully, Trapper];

/// Play by the counted share of the pot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    pub raises_from: f32,
    /// A raise, in pots.
    pub size: f32,
    /// How much better than the price the share must be to stay in.
    pub caution: f32,
    /// How often it raises, and how often it matches, with a hand that it would fold.
    pub bluffs: f32,
    pub curiosity: f32,
}

const COUNTER: Manner =
    Manner { raises_from: 0.7, size: 1.0, caution: 0.0, bluffs: 0.0, curiosity: 0.0 };
const MANIAC: Manner = Manner { raises_from: 0.1, bluffs: 0.5, ..COUNTER };
const ROCK: Manner = Manner { raises_from: 0.85, caution: 0.25, ..COUNTER };
const READER: Style = Style {
    sense: Sense::ReadsBets,
    raises_from: 0.6,
    size: 1.5,
    caution: -0.04,
    bluffs: 0.02,
    curiosity: 0.0,
};

impl Player {
    /// For the seat whose turn it is.
    pub fn choose(self, table: &Table, sight: &Sight, rng: &mut StdRng) -> Move {
        let legal = sight.legal.expect("it is this player's turn");
        let (share, pot) = (Odds::counted(sight).share(), (sight.pot + legal.min) as f32);
        let even = 1.0 / sight.seats.len() as f32;
        let raise =
            |pots: f32| Move::Bet((legal.min + ((pots * pot) as u32).max(1)).min(legal.max));
        let stay_if = |stays: bool| if stays { Move::Bet(legal.min) } else { Move::Fold };
        let price = legal.min as f32 / pot;
        let opens_the_game = sight.round == 1 && sight.round_moves.is_empty();
        let is_raised = sight.seats.iter().any(|seat| seat.bet > 1);
        let manner = match self {
            Opportunist(low) if opens_the_game && rivals_rank(sight) <= low => {
                return Move::Bet(legal.max);
            }
            Top | Opportunist(_) => return top::choose(sight, &table.habits, &table.goal(), rng),
            Chips => return for_chips(table, sight, rng),
            Normal => return Style::NORMAL.choose(sight, rng),
            Easy => return Style::EASY.choose(sight, rng),
            Random => match rng.random_range(0..3) {
                0 => return Move::Fold,
                1 => return Move::Bet(legal.min),
                _ => return Move::Bet(rng.random_range(legal.min..=legal.max)),
            },
            AlwaysMatch => return Move::Bet(legal.min),
            AlwaysAllIn => return Move::Bet(legal.max),
            Station => return stay_if(2.0 * share >= price),
            Nibbler if share >= even => return raise(0.0),
            Nibbler => return stay_if(legal.min <= 2 || share >= price),
            Contrary if share < even / 2.0 && legal.min <= 3 => return raise(1.5),
            Contrary => return stay_if(share >= price),
            Shover if share >= (2.0 * even).min(0.75) => return Move::Bet(legal.max),
            Shover => return Move::Fold,
            Mouse => return stay_if(share >= if legal.min == 1 { even } else { 0.85 }),
            Bully if !is_raised => return raise(2.0),
            Bully => return stay_if(share >= price),
            Trapper if is_raised && share >= 0.8 => return Move::Bet(legal.max),
            Trapper => return stay_if(share >= price + 0.1),
            Chaser if is_behind(sight) => Manner { raises_from: even, size: 3.0, ..COUNTER },
            Moody if (sight.round - 1) / 3 % 2 == 1 => MANIAC,
            Rock | Chaser | Moody => ROCK,
            Counter => COUNTER,
            Maniac => MANIAC,
            Mannered(manner) => manner,
        };
        if share >= manner.raises_from {
            return raise(manner.size);
        }
        let (worth_it, whim) = (share >= price + manner.caution, rng.random::<f32>());
        if !worth_it && whim < manner.bluffs {
            return raise(manner.size);
        }
        stay_if(worth_it || whim < manner.bluffs + manner.curiosity)
    }
}

fn for_chips(table: &Table, sight: &Sight, rng: &mut StdRng) -> Move {
    match heads_up::for_chips(sight) {
        Some(solved) if table.goal() == Goal::Classic => endgame::adjust(solved, sight).sample(rng),
        Some(solved) => solved.sample(rng),
        None => READER.choose(sight, rng),
    }
}

fn is_behind(sight: &Sight) -> bool {
    let held = |seat: usize| sight.seats[seat].chips + sight.seats[seat].bet;
    sight.viewer.is_some_and(|me| (0..sight.seats.len()).any(|seat| held(seat) > held(me)))
}
