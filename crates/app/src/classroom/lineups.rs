//! The tables of a Swiss or a round robin: one pairing for each round, whatever two devices did,
//! changed as little as it can be for those who come and go.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kgomo_api::{BySide, PlayerId, Side, classroom::Format};

use super::{
    pairing::{Pasts, Seating, round_robin, swiss},
    rounds::is_open,
    stored::{Lineup, Place, Table},
    tournament::Tournament,
};
use crate::lean::{Arrange, Gather};

impl Tournament {
    pub(super) fn tidy_lineups(&mut self) {
        let mut played = BTreeMap::<u16, Vec<Place>>::new();
        for meeting in self.meetings.values() {
            if let Some(place) = meeting
                .place
                .as_deref()
                .filter(|_| meeting.wants_its_table())
            {
                played.entry(place.round).or_default().push(*place);
            }
        }
        for round in 1..=self.paired() {
            let played = played.remove(&round).unwrap_or_default();
            let versions = self.lineups[usize::from(round) - 1].values();
            let tables = versions.flat_map(|lineup| &lineup.tables);
            let expected = tables.flat_map(|table| self.sitters(table)).gather();
            self.reseat(round, self.one_pairing(round, &played), expected);
        }
    }

    /// Of the pairings that devices have made, the one with the most results. A result fixes its
    /// table, so within that pairing it also undoes any rearranging that did not know of it.
    fn one_pairing(&self, round: u16, played: &[Place]) -> Lineup {
        let versions = self.lineups[usize::from(round) - 1].values();
        let best = versions.max_by_key(|it| {
            (
                !it.taken_back,
                self.results_in(it),
                Reverse(it.key),
                it.step,
            )
        });
        let mut lineup = best.expect("a round has a version").clone();
        lineup.taken_back = false;

        let listed: BTreeSet<_> = lineup.tables.iter().map(|table| table.id).gather();
        let fixed = played.iter().filter(|place| place.key == lineup.key);
        let fixed = fixed.map(|place| place.table);
        lineup
            .tables
            .extend(fixed.filter(|table| !listed.contains(&table.id)));
        lineup
            .tables
            .arrange_by(|it| (!self.is_played(it.id), it.is_bye(), it.step, it.id));
        let mut busy = BTreeSet::new();
        lineup.tables.retain(|table| {
            let stands =
                self.is_possible(table) && self.sitters(table).all(|it| !busy.contains(&it));
            busy.extend(self.sitters(table).filter(|_| stands));
            stands
        });
        lineup
    }

    fn results_in(&self, lineup: &Lineup) -> usize {
        let tables = lineup.tables.iter();
        tables.filter(|it| self.is_played(it.id)).count()
    }

    /// Stores a round's lineup, once everyone has a place in it. In a round that is over, those who
    /// were `expected` in it and have lost their table get a bye.
    pub(super) fn reseat(&mut self, round: u16, mut lineup: Lineup, expected: BTreeSet<PlayerId>) {
        let is_current = round == self.paired() && !*self.ended;
        let in_time = is_current && self.is_in_time(&lineup);
        let before = lineup.tables.clone();
        if is_current {
            lineup.withdraw(|table| {
                let has_lost_a_child = self.sitters(table).any(|child| !self.is_here(child));
                has_lost_a_child && !self.is_played(table.id) && (in_time || !table.is_bye())
            });
            let results = self.results_in(&lineup);
            for table in before.iter().filter(|it| !lineup.tables.contains(it)) {
                lineup.results_then.insert(table.id, results);
            }
            self.bring_back_tables(&mut lineup, in_time);
        }
        let seated = self.seated_in(&lineup);
        let is_due = |child: &PlayerId| match is_current {
            true => !lineup.waiting.contains(child),
            false => expected.contains(child) && self.is_here(*child),
        };
        let free = self
            .children()
            .filter(|it| !seated.contains(it) && self.is_here(*it));
        let mut free: BTreeSet<_> = free.filter(is_due).gather();
        if !free.is_empty() || lineup.tables != before {
            lineup.step = lineup.step.saturating_add(1);
            if in_time {
                let byes = lineup.tables.iter().filter(|table| table.is_bye());
                free.extend(byes.map(|table| self.child(table.first)));
                lineup.withdraw(Table::is_bye);
            }
            let mut free_in_order = self.present();
            free_in_order.retain(|child| free.contains(child));
            let pasts = Pasts::of(&self.pairings(round - 1));
            let mut seating = match self.format() {
                _ if !is_current => Seating {
                    pairs: Vec::new(),
                    byes: free_in_order,
                },
                Format::Swiss => swiss::seat(&free_in_order, &pasts, &self.apart),
                _ => round_robin::catch_up(&free_in_order, &pasts),
            };
            if in_time && self.format() == Format::Swiss {
                self.share_the_bye(&mut lineup, &mut seating, &pasts);
            }
            self.sit(round, &mut lineup, seating);
        }
        let seated = self.seated_in(&lineup);
        lineup.waiting.retain(|child| !seated.contains(child));
        lineup.number_tables();
        let stamp = self.stamp;
        self.lineups[usize::from(round) - 1].set(stamp, lineup);
    }

    /// Until half of a round's results are in, those without an opponent are paired with whoever has
    /// the bye. After that a latecomer waits for the next round, and a child left alone has a bye.
    pub(super) fn is_in_time(&self, lineup: &Lineup) -> bool {
        let tables = || lineup.tables.iter().filter(|table| !table.is_bye());
        let closed = tables().filter(|table| !is_open(&self.pairing_at(table)));
        closed.count() * 2 < tables().count().max(1)
    }

    /// Seats a child who has come back where they were, unless their opponent has begun another game.
    /// Late in a round, that is only for a slip: no result has come in since they were switched off.
    fn bring_back_tables(&self, lineup: &mut Lineup, in_time: bool) {
        let (results, results_then) = (self.results_in(lineup), lineup.results_then.clone());
        let can_return = |table: &Table, tables: &[Table]| {
            let now = |child| {
                tables
                    .iter()
                    .find(|it| self.sitters(it).any(|it| it == child))
            };
            let gives_way =
                |it: &Table| it.is_bye() || (it.step > table.step && self.is_untouched(it));
            self.is_possible(table)
                && (in_time
                    || results_then
                        .get(&table.id)
                        .is_none_or(|&then| results <= then))
                && !self.is_played(table.id)
                && self.sitters(table).any(|child| now(child).is_none())
                && self
                    .sitters(table)
                    .all(|child| self.is_here(child) && now(child).is_none_or(gives_way))
        };
        while let Some(at) = (lineup.withdrawn.iter()).position(|it| can_return(it, &lineup.tables))
        {
            let table = lineup.withdrawn.remove(at);
            lineup
                .tables
                .retain(|other| !self.share_a_child(&table, other));
            lineup.tables.push(table);
        }
    }

    /// A child who would get a second bye takes the place of one who has had fewer.
    fn share_the_bye(&self, lineup: &mut Lineup, seating: &mut Seating, pasts: &Pasts) {
        let [child] = seating.byes[..] else { return };
        let tables = lineup
            .tables
            .iter()
            .filter(|table| self.is_untouched(table));
        let places = tables.filter_map(|table| Some((table.id, table.pair()?)));
        let places = places.flat_map(|(id, pair)| {
            Side::BOTH.map(|side| (id, self.child(pair[side]), self.child(pair[!side])))
        });
        let best = places
            .filter(|&(_, other, _)| pasts[other].byes < pasts[child].byes)
            .min_by_key(|&(_, other, opponent)| {
                let rematch = pasts.have_met(child, opponent);
                let are_mates = self.apart.are_mates(child, opponent);
                (pasts[other].byes, rematch, are_mates, pasts[other].points)
            });
        if let Some((id, other, opponent)) = best {
            lineup.withdraw(|table| table.id == id);
            seating.pairs.push(pasts.seat(child, opponent));
            seating.byes = vec![other];
        }
    }

    pub(super) fn sit(&self, round: u16, lineup: &mut Lineup, seating: Seating) {
        let pairs = seating.pairs.into_iter().map(|BySide([a, b])| (a, Some(b)));
        for (first, second) in pairs.chain(seating.byes.into_iter().map(|bye| (bye, None))) {
            let id = self.pairing_id(round, [Some(first), second]);
            let earlier = lineup.withdrawn.extract_if(.., |it| it.id == id).last();
            lineup.tables.push(earlier.unwrap_or(Table {
                id,
                number: 0,
                first,
                second,
                step: lineup.step,
            }));
        }
        lineup.number_tables();
    }

    pub(super) fn sitters(&self, table: &Table) -> impl Iterator<Item = PlayerId> + use<'_> {
        let ids = [Some(table.first), table.second].into_iter().flatten();
        ids.map(|id| self.child(id))
    }

    pub(super) fn seated_in(&self, lineup: &Lineup) -> BTreeSet<PlayerId> {
        let tables = lineup.tables.iter();
        tables.flat_map(|table| self.sitters(table)).gather()
    }

    pub(super) fn share_a_child(&self, a: &Table, b: &Table) -> bool {
        self.sitters(a)
            .any(|child| self.sitters(b).any(|it| it == child))
    }

    /// A child cannot play their own duplicate.
    pub(super) fn is_possible(&self, table: &Table) -> bool {
        table.second.map(|id| self.child(id)) != Some(self.child(table.first))
    }

    fn is_untouched(&self, table: &Table) -> bool {
        let meeting = self.meetings.get(&table.id);
        meeting.is_none_or(|meeting| !meeting.is_played() && !meeting.is_begun())
    }
}

impl Lineup {
    fn withdraw(&mut self, wanted: impl Fn(&Table) -> bool) {
        for table in self.tables.extract_if(.., |table| wanted(table)) {
            self.withdrawn.retain(|earlier| earlier.id != table.id);
            self.withdrawn.push(table);
        }
    }

    /// Tables keep their numbers where they can. The rest take the lowest that are free.
    fn number_tables(&mut self) {
        let mut taken = BTreeSet::from([0]);
        let tables = self.tables.iter_mut().filter(|table| !table.is_bye());
        let unnumbered: Vec<_> = tables.filter(|table| !taken.insert(table.number)).collect();
        let free = (1..=u16::MAX).filter(|number| !taken.contains(number));
        for (table, number) in unnumbered.into_iter().zip(free) {
            table.number = number;
        }
        self.tables.arrange_by(|it| (it.is_bye(), it.number, it.id));
    }
}
