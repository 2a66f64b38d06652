use crate::Timestamp;

/// The most that a backup may hold, in megabytes.
pub const BACKUP_LIMIT_MB: u32 = 200;

wire! {
    pub struct HasPin {}

    /// Sets the teacher's PIN, or takes it away.
    pub struct SetPin {
        pub pin: Option<String>,
    }

    /// Allows what the PIN guards, for a short while.
    pub struct Unlock {
        pub pin: String,
    }

    /// Gives the text of a backup file.
    pub struct MakeBackup {}

    pub struct OpenBackup {
        pub text: String,
        pub action: BackupAction,
    }

    pub struct BackupContents {
        pub made: Timestamp,
        pub players: u32,
        pub results: u32,
        /// The results on this device that the backup lacks, and so a restore would remove.
        pub only_here: u32,
    }

    /// Writes rows of cells as CSV for a spreadsheet.
    pub struct MakeSheet {
        pub rows: Vec<Vec<String>>,
    }
}

keyed! {
    pub enum BackupAction {
        /// Changes nothing.
        Look,
        /// Adds what the file knows to what the device knows.
        Merge,
        /// Makes the device as it was when the file was made.
        Restore,
    }
}
