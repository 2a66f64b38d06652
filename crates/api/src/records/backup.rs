use super::{Player, ResultView};
use crate::{PlayerId, Timestamp, TournamentId, classroom::ListedSeason};

/// The most that a backup may hold, in megabytes.
pub const BACKUP_LIMIT_MB: u32 = 200;

wire! {
    /// Gives the text of a backup file.
    pub struct MakeBackup {}

    /// A merge or a restore happens whole, or answers with an error and changes nothing.
    pub struct OpenBackup {
        pub text: String,
        pub action: BackupAction,
    }

    /// As [`OpenBackup`], for the file that the host last handed to the backend, which spares a
    /// large one being copied through the page. The file is let go once it is merged or restored.
    pub struct OpenChosenBackup {
        pub action: BackupAction,
        /// In a merge, tournaments that stay though the other device deleted them.
        pub keep: Vec<TournamentId>,
        /// In a merge, players to make one: the first of each pair is merged into the second.
        pub join: Vec<(PlayerId, PlayerId)>,
    }

    /// Lets go of the chosen file.
    pub struct CloseChosenBackup {}

    pub struct BackupContents {
        pub made: Timestamp,
        pub players: u32,
        pub results: u32,
        /// The results on this device that the backup lacks, and so a restore would remove.
        pub only_here: u32,
        /// What a merge would do or, after one, what it did.
        #[serde(default)]
        pub merge: Option<Effects>,
        /// What a restore would do or, after one, what it did.
        #[serde(default)]
        pub restore: Option<Effects>,
    }

    /// What a merge or a restore does to this device.
    #[derive(Default)]
    pub struct Effects {
        pub players: Changes<Player>,
        pub results: Changes<ResultView>,
        pub tournaments: Changes<NamedTournament>,
        /// The players whose lessons or puzzles change.
        pub progress: Sample<Player>,
        /// How many games in progress are thrown away or put back to an earlier move.
        pub unfinished_lost: u32,
        #[serde(default)]
        pub studies: Changes<crate::notebook::Listed>,
        /// Whether the puzzles from the mistakes of whoever plays with no name change.
        #[serde(default)]
        pub unnamed_puzzles_changed: bool,
        /// The names of saved house rules that a restore removes or changes.
        pub house_rules_lost: Vec<String>,
        /// How many disagreements there are afterwards, for the teacher to settle.
        pub disagreements: u32,
        /// A player from the backup, and one who was here already and may be the same child.
        pub look_alikes: Vec<[PlayerSummary; 2]>,
        /// The players whose team changes, each with the one that they then have.
        #[serde(default)]
        pub teams: Sample<(Player, Option<String>)>,
        #[serde(default)]
        pub seasons: Changes<ListedSeason>,
    }

    pub struct Changes<T> {
        pub added: Sample<T>,
        /// Each as it was, and as it becomes.
        pub changed: Sample<(T, T)>,
        pub removed: Sample<T>,
    }

    /// The first of a list that may be long. Tournaments are all listed.
    pub struct Sample<T> {
        pub first: Vec<T>,
        pub total: u32,
    }

    pub struct NamedTournament {
        pub id: TournamentId,
        pub name: String,
        pub started: Timestamp,
        /// How many rounds are paired.
        pub rounds: u16,
        /// How many games have a result.
        pub games: u32,
        pub finished: bool,
        /// After a change, the rounds in which some children have another opponent.
        pub paired_anew: Vec<u16>,
    }

    /// Enough to tell two children of one name apart.
    pub struct PlayerSummary {
        pub player: Player,
        pub games: u32,
        pub latest: Option<ResultView>,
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

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Sample {
            first: Vec::new(),
            total: 0,
        }
    }
}

impl<T> Default for Changes<T> {
    fn default() -> Self {
        Changes {
            added: Sample::default(),
            changed: Sample::default(),
            removed: Sample::default(),
        }
    }
}
