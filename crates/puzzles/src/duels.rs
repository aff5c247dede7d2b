//! Decisions from duels between bots.

use bots::indian_poker::{Style, endgame::later_rounds, heads_up::for_chips};
use games::indian_poker::{Game, HouseRules, Move, Sight, full_deck};
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use replay::serves_the_game;

/// What the player to act sees, some way into `round`. None if the duel does not get there, or if
/// the cards that they are shown are not `wanted`.
///
/// Quick bots play the earlier rounds, and sound ones this round, so that its bets can be read.
pub fn decision(
    rules: HouseRules,
    round: u32,
    wanted: impl Fn(&Sight) -> bool,
    rng: &mut StdRng,
) -> Option<Sight> {
    let mut deck = full_deck().to_vec();
    deck.shuffle(rng);
    let mut game = Game::start(vec![30, 30], deck, rules).ok()?.0;
    let in_turn = |game: &Game| Some(game.sight(Some(game.to_act()?)));
    let mut sight = in_turn(&game)?;
    while sight.round < round {
        game.play(Style::NORMAL.choose(&sight, rng)).ok()?;
        sight = in_turn(&game)?;
    }
    let bets = *[0, 1, 1, 1, 2, 2].choose(rng)?;
    let dealt = game.sight(Some((sight.opener + bets) % 2));
    if !is_for_chips(&dealt) || !wanted(&dealt) {
        return None;
    }
    for _ in 0..bets {
        game.play(for_chips(&sight)?.sample(rng)).ok()?;
        sight = in_turn(&game).filter(|it| it.round == dealt.round)?;
    }
    // Most bets are of one chip, which would make a dull day.
    (sight.legal?.min > 1 || rng.random_ratio(1, 6)).then_some(sight)
}

/// Whether winning chips is the way to win the game: it is close, and not near its end.
fn is_for_chips(sight: &Sight) -> bool {
    let is_close = sight.seats.iter().all(|seat| seat.chips + seat.bet >= 15);
    let is_won = (0..2).any(|seat| serves_the_game(sight, seat, Move::Fold));
    is_close && later_rounds(sight) >= 3 && !is_won
}
