//! Diketo: a state machine over the timestamps of each throw.
