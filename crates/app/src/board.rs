//! From the rules' own types to the views that any board game is shown by.

use kgomo_api as api;
use kgomo_api::{BoardView, Error, GameKey, Played, RulesId, RulesView, TextError, coach::Study};
use kgomo_rules::{
    Playthrough, Rules,
    Sentence::{Borrowed, Chosen},
    Step,
};

use crate::mirror::Mirror;

pub fn rules(id: &RulesId) -> Result<Rules, Error> {
    id.0.parse().map_err(|_| Error::UnknownRules {
        rules: id.0.chars().take(80).collect(),
    })
}

pub fn describe(rules: Rules) -> RulesView {
    let mut options = rules.options();
    // An option with no sentence changes nothing, as with a full board where none can fill.
    options.retain(|option| {
        let mut sentences = rules.topics().iter().flat_map(|topic| topic.sentences);
        sentences.any(|it| matches!(*it, Chosen(name) | Borrowed(name) if name == option.name))
    });
    let options = options.into_iter().map(|option| api::RuleOption {
        name: option.name.into(),
        value: option.value.into(),
        values: option.values.iter().map(|&value| value.into()).collect(),
    });
    RulesView {
        id: RulesId(rules.to_string()),
        game: GameKey(rules.game().into()),
        base: RulesId(rules.id().into()),
        options: options.collect(),
        course: GameKey(rules.course().into()),
        size: rules
            .sizes()
            .find(|(_, sized)| *sized == rules)
            .map(|(size, _)| size.into()),
    }
}

/// The game reached by playing `moves` from a position, or from the usual start.
pub fn start(id: &RulesId, from: Option<&str>, moves: &[String]) -> Result<Playthrough, Error> {
    let rules = rules(id)?;
    let mut game = match from {
        Some(position) => Playthrough::from_position(rules, position).map_err(Error::Position)?,
        None => Playthrough::new(rules),
    };
    for (text, number) in moves.iter().zip(1..) {
        game.play(text).map_err(|refusal| {
            Error::Text(TextError::IllegalMove {
                number,
                text: text.clone(),
                refusal,
            })
        })?;
    }
    Ok(game)
}

pub fn replay(study: &Study) -> Result<Playthrough, Error> {
    start(&study.rules, study.from.as_deref(), &study.moves)
}

/// The board after the taps of `draft`, with no news.
pub fn view(game: &Playthrough, draft: &[api::Point]) -> BoardView {
    let taps = points(draft).unwrap_or_default();
    let scene = game.scene(&taps);
    let so_far = game.draft_events(&taps);
    BoardView {
        game: GameKey(game.rules().game().into()),
        layout: scene.layout,
        position: game.position(),
        turn: game.turn(),
        cells: scene.cells.mirror(),
        lines: scene.lines.mirror(),
        links: scene.links.mirror(),
        has_heaps: scene.has_heaps,
        prompt: scene.prompt,
        draft: draft.to_vec(),
        targets: scene.targets.mirror(),
        selected: scene.selected.mirror(),
        safe: scene.safe.mirror(),
        tallies: scene.tallies,
        countdown: scene.countdown.map(|it| api::Countdown { left: it.left }),
        draw_is_near: scene.countdown.is_some_and(|it| it.is_near()),
        notes: scene.notes,
        last: if so_far.is_empty() {
            last_played(game)
        } else {
            Some(Played {
                side: game.turn(),
                events: so_far.mirror(),
            })
        },
        news: Vec::new(),
    }
}

/// The last whole move. Turns need not alternate: Shax's first removal may follow its player's own move.
pub fn last_played(game: &Playthrough) -> Option<Played> {
    let mut before = game.clone();
    before.undo().then(|| Played {
        side: before.turn(),
        events: game.last_events().mirror(),
    })
}

pub struct Tapped {
    /// Empty if the tap made the move whole, or put a piece back down.
    pub draft: Vec<api::Point>,
    pub news: Vec<Played>,
    /// The move that the tap made whole.
    pub played: Option<String>,
}

/// Taps a point after the taps of `draft`, and plays the move if that makes it whole.
pub fn tap(
    game: &mut Playthrough,
    draft: &[api::Point],
    point: api::Point,
) -> Result<Tapped, Error> {
    let (side, taps) = (game.turn(), points(draft)?);
    let seen = game.draft_events(&taps).len();
    let (draft, events, played) = match game
        .tap(&taps, self::point(point)?)
        .map_err(Error::Refused)?
    {
        Step::Part(taps) => (taps.clone(), game.draft_events(&taps), None),
        Step::Whole(notation) => {
            game.play(&notation).map_err(Error::Refused)?;
            (Vec::new(), game.last_events(), Some(notation))
        }
    };
    let events: Vec<_> = events.into_iter().skip(seen).map(Mirror::mirror).collect();
    let news = (!events.is_empty()).then_some(Played { side, events });
    Ok(Tapped {
        draft: draft.mirror(),
        news: news.into_iter().collect(),
        played,
    })
}

pub fn point(point: api::Point) -> Result<kgomo_rules::Point, Error> {
    kgomo_rules::Point::new(point.file, point.rank).ok_or(Error::Refused(api::Refusal::NoSuchPoint))
}

fn points(taps: &[api::Point]) -> Result<Vec<kgomo_rules::Point>, Error> {
    taps.iter().copied().map(point).collect()
}
