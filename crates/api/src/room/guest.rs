//! What a child's phone sends and sees.

use crate::{
    BySide, GameId, GameKey, PairingId, PlayerId, RulesId, TournamentId,
    classroom::{Plan, TimerView},
    play::Revision,
    records::Player,
};

wire! {
    /// The name of the file at `installer`, if the teacher hands one out. It needs no token.
    pub struct GetInstaller {}

    /// It needs no token. `code` is the typed code or the QR code's key.
    pub struct ListNames {
        pub code: String,
    }

    pub struct Name {
        pub player: Player,
        pub is_taken: bool,
    }

    /// It needs no token. Sent with one, it adds a child to that token's phone.
    pub struct JoinRoom {
        pub code: String,
        pub player: PlayerId,
        /// Random text of 32 to 64 bytes. If the answer is lost, asking again with it gives the same token.
        pub nonce: Option<String>,
    }

    pub struct Joined {
        pub token: String,
    }

    /// Frees the guest's own name.
    pub struct LeaveRoom {}

    /// With no revision, it answers at once.
    pub struct WatchLobby {
        pub revision: Option<Revision>,
    }

    /// All that a guest must hear of, whatever their screen shows.
    pub struct Lobby {
        pub revision: Revision,
        pub player: Player,
        pub is_paused: bool,
        pub is_coach_off: bool,
        pub round: Option<Round>,
        /// Those that wait for this guest's answer.
        pub offers: Vec<Offer>,
        /// The latest that this guest made.
        pub own_offer: Option<Offer>,
    }

    /// A guest's part in their tournament.
    pub struct Round {
        pub tournament: TournamentId,
        pub name: String,
        pub plan: Plan,
        pub number: u16,
        pub timer: TimerView,
        pub part: Part,
    }

    pub enum Part {
        ToPlay(Table),
        Won,
        Drew,
        Lost,
        Bye,
        /// Away, knocked out, or waiting for an opponent.
        NoTable,
        /// The tournament is over.
        Placed(u16),
    }

    pub struct Table {
        pub pairing: PairingId,
        pub number: u16,
        /// Which of the pairing's games is next, from 0.
        pub game: u8,
        /// `None` if they are not one of the room's children.
        pub opponent: Option<Player>,
        pub has_opponent_joined: bool,
        pub moves_first: bool,
    }

    /// The others who would hear a challenge: those who are using a phone, or share this one.
    pub struct GetClassmates {}

    /// Offers a game. It begins when the other player sends the same.
    pub struct Challenge {
        pub rules: RulesId,
        pub players: BySide<PlayerId>,
    }

    pub struct Offer {
        /// It differs for each offer.
        pub id: GameId,
        /// The child at its other end.
        pub other: Player,
        pub proposal: Proposal,
        pub answer: Option<Answer>,
    }

    /// What needs both children's consent. Each gives theirs by sending the same command.
    pub enum Proposal {
        Game(GameKey, Challenge),
        Rematch(GameId),
        PlayOn(GameId),
        Draw(GameId, Revision),
        TakeBack(GameId, Revision),
    }

    #[derive(Copy)]
    pub enum Answer {
        Declined,
        /// It was accepted, and this game has begun.
        Begun(GameId),
    }

    /// Says no to that child's offer, or takes back one's own.
    pub struct DeclineOffer {
        pub from: PlayerId,
    }
}
