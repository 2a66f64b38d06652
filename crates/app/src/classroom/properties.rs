//! What must hold of the pairings, whatever the results and whoever comes and goes.

use std::collections::BTreeSet;

use kgomo_api::{
    GameKey, PlayerId, Side, Timestamp,
    classroom::{Format, Outcome, Pairing, Plan, Points, Progress},
    records::Verdict,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{
    pairing::{Pasts, knockout, round_robin},
    rounds::is_open,
    stored::{Head, Stored},
    tournament::Tournament,
};
use crate::versions::Merge;

const VERDICTS: [Verdict; 3] = [
    Verdict::Won(Side::First),
    Verdict::Won(Side::Second),
    Verdict::Drawn,
];
const FORMATS: &[Format] = &[Format::Swiss, Format::RoundRobin, Format::Knockout];

/// A tournament, and the chance that decides what happens in it.
#[derive(Clone)]
struct Lesson {
    tournament: Tournament,
    dice: Pcg64Mcg,
}

impl Lesson {
    fn new(format: Format, players: usize, rounds: usize, seed: u64) -> Lesson {
        let game = GameKey("diketo".into());
        let plan = Plan {
            game,
            rules: None,
            format,
            rounds: rounds as u8,
            two_games: seed.is_multiple_of(4),
            minutes: 8,
        };
        let head = Head {
            id: seed.into(),
            name: "5B".into(),
            plan,
            started: Timestamp(0),
            apart: false,
        };
        let players: Vec<PlayerId> = (0..players as u64).map(PlayerId::from).collect();
        Lesson {
            tournament: Tournament::new(head, &players, &Default::default(), seed.into()),
            dice: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    fn play(&mut self, pairing: &Pairing) {
        let verdict = VERDICTS[self.dice.random_range(0..3)];
        let game = pairing.games.len() as u8;
        let stamp = self.tournament.stamp;
        let meeting = self.tournament.meetings.entry(pairing.id).or_default();
        meeting.enter(stamp, pairing.id, game, verdict);
    }

    fn open(&self) -> Vec<Pairing> {
        let rounds = self.tournament.rounds();
        rounds.all[..rounds.current.into()]
            .iter()
            .flatten()
            .filter(|pairing| is_open(pairing) && pairing.pair().is_some())
            .cloned()
            .collect()
    }

    fn finish_round(&mut self) {
        while let open @ [_, ..] = &self.open()[..] {
            open.iter().for_each(|pairing| self.play(pairing));
            self.tournament.tidy();
        }
    }

    fn finish(&mut self) -> Vec<Vec<Pairing>> {
        loop {
            self.finish_round();
            let rounds = self.tournament.rounds();
            let has_nobody_to_pair = self.tournament.present().len() < 2;
            let waits =
                has_nobody_to_pair && rounds.progress == Progress::RoundOver && !rounds.can_go_on;
            if rounds.progress == Progress::Finished || waits {
                return rounds.all;
            }
            self.tournament.pair_round_after(rounds.current).unwrap();
        }
    }

    /// One thing that a teacher might do. A refusal must leave nothing changed.
    fn meddle(&mut self) {
        let rounds = self.tournament.rounds();
        let child = PlayerId::from(
            self.dice
                .random_range(0..self.tournament.entrants.len() as u64 + 1),
        );
        let tables: Vec<_> = rounds.all[..rounds.current.into()]
            .iter()
            .flatten()
            .collect();
        let mut changed = self.tournament.clone();
        changed.stamp = self.dice.random::<u64>().into();
        let done = match self.dice.random_range(0..9) {
            8 => changed.swap(
                rounds.current,
                [child, self.dice.random_range(0..12).into()],
            ),
            0 => changed.arrive(child),
            1 => {
                changed.leave(child);
                Ok(())
            }
            2 if rounds.current < rounds.last => changed.pair_round_after(rounds.current),
            3 if !tables.is_empty() => {
                let table = tables[self.dice.random_range(0..tables.len())];
                let verdict =
                    [Verdict::Struck, VERDICTS[0], VERDICTS[1]][self.dice.random_range(0..3)];
                changed.enter(table.id, table.games.len().saturating_sub(1) as u8, verdict)
            }
            _ => match self.open().first() {
                Some(table) => changed.enter(
                    table.id,
                    table.games.len() as u8,
                    VERDICTS[self.dice.random_range(0..3)],
                ),
                None => Ok(()),
            },
        };
        if done.is_ok() {
            self.tournament = changed;
            self.tournament.tidy();
        }
    }

    fn is_sound(&self) -> bool {
        let record = Some(self.tournament.record.clone());
        Stored {
            record,
            ..Stored::default()
        }
        .is_sound()
    }

    fn players(&self) -> Vec<PlayerId> {
        self.tournament.entrants.keys().copied().collect()
    }
}

fn seated(round: &[Pairing]) -> Vec<PlayerId> {
    let mut seated: Vec<_> = round
        .iter()
        .flat_map(|pairing| pairing.players.0)
        .flatten()
        .collect();
    seated.sort();
    seated
}

fn rematches(rounds: &[Vec<Pairing>]) -> usize {
    let pairs: Vec<_> = rounds
        .iter()
        .flatten()
        .filter_map(Pairing::pair)
        .map(|pair| BTreeSet::from(pair.0))
        .collect();
    pairs.len() - pairs.iter().collect::<BTreeSet<_>>().len()
}

/// By trying every way.
fn can_all_meet_anew(players: &[PlayerId], pasts: &Pasts) -> bool {
    let [first, rest @ ..] = players else {
        return true;
    };
    (0..rest.len()).any(|at| {
        !pasts.have_met(*first, rest[at])
            && can_all_meet_anew(&[&rest[..at], &rest[at + 1..]].concat(), pasts)
    })
}

fn config() -> ProptestConfig {
    let is_full = std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1");
    let cases = if is_full { 256 } else { 32 };
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn in_a_round_robin_all_meet_once_with_one_rest_at_most_and_even_first_moves(players in 2..=24usize, seed: u64) {
        let mut lesson = Lesson::new(Format::RoundRobin, players, 0, seed);
        let rounds = lesson.finish();
        prop_assert_eq!((rounds.len(), rematches(&rounds)), (round_robin::rounds(players), 0));
        let pasts = Pasts::of(&rounds);
        for player in lesson.players() {
            prop_assert_eq!((pasts[player].opponents.len(), pasts[player].byes), (players - 1, players % 2));
            prop_assert!(pasts[player].balance.abs() <= 1);
        }
    }

    #[test]
    fn a_latecomer_to_a_round_robin_meets_everyone_without_many_more_rounds(players in 3..=16usize, seed: u64) {
        let mut lesson = Lesson::new(Format::RoundRobin, players, 0, seed);
        lesson.finish_round();
        lesson.tournament.arrive(99.into()).unwrap();
        lesson.tournament.tidy();
        let rounds = lesson.finish();
        prop_assert_eq!((Pasts::of(&rounds)[99.into()].opponents.len(), rematches(&rounds)), (players, 0));
        prop_assert!(rounds.len() <= round_robin::rounds(players + 1) + 2, "{} rounds", rounds.len());
    }

    #[test]
    fn a_swiss_seats_everyone_with_no_rematch_no_second_bye_and_even_first_moves(players in 14..=200usize, seed: u64) {
        let mut lesson = Lesson::new(Format::Swiss, players, 6, seed);
        let rounds = lesson.finish();
        prop_assert_eq!((rounds.len(), rematches(&rounds)), (6, 0));
        for (played, round) in rounds.iter().enumerate() {
            prop_assert_eq!(seated(round), lesson.players());
            let pasts = Pasts::of(&rounds[..=played]);
            prop_assert!(lesson.players().into_iter().all(|it| pasts[it].byes <= 1 && pasts[it].balance.abs() <= 2));
        }
    }

    #[test]
    fn a_swiss_pairs_like_with_like_and_gives_the_bye_to_the_last(players in 40..=90usize, seed: u64) {
        let rounds = Lesson::new(Format::Swiss, players, 2, seed).finish();
        let pasts = Pasts::of(&rounds[..1]);
        let pairs = rounds[1].iter().filter_map(Pairing::pair);
        // One may drop from the winners and one from those who drew, and one pair may have met.
        prop_assert!(pairs.filter(|pair| pasts[pair.0[0]].points != pasts[pair.0[1]].points).count() <= 3);
        let mut byes = rounds[1].iter().filter(|pairing| pairing.outcome == Outcome::Bye);
        prop_assert!(byes.all(|bye| pasts[bye.winner().unwrap()].points == Points(0)));
    }

    #[test]
    fn a_small_swiss_has_a_rematch_only_when_no_round_without_one_exists(players in 2..=10usize, seed: u64) {
        let rounds = Lesson::new(Format::Swiss, players, players, seed).finish();
        for (played, round) in rounds.iter().enumerate() {
            let pasts = Pasts::of(&rounds[..played]);
            let pairs: Vec<_> = round.iter().filter_map(Pairing::pair).map(|pair| pair.0).collect();
            let has_rematch = pairs.iter().any(|&[a, b]| pasts.have_met(a, b));
            prop_assert_eq!(has_rematch, !can_all_meet_anew(&pairs.concat(), &pasts));
            prop_assert!(seated(round).into_iter().all(|player| pasts[player].byes <= 1));
        }
    }

    #[test]
    fn a_knockout_has_one_champion_and_its_byes_spread_over_the_first_round(players in 2..=200usize, seed: u64) {
        let mut lesson = Lesson::new(Format::Knockout, players, 0, seed);
        let rounds = lesson.finish();
        prop_assert_eq!((rounds.len(), seated(&rounds[0])), (knockout::rounds(players), lesson.players()));
        let byes = |round: &[Pairing]| round.iter().filter(|pairing| pairing.outcome == Outcome::Bye).count();
        let (top, bottom) = rounds[0].split_at(rounds[0].len() / 2);
        prop_assert!(byes(top).abs_diff(byes(bottom)) <= 1);
        for pair in rounds.windows(2) {
            let winners: BTreeSet<_> = pair[0].iter().filter_map(Pairing::winner).collect();
            prop_assert_eq!((seated(&pair[1]), byes(&pair[1])), (Vec::from_iter(winners), 0));
        }
        let standings = lesson.tournament.standings(&lesson.tournament.rounds());
        prop_assert_eq!((Some(standings[0].id), standings[1].place), (rounds[rounds.len() - 1][0].winner(), 2));
    }

    #[test]
    fn whoever_comes_or_goes_nobody_sits_twice_and_the_tournament_ends(format in select(FORMATS), players in 2..=12usize, seed: u64) {
        let mut lesson = Lesson::new(format, players, 4, seed);
        for _ in 0..60 {
            lesson.meddle();
            for round in lesson.tournament.rounds().all {
                prop_assert!(seated(&round).is_sorted_by(|a, b| a < b), "{round:?}");
                let tables: Vec<_> = round.iter().filter_map(|it| it.pair().map(|_| it.table)).collect();
                prop_assert!(tables.is_sorted_by(|a, b| a < b), "{tables:?}");
            }
        }
        let rounds = lesson.finish();
        prop_assert!(format == Format::Swiss || rematches(&rounds) == 0);
        prop_assert!(lesson.is_sound());
    }

    #[test]
    fn two_devices_merge_alike_in_either_order_and_twice(format in select(FORMATS), players in 2..=12usize, seed: u64) {
        let mut laptop = Lesson::new(format, players, 4, seed);
        (0..10).for_each(|_| laptop.meddle());
        let mut phone = Lesson { dice: Pcg64Mcg::seed_from_u64(!seed), ..laptop.clone() };
        for _ in 0..20 {
            laptop.meddle();
            phone.meddle();
        }
        let before = laptop.tournament.record.clone();
        laptop.tournament.absorb(phone.tournament.record.clone());
        phone.tournament.absorb(before.clone());
        phone.tournament.absorb(before);
        prop_assert_eq!(&laptop.tournament.record, &phone.tournament.record);
        laptop.tournament.tidy();
        phone.tournament.tidy();
        prop_assert_eq!(laptop.tournament.rounds().all, phone.tournament.rounds().all);
        laptop.finish();
        prop_assert!(laptop.is_sound());
    }
}
