use std::collections::BTreeSet;

use proptest::prelude::*;
use protocol::GameKind::{self, Blackjack, IndianPoker};
use social::queue::{Pair, Queue, Seeker};

fn seeker(player: &str, game: GameKind, since: u64) -> Seeker {
    Seeker {
        ticket: format!("{player}@{since}"),
        player: player.to_owned(),
        session: format!("session of {player}"),
        client: "192.0.2.1".to_owned(),
        guest: false,
        game,
        since,
    }
}

fn pair_with_anyone(queue: &mut Queue, seeker: &Seeker) -> Option<Pair> {
    queue.reserve(seeker, &queue.candidates(seeker))
}

#[test]
fn the_longest_wait_for_the_same_game_is_served_first_even_after_hibernation() {
    let [a, b, c, d] =
        [("a", Blackjack, 1), ("b", IndianPoker, 2), ("c", IndianPoker, 3), ("d", IndianPoker, 4)]
            .map(|(player, game, since)| seeker(player, game, since));
    let mut queue = Queue::restore(vec![c, a, b.clone()]);
    queue.join(d.clone());
    assert_eq!(pair_with_anyone(&mut queue, &d), Some(Pair([b, d])));
    assert_eq!(queue.sought(), [IndianPoker, Blackjack]);
}

#[test]
fn a_second_search_replaces_the_first_and_nobody_plays_themselves() {
    let (first, second) = (seeker("a", IndianPoker, 1), seeker("a", IndianPoker, 2));
    let mut queue = Queue::restore(vec![first.clone()]);
    assert_eq!(queue.join(second.clone()), Some(first.clone()));
    assert_eq!(queue.reserve(&second, &["a".to_owned()]), None);
    assert_eq!(queue.leave(&first.ticket), None, "the old socket's close ends nothing");
}

#[test]
fn signing_out_ends_only_that_sessions_search() {
    let mut queue = Queue::restore(vec![seeker("a", Blackjack, 1), seeker("b", Blackjack, 2)]);
    assert_eq!(queue.sign_out("a", "another device"), None);
    assert!(queue.sign_out("a", "session of a").is_some());
    assert!(queue.sign_out("b", "session of b").is_some());
    assert_eq!(queue.sought(), []);
}

#[pollster::test]
async fn only_indian_poker_between_two_accounts_is_rated() {
    let site = testbed::Site::default();
    let rated = async |game, guest| {
        let pair = Pair([seeker("a", game, 1), Seeker { guest, ..seeker("b", game, 2) }]);
        let room = pair.room(pair.is_rated(&site.visitor()).await.unwrap());
        assert_eq!((room.settings.game, room.settings.max_players), (game, 2));
        matches!(room.purpose, room::Purpose::QuickMatch(matched) if matched.rated)
    };
    assert!(rated(IndianPoker, false).await);
    assert!(!rated(IndianPoker, true).await);
    assert!(!rated(Blackjack, false).await);
}

/// Something that the hall is waiting for.
enum Pending {
    Blocks(Seeker, Vec<String>),
    Room(Pair),
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Arrivals, departures and the database's answers interleave in any order.
    #[test]
    fn nobody_is_matched_twice_or_with_a_blocker_and_nobody_waits_needlessly(
        steps in prop::collection::vec((0..6_u8, 0..8_usize), 0..80),
        blocks in prop::collection::btree_set((0..8_usize, 0..8_usize), 0..20),
    ) {
        let blocked = |a: &str, b: &str| {
            let (a, b) = (a.parse().unwrap(), b.parse().unwrap());
            blocks.contains(&(a, b)) || blocks.contains(&(b, a))
        };
        let ask = |queue: &Queue, seeker: Seeker| {
            let mut allowed = queue.candidates(&seeker);
            allowed.retain(|other| !blocked(other, &seeker.player));
            Pending::Blocks(seeker, allowed)
        };
        let (mut queue, mut pending, mut matched) = (Queue::default(), Vec::new(), BTreeSet::new());
        let finish = std::iter::repeat_n((3, 0), 400);
        for (now, (kind, number)) in steps.into_iter().chain(finish).enumerate() {
            match kind {
                0 | 1 => {
                    let game = if now % 4 == 0 { Blackjack } else { IndianPoker };
                    let seeker = seeker(&number.to_string(), game, now as u64);
                    queue.join(seeker.clone());
                    pending.push(ask(&queue, seeker));
                }
                2 => drop(queue.sign_out(&number.to_string(), &format!("session of {number}"))),
                _ if pending.is_empty() => {}
                _ => match pending.remove(number % pending.len()) {
                    Pending::Blocks(seeker, allowed) => {
                        pending.extend(queue.reserve(&seeker, &allowed).map(Pending::Room));
                    }
                    Pending::Room(Pair([refused, other])) if kind == 5 => {
                        queue.leave(&refused.ticket);
                        queue.release(&other.ticket);
                        pending.push(ask(&queue, other));
                    }
                    Pending::Room(Pair([a, b])) => {
                        prop_assert!(a.game == b.game && !blocked(&a.player, &b.player));
                        for seeker in [a, b] {
                            queue.leave(&seeker.ticket);
                            prop_assert!(matched.insert(seeker.ticket));
                        }
                    }
                },
            }
        }
        prop_assert!(pending.is_empty());
        for seeker in queue.waiting() {
            let others = queue.candidates(seeker);
            prop_assert!(others.iter().all(|other| blocked(other, &seeker.player)));
        }
    }
}
