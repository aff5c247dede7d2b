//! Who is waiting for a quick match. The longest wait is served first.
//!
//! Pairing waits on the database twice, for blocks and for a room, and others come and go
//! meanwhile. So it takes three steps: [`Queue::candidates`], [`Queue::reserve`], and then
//! [`Queue::leave`] or [`Queue::release`] for each of the two.

use protocol::{CreatedRoom, GameKind, Settings};
use room::{Millis, NewRoom, PlayerId, Purpose, purpose::quick_match::QuickMatch};
use serde::{Deserialize, Serialize};
use site::{
    Context, Rooms,
    open_rooms::{self, Address},
};

use crate::rated_game;

/// One search. It is kept with its socket, so the queue needs no storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seeker {
    /// Names this search.
    pub ticket: String,
    pub player: PlayerId,
    pub session: String,
    /// Whose limits the room counts against.
    pub client: String,
    /// A guest or a program, whose games are never rated.
    pub guest: bool,
    pub game: GameKind,
    pub since: Millis,
}

struct Place {
    seeker: Seeker,
    /// A room is being made for them.
    reserved: bool,
}

#[derive(Default)]
pub struct Queue(Vec<Place>);

impl Queue {
    pub fn restore(mut seekers: Vec<Seeker>) -> Self {
        seekers.sort_by_key(|seeker| seeker.since);
        Self(seekers.into_iter().map(|seeker| Place { seeker, reserved: false }).collect())
    }

    /// A player has one search at a time. Answers with the one that this replaces.
    pub fn join(&mut self, seeker: Seeker) -> Option<Seeker> {
        let older = self.remove(|other| other.player == seeker.player);
        self.0.push(Place { seeker, reserved: false });
        older
    }

    pub fn leave(&mut self, ticket: &str) -> Option<Seeker> {
        self.remove(|seeker| seeker.ticket == ticket)
    }

    /// Ends the player's search if `session` began it.
    pub fn sign_out(&mut self, player: &str, session: &str) -> Option<Seeker> {
        self.remove(|it| it.player == player && it.session == session)
    }

    /// The session that began the player's search.
    pub fn session_of(&self, player: &str) -> Option<String> {
        self.0.iter().find(|it| it.seeker.player == player).map(|it| it.seeker.session.clone())
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Seeker> {
        self.0.iter().filter(|place| !place.reserved).map(|place| &place.seeker)
    }

    /// Whether this search is still on, with no room being made for it.
    pub fn is_waiting(&self, ticket: &str) -> bool {
        self.waiting().any(|seeker| seeker.ticket == ticket)
    }

    /// The games that someone is waiting for.
    pub fn sought(&self) -> Vec<GameKind> {
        let games = GameKind::ALL.iter().copied();
        games.filter(|&game| self.waiting().any(|seeker| seeker.game == game)).collect()
    }

    /// The others who wait for the same game.
    pub fn candidates(&self, seeker: &Seeker) -> Vec<PlayerId> {
        self.rivals(seeker).map(|other| other.player.clone()).collect()
    }

    /// Sets `seeker` aside with one of the `allowed` players, if both are still waiting.
    pub fn reserve(&mut self, seeker: &Seeker, allowed: &[PlayerId]) -> Option<Pair> {
        let own = self.waiting().find(|other| other.ticket == seeker.ticket)?;
        let rival = self.rivals(seeker).find(|other| allowed.contains(&other.player))?;
        let pair = Pair([rival.clone(), own.clone()]);
        for place in &mut self.0 {
            place.reserved |= pair.0.contains(&place.seeker);
        }
        Some(pair)
    }

    /// The room fell through, so the seeker waits again in their old place. Pair them afresh:
    /// whoever came meanwhile did not see them.
    pub fn release(&mut self, ticket: &str) {
        for place in &mut self.0 {
            place.reserved &= place.seeker.ticket != ticket;
        }
    }

    fn rivals(&self, seeker: &Seeker) -> impl Iterator<Item = &Seeker> {
        self.waiting().filter(|other| other.game == seeker.game && other.player != seeker.player)
    }

    fn remove(&mut self, test: impl Fn(&Seeker) -> bool) -> Option<Seeker> {
        let at = self.0.iter().position(|place| test(&place.seeker))?;
        Some(self.0.remove(at).seeker)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pair(pub [Seeker; 2]);

impl Pair {
    pub async fn is_rated(&self, cx: &Context<'_>) -> sql::Result<bool> {
        let players = self.0.each_ref().map(|seeker| &*seeker.player);
        Ok(self.0.iter().all(|seeker| seeker.game.spec().rated && !seeker.guest)
            && rated_game::may_count(cx.db, players, cx.now * 1000).await?)
    }

    pub fn room(&self, rated: bool) -> NewRoom {
        let players = self.0.iter().map(|seeker| seeker.player.clone()).collect();
        let settings = Settings { max_players: 2, ..Settings::defaults(self.0[0].game) };
        NewRoom::new(settings, None, Purpose::QuickMatch(QuickMatch { players, rated }))
    }

    /// Runs `make` if both may have another open room, since it counts against both. A refusal
    /// says which of the two it is for.
    pub async fn open_room(
        &self,
        cx: &Context<'_>,
        rooms: &impl Rooms,
        make: impl AsyncFnOnce(&Address) -> site::Result<Option<String>>,
    ) -> Result<CreatedRoom, (usize, site::Error)> {
        let [first, second] =
            self.0.each_ref().map(|it| Context { client: it.client.clone(), ..cx.clone() });
        let claim = async {
            let codes = open_rooms::random_codes(cx)?;
            let claimed = open_rooms::claim(&first, &rooms.new_object()?, &codes).await?;
            claimed.ok_or_else(|| protocol::code::none_free().into())
        };
        let address = claim.await.map_err(|error| (0, error))?;
        let share_and_make = async {
            if second.client != first.client {
                open_rooms::share(&second, &address).await?;
            }
            make(&address).await
        };
        open_rooms::fill(cx, &address, share_and_make).await.map_err(|error| (1, error))
    }
}
