//! The cap on one client's open rooms, so that nobody can use up the codes.

use protocol::{CreatedRoom, ErrorCode, Refusal};
use sql::{Sql, query};

use crate::{Context, DAY, Result, limits::Limit};

/// A room stops counting as open after this long, in case word of its deletion was lost.
pub(crate) const OPEN_ROOM_SECONDS: u64 = DAY;

/// Runs `create` if the client may have another room.
pub async fn open(
    cx: &Context<'_>,
    create: impl Future<Output = Result<CreatedRoom>>,
) -> Result<CreatedRoom> {
    Limit::Rooms.spend(cx).await?;
    let place = RoomPlace::hold(cx).await?;
    let created = create.await;
    place.settle(cx.db, created.as_ref().ok()).await?;
    created
}

/// One of a client's open rooms. It is held under a stand-in code before the room is made, so that
/// racing requests cannot pass the cap.
#[must_use]
pub struct RoomPlace {
    stand_in: String,
}

impl RoomPlace {
    pub async fn hold(cx: &Context<'_>) -> Result<Self> {
        let (stand_in, cap) = (cx.new_id()?, cx.policy.open_rooms_per_client);
        let hold = "INSERT INTO open_rooms (code, client, created_at) SELECT ?1, ?2, ?3
            WHERE (SELECT count(*) FROM open_rooms WHERE client = ?2 AND created_at > ?3 - ?4) < ?5";
        let hold = query(hold, &[&stand_in, &cx.client, &cx.now, &OPEN_ROOM_SECONDS, &cap]);
        if !cx.db.write(hold).await? {
            let message =
                format!("One address may have {cap} rooms open. Use one, or let one expire.");
            return Err(Refusal::new(ErrorCode::TooManyRooms, message).within(0, cap).into());
        }
        Ok(Self { stand_in })
    }

    /// Gives the place to this room or, with `None`, gives it up.
    pub async fn settle(self, db: &dyn Sql, room: Option<&CreatedRoom>) -> sql::Result<()> {
        let settle = match room {
            Some(room) => {
                let sql = "UPDATE OR REPLACE open_rooms SET code = ?2 WHERE code = ?1";
                query(sql, &[&self.stand_in, &room.code])
            }
            None => query("DELETE FROM open_rooms WHERE code = ?1", &[&self.stand_in]),
        };
        db.write(settle).await.map(drop)
    }
}
