//! A site for native tests: SQLite with the real migrations, a clock that a test moves, and rooms
//! that only note what they are told.

mod plan;
mod sqlite;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use accounts::{identity, names, oauth::Identity, session};
use protocol::{ErrorCode, GameKind, ServerMessage, Settings, Table, account::Me, tournament::*};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use room::{Input, NewRoom, Notice, Outgoing, Room, Timing, Visitor};
use site::{
    Context, Error, Policy, Rooms,
    open_rooms::{self, Address},
    seats,
    token::Token,
};
use sql::Failure;
pub use sqlite::{Sqlite, Work, migrations};
use tables::FinishedGame;

/// One transparent pixel.
pub const PNG: &[u8] =
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\
    \0\0\0\x0bIDATx\x9cc`\0\x02\0\0\x05\0\x01z^\xab?\0\0\0\0IEND\xaeB`\x82";

const MOST_FRAMES: usize = 1000;

thread_local! {
    static CHANCE: RefCell<StdRng> = RefCell::new(StdRng::seed_from_u64(0));
}

fn random() -> [u8; 32] {
    CHANCE.with_borrow_mut(|rng| rng.random())
}

pub struct Site {
    pub db: Sqlite,
    pub policy: Policy,
    pub rooms_are_down: Cell<bool>,
    now: Cell<u64>,
    told: RefCell<Vec<String>>,
}

/// Someone in a signed-in browser.
#[derive(Clone)]
pub struct Player {
    pub me: Me,
    pub id: String,
    pub token: Token,
}

impl Default for Site {
    fn default() -> Self {
        Self::with(Policy::default())
    }
}

impl Site {
    pub fn with(policy: Policy) -> Self {
        Self {
            db: Sqlite::migrated(),
            policy,
            rooms_are_down: Cell::new(false),
            now: Cell::new(1_800_000_000),
            told: RefCell::default(),
        }
    }

    pub fn pass(&self, seconds: u64) {
        self.now.set(self.now.get() + seconds);
    }

    /// A request from someone who is signed out.
    pub fn visitor(&self) -> Context<'_> {
        self.visitor_at("192.0.2.1")
    }

    pub fn visitor_at(&self, client: &str) -> Context<'_> {
        let (db, now, policy) = (&self.db, self.now.get(), &self.policy);
        Context {
            db,
            now,
            random: || Ok(random()),
            policy,
            client: client.to_owned(),
            token: None,
            account: None,
        }
    }

    /// A request from this player's browser.
    pub fn from(&self, player: &Player) -> Context<'_> {
        Context { token: Some(player.token.clone()), ..self.visitor() }
    }

    pub async fn guest(&self, nickname: &str) -> Player {
        let (me, token) = names::sign_in_guest(&self.visitor(), nickname).await.unwrap();
        Player { id: me.id.clone(), me, token }
    }

    /// Signs in through a provider, which knows them as `nickname`, and finishes onboarding.
    pub async fn member(&self, nickname: &str) -> Player {
        let player = self.sign_in(&self.visitor(), nickname).await;
        let me =
            names::rename(&self.from(&player), self, player.me.clone(), nickname).await.unwrap();
        Player { me, ..player }
    }

    /// The browser behind `cx` comes back from a provider as `subject`.
    pub async fn sign_in(&self, cx: &Context<'_>, subject: &str) -> Player {
        let who = Identity { subject: subject.into(), name: Some(subject.into()), picture: None };
        let token = identity::sign_in(cx, self, "github", &who).await.unwrap();
        let cx = Context { token: Some(token.clone()), ..cx.clone() };
        let me = session::require_even_banned(&cx).await.unwrap().player;
        Player { id: me.id.clone(), me, token }
    }

    /// Puts the player in the room with this code, which it opens if there is none.
    pub async fn seat(&self, code: &str, player: &str) {
        let (cx, object) = (&self.visitor(), self.new_object().unwrap());
        open_rooms::claim(cx, &object, &[code.to_owned()]).await.unwrap();
        seats::record(cx.db, cx.now, code, player).await.unwrap();
    }

    fn note(&self, told: String) -> sql::Result<()> {
        if self.rooms_are_down.get() {
            return Err(Failure::of("the room is down"));
        }
        self.told.borrow_mut().push(told);
        Ok(())
    }

    /// What the rooms have been told since this was last asked.
    pub fn rooms_were_told(&self) -> Vec<String> {
        self.told.take()
    }

    /// A tournament called "Club night" that ended with `players` in this order, after one duel
    /// between the first two.
    pub fn tournament(&self, organiser: &Player, players: &[&Player]) -> Tournament {
        let entrant = |Player { me, .. }: &Player| {
            let Me { id: player, nickname, avatar, .. } = me.clone();
            Entrant { player, nickname, avatar }
        };
        let standing = |player: &&Player| TournamentStanding {
            who: entrant(player),
            points: 0.5,
            opponents_points: 0.0,
            net_chips: 0,
            status: EntrantStatus::Out,
        };
        let (name, duel) = ("Club night".into(), Settings::defaults(GameKind::IndianPoker));
        let champion = Some(players[0].id.clone());
        Tournament {
            id: self.visitor().new_id().unwrap(),
            rules: TournamentRules { name, swiss_rounds: 0, cut: 2, bank_seconds: 180, duel },
            organiser: entrant(organiser),
            you: None,
            phase: TournamentPhase::Over,
            round: 1,
            plan: TournamentPlan { swiss_rounds: 0, knockout_players: 2 },
            entry_open: false,
            standings: players.iter().map(standing).collect(),
            duels: vec![TournamentDuel {
                number: 1,
                round: 1,
                players: vec![players[1].id.clone(), players[0].id.clone()],
                winner: champion.clone(),
                drawn: false,
                over: true,
                corrected: false,
                code: None,
                game: Some("the final".into()),
                screen: None,
            }],
            your_duel: None,
            next_round_in_ms: None,
            held: false,
            correctable: false,
            champion,
        }
    }

    /// A game of Indian Poker, played in a real room, that ends now: after two bets `leaver` leaves.
    pub fn game(&self, winner: &Player, leaver: &Player) -> FinishedGame {
        let bets = [
            (1, r#"{"type": "bet", "turn": 1, "chips": 2}"#),
            (2, r#"{"type": "bet", "turn": 2, "chips": 5}"#),
        ];
        self.game_after(&bets, winner, leaver)
    }

    /// The same, after these frames from the first socket or the second.
    pub fn game_after(
        &self,
        moves: &[(u32, &str)],
        winner: &Player,
        leaver: &Player,
    ) -> FinishedGame {
        let mut frames = [(1, r#"{"type": "start"}"#)].into_iter().chain(moves.iter().copied());
        self.play([winner, leaver], |_| {
            let (from, text) = frames.next().unwrap_or((2, r#"{"type": "leave"}"#));
            (from, text.to_owned())
        })
    }

    /// A game of Indian Poker in a real room. Given the latest table of each socket, `next` says
    /// which of them sends what.
    pub fn play(
        &self,
        players: [&Player; 2],
        mut next: impl FnMut(&BTreeMap<u32, Table>) -> (u32, String),
    ) -> FinishedGame {
        let (now, rng) = (self.now.get() * 1000, &mut StdRng::from_seed(random()));
        let settings = Settings::defaults(GameKind::IndianPoker);
        let new = NewRoom::new(settings, None, Default::default());
        let mut room = Room::open("0427".into(), new, Timing::default(), now, rng);
        let mut visitors = players.into_iter().map(|Player { me, .. }| {
            let Me { id: player, nickname, avatar, .. } = me.clone();
            Visitor { player, nickname, avatar, ..Visitor::default() }
        });
        let mut tables = BTreeMap::new();
        for _ in 0..MOST_FRAMES {
            let effects = match visitors.next() {
                Some(visitor) => room.handle(now, rng, Input::Connect(visitor)),
                None => {
                    let (from, text) = next(&tables);
                    room.handle(now, rng, Input::Frame(from, &text))
                }
            };
            for message in effects.outgoing {
                if let Outgoing::Send(socket, ServerMessage::Table(table)) = message {
                    tables.insert(socket, *table);
                }
            }
            for (_, notice) in room.owed() {
                if let Notice::Finished(game) = notice {
                    return *game;
                }
            }
        }
        panic!("the game never ended")
    }
}

impl Rooms for Site {
    fn new_object(&self) -> sql::Result<String> {
        self.visitor().new_id()
    }

    async fn visit(&self, room: &Address) -> sql::Result<()> {
        self.note(format!("visit {}", room.code))
    }

    async fn tell(&self, rooms: &[Address], player: &str) -> sql::Result<()> {
        rooms.iter().try_for_each(|room| self.note(format!("tell {} of {player}", room.code)))
    }

    fn postpone(&self, player: &str, _: &Failure) {
        self.told.borrow_mut().push(format!("postpone {player}"));
    }

    async fn hand_over(&self, room: &Address, from: &str, to: &str) -> sql::Result<()> {
        self.note(format!("hand {from} to {to} in {}", room.code))
    }
}

/// The code that a request was refused with, if it was.
pub fn refused<T>(answer: site::Result<T>) -> Option<ErrorCode> {
    match answer.err()? {
        Error::Refused(refusal) | Error::TooFast(refusal, _) => Some(refusal.code),
        Error::Failed(cause) => panic!("{cause}"),
    }
}

/// How many of these requests were not refused.
pub fn granted<T>(answers: Vec<site::Result<T>>) -> usize {
    answers.into_iter().map(refused).filter(Option::is_none).count()
}
