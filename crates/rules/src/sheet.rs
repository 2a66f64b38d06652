//! The outline of a rule set's page of rules. It names each sentence, and holds no words.

/// A heading on the page, and the rules under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Topic {
    pub name: &'static str,
    pub sentences: &'static [Sentence],
    /// The step of the [course](crate::Rules::course)'s lesson that shows these rules on a board.
    pub example: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// A rule of the game as it is played.
    Fixed(&'static str),
    /// A rule that Kgomo adds, so that every game ends.
    Added(&'static str),
    /// The sentence for the value that this rule option has.
    Chosen(&'static str),
    /// The same, where no source has the rule, and Kgomo takes it from the game's default set.
    Borrowed(&'static str),
}

pub(crate) const fn topic(
    name: &'static str,
    sentences: &'static [Sentence],
    example: Option<&'static str>,
) -> Topic {
    Topic {
        name,
        sentences,
        example,
    }
}
