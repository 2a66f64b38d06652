//! The room: children play on their own phones, and the teacher's computer owns every game.
//!
//! A `watch_` command answers as soon as its view's revision differs from the one given, or else
//! after [`WATCH_SECONDS`]. Only the desktop app has these commands.

mod guest;
mod teacher;

pub use guest::*;
pub use teacher::*;

use crate::{
    GameId,
    diketo::RunView,
    play::{GameView, Revision},
    records::Player,
};

pub const MOST_GUESTS: usize = 500;
pub const MOST_UNFINISHED_GAMES: usize = 20;
pub const REQUEST_LIMIT_BYTES: usize = 64 << 10;
pub const WATCH_SECONDS: u64 = 25;

keyed! {
    pub enum Error {
        /// The computer has no private or link-local address.
        NoNetwork,
        /// The address is not this computer's, or none of the room's ports is free on it.
        CannotListen,
        NoChildren,
        TooManyChildren,
        Closed,
        /// The request has no token, or one that has ended.
        NotJoined,
        WrongCode,
        /// Too many wrong codes have come from this address in the last minute.
        CodeWaits,
        JoiningStopped,
        NameTaken,
        /// That child is not one of the room's, or has not joined.
        NotInRoom,
        Paused,
        TooFast,
        TooLarge,
        TooManyGames,
        CoachOff,
        /// The guest has an unfinished tournament game.
        CoachWaits,
        /// The classmate has an unfinished tournament game.
        Busy,
        /// The teacher has ended the tournament, or given the table its result.
        TableClosed,
        /// It needs the other child's consent, and they have been asked.
        Offered,
        /// The other child has said no to this already.
        Declined,
    }
}

wire! {
    pub struct WatchGame {
        pub game: GameId,
        pub revision: Revision,
    }

    pub struct WatchRun {
        pub run: GameId,
        pub revision: Revision,
    }
}

impl From<Error> for crate::Error {
    fn from(error: Error) -> crate::Error {
        crate::Error::Room(error)
    }
}

commands! {
    "open_room": OpenRoom => Opened;
    "close_room": CloseRoom => ();
    "change_room": ChangeRoom => RoomView;
    "watch_room": WatchRoom => RoomView;
    "watch_tournament": WatchTournament => WatchedTournament;
    "watch_boards": WatchBoards => Boards;
    "get_installer": GetInstaller => Option<String>;
    "list_names": ListNames => Vec<Name>;
    "join_room": JoinRoom => Joined;
    "leave_room": LeaveRoom => ();
    "watch_lobby": WatchLobby => Lobby;
    "get_classmates": GetClassmates => Vec<Player>;
    "challenge": Challenge => GameView;
    "decline_offer": DeclineOffer => ();
    "watch_game": WatchGame => GameView;
    "watch_run": WatchRun => RunView;
}
