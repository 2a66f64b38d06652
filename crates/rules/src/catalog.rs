//! The one list of board games.

use crate::{History, rule_set::RuleSet};

/// A game in the list. No other crate can name this, and so none can implement `Game`.
pub trait Listed {}

/// `$d` is a dollar sign, which the inner macro needs for its own arguments.
macro_rules! games {
    ($d:tt $($module:ident :: $game:ident),+) => {
        /// The typed history of whichever game is being played.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub enum AnyHistory {
            $($game(History<crate::$module::$game>),)+
        }

        $(impl Listed for crate::$module::$game {})+

        $(impl From<History<crate::$module::$game>> for AnyHistory {
            fn from(history: History<crate::$module::$game>) -> AnyHistory {
                AnyHistory::$game(history)
            }
        })+

        pub(crate) fn rule_sets() -> impl Iterator<Item = &'static RuleSet> {
            [$(crate::$module::RULE_SETS),+].into_iter().flatten()
        }

        /// Runs generic code on the typed [`History`] inside an [`AnyHistory`]:
        /// `with_history!(game.history(), history => search(history))`.
        #[macro_export]
        macro_rules! with_history {
            ($d any:expr, $d history:pat => $d body:expr) => {
                match $d any {
                    $($crate::AnyHistory::$game($d history) => $d body,)+
                    #[allow(unreachable_patterns)]
                    _ => unreachable!("the macro and the enum come from one list"),
                }
            };
        }
    };
}

games!($ mill::Mill, tsoro::Tsoro, moruba::Moruba, take_off::TakeOff);
