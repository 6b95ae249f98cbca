/** More than this share of the known records or values, still shown and yet not found, is no accident. */
export const MAX_MISSED = 0.05;
/** A node with this vote is just like those that its clues were taken from. */
export const TYPICAL_VOTE = 0.85;
/** Votes average more than this on the pages that a rule was made for. */
export const MIN_MEAN_VOTE = 0.6;
