/** Weights by column, or `kind`, and then by clue. A column that no labelled pages have taught keeps its expected ones. */
export type Model = Partial<Record<string, Weights>>;

export type Weights = Partial<Record<string, number>>;
