ids! {
    /// A board game or a Diketo run, and later its result.
    GameId;
    PlayerId;
    TournamentId;
    /// Two players' meeting in a tournament.
    PairingId;
    SeasonId;
}

wire! {
    /// Milliseconds since 1970 by the device's clock, which may be wrong. It is only ever shown.
    #[derive(Copy, Eq, PartialOrd, Ord, Default)]
    pub struct Timestamp(pub i64);
}
