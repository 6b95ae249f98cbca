/** Each clue's weight on a page that is nothing like an article, and on an article. Other pages lie between. A clue that is missing has its expected weight. */
export type Weights = Partial<Record<string, readonly [other: number, article: number]>>;

export interface Model {
  box: Weights;
  line: Weights;
}
