//! Opening a tournament, following it, and finding it again. Its id cannot be guessed, so whoever
//! has it may look.

use accounts::session::{self, Caller};
use futures_util::future::join_all;
use protocol::{
    CloseCode, ErrorCode,
    account::Me,
    social::Evidence,
    tournament::{
        CreatedTournament, Entrant, RulesRequest, Tournament, TournamentMessage, TournamentRules,
    },
};
use site::{open_rooms::Address, seats, tournaments};
use tournament::{NewTournament, Person, Visitor};

use crate::{
    adapters::{clock, site::Site},
    http::{ApiRequest, Reply, json, say_and_close, upgrade},
    objects::tournament::remote::Remote,
};

const MOST_OWN: usize = 40;

pub async fn create(request: &ApiRequest) -> Reply {
    let (cx, site) = (&request.context(), &request.site);
    let organiser = entrant(session::require(cx).await?.player);
    let rules = TournamentRules::try_from(request.json::<RulesRequest>().await?)?;
    let (me, new) = (organiser.player.clone(), NewTournament { rules, organiser });
    let make = async |id: &str, at: &Address| Remote::at(site, at).create(id, new).await;
    request.sweep_afterwards();
    json(&CreatedTournament {
        id: tournaments::open(cx, &me, &Remote::new_object(site)?, make).await?,
    })
}

pub async fn show(request: &ApiRequest, id: &str) -> Reply {
    json(&find(&request.site, id).await?.ok_or_else(tournaments::unknown)?)
}

/// As it stands, or as it was stored.
pub async fn find(site: &Site, id: &str) -> sql::Result<Option<Tournament>> {
    if !tournaments::is_id(id) {
        return Ok(None);
    }
    match Remote::find(site, id).await?.view().await? {
        None => stored(site, id).await,
        running => Ok(running),
    }
}

async fn stored(site: &Site, id: &str) -> sql::Result<Option<Tournament>> {
    history::tournaments::load(&site.db, clock::now(), id).await
}

pub async fn socket(request: &ApiRequest, id: &str) -> Reply {
    upgrade(request, async {
        let Caller { session, room, ration, .. } =
            session::require_for_room(&request.context(), &tournaments::code_of(id)).await?;
        let (who, ration) = (entrant(session.player), ration.map(Box::new));
        let you = Some(who.player.clone());
        let person = Person { who, session: session.id, ration, ..Person::default() };
        match Remote::new(&request.site, room).connect(Visitor::Person(person)).await? {
            Err(refusal) if refusal.code == ErrorCode::NotFound => {
                let page = Tournament { you, ..stored(&request.site, id).await?.ok_or(refusal)? };
                let (frame, code) =
                    (TournamentMessage::Tournament(page.into()), CloseCode::Expired);
                say_and_close(frame.to_json(), code as u16, code.reason())
            }
            answer => Ok(answer?),
        }
    })
    .await
}

/// Those that the player organises or has entered, whichever device they did it on.
pub async fn own(request: &ApiRequest) -> Reply {
    let player = session::require(&request.context()).await?.player.id;
    let known = seats::tournaments_of(&request.site.db, &player).await?;
    let ask = async |at| Remote::at(&request.site, at).listing(&player).await;
    let answers = join_all(known.iter().take(MOST_OWN).map(ask)).await;
    json(&answers.into_iter().filter_map(|answer| answer.ok()?).collect::<Vec<_>>())
}

pub async fn past(request: &ApiRequest, player: &str) -> Reply {
    json(&history::tournaments::of_player(&request.context(), player).await?)
}

/// For a report by someone who has the id. Of one that has expired, only the name is left.
pub async fn evidence(site: &Site, id: &str, reporter: &str) -> sql::Result<Option<Evidence>> {
    let mut evidence = match Remote::find(site, id).await?.evidence().await? {
        None => stored(site, id).await?.map(|page| page.evidence()),
        running => running,
    };
    evidence.iter_mut().for_each(|it| it.people.push(reporter.to_owned()));
    Ok(evidence)
}

fn entrant(Me { id: player, nickname, avatar, .. }: Me) -> Entrant {
    Entrant { player, nickname, avatar }
}
