//! What the device that hosts a room sends and sees.

use std::net::IpAddr;

use crate::{
    BoardView, BySide, PlayerId, Timestamp, TournamentId,
    classroom::TournamentView,
    play::{End, Revision},
    records::Player,
};

wire! {
    /// Starts listening. Until the room is closed, this keeps the code and these players' tokens.
    pub struct OpenRoom {
        pub players: Vec<PlayerId>,
        /// The one address to listen on. `None` is every private and link-local one.
        pub address: Option<IpAddr>,
    }

    pub struct Opened {
        /// It ends in `/`, and holds no code.
        pub url: String,
        pub code: String,
    }

    /// Stops listening, and ends the code and every token.
    pub struct CloseRoom {}

    pub struct ChangeRoom {
        pub change: Change,
    }

    #[derive(Copy)]
    pub enum Change {
        Free(PlayerId),
        /// Frees a name, and strikes out the games played under it since it was taken.
        Strike(PlayerId),
        /// Frees the phone's names, and changes the code.
        RemoveDevice(u32),
        StopJoining(bool),
        /// Also stops the timers of the children's tournaments, and starts them again.
        Pause(bool),
        CoachOff(bool),
    }

    /// With no revision, it answers at once.
    pub struct WatchRoom {
        pub revision: Option<Revision>,
    }

    #[derive(Default)]
    pub struct RoomView {
        pub revision: Revision,
        /// False with `members` if Kgomo was closed while the room was open.
        pub is_open: bool,
        /// As it was last given to `open_room`.
        pub address: Option<IpAddr>,
        /// The likeliest first. There is none while the computer is on no network.
        pub entrances: Vec<Entrance>,
        pub code: String,
        pub members: Vec<Member>,
        pub is_joining_stopped: bool,
        pub is_paused: bool,
        pub is_coach_off: bool,
        /// The name of the file that the join page hands out.
        pub installer: Option<String>,
        /// It has been open for a minute, and no phone has come in.
        pub nobody_came: bool,
        /// The tournaments whose tables the children's phones show.
        pub tournaments: Vec<(TournamentId, String)>,
    }

    /// One of the computer's addresses.
    pub struct Entrance {
        pub url: String,
        /// What the system calls that connection.
        pub network: String,
        /// The url, with a key that stands for the code.
        pub qr_code: QrCode,
    }

    pub struct QrCode {
        /// Squares along a side.
        pub size: u16,
        /// The dark squares, as an SVG path.
        pub path: String,
    }

    pub struct Member {
        pub player: Player,
        /// The number of the phone that took this name, and when it did.
        pub joined: Option<(u32, Timestamp)>,
        /// When it was last taken, if it is free again and those games can be struck out.
        pub was_taken: Option<Timestamp>,
        /// `None` unless that phone is in touch.
        pub activity: Option<Activity>,
    }

    pub struct WatchTournament {
        pub tournament: TournamentId,
        pub revision: Option<Revision>,
    }

    pub struct WatchedTournament {
        pub revision: Revision,
        pub view: TournamentView,
    }

    pub struct WatchBoards {
        pub tournament: TournamentId,
        pub revision: Option<Revision>,
    }

    /// The board games of the round that have been begun on a phone or on this device.
    pub struct Boards {
        pub revision: Revision,
        pub tables: Vec<LiveBoard>,
    }

    pub struct LiveBoard {
        pub table: u16,
        pub names: BySide<Option<String>>,
        pub board: BoardView,
        pub moves: u32,
        pub end: Option<End>,
    }
}

keyed! {
    pub enum Activity { Waiting, Tournament, Classmate, Computer, Diketo, Learning, Analysis }
}
