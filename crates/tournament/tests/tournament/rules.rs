//! The rules of play, as the players and the organiser meet them.

use protocol::{
    CloseCode,
    ErrorCode::*,
    tournament::{
        EntrantStatus,
        EntrantStatus::{Out, Playing, Withdrawn},
        TournamentPhase::*,
    },
};
use serde_json::{Value, json};

use crate::night::{DRAW, FIRST_WINS, GAP, MINUTE, Night, SECOND, rules};

fn hold(held: bool) -> Value {
    json!({"type": "hold", "held": held})
}

#[test]
fn the_rules_have_defaults_and_a_bad_one_is_named() {
    let usual = rules(json!({"name": " Club\nnight "})).unwrap();
    assert_eq!((&*usual.name, usual.swiss_rounds, usual.cut), ("Club night", 3, 4));
    assert_eq!((usual.bank_seconds, usual.duel.max_players, &*usual.duel.name), (180, 2, ""));
    let own = rules(json!({"chips": 50, "cut": 0, "house_rules": {"holdem": true}})).unwrap();
    assert_eq!((own.duel.chips, own.cut, own.duel.house_rules.holdem), (50, 0, true));

    let bad = json!({
        "name": "x".repeat(41), "swiss_rounds": 8, "cut": 3, "bank_seconds": 9, "turn_seconds": 0,
        "chips": "many", "game": "blackjack", "max_players": 3, "listed": true, "in_person": true,
        "bot": "easy", "forfeit": "sing",
    });
    let mut cases: Vec<_> =
        bad.as_object().unwrap().iter().map(|(k, v)| (&**k, json!({k: v}))).collect();
    cases.push(("swiss_rounds", json!({"swiss_rounds": -1})));
    cases.push(("bot_takes_over", json!({"house_rules": {"bot_takes_over": true}})));
    for (field, asked) in cases {
        let refusal = rules(asked).unwrap_err();
        assert_eq!((refusal.code, refusal.field.as_deref()), (BadSetting, Some(field)));
    }
}

#[test]
fn only_the_organiser_runs_it_and_it_takes_four_to_start() {
    let mut night = Night::open(json!({}), 3, 0);
    let start = json!({"type": "start"});
    let theirs = [
        start.clone(),
        hold(true),
        json!({"type": "close_entry", "closed": true}),
        json!({"type": "remove", "player": "p1"}),
        json!({"type": "correct", "duel": 1}),
    ];
    theirs.into_iter().for_each(|it| assert_eq!(night.ask("p0", it), Err(NotHost)));
    assert_eq!(night.ask("org", start.clone()), Err(NotEnoughPlayers));
    assert_eq!(night.ask("org", hold(true)), Err(NoGameInPlay));
    assert_eq!([night.join("org"), night.join("org")], [Ok(()); 2]);
    assert_eq!(night.order(), ["p0", "p1", "p2", "org"]);
    assert_eq!(
        [night.ask("org", start.clone()), night.ask("org", start)],
        [Ok(()), Err(GameUnderWay)]
    );
}

#[test]
fn the_plan_is_cut_to_fit_the_field() {
    for (swiss, cut, players, plan) in
        [(7, 16, 5, (2, 4)), (3, 16, 15, (3, 8)), (3, 0, 8, (3, 0)), (0, 0, 6, (0, 6))]
    {
        let planned = Night::started(swiss, cut, players).view().plan;
        assert_eq!((planned.swiss_rounds, planned.knockout_players), plan);
    }
}

#[test]
fn the_65th_is_refused_until_someone_who_never_played_gives_up_their_place() {
    let mut night = Night::open(json!({}), 64, 0);
    assert_eq!((night.join("late"), night.view().entry_open), (Err(RoomFull), false));
    night.withdraw("p3");
    assert_eq!(night.join("late"), Ok(()));
    assert_eq!((night.order().len(), &*night.order()[63]), (64, "late"));
}

#[test]
fn a_latecomer_starts_with_no_points_while_swiss_rounds_remain() {
    let mut night = Night::started(2, 2, 4);
    night.join("late").unwrap();
    assert_eq!((night.standing("late").points, night.seen_by("late").your_duel), (0.0, None));
    night.play_round();
    night.wait(GAP);
    assert!(
        night.view().duels.iter().any(|it| it.round == 2 && it.players.contains(&"late".into()))
    );
    night.withdraw("p0");
    assert_eq!([night.join("later"), night.join("p0")], [Err(GameUnderWay); 2]);
}

#[test]
fn closed_entry_keeps_out_newcomers_but_not_someone_who_returns() {
    let mut night = Night::started(2, 2, 4);
    night.ask("org", json!({"type": "close_entry", "closed": true})).unwrap();
    night.withdraw("p0");
    assert_eq!(night.standing("p0").status, Withdrawn);
    assert_eq!([night.join("late"), night.join("p0")], [Err(RoomLocked), Ok(())]);
    assert_eq!(night.standing("p0").status, Playing);
    night.ask("org", json!({"type": "close_entry", "closed": false})).unwrap();
    assert_eq!(night.join("late"), Ok(()));
}

#[test]
fn someone_who_is_removed_loses_their_duel_and_can_neither_return_nor_chat() {
    let mut night = Night::started(2, 0, 4);
    let players = night.duel(1).players;
    let remove = |player: &str| json!({"type": "remove", "player": player});
    assert_eq!(night.ask("org", remove("nobody")), Err(NoSuchPlayer));
    assert_eq!(night.ask("org", remove("org")), Err(IllegalAction));
    night.ask("org", remove(&players[0])).unwrap();
    assert_eq!(night.duel(1).winner.as_ref(), Some(&players[1]));
    assert_eq!(night.rooms[0].ticket.orders.out, [true, false]);
    night.withdraw(&players[0]);
    assert_eq!(night.standing(&players[0]).status, EntrantStatus::Removed);
    assert_eq!([night.join(&players[0]), night.chat(&players[0], "hi")], [Err(Removed); 2]);
    night.play_out();
    assert_eq!(night.order()[3], players[0]);
}

#[test]
fn a_win_is_1_a_draw_half_and_a_bye_1_and_ties_go_by_opponents_and_then_chips() {
    let mut night = Night::started(1, 0, 7);
    let [narrow, wide, drawn, bye] = [1, 2, 3, 4].map(|number| night.duel(number).players);
    night.play(1, FIRST_WINS, 5);
    night.play(2, FIRST_WINS, 20);
    night.play(3, DRAW, 0);
    let rows = night.view().standings.into_iter();
    let rows: Vec<_> = rows.map(|it| (it.points, it.opponents_points, it.net_chips)).collect();
    let halves = (0.5, 0.5, 0);
    assert_eq!(
        rows,
        [(1., 0., 20), (1., 0., 5), (1., 0., 0), halves, halves, (0., 1., -5), (0., 1., -20)]
    );
    assert_eq!(night.order()[..3], [&*wide[0], &narrow[0], &bye[0]]);
    assert!(drawn.contains(&night.order()[3]));
    assert_eq!((night.view().phase, night.view().champion), (Over, Some(wide[0].clone())));
}

#[test]
fn opponents_points_count_before_chips() {
    let mut night = Night::started(2, 0, 4);
    let [strong, weak] = [1, 2].map(|number| night.duel(number).players);
    night.play(1, FIRST_WINS, 1);
    night.play(2, FIRST_WINS, 30);
    night.wait(GAP);
    // The winners draw, and the first one's victim wins.
    night.play(3, DRAW, 0);
    let first = night.duel(4).players[0] == strong[1];
    night.play(4, [first, !first], 1);
    assert_eq!(night.order()[..2], [&*strong[0], &weak[0]]);
}

#[test]
fn the_next_round_starts_15_s_after_the_last_result_unless_it_is_held() {
    let mut night = Night::started(3, 0, 6);
    night.play_round();
    assert_eq!(night.seen_by("org").next_round_in_ms, Some(15_000));
    night.wait(GAP - 1);
    assert_eq!(night.view().round, 1);
    night.wait(1);
    assert!(night.seen_by("p0").round == 2 && night.seen_by("p0").your_duel.is_some());

    night.ask("org", hold(true)).unwrap();
    night.play_round();
    night.wait(9 * MINUTE);
    night.ask("org", hold(true)).unwrap();
    // A dead phone holds nothing up for long.
    night.restart();
    night.wait(10 * MINUTE - 1);
    assert_eq!((night.view().round, night.view().held), (2, true));
    night.wait(1);
    assert_eq!((night.view().round, night.view().held), (3, false));
}

#[test]
fn letting_go_of_a_hold_starts_the_round_that_is_due() {
    let mut night = Night::started(2, 0, 4);
    night.play_round();
    night.ask("org", hold(true)).unwrap();
    night.wait(MINUTE);
    night.ask("org", hold(false)).unwrap();
    assert_eq!(night.live().len(), 2);
}

#[test]
fn missing_two_duels_in_a_row_withdraws_a_player() {
    let mut night = Night::started(4, 0, 8);
    for (round, misses) in [true, false, true, true].into_iter().enumerate() {
        assert_eq!(night.standing("p7").status, Playing, "before round {round}");
        let duel = night.live().into_iter().find(|it| it.players.contains(&"p7".into())).unwrap();
        if misses {
            night.miss(duel.number, [0, 1].map(|side| duel.players[side] == "p7"));
        }
        night.play_round();
        night.wait(GAP);
    }
    assert_eq!(night.standing("p7").status, Withdrawn);
}

#[test]
fn with_one_player_left_they_are_champion_and_with_none_nobody_is() {
    let mut night = Night::started(2, 4, 4);
    night.play_round();
    ["p0", "p1", "p2"].into_iter().for_each(|player| night.withdraw(player));
    assert_eq!((night.view().champion, &*night.order()[0]), (Some("p3".into()), "p3"));

    let mut night = Night::started(2, 4, 4);
    for _ in 0..2 {
        night.live().iter().for_each(|duel| night.miss(duel.number, [true; 2]));
        night.wait(GAP);
    }
    let view = night.view();
    assert_eq!((view.phase, view.champion), (Over, None));
    assert!(view.standings.iter().all(|it| it.points == 0.0 && it.net_chips == 0));
}

#[test]
fn the_cut_passes_over_the_withdrawn_and_the_best_meets_the_worst() {
    let mut night = Night::started(1, 4, 8);
    night.play_round();
    let order = night.order();
    night.withdraw(&order[0]);
    night.wait(GAP);
    let seeds = |number| {
        let players = night.duel(number).players;
        let mut seeds: Vec<_> = (0..8).filter(|&at| players.contains(&order[at])).collect();
        seeds.sort();
        seeds
    };
    assert_eq!((night.view().phase, seeds(5), seeds(6)), (Knockout, vec![1, 4], vec![2, 3]));
    assert_eq!(
        (night.standing(&order[5]).status, night.standing(&order[4]).status),
        (Out, Playing)
    );
}

#[test]
fn final_places_go_by_the_knockout_and_then_by_the_standings() {
    let mut night = Night::started(1, 4, 8);
    night.play_round();
    let seeds = night.order();
    let points = |night: &Night| {
        seeds
            .iter()
            .map(|it| night.standing(it))
            .map(|it| (it.points, it.net_chips))
            .collect::<Vec<_>>()
    };
    let before = points(&night);
    // The worse placed wins every duel.
    for _ in 0..2 {
        night.wait(GAP);
        for duel in night.live() {
            let seed = |side: usize| seeds.iter().position(|it| *it == duel.players[side]);
            night.play(duel.number, [seed(0) > seed(1), seed(1) > seed(0)], 10);
        }
    }
    assert_eq!(night.order(), [3, 2, 0, 1, 4, 5, 6, 7].map(|seed| seeds[seed].clone()));
    assert_eq!((night.view().champion.as_ref(), points(&night)), (Some(&seeds[3]), before));
    let stored = night.finished.clone().unwrap();
    assert_eq!((stored.standings, stored.correctable), (night.view().standings, false));
}

#[test]
fn a_drawn_knockout_duel_is_played_once_more_and_then_the_better_placed_goes_on() {
    let mut night = Night::started(0, 0, 4);
    let (seeds, players) = (night.order(), night.duel(1).players);
    night.play(1, DRAW, 0);
    let replay = night.duel(3);
    assert_eq!((replay.round, &replay.players[0], night.duel(1).winner), (1, &players[1], None));
    assert_eq!(night.correct(1, Some(&players[0]), false), Err(IllegalAction));
    night.wait(5 * SECOND);
    night.play(3, DRAW, 0);
    night.miss(2, [true; 2]);
    assert_eq!([3, 2].map(|it| night.duel(it).winner.unwrap()), seeds[..2]);
    night.wait(GAP);
    assert!(seeds[..2].iter().all(|seed| night.duel(4).players.contains(seed)));
}

#[test]
fn a_finalist_who_withdraws_makes_the_other_champion_at_once() {
    let mut night = Night::started(0, 0, 4);
    night.play_round();
    let [leaver, other] = [1, 2].map(|number| night.duel(number).winner.unwrap());
    night.withdraw(&leaver);
    assert_eq!((night.view().champion, &night.order()[1]), (Some(other), &leaver));
}

#[test]
fn a_finalist_who_was_removed_cannot_win_in_a_room_that_never_heard_of_it() {
    let mut night = Night::started(0, 0, 4);
    night.play_round();
    night.wait(GAP);
    let players = night.duel(3).players;
    night.down.insert(crate::platform::Effect::Direct);
    night.ask("org", json!({"type": "remove", "player": players[0]})).unwrap();
    night.play(3, FIRST_WINS, 10);
    assert_eq!(night.view().champion.as_ref(), Some(&players[1]));
}

#[test]
fn a_result_can_be_corrected_until_the_next_round_is_paired() {
    let mut night = Night::started(2, 0, 5);
    let players = night.duel(1).players;
    let points = |night: &Night| [0, 1].map(|side| night.standing(&players[side]).points);
    assert_eq!(night.correct(1, None, true), Err(IllegalAction), "it is being played");
    night.play(1, FIRST_WINS, 10);
    night.correct(1, Some(&players[0]), false).unwrap();
    assert!(!night.duel(1).corrected, "nothing has changed");
    for (winner, drawn, expected) in
        [(None, true, [0.5, 0.5]), (None, false, [0., 0.]), (Some(&*players[1]), false, [0., 1.])]
    {
        night.correct(1, winner, drawn).unwrap();
        assert_eq!((points(&night), night.seen_by("p0").duels[0].corrected), (expected, true));
    }
    assert_eq!(night.correct(1, Some("org"), false), Err(NoSuchPlayer));
    assert_eq!(night.correct(1, Some(&players[0]), true), Err(IllegalAction));
    for no_duel in [0, 3, 99] {
        assert_eq!(night.correct(no_duel, None, true), Err(IllegalAction));
    }
    night.report(0);
    night.play_round();
    night.wait(GAP);
    assert_eq!(night.duel(1).winner.as_ref(), Some(&players[1]));
    assert_eq!(night.correct(1, None, true), Err(IllegalAction));
}

#[test]
fn a_correction_changes_who_goes_on_and_for_ten_minutes_who_is_champion() {
    let mut night = Night::started(0, 0, 4);
    night.play_round();
    let loser = night.duel(1).players.into_iter().max().unwrap();
    assert_eq!(night.correct(1, None, true), Err(IllegalAction), "someone must go on");
    night.correct(1, Some(&loser), false).unwrap();
    night.wait(GAP);
    let players = night.duel(3).players;
    assert!(players.contains(&loser));
    night.play(3, FIRST_WINS, 10);
    night.wait(10 * MINUTE - 1);
    night.correct(3, Some(&players[1]), false).unwrap();
    let stored = night.finished.clone().unwrap();
    assert_eq!([&stored.champion.unwrap(), &stored.standings[0].who.player], [&players[1]; 2]);
    night.wait(1);
    assert!(!night.seen_by("p0").correctable);
    assert_eq!(night.correct(3, Some(&players[0]), false), Err(IllegalAction));
}

#[test]
fn it_is_deleted_an_hour_after_its_end_or_two_days_after_its_organisers_last_visit() {
    let mut night = Night::started(1, 0, 4);
    night.play_out();
    night.wait(60 * MINUTE);
    assert_eq!((&night.row, night.is_deleted), (&None, true));
    assert_eq!(night.sockets[&night.latest["p0"]].closed_with, Some(CloseCode::Expired));

    let mut night = Night::open(json!({}), 2, 0);
    night.wait(47 * 60 * MINUTE);
    night.arrive("org");
    night.wait(47 * 60 * MINUTE);
    night.arrive("p0");
    assert!(night.row.is_some());
    night.wait(60 * MINUTE);
    assert_eq!((&night.row, night.is_deleted, &night.finished), (&None, true, &None));
}
