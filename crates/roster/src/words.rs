//! The words that tell the parts of a class list from its names.
//!
//! Each list is in lower case without accents, as [`of`] gives words. Most are English or Afrikaans.

use std::{collections::HashSet, sync::OnceLock};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub struct Words {
    list: &'static str,
    set: OnceLock<HashSet<&'static str>>,
}

/// They start a surname, and are not a name alone.
pub static PARTICLES: Words =
    Words::new("van von der den de du la le da dos das di del ten ter te el al bin janse jansen");
/// Common in Southern Africa, and rare as first names. They only ever raise a doubt.
pub static SURNAMES: Words = Words::new(
    "abrahams adams baloyi banda bezuidenhout bhengu booi booysen botha buthelezi cele chauke \
     chetty cloete coetzee cossa davids dlamini dube erasmus fortuin fourie gama govender gumbo \
     gumede hadebe hendricks hlongwane hlophe isaacs jacobs joubert kekana khan khoza khumalo \
     kruger kubheka kunene langa ledwaba louw luthuli mabasa mabaso mabena mabuza machava madlala \
     magagula mahlangu mahlaba majola malatji maluleke mamba maphosa maseko mashaba masondo mathe \
     mathebula mazibuko mbatha mchunu mhlanga mhlongo mkhize mkhwanazi mlambo mnisi mngomezulu \
     modise mofokeng mohapi mohlala mokoena mokwena molefe moloi moloto moodley morake motaung \
     motloung motsepe moyo mphahlele mpofu msomi mthembu mthethwa mtshali mudau mulaudzi munyai \
     mwale mwanza naicker naidoo ncube ndaba ndlovu ndou nel ngcobo ngobeni ngubane ngwenya \
     nhlapo nkomo nkosi nkuna ntuli nxumalo nyathi nyoni olivier oosthuizen patel petersen phiri \
     pillay pretorius radebe reddy shabalala shabangu shange shezi shikongo shongwe sibanda \
     sibisi sibiya simelane singh sithebe sithole sitoe skosana smit smith steyn swanepoel swart \
     tembe tembo thwala tshabalala tsotetsi twala venter vilakazi viljoen williams xaba zondi \
     zondo zulu zuma zungu zwane",
);
pub static SUFFIXES: Words = Words::new("jr jnr snr sr ii iii");
pub static HONORIFICS: Words = Words::new(
    "mr mrs ms miss dr mnr mev me mej juf juffrou meneer mevrou mam maam madam sir tr prof rev \
     mnu nkk nksz thisha ntate mme mma rra rre moruti sra",
);
/// Someone who is not the child.
pub static ADULTS: Words = Words::new(
    "parent parents guardian guardians mother father teacher teachers educator principal coach \
     contact emergency kin ouer ouers voog moeder vader onderwyser onderwyseres opvoeder \
     klasonderwyser skoolhoof afrigter kontak staff personeel hod deputy admin administrator \
     educators coaches secretary sekretaresse uthisha umzali titjhere motswadi",
);
pub static CLASSES: Words = Words::new(
    "class klas registerklas grade graad gr grd ibanga ikilasi iklasi klase kereiti tlelase mophato standard \
     std form mphato giredi gireidi libanga classe turma",
);
/// Those of [`CLASSES`] that mean a school year.
pub static GRADES: Words = Words::new(
    "grade graad gr grd standard std form ibanga libanga kereiti mophato mphato giredi gireidi \
     classe",
);
pub static TOTALS: Words = Words::new(
    "total totals totaal totale subtotal subtotaal groottotaal grand average averages avg mean \
     gemiddeld gemiddelde count sum aantal getal number highest lowest hoogste laagste median \
     maximum minimum maksimum klasgemiddeld klasgemiddelde",
);
/// A line with one of these is a title or a note.
pub static TITLES: Words = Words::new(
    "grade graad class klas classlist klaslys naamlys register roster school skool laerskool \
     hoerskool primary primere secondary sekondere college kollege academy akademie tournament \
     toernooi club klub learners leerders pupils students players spelers children kinders names \
     boys girls seuns dogters meisies signature signed handtekening geteken printed gedruk \
     generated exported updated report verslag department departement confidential attendance \
     bywoning notes please morabaraba moruba diketo tsoro shax total totaal average gemiddeld \
     gemiddelde cup uhlu isikole abafundi lenane sekolo baithuti escola uluhlu test toets quiz exam eksamen",
);
/// The name beside one of these is a school's or an event's.
pub static INSTITUTIONS: Words = Words::new(
    "school skool laerskool hoerskool primary primere secondary sekondere college kollege academy \
     akademie tournament toernooi club klub cup isikole sekolo department departement street road \
     straat escola primaria secundaria circuit district kring distrik",
);
/// They head a part of a list that is not a class.
pub static GROUPS: Words = Words::new(
    "boys girls seuns dogters meisies group groep team span table tafel row ry house huis \
     reserves reserwes abafana amantombazane amakhwenkwe amantombazana bashanyana banana basimane \
     basetsana",
);
/// A number or code after one of these is not a class.
pub static PLACES: Words = Words::new(
    "room rm kamer lokaal venue block blok hall saal table tafel desk group groep team span",
);
/// The names below one of these may no longer be in the class.
pub static GONE: Words =
    Words::new("left leavers withdrawn transferred waiting former deregistered verlaat waglys");
/// The words of a sentence or a greeting.
pub static EVERYDAY: Words = Words::new(
    "the for are is was here and with from this that these those our your all not next also moved \
     out in on thanks thank you regards hello hi dear good morning afternoon evening sir madam \
     kids today tomorrow list lys reserves reserwes vir hier hierdie dankie groete goeie \
     asseblief ons sawubona sanibonani molweni dumela dumelang street road straat tel",
);
/// What follows one of these and a colon is no child.
pub static FACTS: Words = Words::new("subject vak school skool venue topic onderwerp");
/// The lines right under one of these are the writer's name and post.
pub static SIGN_OFFS: Words = Words::new("regards groete sincerely faithfully");
/// Words of these lists that are people's names too.
pub static ALSO_NAMES: Words = Words::new(
    "van child kind player first last sefane fane leina maina mark page april may june august \
     vito",
);
/// They make a title only beside a number, as in "Page 2": alone, some are names.
pub static NUMBERED_TITLES: Words = Words::new(
    "gr grd page bladsy term kwartaal room kamer lokaal group groep team span test toets week year \
     jaar date datum list lys table sheet january february march april may june july august \
     september october november december januarie februarie maart mei junie julie augustus \
     oktober desember monday tuesday wednesday thursday friday maandag dinsdag woensdag donderdag \
     vrydag",
);
/// Headings of columns that hold no names.
pub static OTHER_HEADINGS: Words = Words::new(
    "no nr num number nommer id accession admission toelating toelatingsnommer leerdernommer \
     gender sex geslag age ouderdom birth birthday birthdate dob born date datum geboortedatum \
     mark marks punt punte score points test toets exam eksamen total totaal average phone cell \
     tel telephone telefoon selfoon email mail epos pos address adres town city suburb dorp stad \
     school skool language taal huistaal house huis team span group groep subject vak comment \
     comments remarks opmerking opmerkings notes note notas status present absent attendance \
     signature handtekening race username user file sport hobby colour color game result level \
     rank position code kode role roles type room lokaal timestamp maths mathematics wiskunde \
     science sciences skills technology task taak inombolo nomoro ubulili bong weight possible adm",
);
/// What other columns are filled with.
pub static VALUES: Words = Words::new(
    "male female boy girl manlik vroulik seun dogter meisie yes no ja nee true false present \
     absent abs sick late teenwoordig afwesig siek paid unpaid active inactive pass fail english \
     afrikaans isizulu isixhosa sesotho setswana sepedi xitsonga tshivenda siswati isindebele \
     engels new nuut captain kaptein reserve reserwe left betaal prefect prefek monitor rep \
     leader leier",
);

impl Words {
    pub const fn new(list: &'static str) -> Words {
        Words {
            list,
            set: OnceLock::new(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.set
            .get_or_init(|| self.list.split(' ').collect())
            .contains(word)
    }

    pub fn any_of(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }

    /// Whether the text is one of these words and nothing else, but for case and punctuation.
    pub fn is(&self, text: &str) -> bool {
        matches!(&of(text)[..], [word] if self.has(word))
    }
}

/// Whether a word is one that lists use, and so is unlikely to be a name.
pub fn is_known(word: &str) -> bool {
    let lists = [
        &ADULTS,
        &CLASSES,
        &TOTALS,
        &TITLES,
        &NUMBERED_TITLES,
        &GROUPS,
        &GONE,
        &PLACES,
        &EVERYDAY,
        &INSTITUTIONS,
        &OTHER_HEADINGS,
        &VALUES,
    ];
    word == "of" || (lists.iter().any(|list| list.has(word)) && !ALSO_NAMES.has(word))
}

/// Whether a text has no word that is likely to be a name.
pub fn all_known(text: &str) -> bool {
    of(text)
        .iter()
        .all(|word| word.len() == 1 || is_known(word))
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
