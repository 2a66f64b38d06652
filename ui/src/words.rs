//! The backend's enums, in the player's language.

use kgomo_api::{
    Error, GameKey, Notice, Refusal, RulesView, Side, TextError, Timestamp,
    play::{End, Level},
};
use wasm_bindgen::JsValue;

use crate::{classroom, coach, diketo, i18n::keyed, learn, notebook, records, room};

pub fn error(error: &Error) -> String {
    match error {
        Error::UnknownCommand | Error::Malformed { .. } => t!("error-malformed"),
        Error::NoSuchGame => t!("error-no-such-game"),
        Error::Stale | Error::NotNow | Error::Cancelled => t!("error-not-now"),
        Error::NotYourTurn => t!("error-not-your-turn"),
        Error::SearchFailed => t!("error-search-failed"),
        Error::OtherTab => t!("storage-other-tab"),
        Error::NotLoaded => t!("error-not-loaded"),
        Error::Refused(why) => refusal(*why, &GameKey(String::new())),
        Error::UnknownRules { rules } => t!("error-unknown-rules", rules = rules),
        Error::Position(cause) => t!(keyed("error-position", *cause)),
        Error::Text(TextError::NoGame) => t!("error-no-game-in-text"),
        Error::Text(TextError::NewerVersion) => t!("error-text-newer"),
        Error::Text(TextError::TooDeep { limit }) => t!("error-text-too-deep", limit = *limit),
        Error::Text(TextError::IllegalMove {
            number,
            text,
            refusal,
        }) => {
            t!("error-illegal-move", number = *number, text = text)
                + " "
                + &self::error(&Error::Refused(*refusal))
        }
        Error::Name(cause) => t!(keyed("error-name", *cause)),
        Error::File(cause) => t!("error-file") + " " + &t!(keyed("storage", *cause)),
        Error::FileTooLarge { limit_mb } => t!("error-file-too-large", limit = *limit_mb),
        Error::NotSaved(cause) => t!("error-not-saved") + " " + &t!(keyed("storage", *cause)),
        Error::StoreUnreadable => t!("error-store-unreadable"),
        Error::NotAllowed => t!("error-not-allowed"),
        Error::Classroom(error) => classroom::error(error),
        Error::Coach(error) => coach::error(error),
        Error::Diketo(error) => diketo::error(error),
        Error::Learn(error) => learn::error(error),
        Error::Notebook(error) => notebook::error(*error),
        Error::Records(error) => records::error(error),
        Error::Room(error) => room::error(error),
    }
}

/// As [`error`], but a refused tap speaks of this game's own pieces.
pub fn error_in(error: &Error, game: &GameKey) -> String {
    match error {
        Error::Refused(why) => refusal(*why, game),
        other => self::error(other),
    }
}

fn refusal(why: Refusal, game: &GameKey) -> String {
    t!(keyed("refusal", why), game = &game.0)
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::NotSaved(cause) => t!("notice-not-saved") + " " + &t!(keyed("storage", *cause)),
        Notice::SavedAgain => t!("notice-saved-again"),
        Notice::Recovered => t!("notice-recovered"),
        Notice::Damaged => t!("notice-damaged"),
        Notice::NewerVersion => t!("notice-newer-version"),
        Notice::Unreadable => t!("notice-unreadable"),
        Notice::MergeUndone => t!("notice-merge-undone"),
        Notice::RestoreUndone => t!("notice-restore-undone"),
        Notice::MergeFinished => t!("notice-merge-finished"),
        Notice::RestoreFinished => t!("notice-restore-finished"),
    }
}

pub fn game_name(game: &GameKey) -> String {
    t!(keyed("game-name", &*game.0))
}

/// The side's colour.
pub fn side_name(game: &GameKey, side: Side) -> String {
    t!(keyed("side", side), game = &game.0)
}

/// The rule set's name, without the game's.
pub fn rules_name(rules: &RulesView) -> String {
    if rules.is_house() {
        t!("house-rules")
    } else {
        let name = t!(keyed("rules-name", &*rules.base.0));
        match rules.size.as_ref().filter(|_| rules.id != rules.base) {
            Some(columns) => t!("rules-sized", rules = name, columns = columns),
            None => name,
        }
    }
}

/// `rules` is a rule set's name, or that of some house rules.
pub fn game_and_rules(game: &GameKey, rules: String) -> String {
    t!("coach-rules-choice", game = game_name(game), rules = rules)
}

pub fn level_name(level: Level) -> String {
    t!(keyed("level", &*level.0.to_string()))
}

/// Why a game ended. `loser` is the name of the side that lost, if one did.
pub fn ending(game: &GameKey, end: End, loser: &str) -> String {
    let outcome = if end.winner.is_some() { "win" } else { "draw" };
    t!(
        keyed("ending", end.ending),
        game = &game.0,
        loser = loser,
        outcome = outcome
    )
}

/// Such as 2026-12-31, from milliseconds since 1970.
pub fn iso_date(when: f64) -> String {
    let day = js_sys::Date::new(&when.into());
    let (year, month) = (day.get_full_year(), day.get_month() + 1);
    format!("{year}-{month:02}-{:02}", day.get_date())
}

/// The day, in the device's time zone. Many web views have no dates in these languages, so the words are Fluent's.
pub fn date(when: Timestamp) -> String {
    let day = js_sys::Date::new(&JsValue::from(when.0 as f64));
    t!(
        "date",
        day = day.get_date(),
        month = day.get_month() + 1,
        year = day.get_full_year()
    )
}
