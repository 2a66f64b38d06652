//! The English and Afrikaans words that tell the parts of a class list from its names.
//!
//! Each list is in lower case without accents, as [`of`] gives words. A word that is also a
//! common name belongs in none of them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

/// They start a surname, and are not a name alone.
pub const PARTICLES: Words =
    Words("van von der den de du la le da dos das di del ten ter te el al bin janse jansen");
pub const SUFFIXES: Words = Words("jr jnr snr sr ii iii");
pub const HONORIFICS: Words = Words("mr mrs ms miss dr mnr mev me mej juf juffrou meneer mevrou");
/// Someone who is not the child.
pub const ADULTS: Words = Words(
    "parent parents guardian guardians mother father teacher teachers educator principal coach \
     contact emergency kin ouer ouers voog moeder vader onderwyser onderwyseres opvoeder \
     klasonderwyser skoolhoof afrigter kontak staff personeel",
);
pub const CLASSES: Words = Words("class klas registerklas grade graad gr grd");
pub const TOTALS: Words = Words(
    "total totals totaal totale subtotal subtotaal groottotaal grand average averages avg mean \
     gemiddeld gemiddelde count sum aantal getal number highest lowest hoogste laagste",
);
/// A line with one of these is a title or a note.
pub const TITLES: Words = Words(
    "grade graad class klas classlist klaslys naamlys register roster school skool laerskool \
     hoerskool primary primere secondary sekondere college kollege academy akademie tournament \
     toernooi club klub learners leerders pupils students players spelers children kinders names boys girls seuns \
     dogters meisies signature signed handtekening geteken printed gedruk generated exported updated \
     report verslag department departement confidential attendance bywoning notes please \
     morabaraba moruba diketo tsoro shax total totaal average gemiddeld gemiddelde",
);
/// They make a title only beside a number, as in "Page 2": alone, some are names.
pub const NUMBERED_TITLES: Words = Words(
    "gr grd page bladsy term kwartaal room kamer lokaal group groep team span test toets week year \
     jaar date datum list lys table sheet january february march april may june july august \
     september october november december januarie februarie maart mei junie julie augustus \
     oktober desember",
);
/// Headings of columns that hold no names.
pub const OTHER_HEADINGS: Words = Words(
    "no nr num number nommer id accession admission toelating toelatingsnommer leerdernommer \
     gender sex geslag age ouderdom birth birthday birthdate dob born date datum geboortedatum \
     mark marks punt punte score points test toets exam eksamen total totaal average phone cell tel \
     telephone telefoon selfoon email mail epos pos address adres town city suburb dorp stad school skool \
     language taal huistaal house huis team span group groep subject vak comment comments remarks \
     opmerking opmerkings notes note notas status present absent attendance signature handtekening \
     race username user file sport hobby colour color game result level rank position code kode",
);
/// What other columns are filled with.
pub const VALUES: Words = Words(
    "male female boy girl manlik vroulik seun dogter meisie yes no ja nee true false present absent \
     abs sick late teenwoordig afwesig siek paid unpaid active inactive pass fail english afrikaans \
     isizulu isixhosa sesotho setswana sepedi xitsonga tshivenda siswati isindebele engels",
);

impl Words {
    pub fn has(self, word: &str) -> bool {
        self.0.split(' ').any(|listed| listed == word)
    }

    pub fn any_of(self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }

    /// Whether the text is one of these words and nothing else, but for case and punctuation.
    pub fn is(self, text: &str) -> bool {
        matches!(&of(text)[..], [word] if self.has(word))
    }
}

/// The runs of letters in a text, in lower case and without accents.
pub fn of(text: &str) -> Vec<String> {
    let plain: String = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text
            .nfkd()
            .filter(|&c| !is_combining_mark(c))
            .flat_map(char::to_lowercase)
            .collect(),
    };
    plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
