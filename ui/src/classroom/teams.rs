//! Putting children in houses or schools by hand.

use kgomo_api::{
    PlayerId,
    classroom::SetTeam,
    records::{GetPlayers, Player, Roll, Team},
};
use leptos::prelude::*;

use super::{group, line, live, nothing, words};
use crate::{
    backend, focus, records, toast, visit,
    widgets::{self, Icon, select},
};

#[derive(Clone, Copy)]
struct Teams {
    stored: RwSignal<Vec<Team>>,
    /// Those to choose from. One that has no child lasts only as long as the screen.
    names: RwSignal<Vec<String>>,
    /// Commands belong to the screen, as the list that sent one may be redrawn before its reply.
    owner: StoredValue<Owner>,
}

pub fn screen() -> AnyView {
    widgets::page(t!("teams-title"), backend::load(GetPlayers {}, content))
}

fn content(roll: Roll) -> AnyView {
    let about = line("", t!("teams-line"));
    if roll.players.is_empty() {
        let list = widgets::link(
            "",
            Some(Icon::PEOPLE),
            t!("classroom-add-list"),
            "classroom/list",
        );
        return group("card stack", vec![about, list]);
    }
    let teams = Teams {
        names: RwSignal::new(roll.teams.iter().map(|it| it.name.clone()).collect()),
        stored: RwSignal::new(roll.teams),
        owner: StoredValue::new(Owner::current().unwrap_or_default()),
    };
    let (is_naming, renamed) = (RwSignal::new(false), RwSignal::new(None));
    let ask = move |name: Option<String>| {
        renamed.set(name);
        is_naming.set(true);
    };
    let buttons = live(move || {
        let button = |name: String| {
            let label = t!(
                "classroom-class-of",
                class = &name,
                count = teams.members(&name).len()
            );
            widgets::button("", Some(Icon::EDIT), label, move || ask(Some(name.clone())))
        };
        Vec::from_iter(teams.names.get().into_iter().map(button)).into_any()
    });
    let add = widgets::button("primary", Some(Icon::PLUS), t!("teams-add"), move || {
        ask(None)
    });
    let class = visit::remembered("class", None);
    let filter = records::class_filter(roll.classes, class);
    let has_teams = Memo::new(move |_| !teams.names.read().is_empty());
    let children = live(move || {
        let (class, names) = (class.get(), teams.names.get());
        let shown = roll
            .players
            .iter()
            .filter(|it| class.is_none() || it.class == class);
        untrack(|| teams.choosers(&Vec::from_iter(shown), names))
    });
    vec![
        group("card stack", vec![about, group("row", vec![buttons, add])]),
        view! { <div class="card stack" class:gone=move || !has_teams.get()>{filter}{children}</div> }.into_any(),
        widgets::dialog(is_naming, t!("team"), move || teams.naming(renamed.get(), is_naming)),
    ]
    .into_any()
}

impl Teams {
    fn members(self, name: &str) -> Vec<PlayerId> {
        let stored = self.stored.read();
        let team = stored.iter().find(|it| it.name == name);
        team.map(|it| it.players.clone()).unwrap_or_default()
    }

    /// Sends the change, and then shows the teams as they are, whether or not it was made.
    fn set(self, players: Vec<PlayerId>, team: Option<String>, then: impl FnOnce() + 'static) {
        let work = async move {
            match records::call_guarded(SetTeam { players, team }).await {
                Ok(()) => then(),
                Err(error) => toast::error(&error),
            }
            backend::send(GetPlayers {}, move |roll| {
                roll.teams.iter().for_each(|team| self.offer(&team.name));
                self.stored.set(roll.teams);
            });
        };
        self.owner.get_value().with(|| backend::spawn(work));
    }

    /// Adds a name to choose from.
    fn offer(self, name: &str) {
        if self.names.read_untracked().iter().all(|it| it != name) {
            self.names.write().push(name.into());
        }
    }

    /// The form that adds a team, or renames one.
    fn naming(self, was: Option<String>, open: RwSignal<bool>) -> AnyView {
        let name = RwSignal::new(was.clone().unwrap_or_default());
        let save = move || {
            let (typed, was) = (
                Vec::from_iter(name.get_untracked().split_whitespace()).join(" "),
                was.clone(),
            );
            if typed.is_empty() {
                return toast::show(t!("error-name-empty"));
            }
            let members = was.as_deref().map(|it| untrack(|| self.members(it)));
            let members = members.unwrap_or_default();
            let plain = |name: &str| name.to_lowercase().replace('’', "'");
            let is_other = |it: &&String| plain(it) == plain(&typed) && Some(*it) != was.as_ref();
            let other = self.names.read_untracked().iter().find(is_other).cloned();
            let question = (other.as_ref().filter(|_| !members.is_empty()))
                .map(|team| t!("teams-join-question", team = team, count = members.len()));
            let rename = move || {
                self.set(members, Some(typed.clone()), move || {
                    self.names.write().retain(|it| Some(it) != was.as_ref());
                    self.offer(&other.unwrap_or(typed));
                    open.set(false);
                })
            };
            match question {
                Some(question) => widgets::confirm(question, t!("records-save"), rename),
                None => rename(),
            }
        };
        focus::give_soon("dialog[open] input");
        let fields = vec![widgets::text_field(t!("teams-name"), name)];
        records::form(fields, t!("records-save"), Box::new(save))
    }

    fn choosers(self, children: &[&Player], names: Vec<String>) -> AnyView {
        if names.is_empty() {
            return nothing();
        }
        let teams = StoredValue::new(Vec::from_iter(
            [None].into_iter().chain(names.into_iter().map(Some)),
        ));
        let labels = teams.get_value().into_iter();
        let labels = Vec::from_iter(labels.map(|it| it.unwrap_or_else(|| t!("teams-none"))));
        let chooser = |player: &&Player| {
            let id = player.id;
            let chosen = Signal::derive(move || {
                let stored = self.stored.read();
                let team = stored.iter().find(|it| it.players.contains(&id));
                let is_it = |name: &Option<String>| name.as_ref() == team.map(|it| &it.name);
                teams
                    .try_with_value(|all| all.iter().position(is_it))
                    .flatten()
                    .unwrap_or(0)
            });
            let choose = move |at: usize| self.set(vec![id], teams.read_value()[at].clone(), || {});
            let label = words::facts([Some(player.name.clone()), player.class.clone()]);
            select(label, labels.clone(), chosen, Box::new(choose))
        };
        let ids = Vec::from_iter(children.iter().map(|it| it.id));
        let (put_back, names) = (RwSignal::new(0), labels.clone());
        let choose_for_all = move |at: usize| {
            put_back.set(0);
            if let Some(at) = at.checked_sub(1) {
                let (ids, team) = (ids.clone(), teams.read_value()[at].clone());
                let question = t!("teams-all-question", count = ids.len(), team = &names[at]);
                widgets::confirm(question, t!("records-save"), move || {
                    self.set(ids, team, || {})
                });
            }
        };
        let options = ["–".into()].into_iter().chain(labels.clone()).collect();
        vec![
            select(t!("teams-all"), options, put_back, Box::new(choose_for_all)),
            group(
                "classroom-register team-choosers",
                children.iter().map(chooser).collect(),
            ),
        ]
        .into_any()
    }
}
