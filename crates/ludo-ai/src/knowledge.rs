//! All that Hard knows of a position without a search.

use crate::{Endings, Network, SearchPosition};
use game_ai::{Chances, DiceEvaluator};

/// The exact endings where it has them, and elsewhere the network.
#[derive(Clone, Debug, Default)]
pub(crate) struct Knowledge {
    pub(crate) endings: Option<Endings>,
}

impl DiceEvaluator<SearchPosition> for Knowledge {
    #[inline]
    fn evaluate(&self, game: &SearchPosition) -> Chances {
        Network.evaluate(game)
    }

    #[inline]
    fn exact(&self, game: &SearchPosition) -> Option<Chances> {
        self.endings.as_ref()?.chances(game)
    }
}
