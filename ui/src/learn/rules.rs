//! The rules in force, in words and diagrams. The backend says which options hold.

use kgomo_api::RulesView;
use leptos::prelude::*;

use super::{figure::Figure, linked};
use crate::i18n::keyed;
use Rule::{Chosen, Fixed, Own};

/// Each holds the end of a Fluent key.
enum Rule {
    Fixed(&'static str),
    /// One that this app adds, so that every game ends.
    Own(&'static str),
    /// A rule option, whose sentence depends on its value.
    Chosen(&'static str),
}

/// A heading, its rules, and the lesson's step that illustrates them.
struct Topic(&'static str, &'static [Rule], Option<&'static str>);

const MILL_DRAWS: Topic = Topic(
    "draws",
    &[Chosen("short-draw"), Own("repetition"), Own("quiet")],
    None,
);
const FLYING: Topic = Topic("flying", &[Chosen("flying")], Some("fly"));

#[rustfmt::skip]
const SHEETS: [(&str, &[Topic]); 4] = [
    ("morabaraba", &[
        Topic("aim", &[Fixed("morabaraba-aim")], None),
        Topic("placing", &[Fixed("morabaraba-place"), Chosen("full-board")], None),
        Topic("mills", &[Fixed("morabaraba-mill"), Chosen("safety"), Chosen("shots")], Some("mill")),
        Topic("moving", &[Fixed("morabaraba-slide"), Chosen("remake")], Some("slide")),
        FLYING,
        MILL_DRAWS,
    ]),
    ("shax", &[
        Topic("aim", &[Fixed("shax-aim")], None),
        Topic("placing", &[Fixed("shax-place"), Fixed("shax-jare"), Fixed("shax-remove")], Some("jare")),
        Topic("moving", &[Fixed("shax-slide"), Chosen("safety"), Chosen("shots"), Chosen("remake")], Some("slide")),
        Topic("blocking", &[Fixed("shax-oodan"), Own("shax-no-way")], Some("oodan")),
        FLYING,
        MILL_DRAWS,
    ]),
    ("tsoro", &[
        Topic("aim", &[Fixed("tsoro-aim")], Some("line")),
        Topic("placing", &[Fixed("tsoro-place")], None),
        Topic("moving", &[Fixed("tsoro-move"), Chosen("jump")], Some("jump")),
        Topic("draws", &[Own("repetition"), Own("tsoro-quiet")], None),
    ]),
    ("moruba", &[
        Topic("aim", &[Fixed("moruba-aim")], None),
        Topic("sowing", &[Fixed("moruba-rows"), Fixed("moruba-sow"), Fixed("moruba-empty")], Some("round")),
        Topic("capturing", &[Fixed("moruba-capture"), Chosen("resow")], Some("capture")),
        Topic("relays", &[Fixed("moruba-relay"), Own("moruba-laps")], Some("relay")),
        Topic("draws", &[Own("repetition"), Own("moruba-quiet")], None),
    ]),
];

pub fn sheet(rules: &RulesView) -> AnyView {
    let Some(&(game, topics)) = SHEETS.iter().find(|(game, _)| *game == rules.game.0) else {
        return ().into_any();
    };
    let is_off = |name: &str| {
        rules
            .options
            .iter()
            .any(|option| option.name == name && option.value == "off")
    };
    let topics = topics.iter().map(|&Topic(heading, list, step)| {
        view! {
            <section class="learn-topic">
                <div class="learn-entry">
                    <h3>{t!(keyed("learn-topic", heading))}</h3>
                    {list.iter().filter_map(|rule| sentence(rule, rules)).collect_view()}
                </div>
                {step.filter(|_| !is_off(heading)).map(|step| Figure(game, step).render())}
            </section>
        }
    });
    view! { <div class="learn-rules">{topics.collect_view()}<p class="muted small">{format!("† {}", t!("learn-own-rule"))}</p></div> }.into_any()
}

fn sentence(rule: &Rule, rules: &RulesView) -> Option<AnyView> {
    let (name, is_house) = match *rule {
        Fixed(name) | Own(name) => (name.to_string(), false),
        Chosen(name) => {
            let option = rules.options.iter().find(|option| option.name == name)?;
            (
                keyed(name, &*option.value),
                rules.id.0.contains(&format!(",{name}=")),
            )
        }
    };
    let own = matches!(rule, Own(_)).then(
        || view! { <b class="learn-dagger" role="img" aria-label=t!("learn-own-rule")>"†"</b> },
    );
    let house = is_house.then(|| view! { <b class="learn-tag">{t!("learn-house-rule")}</b> });
    Some(view! { <p>{own}{house}{linked(&t!(keyed("learn-rule", &*name), game = &rules.game.0))}</p> }.into_any())
}
