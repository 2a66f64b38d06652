//! What pairing a round, entering a result and beginning a game cost as a school's data grows.
//! Each is timed from the command to its reply, on a disk that costs nothing.

use std::time::{Duration, Instant};

use kgomo_api::{
    GameKey, PairingId, Side, TournamentId, classroom::*, records::Verdict, shelf::GetShelf,
};
use rand::{Rng, SeedableRng};

#[allow(dead_code)]
#[path = "../tests/app/support.rs"]
mod support;
use support::Rig;

const LIMIT: Duration = Duration::from_millis(100);
const VERDICTS: [Verdict; 3] = [
    Verdict::Won(Side::First),
    Verdict::Won(Side::Second),
    Verdict::Drawn,
];

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let outcome = work();
    (start.elapsed(), outcome)
}

struct Class {
    rig: Rig,
    tournament: TournamentId,
}

impl Class {
    /// The children are dealt to the teams, which are kept apart. An empty name is no team.
    fn start(count: u16, format: Format, teams: &[&str]) -> (Class, TournamentView) {
        let rig = Rig::new();
        let pupils = (0..count).zip(teams.iter().cycle());
        let pupils = pupils.map(|(number, &team)| Pupil {
            name: format!("Child {number}"),
            class: String::new(),
            team: team.into(),
        });
        let (pupils, moves) = (pupils.collect(), Vec::new());
        let players = rig.call(EnrolList { pupils, moves }).unwrap();
        let asked = SuggestPlan {
            game: GameKey("shax".into()),
            players: count,
            lesson_minutes: 240,
            format: Some(format),
        };
        let plan = Plan {
            rounds: 10,
            ..rig.call(asked).unwrap()
        };
        let name = "Bench".into();
        let tournament = rig
            .call(StartTeamTournament {
                name,
                plan,
                players,
            })
            .unwrap();
        let view = rig.call(GetTournament { tournament }).unwrap();
        (Class { rig, tournament }, view)
    }

    fn change(&self, change: Change) -> TournamentView {
        let tournament = self.tournament;
        self.rig
            .call(ChangeTournament { tournament, change })
            .unwrap()
    }

    fn enter(&self, pairing: PairingId, verdict: Verdict) -> RoundView {
        let (tournament, game) = (self.tournament, 0);
        self.rig
            .call(EnterResult {
                tournament,
                pairing,
                game,
                verdict,
            })
            .unwrap()
    }

    fn play_round(&self, view: &TournamentView, dice: &mut impl Rng) {
        for pairing in open_tables(view) {
            self.enter(pairing, VERDICTS[dice.random_range(0..3)]);
        }
        self.rig.disk.writes.take();
    }
}

fn open_tables(view: &TournamentView) -> Vec<PairingId> {
    let round = view.rounds.last().unwrap().iter();
    let open = round.filter(|pairing| pairing.outcome == Outcome::Open);
    open.map(|pairing| pairing.id).collect()
}

/// The slowest of a tournament's rounds to be paired.
fn slowest_round(count: u16, teams: &[&str], dice: &mut impl Rng) -> Duration {
    let ((class, mut view), mut slowest) =
        (Class::start(count, Format::Swiss, teams), Duration::ZERO);
    while view.round < view.last_round {
        class.play_round(&view, dice);
        let time;
        (time, view) = timed(|| class.change(Change::RoundAfter(view.round)));
        slowest = slowest.max(time);
        assert_eq!(open_tables(&view).len(), usize::from(count / 2));
    }
    slowest
}

/// Prints medians and means. The two take turns, so that a busy machine slows them alike.
fn compare(what: &str, count: usize, mut sample: impl FnMut(usize, usize) -> Duration) {
    let mut samples = [Vec::new(), Vec::new()];
    for (nth, size) in (0..count).flat_map(|nth| [(nth, 0), (nth, 1)]) {
        samples[size].push(sample(size, nth));
    }
    let [(small, small_sum), (large, large_sum)] = samples.map(|mut all| {
        all.sort();
        (all[count / 2], all.iter().sum::<Duration>())
    });
    println!(
        "{what}: {large:.2?} against {small:.2?}, {:.2} times ({:.2} by the means)",
        large.div_duration_f64(small),
        large_sum.div_duration_f64(small_sum),
    );
}

fn late_results(dice: &mut impl Rng) {
    let mut both = [(); 2].map(|()| Class::start(200, Format::RoundRobin, &[""]));
    let (class, view) = &mut both[1];
    while view.round < 199 {
        class.play_round(view, dice);
        *view = class.change(Change::RoundAfter(view.round));
    }
    let tables = both.each_ref().map(|(_, view)| open_tables(view));
    let what = "A result in round 199 of a round robin of 200, against round 1";
    compare(what, 100, |size, nth| {
        let (time, round) = timed(|| both[size].0.enter(tables[size][nth], VERDICTS[0]));
        assert_eq!(round.pairings[nth].games, [VERDICTS[0]]);
        time
    });
    compare("  by change_tournament", 5, |size, nth| {
        let (pairing, game, verdict) = (tables[size][nth], 0, Verdict::Drawn);
        timed(|| {
            both[size].0.change(Change::Result {
                pairing,
                game,
                verdict,
            })
        })
        .0
    });
}

/// Each sample has a device of its own, so that the number of games is what it says.
fn new_games() {
    let what = "A new game with 1,000 to 1,023 unfinished, against 10";
    let shelf_of = |count| {
        let rig = Rig::new();
        (0..count).for_each(|_| _ = rig.play(&rig.friends("shax"), "d2"));
        assert_eq!(rig.call(GetShelf {}).unwrap().len(), count);
        rig
    };
    // The shelf makes a page every 24 games, so these are all the states that it can be in.
    let rigs = Vec::from_iter((0..24).map(|nth| [10, 1000 + nth].map(shelf_of)));
    compare(what, 24, |size, nth| {
        timed(|| rigs[nth][size].friends("shax")).0
    });
}

fn main() {
    let dice = &mut rand_pcg::Pcg64Mcg::seed_from_u64(7);
    new_games();
    let swisses: [(u16, &[&str]); 5] = [
        (45, &[""]),
        (199, &[""]),
        (200, &[""]),
        (200, &["Red", "Blue", "Red", "Green"]),
        (199, &["Red", "Blue", "Red"]),
    ];
    for (count, teams) in swisses {
        let slowest = slowest_round(count, teams, dice);
        let share = slowest.div_duration_f64(LIMIT);
        println!(
            "Swiss of {count} in teams {teams:?}, slowest of rounds 2 to 10: {slowest:.1?}, {share:.2} of the {LIMIT:?} allowed"
        );
    }
    late_results(dice);
}
