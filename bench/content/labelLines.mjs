import { RUN, runsOf, Stock, wordsOf } from './measure.mjs';

/** The share of each line's words that belong to the true text. */
export function labelLines(texts, truth) {
  const lines = texts.map(wordsOf);
  const runs = runsOf(lines.flat());
  const stock = new Stock(runsOf(wordsOf(truth)));
  const isTrue = new Uint8Array(runs.length + RUN);
  // The longest passages go first, so a teaser or a pulled quote does not take the place of the text that it repeats.
  for (const { start, end } of passagesOf(runs, stock).sort((a, b) => b.end - b.start - (a.end - a.start))) {
    for (let at = start; at < end; at++) if (stock.take(runs[at])) isTrue.fill(1, at, at + RUN);
  }
  let at = 0;
  return lines.map(({ length }) => isTrue.subarray(at, (at += length)).reduce((a, b) => a + b, 0) / length);
}

function passagesOf(runs, stock) {
  const passages = [];
  for (const [at, run] of runs.entries()) {
    if (!stock.has(run)) continue;
    if (passages.at(-1)?.end === at) passages.at(-1).end++;
    else passages.push({ start: at, end: at + 1 });
  }
  return passages;
}
