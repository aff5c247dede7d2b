//! Kuhn poker, whose value is known to be −1/18 to the first player: the solver's yardstick.
//!
//! Knowing your own card of three orders the hands just as seeing a low card does here.

use games::indian_poker::Move;

use super::{Deck, Node, Player, Turn};

const CHECK: Move = Move::Bet(0);

/// What the solved strategies guarantee: the first player gains between these two.
pub fn value_bounds(iterations: u32) -> (f32, f32) {
    let deck = Deck::new([1, 1, 1, 0, 0, 0, 0, 0, 0, 0], 0);
    let checked_to = Turn::new(1, vec![(CHECK, Node::Showdown { stake: 1.0 }), bet_into(0)]);
    let mut game = Turn::new(0, vec![(CHECK, Node::Turn(checked_to)), bet_into(1)]);
    game.solve(&deck, [deck.counts(); 2], iterations);
    let deals = 6.0;
    let best = |player| (game.best_reply(&deck, player, &deck.counts()) * deck.counts()).sum();
    (-best(1) / deals, best(0) / deals)
}

fn bet_into(player: Player) -> (Move, Node) {
    let fold = Node::Fold { folder: player, stake: 1.0, ten_penalty: 0.0 };
    let replies = vec![(Move::Fold, fold), (Move::Bet(1), Node::Showdown { stake: 2.0 })];
    (Move::Bet(1), Node::Turn(Turn::new(player, replies)))
}
