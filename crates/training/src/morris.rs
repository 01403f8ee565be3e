//! Draws data from the solved game, and fits the Morris networks to it.
