// Generated from the protocol crate. Do not edit.

export type Account = { 
/**
 * Null for a guest.
 */
provider: ProviderName | null, suggested_nickname: string | null, 
/**
 * Whether `/api/me/provider-picture` has one to offer.
 */
provider_picture: boolean, default_avatar: string, 
/**
 * The operator took their nickname away, and they have yet to choose another.
 */
nickname_was_reset: boolean, };

export type Action = { "bet": number } | "fold" | "hit" | "stand" | "double" | "split" | { "guess": number };

export type Allowance = { of: Resource, used: number, 
/**
 * The site's own limit if it is `enforced`, and otherwise the free plan's.
 */
most: number, enforced: boolean, 
/**
 * It is enforced, and half of it has gone.
 */
warning: boolean, };

export type Award = { award: AwardKind, seat: number, round: number, };

export type AwardKind = "bluff" | "guesser" | "comeback" | "fold" | "pot";

export type BanRequest = { 
/**
 * Without it the ban is for good.
 */
days?: number, };

export type Barred = { player: string, nickname: string, };

export type BetKind = "open" | "match" | "raise";

export type BetRange = { min: number, max: number, };

export type BlackjackAction = "bet" | "hit" | "stand" | "double" | "split";

export type BlackjackEvent = { "kind": "hand_started", round: number, } | { "kind": "bet_placed", seat: number, chips: number, } | { "kind": "sat_out", seat: number, } | { "kind": "hand_dealt" } | { "kind": "dealer_checked" } | { "kind": "hand_played", seat: number, action: BlackjackAction, cards: Array<Card>, total: number, timed_out: boolean, } | { "kind": "hand_settled" } & SettledHand | { "kind": "shoe_shuffled" };

export type BlackjackLegal = { 
/**
 * The types of the messages that would be accepted.
 */
actions: Array<BlackjackAction>, 
/**
 * The range of a bet.
 */
min?: number, max?: number, };

export type BlackjackSeat = { 
/**
 * Empty while bets are open and when sitting out; more than one after a split.
 */
hands: Array<PlayerHand>, 
/**
 * The place in `hands` of the one being played, on this seat's turn.
 */
active_hand: number | null, 
/**
 * Whether the table is waiting for this seat's bet.
 */
bet_due: boolean, };

export type BlackjackTable = { 
/**
 * Present when your own move is awaited, and when you are sitting out but may bet.
 */
legal: BlackjackLegal | null, 
/**
 * Null while bets are open.
 */
dealer: DealerHand | null, cards_left: number, 
/**
 * The hand just settled, until the next is dealt.
 */
last_hand: SettledHand | null, };

export type BotLevel = "easy" | "normal" | "hard";

export type BotMove = { action: Action, chance: number, };

export type CallFailure = "no_answer" | "no_relay" | "relay_unreachable" | "no_route" | "dropped";

export type CallNote = { 
/**
 * From a client, whom it is for. From the server, whom it is from.
 */
member: number, link: number, 
/**
 * The receiver may save pictures with the sender's camera in them.
 */
pictures: boolean, 
/**
 * The width and height, in device pixels, that the receiver's video has to cover on the
 * sender's screen. Zero when it is not shown.
 */
shown?: [number, number], };

export type CallPeer = { member: number, consent: Consent, 
/**
 * Present once both are in the call and have agreed: the two may now signal.
 */
link: number | null, 
/**
 * Whether the viewer is the polite side, which waits for the first offer and gives way
 * when two offers cross.
 */
polite: boolean, camera: boolean, microphone: boolean, 
/**
 * Hides the caller's address: only their relay candidates are passed on.
 */
relay_only: boolean, };

export type CallView = { joined: boolean, 
/**
 * Everyone else in the call.
 */
peers: Array<CallPeer>, };

export type Candidate = { 
/**
 * Empty when there are no more.
 */
candidate: string, sdpMid: string | null, sdpMLineIndex: number | null, usernameFragment: string | null, };

export type Card = string;

export type ChallengeRequest = { 
/**
 * Left out, it is the furthest one that is open.
 */
character?: Character, 
/**
 * TV rules.
 */
ten_penalty: boolean, holdem: boolean, };

export type ChallengeView = { character: Character, 
/**
 * Its face in the round in play. It does not change until the next round.
 */
expression: Expression | null, 
/**
 * Present once the player has won the game on the table.
 */
lesson: Lesson | null, 
/**
 * The next on the ladder, if the player may challenge it.
 */
next: Character | null, 
/**
 * Those that the player has won from this character.
 */
stars: Array<Star>, 
/**
 * Those of them that the game on the table earned.
 */
new_stars: Array<Star>, 
/**
 * One that is left with a beaten character, and that a rematch would not earn.
 */
next_star: NextStar | null, };

export type Character = "poppy" | "bruno" | "tori" | "otto" | "miho" | "zero";

export type ChatLine = { 
/**
 * The speaker's seat when they spoke; null for a spectator.
 */
seat: number | null, 
/**
 * The speaker's public id, for muting and reporting.
 */
player: string, nickname: string, text: string, };

export type Choice = { action: Action, 
/**
 * How many chips less it wins on average than the best choice, which alone has 0.
 */
cost: number, 
/**
 * Why the best choice beats this one; for the best, why it beats the next.
 */
reason: Reason, };

export type ClientMessage = { "type": "start" } | { "type": "rematch" } | { "type": "leave" } | { "type": "add_bot", level?: BotLevel, } | { "type": "remove", member: number, } | { "type": "remove_spectator", player: string, } | { "type": "lock", locked: boolean, } | { "type": "sit" } | { "type": "stand_up", member: number, } | { "type": "lift_bar", player: string, } | { "type": "add_seat" } | { "type": "settings" } & SettingsChange | { "type": "next_game", game: GameKind | null, 
/**
 * Those that are to change with it.
 */
house_rules?: Partial<HouseRules>, } | { "type": "let_in", player: string, agree: boolean, } | { "type": "make_host", member: number, } | { "type": "ready", 
/**
 * True unless it is given.
 */
ready?: boolean, } | { "type": "pause", paused: boolean, } | { "type": "sit_out", out: boolean, } | { "type": "last_round" } | { "type": "hurry", turn: number, } | { "type": "here" } | { "type": "show_cards", agree: boolean, } | { "type": "hide_code", hidden: boolean, } | { "type": "challenge" } & ChallengeRequest | { "type": "seed", commitment: Commitment, seed: Seed, } | { "type": "bet", turn: number, chips: number, } | { "type": "fold", turn: number, } | { "type": "hit", turn: number, } | { "type": "stand", turn: number, } | { "type": "double", turn: number, } | { "type": "split", turn: number, } | { "type": "guess", rank: number, } | { "type": "hint", turn: number, } | { "type": "preview", turn: number, chips: number, } | { "type": "chat", text: string, } | { "type": "react", reaction: Reaction, } | { "type": "call_join", 
/**
 * Asks for `ice_servers`, which come once the player has someone to call.
 */
ice: boolean, camera: boolean, microphone: boolean, 
/**
 * Hides the caller's address: only their relay candidates are passed on.
 */
relay_only: boolean, } | { "type": "call_leave" } | { "type": "call_agree", member: number, agree: boolean, } | { "type": "signal" } & SignalTo | { "type": "call_notes", notes: Array<CallNote>, } | { "type": "sync" } | { "type": "ping" } | { "type": "call_failed", member: number, link: number, cause: CallFailure, };

export type Clock = { 
/**
 * More than the turn time at first, when it leaves time to watch a reveal.
 */
remaining_ms: number, };

export type Commitment = string;

export type CommonMistake = { kind: MistakeKind, count: number, 
/**
 * The id of the duel that has the example.
 */
game: string, 
/**
 * The one that cost you most.
 */
example: Mistake, };

export type Consent = "asked" | "declined" | "waiting" | "agreed";

export type Cost = { 
/**
 * From 0, as in [`Decision`].
 */
number: number, 
/**
 * The step of the replay at which your turn came.
 */
step: number, played: Action, 
/**
 * How many chips more sound play wins on average, given what you could see.
 */
chips: number, };

export type Costs = { 
/**
 * How many decisions you made in the game.
 */
total: number, 
/**
 * Some of them, in order, from the one asked for.
 */
decisions: Array<Cost>, };

export type CreatedRoom = { code: string, 
/**
 * The secret of the invite link, `/r/{code}?invite={invite}`.
 */
invite: string, };

export type CreatedTournament = { 
/**
 * Its page is `/t/{id}`.
 */
id: string, };

export type Day = { starts_at: number, games: number, calls: number, room_rows: number, database_rows: number, };

export type DayPlayed = { 
/**
 * A bit for each right answer, from 1 for the first to 16 for the fifth.
 */
right: number, 
/**
 * A change of time zone cut the day before short, so the streak passes over that one.
 */
travelled?: boolean, };

export type DaysPlayed = { 
/**
 * By the day's number. Day 1 is 2027-01-01 on the player's own calendar.
 */
days: { [key in number]: DayPlayed }, };

export type Deal = { method: Method, commitment: Commitment, server_seed: Seed, 
/**
 * By seat; none for a bot, or for a client that sent no seed.
 */
player_seeds: Array<Seed | null>, };

export type DealerHand = { 
/**
 * The hole card is null until it turns.
 */
cards: Array<Card | null>, 
/**
 * Of the cards that are face up.
 */
total: number, soft: boolean, natural: boolean, };

export type DealerTotal = { total: number, soft: boolean, };

export type Decision = { 
/**
 * From 0.
 */
number: number, 
/**
 * As you saw it when your turn came.
 */
table: Table, 
/**
 * By rank, ace first: the cards that you had not seen, one of which was yours.
 */
unseen: Array<number>, 
/**
 * The share of those cards that beat your rival's.
 */
higher: number, tie: number, 
/**
 * Sound play, seeing only what you saw, which a [`Cost`] is measured from. The chances sum to 1.
 */
bot: Array<BotMove>, played: Action, timed_out: boolean, 
/**
 * The card that you turned out to hold.
 */
card: Card | null, 
/**
 * Why your move was sound, or why another was better.
 */
reason: Reason, };

export type Description = { type: DescriptionKind, sdp: string, };

export type DescriptionKind = "offer" | "answer";

export type DuelView = { 
/**
 * The id of the tournament, whose page is `/t/{tournament}`.
 */
tournament: string, 
/**
 * What is left of each seat's bank. That of the seat to act runs down from here.
 */
banks_ms: Array<number>, 
/**
 * How long a player who has not come still has. Null once the wait is over.
 */
waits_ms: number | null, };

export type EndCause = "played_out" | "leave" | "abandoned";

export type Ending = "fold" | "showdown" | "tie" | "split" | "void";

export type Entrant = { player: string, nickname: string, avatar: string, };

export type EntrantStatus = "playing" | "out" | "withdrawn" | "removed";

export type ErrorCode = "malformed" | "too_large" | "too_fast" | "not_found" | "not_signed_in" | "wrong_origin" | "unavailable" | "name_taken" | "name_length" | "name_characters" | "guests_off" | "onboarding_needed" | "banned" | "bad_picture" | "bad_setting" | "no_free_code" | "too_many_rooms" | "unknown_room" | "invite_expired" | "room_full" | "room_locked" | "removed" | "game_under_way" | "no_spectators" | "character_locked" | "private_duel" | "open_elsewhere" | "unknown_screen" | "not_host" | "not_seated" | "no_such_player" | "not_enough_players" | "no_game_in_play" | "not_your_turn" | "stale_turn" | "illegal_amount" | "illegal_action" | "stale_seed" | "chat_length" | "too_many_blocks" | "not_in_room" | "wrong_token" | "not_in_call" | "call_not_agreed" | "bad_signal" | "too_many_kept_rooms" | "wrong_account" | "site_full" | "not_for_programs" | "too_many_tokens";

export type EveningScore = { player: string, nickname: string, games: number, wins: number, 
/**
 * Won less lost.
 */
chips: Money, };

export type Event = RoomEvent | PokerEvent | BlackjackEvent | PartyEvent;

export type Expression = "calm" | "grin" | "glance" | "twitch" | "pause" | "frown";

export type FaceRequest = { 
/**
 * The face at `/api/faces/face-{face}.svg`.
 */
face: number, };

export type FailureCount = { event: string, cause: string, 
/**
 * At least this many on the day of `last_at`.
 */
times: number, last_at: number, };

export type GameKind = "indian-poker" | "blackjack" | "indian-poker-party";

export type GameResult = { 
/**
 * Names the stored game.
 */
id: string, cause: EndCause, winners: Array<number>, 
/**
 * Best first.
 */
standings: Array<Standing>, 
/**
 * For a game with one seat.
 */
solo: SoloResult | null, 
/**
 * In Indian Poker, up to three.
 */
awards: Array<Award>, deal: Deal, };

export type GameSummary = { id: string, 
/**
 * Milliseconds since 1970.
 */
finished_at: number, settings: Settings, rated: boolean, 
/**
 * Played round one table. Sent only when true.
 */
in_person?: boolean, cause: EndCause, seats: Array<PastSeat>, 
/**
 * For a game with one seat.
 */
solo: SoloResult | null, 
/**
 * Every seat came first, so none has `won`.
 */
draw: boolean, };

export type GamesPage = { games: Array<GameSummary>, 
/**
 * The `before` that asks for the next page; null on the last.
 */
next: string | null, };

export type HallMessage = { "type": "hall", rooms: Array<RoomSummary>, 
/**
 * The games that someone is waiting to be matched in.
 */
sought: Array<GameKind>, } | { "type": "waiting" } | { "type": "matched", code: string, rated: boolean, } | { "type": "pong" } | { "type": "error" } & Refusal | { "type": "alone" };

export type Hold = { 
/**
 * Until a paused game goes on, or a waiting one ends.
 */
remaining_ms: number, };

export type HoldemHand = "pair" | "straight" | "triple";

export type HouseRules = { ten_penalty: boolean, knockout: boolean, bot_takes_over: boolean, casino_moves: boolean, holdem: boolean, twists: boolean, rising_ante: boolean, };

export type IceGrant = { servers: Array<IceServer>, relay: RelayStatus, 
/**
 * How long a relay's credentials last.
 */
ttl_seconds: number, };

export type IceServer = { urls: Array<string>, username?: string, credential?: string, };

export type Improvement = { 
/**
 * Up to 20, oldest first.
 */
duels: Array<StudiedDuel>, 
/**
 * The chips that you gave up a decision over the latest ten. Null when there are none.
 */
latest: number | null, 
/**
 * The same over the ten before those. Null until there are that many.
 */
earlier: number | null, 
/**
 * Null when you made none.
 */
mistake: CommonMistake | null, 
/**
 * Some games have yet to be studied, and asking again goes on with them.
 */
more: boolean, };

export type Invitation = { game: GameKind, 
/**
 * The room's name. It is not sent unless it is set.
 */
name?: string, 
/**
 * The host's nickname; null while nobody is seated.
 */
host: string | null, 
/**
 * Why a newcomer would be turned away now; null if they would get in.
 */
refusal: Refusal | null, 
/**
 * A room round one table. Sent only when true.
 */
in_person?: boolean, };

export type KeptListing = { 
/**
 * The code that it had last.
 */
code: string, 
/**
 * The secret of this member's link, `/r/{code}?invite={invite}`.
 */
invite: string, game: GameKind, 
/**
 * The room's name. It is not sent unless it is set.
 */
name?: string, 
/**
 * The owner's nickname.
 */
owner: string, mine: boolean, 
/**
 * The nicknames of up to three other members, to tell one room from another.
 */
regulars: Array<string>, 
/**
 * The nicknames of the members who are in it now.
 */
inside: Array<string>, 
/**
 * Seconds since 1970.
 */
used_at: number, };

export type Leaderboard = { 
/**
 * Best first.
 */
leaders: Array<RatedPlayer>, 
/**
 * The asker, once they have played a rated game.
 */
you: RatedPlayer | null, 
/**
 * How many rated games a place takes.
 */
games_needed: number, 
/**
 * A place is kept for this long after the last of them.
 */
active_days: number, 
/**
 * How many games between the same two players are rated in 24 hours.
 */
games_a_pair: number, };

export type Lesson = { 
/**
 * Null for a character that has none.
 */
tell: Tell | null, 
/**
 * The rounds of this game in which the tell showed.
 */
shown: number, 
/**
 * Those of them in which the player's card was as the tell suggests.
 */
right: number, };

export type LogEntry = { "chat": ChatLine } | { "event": Event };

export type Me = { 
/**
 * The public id, by which rooms and histories know the player.
 */
id: string, 
/**
 * Empty until onboarding is done.
 */
nickname: string, 
/**
 * The picture's address, on this site.
 */
avatar: string, guest: boolean, 
/**
 * Until this is true, only the account routes answer.
 */
onboarded: boolean, };

export type Method = string;

export type Mistake = { 
/**
 * Which of your decisions it was, from 0, as in the game's review.
 */
number: number, round: number, chips: number, };

export type MistakeKind = "folded_too_soon" | "paid_when_beaten" | "raised_too_much" | "bet_too_little";

export type ModeratedAccount = { player: PublicPlayer, guest: boolean, 
/**
 * Null unless they are banned now.
 */
banned_until: number | null, 
/**
 * How many different players have reported them.
 */
reporters: number, };

export type Money = number;

export type Need = "relay" | "provider" | "contact";

export type NewToken = { id: string, 
/**
 * For `Authorization: Bearer`. It is never shown again.
 */
token: string, };

export type NextDeal = { commitment: Commitment, 
/**
 * The seed that the room holds from this viewer.
 */
your_seed: Seed | null, };

export type NextRound = { order: Order, ante: number, };

export type NextStar = { character: Character, star: Star, };

export type NicknameCheck = { 
/**
 * Why the nickname cannot be had; null if it is free.
 */
refusal: Refusal | null, };

export type NicknameOffer = { 
/**
 * A free nickname like the one that was asked for; null if none was found.
 */
nickname: string | null, };

export type Order = "high" | "low" | "holdem";

export type PartyEvent = { "kind": "round_scored", scores: Array<Money>, } | { "kind": "guessed", seat: number, rank: number, } | { "kind": "deck_shuffled" } | { "kind": "fresh_stack", seat: number, chips: number, };

export type PartySeat = { 
/**
 * The chips, less every stack that the seat has received.
 */
score: Money, 
/**
 * Whether the seat has a card in this round.
 */
dealt_in: boolean, 
/**
 * The rank that they have guessed for their own card, from 1 to 10.
 */
guess: number | null, 
/**
 * Null while hidden.
 */
card: Card | null, folded: boolean, knocked_out: boolean, };

export type PartyTable = { 
/**
 * How many rounds the game lasts. It falls when the host calls the last round.
 */
rounds: number, 
/**
 * The number of the shuffle that this round was dealt from, counted from 0.
 */
shuffle: number, 
/**
 * Null in the lobby and in the last round.
 */
next: NextRound | null, 
/**
 * The chips that you may add, on your turn.
 */
legal: BetRange | null, 
/**
 * The part of the pot that a tie left.
 */
carried: number, cards_left: number, 
/**
 * The cards of finished rounds, the shared ones too, in the order they were dealt.
 */
seen: Array<Card>, 
/**
 * What each player put in before this round's deal.
 */
ante: number, order: Order, 
/**
 * The two face-up cards of Hold'em.
 */
shared: Array<Card>, 
/**
 * The ten ranks in this round, strongest first.
 */
ranking: Array<Ranked>, };

export type PastEvenings = { 
/**
 * The owner's nickname.
 */
owner: string, mine: boolean, 
/**
 * Best first, and without the evening that is going on.
 */
standings: Array<EveningScore>, };

export type PastSeat = { 
/**
 * Null for a bot, and for a player whose account is gone.
 */
player: string | null, nickname: string, bot: boolean, won: boolean, left: boolean, chips: Money, 
/**
 * The stack at the start, and then after each round.
 */
chips_by_round: Array<Money>, 
/**
 * The same for the score, in Party. Its last entry is the final score.
 */
score_by_round: Array<Money> | null, };

export type PastTournament = { id: string, name: string, 
/**
 * Milliseconds since 1970.
 */
finished_at: number, 
/**
 * From 1.
 */
place: number, players: number, };

export type Phase = "lobby" | "playing" | "over";

export type PlayerHand = { cards: Array<Card>, total: number, 
/**
 * Whether an ace is counting 11.
 */
soft: boolean, natural: boolean, 
/**
 * Twice the bet once `doubled`.
 */
stake: Money, doubled: boolean, 
/**
 * Null until the hand is settled, or bust.
 */
verdict: Verdict | null, profit: Money | null, };

export type Point = { "kind": "cheap", chips: number, pot: number, needs: number, } | { "kind": "dear", chips: number, pot: number, needs: number, fined: number | null, } | { "kind": "close", chips: number, pot: number, needs: number, } | { "kind": "worth_a_chip", pot: number, } | { "kind": "not_worth_a_chip" } | { "kind": "marginal" } | { "kind": "penalty", fined: number, chips: number, } | { "kind": "ahead", chips: number, } | { "kind": "bluff", chips: number, folds: number, penalty: number, } | { "kind": "too_much", chips: number, if_met: number, } | { "kind": "scares_off", chips: number, folds: number, } | { "kind": "game_won" } | { "kind": "last_chance" };

export type PokerEvent = { "kind": "round_started", round: number, opener: number, ante: number, carried: number, order: Order, shared: Array<Card>, } | { "kind": "bet", seat: number, chips: number, total: number, how: BetKind, all_in: boolean, } | { "kind": "folded", seat: number, timed_out: boolean, } | { "kind": "ten_penalty", seat: number, chips: number, } | { "kind": "round_ended", round: number, ending: Ending, cards: Array<Card | null>, folded: Array<number>, winners: Array<number>, pot: number, chips: Array<number>, order: Order, shared: Array<Card>, ranking: Array<Ranked>, } | { "kind": "knocked_out", seat: number, };

export type PokerSeat = { 
/**
 * Null while hidden.
 */
card: Card | null, folded: boolean, knocked_out: boolean, };

export type PokerTable = { 
/**
 * The chips that you may add, on your turn.
 */
legal: BetRange | null, 
/**
 * The part of the pot that a tie left.
 */
carried: number, cards_left: number, 
/**
 * The cards of finished rounds, the shared ones too, in the order they were dealt.
 */
seen: Array<Card>, 
/**
 * What each player put in before this round's deal.
 */
ante: number, order: Order, 
/**
 * The two face-up cards of Hold'em.
 */
shared: Array<Card>, 
/**
 * The ten ranks in this round, strongest first.
 */
ranking: Array<Ranked>, };

export type Profile = { id: string, nickname: string, avatar: string, guest: boolean, games: number, wins: number, 
/**
 * None until they have played a rated game.
 */
rating: number | null, };

export type ProviderName = { 
/**
 * Signing in starts at `/api/auth/{id}`.
 */
id: string, name: string, };

export type PublicPlayer = { id: string, 
/**
 * Empty while they have yet to choose one.
 */
nickname: string, avatar: string, };

export type Puzzle = { ten_penalty: boolean, round: number, pot: number, 
/**
 * Your stack and then your rival's, without the bets.
 */
chips: [number, number], 
/**
 * The chips that each bet of this round added. The last is your rival's.
 */
bets: Array<number>, 
/**
 * Your rival's.
 */
card: Card, table: PokerTable, 
/**
 * Two or three, the fewest chips first.
 */
choices: Array<Choice>, };

export type RailView = { member: number, player: string, nickname: string, avatar: string, connected: boolean, 
/**
 * False from being stood up until they send `sit`.
 */
wants_seat: boolean, 
/**
 * They last connected with a program's token.
 */
program: boolean, };

export type Ranked = { 
/**
 * From 1 for the ace to 10.
 */
rank: number, 
/**
 * What it makes with the shared cards.
 */
hand?: HoldemHand, 
/**
 * Folding it brings the ten penalty, if that is played. Sent only when true.
 */
penalty?: boolean, };

export type RatedPlayer = { player: PublicPlayer, rating: number, games: number, wins: number, };

export type RatingChange = { player: string, before: number, after: number, };

export type Reaction = "smile" | "laugh" | "wow" | "think" | "cry" | "clap";

export type Reason = { order: Order, 
/**
 * Your rival's.
 */
card: Card, 
/**
 * What it makes with the shared cards.
 */
hand: HoldemHand | null, 
/**
 * How many cards yours could be, and how many of them beat your rival's or tie with it.
 */
unseen: number, better: number, equal: number, 
/**
 * Your chance by that count.
 */
counted: number, 
/**
 * Your chance once a sound rival's bets are read. Null where they change little.
 */
read: number | null, point: Point, };

export type Refusal = { code: ErrorCode, 
/**
 * The cause in English, for programs and logs.
 */
message: string, 
/**
 * The setting at fault, or the limit.
 */
field?: string, min?: number, max?: number, 
/**
 * When the cause ends, in seconds since 1970. A ban for good has none.
 */
until?: number, 
/**
 * Of the socket's message that this answers, if that had one.
 */
id?: number, };

export type RelayStatus = "granted" | "not_configured" | "daily_cap" | "unavailable";

export type Report = { id: number, created_at: number, 
/**
 * The nickname; null while they have none, and `(deleted account)` once they are gone.
 */
reporter: string | null, 
/**
 * As they are now.
 */
accused: ModeratedAccount, 
/**
 * Their nickname when they were reported.
 */
accused_as: string | null, 
/**
 * False if the room had no trace of them, as when they had left it without a word.
 */
accused_in_room: boolean, reason: ReportReason, note: string, 
/**
 * The room's latest names and forfeits, and then its chat, each oldest first.
 */
chat: Array<ReportLine>, };

export type ReportLine = { player: string, nickname: string, text: string, 
/**
 * Set if the text was the room's name or its forfeit, and not said in the chat.
 */
setting?: TextSetting, };

export type ReportReason = "chat" | "profile" | "video" | "cheating" | "other";

export type ReportRequest = { 
/**
 * The public id of the player being reported.
 */
player: string, 
/**
 * The code of the room where it happened, or the id of the tournament. Empty, or left out, for a
 * report from a profile.
 */
room: string, reason: ReportReason, note?: string, };

export type ReportsPage = { 
/**
 * Newest first.
 */
reports: Array<Report>, 
/**
 * The `before` of the next page, if there is one.
 */
next: number | null, };

export type Resource = "room_rows" | "database_rows" | "relay_grants";

export type Review = { 
/**
 * How many decisions you made in the game.
 */
total: number, 
/**
 * Null when you made none.
 */
decision: Decision | null, };

export type RoomEvent = { "kind": "joined", nickname: string, } | { "kind": "left", nickname: string, } | { "kind": "removed", nickname: string, } | { "kind": "new_host", nickname: string, } | { "kind": "bot_took_over", nickname: string, } | { "kind": "locked", locked: boolean, } | { "kind": "at_rail", nickname: string, } | { "kind": "stood_up", nickname: string, } | { "kind": "sitting_out", nickname: string, absent: boolean, } | { "kind": "came_back", nickname: string, } | { "kind": "paused", paused: boolean, } | { "kind": "last_round" } | { "kind": "hurried", nickname: string, } | { "kind": "settings_changed", game: GameKind | null, } | { "kind": "kept", kept: boolean, } | { "kind": "game_started" } | { "kind": "game_over", cause: EndCause, winners: Array<string>, nickname: string | null, 
/**
 * Every player is among the `winners`.
 */
draw: boolean, };

export type RoomSummary = { code: string, settings: Settings, phase: Phase, 
/**
 * Seats taken, by bots too.
 */
players: number, 
/**
 * Seats taken by people.
 */
people: number, locked: boolean, 
/**
 * The host's nickname, in a listed room.
 */
host: string | null, 
/**
 * Whether the player who asked has a seat there, or one that the game in play keeps for them.
 */
seated: boolean, 
/**
 * A room round one table. Sent only when true.
 */
in_person?: boolean, };

export type RoomView = { code: string, 
/**
 * The secret of this viewer's invite link, `/r/{code}?invite={invite}`.
 */
invite: string, settings: Settings, host: number | null, locked: boolean, 
/**
 * A quick match that will start by itself once its players are in.
 */
starting: boolean, rated: boolean, 
/**
 * How many spectators are connected.
 */
watching: number, 
/**
 * Who they are. Only the host is told.
 */
spectators: Array<Spectator>, 
/**
 * In the order that they will be seated.
 */
rail: Array<RailView>, 
/**
 * Whether `sit` would seat this viewer now.
 */
can_sit: boolean, 
/**
 * Whether this viewer is in the game in play, and `sit_out` would be accepted.
 */
can_sit_out: boolean, 
/**
 * Set once all but the host are ready: the game starts then, unless the host does something.
 */
starts_in_ms: number | null, 
/**
 * Over every game played in the room, best first.
 */
evening: Array<EveningScore>, 
/**
 * Only the host is told.
 */
barred: Array<Barred>, 
/**
 * Who came by the code, found no seat, and waits for `let_in`. Only the host is told.
 */
knocks: Array<Spectator>, 
/**
 * The game that the host has chosen to follow this one.
 */
next_game: GameKind | null, 
/**
 * Whether the invite link will open the room again after it has closed.
 */
kept: boolean, 
/**
 * Made for one player and a bot, and nobody else has come. It has no code to share.
 */
alone: boolean, 
/**
 * A room round one table, where a player is sent their own card and no other live one. Sent
 * only when true.
 */
in_person?: boolean, 
/**
 * The host has taken the code and the invite off the screen and their own page. Sent only when true.
 */
code_hidden?: boolean, 
/**
 * Present once there is a screen link.
 */
screen?: ScreenView, };

export type RulesRequest = Partial<Omit<TournamentRules, "duel"> & Pick<Settings, "turn_seconds" | "chips">>
    & { house_rules?: Partial<HouseRules> };

export type Rung = { character: Character, open: boolean, beaten: boolean, stars: Array<Star>, 
/**
 * Null until it is beaten, and for a character that has none.
 */
tell: Tell | null, };

export type RunningTournament = { id: string, name: string, phase: TournamentPhase, is_organiser: boolean, };

export type ScreenLink = { 
/**
 * The secret of the link, `/screen/{screen}`.
 */
screen: string, };

export type ScreenView = { 
/**
 * Names the screen in the call. A `call_agree` about it puts a camera there, or takes it off.
 */
member: number, 
/**
 * How many screens are connected.
 */
watching: number, 
/**
 * Whether players may put their cards and cameras on it.
 */
offered: boolean, 
/**
 * Who has agreed to live cards.
 */
agreed: Array<number>, 
/**
 * Whether it is being sent the live cards.
 */
live: boolean, };

export type SeatView = { member: number, 
/**
 * The public id; null for a bot that the host added.
 */
player: string | null, nickname: string, 
/**
 * The picture's address; null for a bot that the host added.
 */
avatar: string | null, 
/**
 * Set while a bot plays this seat.
 */
bot: BotLevel | null, 
/**
 * They last connected with a program's token. Sent only when true.
 */
program?: boolean, connected: boolean, left: boolean, wants_rematch: boolean, ready: boolean, 
/**
 * From the next deal, for whatever reason.
 */
sitting_out: boolean, 
/**
 * The room sat them out, and does not wait for their turns.
 */
absent: boolean, chips: Money, 
/**
 * What the seat has bet this round, without the ante.
 */
bet: Money, } & (PokerSeat | BlackjackSeat | PartySeat);

export type Seed = string;

export type ServerMessage = { "type": "table" } & Table | { "type": "log", entries: Array<LogEntry>, 
/**
 * The ids of the viewer's last two messages that changed the room, on any connection.
 */
done: Array<number>, 
/**
 * Reconnect with `way_back=` this, to get in even while the site's database is down.
 */
way_back?: string, } | { "type": "chat" } & ChatLine | { "type": "preview", seat: number, chips: number, turn: number, } | { "type": "reaction", seat: number, reaction: Reaction, } | { "type": "hint", turn: number, action: Action, } | { "type": "call" } & CallView | { "type": "signal" } & SignalFrom | { "type": "call_note" } & CallNote | { "type": "ice_servers" } & IceGrant | { "type": "probe" } | { "type": "pong" } | { "type": "done", id: number, } | { "type": "error" } & Refusal;

export type SettingInForce = { name: string, 
/**
 * Null for a secret, and where nothing is set and there is no default.
 */
value: string | null, 
/**
 * False if the operator has left it out.
 */
set: boolean, };

export type Settings = { game: GameKind, 
/**
 * Round one table it may be 0, which is no clock.
 */
turn_seconds: number, chips: number, max_players: number, 
/**
 * How many hands a game of Blackjack lasts. In any other game it is 0, and is not sent.
 */
hands?: number, 
/**
 * The same for the rounds of Party.
 */
rounds?: number, house_rules: HouseRules, 
/**
 * Shown on the main page.
 */
listed: boolean, spectators: boolean, 
/**
 * The room's name. It is not sent unless it is set.
 */
name?: string, 
/**
 * What last place has to do. It is not sent unless it is set.
 */
forfeit?: string, };

export type SettingsChange = (Partial<Omit<Settings, "house_rules">> & { house_rules?: Partial<HouseRules> });

export type SettingsRequest = Pick<Settings, "game"> & Partial<Omit<Settings, "house_rules">>
    & { house_rules?: Partial<HouseRules>, bot?: BotLevel, in_person?: boolean };

export type SettledHand = { dealer: DealerHand, dealer_profit: Money, 
/**
 * By seat; empty for a seat that sat out.
 */
hands: Array<Array<PlayerHand>>, 
/**
 * What the dealer showed after each card, from the first.
 */
dealer_totals: Array<DealerTotal>, 
/**
 * By seat, what went into its stack: the stakes that it kept, and its winnings.
 */
paid: Array<Money>, };

export type SignInFailure = "denied" | "expired" | "unreachable" | "refused" | "bad_reply" | "unknown_provider" | "too_fast" | "banned" | "unavailable";

export type SignInOptions = { providers: Array<ProviderName>, guests: boolean, };

export type SignalFrom = { member: number, link: number, description?: Description, candidate?: Candidate, };

export type SignalTo = { member: number, 
/**
 * With this, the signal is dropped if the link has been replaced.
 */
link?: number, description?: Description, candidate?: Candidate, };

export type SiteFacts = { name: string, contact: string | null, guests: boolean, 
/**
 * The names of the sign-in providers.
 */
providers: Array<string>, session_days: number, idle_room_seconds: number, 
/**
 * The hosts that a caller's browser asks for its own address.
 */
stun_hosts: Array<string>, 
/**
 * The hosts that may carry a call, which they cannot read.
 */
relay_hosts: Array<string>, 
/**
 * Whether the request came through Cloudflare.
 */
cloudflare: boolean, };

export type SoloResult = "won" | "drawn" | "lost";

export type Spectator = { player: string, nickname: string, };

export type Standing = { seat: number, 
/**
 * From 1, by score or else by chips. Equals share a place.
 */
place: number, chips: Money, 
/**
 * In Party.
 */
score: Money | null, 
/**
 * They left, and so rank below all who stayed. Never in Party.
 */
forfeited: boolean, 
/**
 * The round that knocked them out. Later ranks higher.
 */
knocked_out_in: number | null, };

export type Star = "win" | "tv_rules" | "holdem";

export type Status = { 
/**
 * An estimate: those who have a place in a room, a search or the main page open.
 */
players_online: number, open_rooms: number, 
/**
 * Only the newest rooms were counted, so the two figures above are too low.
 */
has_more_rooms: boolean, 
/**
 * Finished ones.
 */
games_today: number, 
/**
 * A call lasts from when two people agree to it until the last one leaves.
 */
calls_today: number, 
/**
 * An estimate, for the rooms and the database together.
 */
rows_today: number, 
/**
 * False on a site with no limit on rows. They are then worked out from finished games alone.
 */
rows_are_counted: boolean, allowances: Array<Allowance>, 
/**
 * The last 30, oldest first.
 */
days: Array<Day>, 
/**
 * The latest first.
 */
failures: Array<FailureCount>, settings: Array<SettingInForce>, 
/**
 * What a public site needs, and this one lacks.
 */
missing: Array<Need>, };

export type Steps = { 
/**
 * Whose view the tables show.
 */
seat: number, 
/**
 * The step that `tables` starts at.
 */
from: number, tables: Array<Table>, 
/**
 * How many steps the whole game has.
 */
total: number, };

export type StudiedDuel = { id: string, 
/**
 * In milliseconds since 1970.
 */
finished_at: number, 
/**
 * Without your timeouts.
 */
decisions: number, 
/**
 * Given up a decision.
 */
chips: number, };

export type Table = { phase: Phase, 
/**
 * Null for a spectator, and at the rail.
 */
you: number | null, 
/**
 * The viewer, seated or at the rail. Null for a spectator.
 */
member: number | null, turn: number, to_act: number | null, 
/**
 * The round or hand, from 1; 0 in the lobby.
 */
round: number, 
/**
 * Every chip that is in no stack.
 */
pot: Money, 
/**
 * Once a game is over, those who have sat down since follow its players.
 */
seats: Array<SeatView>, 
/**
 * Present while a game is in play, and with no turn time only during a `hurry`. It stands
 * still during a `hold`.
 */
clock: Clock | null, hold: Hold | null, 
/**
 * Whether the `hold` is the host's.
 */
paused: boolean, 
/**
 * Whether the round in play is the last, in a game whose spec has `drop_in` or in a duel.
 */
last_round: boolean, 
/**
 * What led here from the last `table`, for chat and animation.
 */
events: Array<Event>, 
/**
 * The commitment that the game in play, or the one just over, was dealt from.
 */
commitment: Commitment | null, 
/**
 * Present between games.
 */
next_deal: NextDeal | null, 
/**
 * Present once the game is over.
 */
result: GameResult | null, 
/**
 * Only in a duel with one of the ladder's characters.
 */
challenge?: ChallengeView, 
/**
 * Only in a tournament's duel.
 */
duel?: DuelView, room: RoomView, } & ({ "game": "indian-poker" } & PokerTable | { "game": "blackjack" } & BlackjackTable | { "game": "indian-poker-party" } & PartyTable);

export type Tell = { expression: Expression, 
/**
 * It suggests that the player's card is one of the round's five weakest ranks, which outside
 * Hold'em are ace to 5. Otherwise, one of the five strongest.
 */
low: boolean, };

export type TextSetting = "name" | "forfeit";

export type TokenListing = { id: string, name: string, created_at: number, expires_at: number, };

export type Tournament = { id: string, rules: TournamentRules, organiser: Entrant, 
/**
 * The viewer's id. Null on the big screen, and over HTTP.
 */
you: string | null, phase: TournamentPhase, 
/**
 * From 1, and on through the knockout; 0 before the start.
 */
round: number, 
/**
 * The rounds that this field gets, which may be fewer than `rules` asks for.
 */
plan: TournamentPlan, 
/**
 * Whether someone new could `join` now.
 */
entry_open: boolean, 
/**
 * Best first. Once it is over, by final place.
 */
standings: Array<TournamentStanding>, 
/**
 * Of every round so far.
 */
duels: Array<TournamentDuel>, 
/**
 * The room that the viewer is to be in now.
 */
your_duel: CreatedRoom | null, 
/**
 * Between rounds: until the next one starts, or a hold runs out.
 */
next_round_in_ms: number | null, 
/**
 * The organiser holds the next round.
 */
held: boolean, 
/**
 * Whether the organiser may still `correct` this round's results.
 */
correctable: boolean, champion: string | null, };

export type TournamentDuel = { 
/**
 * Names it in `correct` and `duel_score`.
 */
number: number, round: number, 
/**
 * The first opens. A bye has one.
 */
players: Array<string>, 
/**
 * Null if nobody won. In the knockout it is whoever goes on, even from a second draw.
 */
winner: string | null, drawn: boolean, over: boolean, 
/**
 * The organiser changed the result.
 */
corrected: boolean, 
/**
 * The room to watch, while it is being played.
 */
code: string | null, 
/**
 * The stored game, if one was dealt.
 */
game: string | null, 
/**
 * The secret of that room's screen link. Only the tournament's big screen is sent it.
 */
screen?: string, };

export type TournamentMessage = { "type": "tournament" } & Tournament | { "type": "duel_score", duel: number, round: number, chips: [number, number], } | { "type": "log", lines: Array<ChatLine>, } | { "type": "chat" } & ChatLine | { "type": "pong" } | { "type": "done", id: number, } | { "type": "error" } & Refusal;

export type TournamentPhase = "open" | "swiss" | "knockout" | "over";

export type TournamentPlan = { swiss_rounds: number, 
/**
 * How many play in the knockout; 0 if there is none.
 */
knockout_players: number, };

export type TournamentRequest = { "type": "join" } | { "type": "withdraw" } | { "type": "start" } | { "type": "close_entry", closed: boolean, } | { "type": "hold", held: boolean, } | { "type": "remove", player: string, } | { "type": "correct", duel: number, winner: string | null, drawn: boolean, } | { "type": "chat", text: string, } | { "type": "sync" } | { "type": "ping" };

export type TournamentRules = { name: string, swiss_rounds: number, 
/**
 * How many go on to the knockout.
 */
cut: number, bank_seconds: number, duel: Settings, };

export type TournamentStanding = { 
/**
 * From the Swiss rounds alone.
 */
points: number, 
/**
 * The sum of their opponents' points.
 */
opponents_points: number, net_chips: number, status: EntrantStatus, player: string, nickname: string, avatar: string, };

export type Verdict = "natural" | "win" | "push" | "lose" | "bust";

export const GAMES = {
  "blackjack": {
    "cards": 208,
    "drop_in": true,
    "house_rules": [
      {
        "name": "casino_moves",
        "on_if_listed_for": null
      }
    ],
    "numbers": [
      {
        "max": 120,
        "min": 5,
        "name": "turn_seconds",
        "usual": 20
      },
      {
        "max": 200,
        "min": 10,
        "name": "chips",
        "usual": 30
      },
      {
        "max": 7,
        "min": 1,
        "name": "max_players",
        "usual": 7
      },
      {
        "max": 50,
        "min": 1,
        "name": "hands",
        "usual": 10
      }
    ],
    "players": {
      "max": 7,
      "min": 1
    },
    "rated": false,
    "scene_ms": {
      "beat": 700,
      "results": 2000
    },
    "waits_for_leavers": false
  },
  "indian-poker": {
    "cards": 40,
    "drop_in": false,
    "house_rules": [
      {
        "name": "holdem",
        "on_if_listed_for": null
      },
      {
        "name": "ten_penalty",
        "on_if_listed_for": null
      },
      {
        "name": "knockout",
        "on_if_listed_for": null
      },
      {
        "name": "bot_takes_over",
        "on_if_listed_for": 3
      }
    ],
    "numbers": [
      {
        "max": 120,
        "min": 5,
        "name": "turn_seconds",
        "usual": 20
      },
      {
        "max": 200,
        "min": 10,
        "name": "chips",
        "usual": 30
      },
      {
        "max": 8,
        "min": 2,
        "name": "max_players",
        "usual": 2
      }
    ],
    "players": {
      "max": 8,
      "min": 2
    },
    "rated": true,
    "scene_ms": {
      "reveal": 3500
    },
    "waits_for_leavers": false
  },
  "indian-poker-party": {
    "cards": 40,
    "drop_in": true,
    "house_rules": [
      {
        "name": "twists",
        "on_if_listed_for": null
      },
      {
        "name": "rising_ante",
        "on_if_listed_for": null
      },
      {
        "name": "holdem",
        "on_if_listed_for": null
      },
      {
        "name": "ten_penalty",
        "on_if_listed_for": null
      }
    ],
    "numbers": [
      {
        "max": 120,
        "min": 5,
        "name": "turn_seconds",
        "usual": 20
      },
      {
        "max": 200,
        "min": 10,
        "name": "chips",
        "usual": 30
      },
      {
        "max": 8,
        "min": 2,
        "name": "max_players",
        "usual": 8
      },
      {
        "max": 50,
        "min": 5,
        "name": "rounds",
        "usual": 15
      }
    ],
    "players": {
      "max": 8,
      "min": 2
    },
    "rated": false,
    "scene_ms": {
      "reveal": 3500
    },
    "waits_for_leavers": true
  }
} as const;

export const KEPT = {"days":90,"rooms":5} as const;

export const TOKENS = {"days":365,"most":10,"name":40} as const;

export const MOST = {"chat_characters":300,"forfeit_characters":80,"name_characters":40,"picture_bytes":65536,"players_asked_after":100,"report_characters":500} as const;

export const TOURNAMENT = {"bank_seconds":{"max":900,"min":10,"usual":180},"cuts":[0,2,4,8,16],"players":{"max":64,"min":4},"swiss_rounds":{"max":7,"min":0,"usual":3},"usual_cut":4} as const;

export const PUZZLE_DAYS = 400;

export const LADDER = {
  "characters": {
    "bruno": {
      "korean": "브루노봇",
      "nickname": "Bruno Bot",
      "picture": "/characters/bruno.svg"
    },
    "miho": {
      "korean": "미호봇",
      "nickname": "Miho Bot",
      "picture": "/characters/miho.svg"
    },
    "otto": {
      "korean": "부엉봇",
      "nickname": "Otto Bot",
      "picture": "/characters/otto.svg"
    },
    "poppy": {
      "korean": "뽀삐봇",
      "nickname": "Poppy Bot",
      "picture": "/characters/poppy.svg"
    },
    "tori": {
      "korean": "토리봇",
      "nickname": "Tori Bot",
      "picture": "/characters/tori.svg"
    },
    "zero": {
      "korean": "제로봇",
      "nickname": "Zero Bot",
      "picture": "/characters/zero.svg"
    }
  },
  "game": "indian-poker"
} as const;

export const GONE_NAMES = {"deleted":"(deleted account)","removed":"(nickname removed)"} as const;

export const LONGEST_PAUSE_MINUTES = 10;

export const KNOCK_SECONDS = 120;

export const HURRY_SECONDS = 20;

export const RETRY_MS = [5000, 60000] as const;
