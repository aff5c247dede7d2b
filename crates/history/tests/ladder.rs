//! On SQLite with the real migrations.

use accounts::session;
use testbed::{Player, Site};

async fn beaten(site: &Site, player: &Player) -> usize {
    session::require(&site.from(player)).await.unwrap().ladder
}

/// Stores a win over a bot of this name, in the seat that `stand_in` had.
async fn beat(site: &Site, player: &Player, stand_in: &Player, bot: &str) {
    let mut game = site.game(player, stand_in);
    (game.players[1], game.record.players[1]) = (None, bot.to_owned());
    history::store(&site.db, &game).await.unwrap();
}

#[pollster::test]
async fn only_a_win_over_a_further_character_is_progress() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    for (bot, rungs) in [("Bot 1", 0), ("Poppy Bot", 1), ("Bruno Bot", 2), ("Poppy Bot", 2)] {
        beat(&site, &ann, &bob, bot).await;
        assert_eq!(beaten(&site, &ann).await, rungs, "after {bot}");
    }
    assert_eq!(beaten(&site, &bob).await, 0);
}

#[pollster::test]
async fn signing_in_keeps_the_further_of_the_guests_progress_and_the_accounts() {
    for (by_account, by_guest) in [("Poppy Bot", "Bruno Bot"), ("Bruno Bot", "Poppy Bot")] {
        let site = Site::default();
        let (account, guest) = (site.member("member").await, site.guest("guest").await);
        beat(&site, &account, &guest, by_account).await;
        beat(&site, &guest, &account, by_guest).await;
        site.sign_in(&site.from(&guest), "member").await;
        assert_eq!(beaten(&site, &account).await, 2);
    }
}
