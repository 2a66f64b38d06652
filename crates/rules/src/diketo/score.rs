/// What each deed is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// For each good throw.
    pub catch: u32,
    /// Extra, for a perfect one.
    pub perfect: u32,
    /// Extra again, for each perfect catch in a row before it.
    pub streak: u32,
    /// The most that a streak adds to one catch.
    pub streak_limit: u32,
    /// For each level finished.
    pub level: u32,
    /// For each miss left at a solo run's full clear.
    pub miss_left: u32,
}

pub const POINTS: Points = Points {
    catch: 10,
    perfect: 30,
    streak: 10,
    streak_limit: 50,
    level: 100,
    miss_left: 100,
};

impl Points {
    /// `streak` counts the perfect catches in a row that end with this one: 0 if it is not perfect.
    pub(super) fn for_catch(self, streak: u8) -> u32 {
        match streak.checked_sub(1) {
            None => self.catch,
            Some(before) => {
                self.catch + self.perfect + (self.streak * u32::from(before)).min(self.streak_limit)
            }
        }
    }
}
