//! The glossary's words. Their meanings are in the Fluent files.

use super::figure::Figure;
use crate::i18n::keyed;

pub struct Word {
    /// How a borrowed word is spelt in every language, or else the end of a translated word's keys.
    pub spelling: &'static str,
    pub origin: Origin,
    pub games: &'static [&'static str],
    pub figures: &'static [Figure<'static>],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Translated,
    /// The end of the key that names its language, and that language's tag, if it is known.
    Borrowed(&'static str, Option<&'static str>),
}

const SESOTHO_SETSWANA: Origin = Origin::Borrowed("sesotho-setswana", Some("st"));
const SHONA: Origin = Origin::Borrowed("shona", Some("sn"));
const SOMALI: Origin = Origin::Borrowed("somali", Some("so"));
const ZULU: Origin = Origin::Borrowed("zulu", Some("zu"));

const MILLS: &[&str] = &["morabaraba", "shax"];

const fn word(
    spelling: &'static str,
    origin: Origin,
    games: &'static [&'static str],
    figures: &'static [Figure<'static>],
) -> Word {
    Word {
        spelling,
        origin,
        games,
        figures,
    }
}

#[rustfmt::skip]
pub static WORDS: &[Word] = &[
    word("kgomo", SESOTHO_SETSWANA, &["morabaraba"], &[]),
    word("mill", Origin::Translated, MILLS, &[Figure("morabaraba", "mill")]),
    word("shoot", Origin::Translated, &["morabaraba"], &[Figure("morabaraba", "shoot")]),
    word("fly", Origin::Translated, MILLS, &[Figure("morabaraba", "fly")]),
    word("quiet-move", Origin::Translated, MILLS, &[]),
    word("Umlabalaba", ZULU, &["morabaraba"], &[]),
    word("mhele", Origin::Borrowed("botswana", None), &["morabaraba"], &[]),
    word("shax", SOMALI, &["shax"], &[]),
    word("jare", SOMALI, &["shax"], &[Figure("shax", "jare")]),
    word("oodan", SOMALI, &["shax"], &[Figure("shax", "oodan")]),
    word("tsoro", SHONA, &["tsoro"], &[]),
    word("yematatu", SHONA, &["tsoro"], &[]),
    word("slide", Origin::Translated, &["morabaraba", "shax", "tsoro"], &[Figure("tsoro", "slide")]),
    word("jump", Origin::Translated, &["tsoro"], &[Figure("tsoro", "jump")]),
    word("apex", Origin::Translated, &["tsoro"], &[Figure("tsoro", "place")]),
    word("sow", Origin::Translated, &["moruba"], &[Figure("moruba", "sow")]),
    word("lap", Origin::Translated, &["moruba"], &[Figure("moruba", "round")]),
    word("relay", Origin::Translated, &["moruba"], &[Figure("moruba", "relay")]),
    word("front-row", Origin::Translated, &["moruba"], &[]),
    word("capture", Origin::Translated, &["moruba"], &[Figure("moruba", "capture"), Figure("moruba-traditional", "capture")]),
    word("Moruba", Origin::Borrowed("sesotho-sepedi", Some("st")), &["moruba"], &[]),
    word("Mefuvha", Origin::Borrowed("venda", Some("ve")), &["moruba"], &[]),
    word("Diketo", SESOTHO_SETSWANA, &["diketo"], &[]),
    word("Upuca", ZULU, &["diketo"], &[]),
    word("gho", Origin::Borrowed("diketo", None), &["diketo"], &[]),
    word("lesoba", Origin::Borrowed("sesotho", Some("st")), &["diketo"], &[]),
];

impl Word {
    pub fn name(&self) -> String {
        match self.origin {
            Origin::Translated => t!(keyed("learn-word", self.spelling)),
            Origin::Borrowed(..) => self.spelling.into(),
        }
    }

    /// Each way that it may be written in a sentence, in small letters, with commas between.
    pub fn forms(&self) -> String {
        match self.origin {
            Origin::Translated => t!(keyed("learn-forms", self.spelling)),
            Origin::Borrowed(..) => self.spelling.into(),
        }
        .to_lowercase()
    }

    pub fn meaning(&self) -> String {
        t!(keyed("learn-meaning", &*self.spelling.to_ascii_lowercase()))
    }

    pub fn language(&self) -> String {
        match self.origin {
            Origin::Translated => t!("language-name"),
            Origin::Borrowed(name, _) => t!(keyed("learn-language", name)),
        }
    }

    /// Its `lang`, where that is not the page's own.
    pub fn tag(&self) -> Option<&'static str> {
        match self.origin {
            Origin::Translated => None,
            // An empty `lang` says that the language is not known.
            Origin::Borrowed(_, tag) => Some(tag.unwrap_or_default()),
        }
    }
}
