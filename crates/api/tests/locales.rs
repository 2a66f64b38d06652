//! The Fluent files against each other, against the UI's source, and against the enums and rule sets that name them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use kgomo_api::{
    LapKind, NameError, NoShot, PositionError, Prompt, Refusal, Side, StorageError, VariantArray,
    classroom::{self, Format, ListDoubt, ListProblem, TieBreak},
    coach, diketo, kraal, learn, notebook,
    play::{Ending, Level},
    records, room, settings,
};
use kgomo_rules::Rules;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each message's key, with the `$variables` that it uses and the `[cases]` that it tells apart.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn checkout() -> PathBuf {
    Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn messages(language: &Path) -> Messages {
    let mut messages = Messages::new();
    for file in files(language)
        .into_iter()
        .filter(|file| file.extension().is_some_and(|ending| ending == "ftl"))
    {
        let source = fs::read_to_string(&file).unwrap();
        let resource = parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut parts = BTreeSet::new();
                collect(
                    &message.value.expect("every message has a value"),
                    &mut parts,
                );
                let earlier = messages.insert(message.id.name.into(), parts);
                assert_eq!(
                    earlier,
                    None,
                    "{} is in {} twice",
                    message.id.name,
                    language.display()
                );
            }
        }
    }
    messages
}

fn collect(pattern: &Pattern<&str>, parts: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = parts.insert(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. } => {
                panic!("a message refers to {}, but each must be whole", id.name)
            }
            _ => {}
        }
        let Expression::Select { variants, .. } = expression else {
            continue;
        };
        for variant in variants {
            // Languages differ in their plurals.
            if let VariantKey::Identifier { name } = variant.key
                && !PLURAL_FORMS.contains(&name)
            {
                parts.insert(format!("[{name}]"));
            }
            collect(&variant.value, parts);
        }
    }
}

fn english() -> Messages {
    messages(&checkout().join("assets/locales/en"))
}

/// The UI and its lessons, without comments or white space.
fn ui_source() -> String {
    let source: String = ["ui/src", "assets/lessons"]
        .iter()
        .flat_map(|folder| files(&checkout().join(folder)))
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect()
}

/// The string literal that follows each `opening`, such as `keyed(`.
fn literals_after<'a>(source: &'a str, opening: &str) -> Vec<&'a str> {
    let starts = source
        .match_indices(opening)
        .filter(|(at, _)| !source[..*at].ends_with(char::is_alphanumeric));
    starts
        .filter_map(|(at, _)| {
            source[at + opening.len()..]
                .strip_prefix('"')?
                .split('"')
                .next()
        })
        .collect()
}

#[test]
fn every_language_has_the_english_keys_with_the_same_variables() {
    let english = english();
    let mut faults = Vec::new();
    for language in fs::read_dir(checkout().join("assets/locales")).unwrap() {
        let language = language.unwrap();
        let (code, theirs) = (language.file_name(), messages(&language.path()));
        for key in english.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
            match (english.get(key), theirs.get(key)) {
                (ours, theirs) if ours == theirs => {}
                (_, None) => faults.push(format!("{code:?} lacks {key}")),
                (None, _) => faults.push(format!("{code:?} has {key}, which English lacks")),
                (Some(ours), Some(theirs)) => {
                    faults.push(format!("{code:?} {key} has {theirs:?}, not {ours:?}"))
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_key_that_the_ui_names_exists() {
    let (english, source) = (english(), ui_source());
    let named = literals_after(&source, "t!(");
    assert!(named.contains(&"app-name"));
    let missing: Vec<_> = named
        .into_iter()
        .filter(|key| !english.contains_key(*key))
        .collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_key_is_used() {
    let source = ui_source();
    let families: Vec<String> = literals_after(&source, "keyed(")
        .iter()
        .map(|prefix| format!("{prefix}-"))
        .collect();
    let is_used = |key: &String| {
        source.contains(&format!("\"{key}\""))
            || families.iter().any(|family| key.starts_with(family))
    };
    let unused: Vec<_> = english().into_keys().filter(|key| !is_used(key)).collect();
    assert_eq!(unused, [""; 0]);
}

fn variants<T: VariantArray + Copy + Into<&'static str>>() -> Vec<String> {
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    names.map(String::from).collect()
}

/// Each prefix that the UI gives to `keyed`, and every name that can follow it.
fn families() -> Vec<(&'static str, Vec<String>)> {
    let sets: Vec<String> = Rules::all().map(|rules| rules.id().into()).collect();
    let games = Rules::all().map(|rules| rules.game()).chain(["diketo"]);
    let games: Vec<String> = games.map(String::from).collect();
    let courses = Rules::all().map(|rules| rules.course().into());
    let named = games.iter().cloned().chain(courses).collect();
    let mut options = Vec::new();
    for option in Rules::all().flat_map(|rules| rules.options()) {
        options.push(option.name.into());
        options.extend((option.values.iter()).map(|value| format!("{}-{value}", option.name)));
    }
    let levels = (1..=Level::WHOLE_ENGINE.0)
        .map(|level| level.to_string())
        .collect();
    let mut effects = vec!["players-progress".into(), "players-teams".into()];
    for kind in ["players", "results", "seasons", "studies", "tournaments"] {
        effects.extend(["added", "changed", "removed"].map(|change| format!("{kind}-{change}")));
    }
    let mut advice = variants::<diketo::Verdict>();
    // A perfect catch passes every step of the lesson.
    advice.retain(|verdict| verdict != "perfect");
    vec![
        ("classroom-byes", variants::<Format>()),
        ("classroom-error", variants::<classroom::Error>()),
        ("classroom-format", variants::<Format>()),
        ("classroom-format-line", variants::<Format>()),
        ("classroom-list", variants::<ListProblem>()),
        ("classroom-list-doubt", variants::<ListDoubt>()),
        ("classroom-register-line", variants::<Format>()),
        ("classroom-scoring", variants::<Format>()),
        ("classroom-tie-break", variants::<TieBreak>()),
        ("classroom-tie-break-line", variants::<TieBreak>()),
        ("coach-motive", variants::<coach::Motive>()),
        ("diketo-advice", advice),
        ("diketo-error", variants::<diketo::Error>()),
        ("diketo-pace", variants::<diketo::Pace>()),
        ("diketo-verdict", variants::<diketo::Verdict>()),
        ("ending", variants::<Ending>()),
        ("error-name", variants::<NameError>()),
        ("error-position", variants::<PositionError>()),
        ("game-line", games.clone()),
        ("game-name", named),
        ("grade", variants::<notebook::Grade>()),
        ("kraal-deed", variants::<kraal::Deed>()),
        ("learn-background", games),
        ("learn-difficulty", variants::<learn::Difficulty>()),
        ("learn-goal", variants::<learn::Goal>()),
        ("learn-theme", variants::<learn::Theme>()),
        ("level", levels),
        ("no-shot", variants::<NoShot>()),
        ("notebook-error", variants::<notebook::Error>()),
        ("option", options),
        ("prompt", variants::<Prompt>()),
        ("records-animal", variants::<records::Animal>()),
        ("records-colour", variants::<records::Colour>()),
        ("records-effects", effects),
        ("records-fate", variants::<records::Fate>()),
        ("records-side-won", variants::<Side>()),
        ("records-unrated", variants::<records::Unrated>()),
        ("refusal", variants::<Refusal>()),
        ("room-activity", variants::<room::Activity>()),
        ("room-error", variants::<room::Error>()),
        ("rules-line", sets.clone()),
        ("rules-name", sets),
        ("setup-side", variants::<Side>()),
        ("side", variants::<Side>()),
        ("sowing-lap", variants::<LapKind>()),
        ("speed", variants::<settings::Speed>()),
        ("storage", variants::<StorageError>()),
        ("theme", variants::<settings::Theme>()),
    ]
}

/// Families whose names this crate does not know.
const CHECKED_ELSEWHERE: &[&str] = &[
    // The backend lists these, and its tests of lessons and rule sheets hold them to the English.
    "learn-idea",
    "learn-rule",
    "learn-step",
    "learn-strategy",
    "learn-topic",
    "learn-wrong",
    // The UI lists these, and one screen shows each whole. A missing key fails the end-to-end tour.
    "classroom-guide-text",
    "classroom-guide-title",
    "learn-forms",
    "learn-language",
    "learn-meaning",
    "learn-tip",
    "learn-trait",
    "learn-word",
];

#[test]
fn every_family_of_keys_is_checked() {
    let source = ui_source();
    let used = BTreeSet::from_iter(literals_after(&source, "keyed("));
    let mut listed = BTreeSet::from_iter(families().into_iter().map(|(prefix, _)| prefix));
    listed.extend(CHECKED_ELSEWHERE);
    let odd: Vec<_> = used.symmetric_difference(&listed).copied().collect();
    assert_eq!(odd, [""; 0], "families() and the UI's keyed() calls differ");
}

#[test]
fn each_family_has_a_key_for_every_name_and_no_other() {
    let (english, source, families) = (english(), ui_source(), families());
    let needed: BTreeSet<String> = families
        .iter()
        .flat_map(|(prefix, names)| names.iter().map(move |name| format!("{prefix}-{name}")))
        .collect();
    let missing: Vec<_> = (needed.iter())
        .filter(|key| !english.contains_key(*key))
        .collect();
    assert_eq!(missing, [""; 0]);

    let is_spare = |key: &&String| {
        let is_in = |(prefix, _): &(&str, _)| key.starts_with(&format!("{prefix}-"));
        families.iter().any(is_in)
            && !needed.contains(*key)
            && !source.contains(&format!("\"{key}\""))
    };
    assert_eq!(Vec::from_iter(english.keys().filter(is_spare)), [""; 0]);
}
