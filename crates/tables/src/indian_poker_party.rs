use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::{
    Card, Money, Outcome, Rank, Seat,
    deal::Deal,
    indian_poker::{self as classic, RANKS, Sight, full_deck},
    indian_poker_party::{self as rules, Deck, Event, HouseRules, Move, MoveError, Setup},
    record::{Play, ReplayError},
};
use protocol::{
    Action, BotLevel, ErrorCode, GameTable, GameView, Holding, Refusal, Settings,
    indian_poker::{PokerTable, REVEAL_MS},
    indian_poker_party::{self as wire, PartySeat, PartyTable},
};
use rand::{rngs::StdRng, seq::IteratorRandom};

use crate::{
    Change, DropIn, Forced, Mover, Played, Rules, TableGame, indian_poker,
    rules::{Dealing, cannot_start, lobby, not_allowed},
};

pub(crate) type Game = rules::Game;

impl Dealing for Game {
    type Record = rules::Record;
    type Move = Move;
    type MoveError = MoveError;

    fn lobby_view(settings: &Settings, seats: usize) -> GameView {
        let poker = PokerTable::undealt(settings.house_rules.holdem);
        let table = PartyTable { poker, rounds: settings.rounds, shuffle: 0, next: None };
        let holding = Holding::IndianPokerParty(PartySeat::default());
        lobby(settings, seats, holding, GameTable::IndianPokerParty(table))
    }

    fn deal(settings: &Settings, deal: &Deal) -> Result<(Self, Played), Refusal> {
        let protocol::HouseRules { ten_penalty, holdem, twists, rising_ante, .. } =
            settings.house_rules;
        let setup = Setup {
            rounds: settings.rounds,
            chips: vec![settings.chips; deal.player_seeds.len()],
            house_rules: HouseRules { ten_penalty, holdem, twists, rising_ante },
        };
        let started = Self::start(setup, Deck::shuffled(deal.clone()));
        started.map(|(game, events)| (game, played(events))).map_err(cannot_start)
    }

    fn resume(record: &rules::Record, _: u32, deal: &Deal) -> Result<Self, ReplayError> {
        record.resume(deal)
    }

    fn redeal(record: &rules::Record, _: u32) -> Result<(Self, Played), ReplayError> {
        let started = Self::start(record.setup.clone(), Deck::listed(&record.deck));
        started.map(|(game, events)| (game, played(events))).map_err(ReplayError::in_setup)
    }

    fn advance(&mut self, step: Move) -> Result<Played, MoveError> {
        self.play(step).map(played)
    }

    fn mover(&self, step: Move) -> Mover {
        match step {
            Move::Bet(_) | Move::Fold => self.to_act().map_or(Mover::Room, Mover::Player),
            Move::Guess(seat, _) => Mover::Player(seat),
            Move::Timeout => Mover::Clock(self.waiting_on()),
            Move::Out(_) | Move::In(_) | Move::Join | Move::Last | Move::End => Mover::Room,
        }
    }

    fn into_rules(self) -> Rules {
        Rules::DropIn(Box::new(self))
    }
}

impl TableGame for Game {
    fn waiting_on(&self) -> Vec<Seat> {
        self.to_act().into_iter().collect()
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Played, Refusal> {
        let step = match action {
            Action::Bet(chips) => Move::Bet(chips),
            Action::Fold => Move::Fold,
            Action::Guess(number) => Move::Guess(seat, rank_of(number)?),
            _ => return Err(indian_poker::only_bet_or_fold()),
        };
        self.advance(step).map_err(|error| match error {
            MoveError::Round(error) => indian_poker::refusal(error),
            _ => not_allowed(ErrorCode::IllegalAction, error),
        })
    }

    fn force(&mut self, forced: Forced) -> Played {
        match forced {
            Forced::TimeOut => self.advance(Move::Timeout).unwrap_or_default(),
            Forced::Last => self.advance(Move::Last).unwrap_or_default(),
            Forced::Abandon => self.advance(Move::End).unwrap_or_default(),
            // The room sits a leaver out and brings them back, as it does anyone who is not there.
            Forced::Leave(seat) => {
                self.note_leaving(seat);
                Played::default()
            }
            Forced::ComeBack(_) => Played::default(),
        }
    }

    fn bot_action(&self, seat: Seat, level: BotLevel, rng: &mut StdRng) -> Action {
        let sight = self.sight(Some(seat));
        indian_poker::action(match level {
            BotLevel::Easy => Style::EASY.choose(&sight, rng),
            BotLevel::Normal => Style::NORMAL.choose(&sight, rng),
            BotLevel::Hard => {
                let goal = Goal::of_party(self);
                top::choose(&sight, &Habits::of_party(&self.history()), &goal, rng)
            }
        })
    }

    /// From the cards that everyone has seen, so that it tells nobody anything of their own.
    fn bot_aside(&self, rng: &mut StdRng) -> Option<Action> {
        let Sight { seen, ranking, .. } = self.sight(None);
        let unseen = full_deck()
            .into_iter()
            .filter(|it| !seen.contains(it) && !ranking.shared().contains(it));
        unseen.choose(rng).map(|card| Action::Guess(card.rank.number().into()))
    }

    fn view(&self, viewer: Option<Seat>) -> GameView {
        wire::view(self, viewer)
    }

    fn card_of(&self, seat: Seat) -> Option<Card> {
        self.card_of(seat)
    }

    fn is_last_round(&self) -> bool {
        self.is_last_round()
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn scores(&self) -> Option<Vec<Money>> {
        Some(self.scores())
    }

    fn record(&self) -> Play {
        Play::IndianPokerParty(self.record())
    }
}

impl DropIn for Game {
    fn change(&mut self, change: Change) -> Option<Played> {
        let step = match change {
            Change::Out(seat) => Move::Out(seat),
            Change::In(seat) => Move::In(seat),
            Change::Join => Move::Join,
            Change::Pass => Move::Fold,
            Change::End => Move::End,
        };
        self.advance(step).ok()
    }

    fn without_last_join(&self) -> Option<Rules> {
        let rules::Record { setup, deck, moves, left } = self.record();
        let join = moves.iter().rposition(|&step| step == Move::Join)?;
        let (mut again, _) = Self::start(setup, Deck::listed(&deck)).ok()?;
        let theirs = self.scores().len() - 1;
        let shows_their_card = |event: &Event| matches!(event, Event::Round(classic::Event::RoundEnded(end)) if end.cards.get(theirs).is_some_and(Option::is_some));
        if self.history().iter().any(shows_their_card) {
            return None;
        }
        for (at, step) in moves.into_iter().enumerate() {
            let leavers = left.iter().filter(|it| it.after == at && it.seat != theirs);
            leavers.for_each(|it| again.note_leaving(it.seat));
            if at != join {
                // The rules refuse whatever that seat did.
                let _ = again.play(step);
            }
        }
        (again.record().deck == deck).then(|| again.into_rules())
    }

    fn sits_out(&self, seat: Seat) -> bool {
        self.sits_out(seat)
    }

    /// An empty stack is filled again.
    fn can_play(&self, _seat: Seat) -> bool {
        true
    }

    fn has_a_deal_to_come(&self) -> bool {
        !self.is_last_round()
    }
}

fn rank_of(number: u32) -> Result<Rank, Refusal> {
    let rank = RANKS.into_iter().find(|rank| u32::from(rank.number()) == number);
    rank.ok_or_else(|| {
        not_allowed(ErrorCode::IllegalAmount, "a rank is from 1 to 10").within(1, 10)
    })
}

fn played(events: Vec<Event>) -> Played {
    // Coming, going and guessing do not pass the turn.
    let new_turn = events.iter().any(|event| matches!(event, Event::Round(_)));
    let mut played = Played { new_turn, ..Played::default() };
    for event in events {
        match &event {
            Event::Round(classic::Event::RoundEnded(reveal)) => {
                played.watch += REVEAL_MS;
                played.settled.push(reveal.chips.iter().map(|&chips| chips.into()).collect());
            }
            Event::Scored(scores) => played.scored.push(scores.clone()),
            _ => {}
        }
        played.events.push(event.into());
    }
    played
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_hard_bot_in_a_resumed_game_of_either_kind_knows_its_rivals_habits() {
        // The cards and moves are the same, but the rival has bet on losing hands or on winning ones.
        let moves = [&["bet 4", "fold", "fold", "fold"].repeat(3)[..], &["bet 4"]].concat();
        for (deck, stays_in) in [
            ("3S 10S 8S AS 4S 7S 3H 10H 8H AH 4H 7H 3D 9S 8D 2S 4D 7D 5S 5H", true),
            ("3S AS 8S 10S 4S 7S 3H AH 8H 10H 4H 7H 3D 2S 8D 9S 4D 7D 5S 5H", false),
        ] {
            let rest = "6S 6H 6D 6C AD AC 2H 2D 2C 3C 4C 5D 5C 7C 8C 9H 9D 9C 10D 10C";
            let deck: Vec<&str> = deck.split(' ').chain(rest.split(' ')).collect();
            let mut record = json!({"chips": [30, 30], "deck": deck, "moves": moves});
            let duel = from_value::<classic::Record>(record.clone()).unwrap().replay().unwrap();
            (record["rounds"], record["deck"]) = (json!(20), json!(deck[..20]));
            let party = from_value::<rules::Record>(record).unwrap().replay().unwrap();
            for game in [&duel as &dyn TableGame, &party] {
                let action = game.bot_action(1, BotLevel::Hard, &mut StdRng::seed_from_u64(1));
                assert_eq!(action != Action::Fold, stays_in);
            }
        }
    }
}
