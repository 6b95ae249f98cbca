// The measure of Zyte's article extraction benchmark: runs of four words that a text shares with the true one.

export const RUN = 4;

export const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

export function runsOf(words) {
  const count = Math.max(Math.min(1, words.length), words.length - RUN + 1);
  return Array.from({ length: count }, (_, at) => words.slice(at, at + RUN).join(' '));
}

/** Items that can each be taken as often as they occur. */
export class Stock {
  counts = new Map();

  constructor(items) {
    for (const item of items) this.counts.set(item, (this.counts.get(item) ?? 0) + 1);
  }

  has(item) {
    return this.counts.get(item) > 0;
  }

  take(item) {
    const isLeft = this.has(item);
    if (isLeft) this.counts.set(item, this.counts.get(item) - 1);
    return isLeft;
  }
}

/** Precision is not a number if nothing was found, and recall if nothing was wanted. */
export function compareTexts(text, truth) {
  const [found, wanted] = [text, truth].map((one) => runsOf(wordsOf(one)));
  const stock = new Stock(wanted);
  const hits = found.filter((run) => stock.take(run)).length;
  return { precision: hits / found.length, recall: hits / wanted.length };
}

/** Precision and recall are each averaged over the pages, and F1 is that of the averages. */
export function summarize(comparisons) {
  const [precision, recall] = ['precision', 'recall'].map((figure) => {
    const values = comparisons.map((one) => one[figure]).filter(Number.isFinite);
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  });
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}
