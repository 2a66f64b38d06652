//! The Fluent files against each other, against the UI's source, and against this crate's enums.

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
    play::Ending,
    settings::{Speed, Theme},
};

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
                // The UI finds each message by this, and parses it alone.
                let opening = format!("\n{} =", message.id.name);
                assert!(
                    format!("\n{source}").contains(&opening),
                    "{}: write {opening}",
                    file.display()
                );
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

#[test]
fn each_family_of_keys_matches_its_enum() {
    fn check<T: VariantArray + Copy + Into<&'static str>>(english: &Messages, family: &str) {
        let names: BTreeSet<&str> = T::VARIANTS.iter().map(|&variant| variant.into()).collect();
        assert_eq!(
            english
                .keys()
                .filter_map(|key| key.strip_prefix(family))
                .collect::<BTreeSet<_>>(),
            names
        );
    }
    let english = english();
    check::<Ending>(&english, "ending-");
    check::<LapKind>(&english, "sowing-lap-");
    check::<kgomo_api::coach::Motive>(&english, "coach-motive-");
    check::<NameError>(&english, "error-name-");
    check::<NoShot>(&english, "no-shot-");
    check::<PositionError>(&english, "error-position-");
    check::<Prompt>(&english, "prompt-");
    check::<Refusal>(&english, "refusal-");
    check::<Side>(&english, "side-");
    check::<Speed>(&english, "speed-");
    check::<StorageError>(&english, "storage-");
    check::<Theme>(&english, "theme-");
}
