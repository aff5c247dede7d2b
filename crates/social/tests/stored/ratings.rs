use accounts::leaving;
use futures_util::future::join_all;
use site::DAY;
use social::{leaderboard, moderation::players, rated_game};
use tables::FinishedGame;
use testbed::{Player, Site};

fn rated(site: &Site, winner: &Player, leaver: &Player) -> FinishedGame {
    FinishedGame { rated: true, ..site.game(winner, leaver) }
}

async fn change(site: &Site, game: &FinishedGame, player: &Player) -> Option<(i32, i32)> {
    let changes = leaderboard::changes(&site.db, &game.id).await.unwrap();
    changes.iter().find(|it| it.player == player.id).map(|it| (it.before, it.after))
}

async fn standing(site: &Site, player: &Player) -> Option<(i32, u32, u32)> {
    let you = leaderboard::shown_to(&site.from(player), &player.id).await.unwrap().you;
    you.map(|you| (you.rating, you.games, you.wins))
}

#[pollster::test]
async fn leaving_is_a_loss_and_an_unrated_game_changes_nothing() {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.member("bob").await);
    rated_game::apply(&site.db, &site.game(&ann, &bob)).await.unwrap();
    assert_eq!(standing(&site, &ann).await, None);
    let game = rated(&site, &ann, &bob);
    rated_game::apply(&site.db, &game).await.unwrap();
    assert_eq!(change(&site, &game, &ann).await, Some((1500, 1662)));
    assert_eq!(standing(&site, &bob).await, Some((1338, 1, 0)));
}

#[pollster::test]
async fn a_game_counts_once_though_storing_it_fails_works_and_is_tried_again() {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.member("bob").await);
    let game = rated(&site, &ann, &bob);
    site.db.run_script(
        "CREATE TRIGGER fault BEFORE INSERT ON ratings BEGIN SELECT RAISE(ABORT, 'fault'); END",
    );
    assert!(rated_game::apply(&site.db, &game).await.is_err());
    assert_eq!(change(&site, &game, &ann).await, None);
    site.db.run_script("DROP TRIGGER fault");
    let at_once = join_all([(); 2].map(|()| rated_game::apply(&site.db, &game))).await;
    assert_eq!(at_once, [Ok(()), Ok(())]);
    rated_game::apply(&site.db, &game).await.unwrap();
    assert_eq!(standing(&site, &ann).await, Some((1662, 1, 1)));
}

#[pollster::test]
async fn five_games_that_land_together_each_count_once_and_earn_a_place() {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.member("bob").await);
    let leaders = async || {
        let board = leaderboard::shown_to(&site.visitor(), "").await.unwrap();
        board.leaders.into_iter().map(|it| it.player.nickname).collect::<Vec<_>>().join(" ")
    };
    let games = [(); 5].map(|()| rated(&site, &ann, &bob));
    rated_game::apply(&site.db, &games[0]).await.unwrap();
    assert_eq!(leaders().await, "");
    join_all(games.iter().map(|game| rated_game::apply(&site.db, game))).await;

    // Each began where another ended, so none was worked out from a stale rating.
    let mut changes = join_all(games.iter().map(|game| change(&site, game, &ann))).await;
    changes.sort();
    let last = changes.into_iter().fold(1500, |rating, change| {
        assert_eq!(change.unwrap().0, rating);
        change.unwrap().1
    });
    assert_eq!(standing(&site, &ann).await, Some((last, 5, 5)));

    assert_eq!(leaders().await, "ann bob");
    players::ban(&site.visitor(), &site, &ann.id, None).await.unwrap();
    site.pass(90 * DAY - 1);
    assert_eq!(leaders().await, "bob");
    site.pass(1);
    assert_eq!(leaders().await, "");

    sweep::if_due(&site.visitor(), &site).await.unwrap();
    rated_game::apply(&site.db, &rated(&site, &ann, &bob)).await.unwrap();
    assert_eq!(leaders().await, "bob", "one game brings a place back");
}

#[pollster::test]
async fn deleting_an_account_in_mid_game_robs_the_opponent_of_nothing() {
    let site = Site::default();
    let (ann, bob) = (site.member("ann").await, site.member("bob").await);
    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    rated_game::apply(&site.db, &rated(&site, &ann, &bob)).await.unwrap();
    assert_eq!(standing(&site, &ann).await, Some((1662, 1, 1)));
}
