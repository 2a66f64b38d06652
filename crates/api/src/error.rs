use crate::{PositionError, Refusal, classroom, coach, diketo, learn, notebook, records, room};

wire! {
    /// Why a command did nothing.
    pub enum Error {
        UnknownCommand,
        /// The request is not of the command's shape. The cause is for programmers.
        Malformed { cause: String },
        NoSuchGame,
        /// The game has moved on since the view that the request was made from.
        Stale,
        /// The computer is to move.
        NotYourTurn,
        /// The game's state does not allow it, such as an undo before the first move.
        NotNow,
        /// A search was stopped before it answered.
        Cancelled,
        /// The thread or worker that searches gave no answer.
        SearchFailed,
        /// On the web, another tab has the store, so this one runs no command.
        OtherTab,
        /// On the web, the backend's own files did not arrive.
        NotLoaded,
        Refused(Refusal),
        UnknownRules { rules: String },
        Position(PositionError),
        Text(TextError),
        Name(NameError),
        /// A file that the player chose could not be read or written.
        File(StorageError),
        FileTooLarge { limit_mb: u32 },
        /// Work that must be saved whole could not be, and so nothing has changed.
        NotSaved(StorageError),
        /// Work that must be done whole needs a file that cannot be read, or is from a newer
        /// Kgomo. Nothing has changed, and a notice says which it is.
        StoreUnreadable,
        /// A guest asked for what only the device, or another player, may do.
        NotAllowed,
        Classroom(classroom::Error),
        Coach(coach::Error),
        Diketo(diketo::Error),
        Learn(learn::Error),
        Notebook(notebook::Error),
        Records(records::Error),
        Room(room::Error),
    }

    /// Why a game's text could not be read.
    pub enum TextError {
        NoGame,
        NewerVersion,
        IllegalMove { number: u32, text: String, refusal: Refusal },
        /// More side lines than this lie one within another.
        TooDeep { limit: u32 },
    }

    /// News of the store, which comes with the reply to whichever command met it.
    pub enum Notice {
        /// The change stands, and saving is tried again with the next one.
        NotSaved(StorageError),
        /// All that could not be saved earlier now has been.
        SavedAgain,
        /// A damaged file was set aside, and its other copy was loaded.
        Recovered,
        /// Both copies were damaged, and were set aside.
        Damaged,
        /// A file was written by a newer Kgomo, and is left untouched.
        NewerVersion,
        /// A file could not be read, or the folder listed. It is left untouched.
        Unreadable,
        /// Kgomo was closed part-way through a merge, and none of it has been kept.
        MergeUndone,
        RestoreUndone,
        /// Kgomo was closed as a merge ended, and all of it has been kept.
        MergeFinished,
        RestoreFinished,
    }
}

keyed! {
    pub enum StorageError {
        Full,
        ReadOnly,
        /// The browser gives this site no storage.
        Refused,
        /// Kgomo is open in another tab, which alone may save.
        OtherTab,
        Other,
    }

    pub enum NameError {
        Empty,
        TooLong,
        ControlCharacter,
    }
}
