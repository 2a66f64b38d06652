//! Why a move is good, in terms that can be checked against the rules.
