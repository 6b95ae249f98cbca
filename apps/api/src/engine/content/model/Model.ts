/** Each clue's weight on a page that is nothing like an article, and on an article. Other pages lie between. */
export type Weights = Record<string, readonly [other: number, article: number]>;

export interface Model {
  box: Weights;
  line: Weights;
}
