import { best, countEach, mean, share, sum } from '../../statistics.ts';
import { MarkupToken, TEXT } from './encodeLayer.ts';
import { labelOf } from './alignLayer.ts';

/** The name of a token that stands for paragraphs with no element of their own around them. */
export const PROSE = 'PROSE';
/** Running text is built differently in most records, of these tags, and is at least this long. */
const PROSE_TAGS =
  /^(TEXT|p|br|hr|a|b|i|u|em|strong|span|font|code|pre|ul|ol|blockquote|img|sup|sub|mark|h[2-6])$/;
const PROSE_LENGTH = 60;
const PLAIN_SHARE = 0.7;
/** Fewer records than this do not show how their paragraphs vary. */
const MIN_RECORDS = 4;

/** Running text: long, in plain tags, and in a few pieces in one record and many in the next. */
export function isProse(tokens: MarkupToken[], strings: MarkupToken[][]): boolean {
  if (tokens.length < 2 || mean(tokens.map(({ data }) => data.text.length)) < PROSE_LENGTH) return false;
  const pieces = strings.map((string) => string.filter(({ data }) => data.text !== ''));
  // What people write is built anew each time, whatever quotations and classes it has.
  const outlines = strings.map((string) => string.map(({ name }) => name).join());
  const isBareText = share(pieces, (string) => string.every(({ name }) => name === TEXT)) >= 0.5;
  if (isBareText && new Set(outlines).size > Math.max(2, tokens.length / 3) && !hasLabels(pieces))
    return true;
  const isSteady = (string: MarkupToken[]): boolean =>
    string.some((token) => !isPlain(token) || /^h\d$/.test(token.name));
  if (share(pieces.flat(), isPlain) < PLAIN_SHARE || share(pieces, isSteady) > PLAIN_SHARE) return false;
  if (hasLabels(pieces)) return false;
  const counts = pieces
    .map(({ length }) => length)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const [few, most] = [counts[Math.floor(counts.length / 5)], counts[counts.length - 1]];
  const isLong = mean(tokens.map(({ data }) => data.text.length)) > 2 * PROSE_LENGTH;
  const isBare = pieces.flat().every(({ name }) => name === TEXT);
  return (
    most > 2 * few ||
    (isLong && isBare && most > few + 1) ||
    (isLong && most > few && outlines.some((outline) => outline.includes(`${TEXT},br,br,${TEXT}`))) ||
    new Set(counts).size > 3 ||
    (most > few && pieces.flat().every(({ name }) => name === 'p') && few === 1)
  );
}

/** Makes one token of the running text that stands among each record's other fields, as a post with no wrapper does. */
export function withProseJoined(strings: MarkupToken[][]): MarkupToken[][] {
  if (strings.length < MIN_RECORDS || share(strings, ({ length }) => length > 3) === 0) return strings;
  const runs = strings.map(longestRun);
  const counts = runs.map((run) => run.filter(({ data }) => data.text !== '').length).sort((a, b) => a - b);
  const [few, most] = [counts[Math.floor(counts.length / 5)], counts[counts.length - 1]];
  const varies = few > 0 && most > 2 * few && new Set(counts).size > 2;
  if (!varies || mean(runs.map(lengthOf)) < 2 * PROSE_LENGTH || hasLabels(runs)) return strings;
  return strings.map((string, row) => {
    const run = runs[row];
    if (run.length === 0) return string;
    const range = { from: run[0].range.from, to: run[run.length - 1].range.to };
    return string.toSpliced(string.indexOf(run[0]), run.length, new MarkupToken(run[0].page, range, PROSE));
  });
}

/** Beside paragraphs, a line of bare text at either end is a byline or a date. */
function longestRun(string: MarkupToken[]): MarkupToken[] {
  const runs: MarkupToken[][] = [[]];
  for (const token of string) {
    const isField =
      token.name === TEXT
        ? !token.page.document.isText(token.range.from) && token.page.marks(token.range.from).length > 0
        : /^h\d$/.test(token.name);
    if (isPlain(token) && !isField) runs[runs.length - 1].push(token);
    else runs.push([]);
  }
  const run = best(runs, lengthOf) ?? [];
  const hasParagraphs = run.some(({ name }) => name === 'p');
  const isBody = ({ name, data }: MarkupToken): boolean =>
    data.text !== '' && !(hasParagraphs && name === TEXT);
  return run.slice(Math.max(0, run.findIndex(isBody)), run.findLastIndex(isBody) + 1);
}

function lengthOf(tokens: MarkupToken[]): number {
  return sum(tokens.map(({ data }) => data.text.length));
}

function isPlain({ name, page, range }: MarkupToken): boolean {
  if (name === TEXT || name === 'blockquote' || name === 'pre') return true;
  return PROSE_TAGS.test(name) && page.marks(range.from).length === 0;
}

/** Whether most of the records have one label in common. */
function hasLabels(strings: MarkupToken[][]): boolean {
  const openings = strings.flatMap((string) => [...new Set(string.map(labelOf))]).filter(Boolean);
  return Math.max(0, ...countEach(openings).values()) > strings.length / 2;
}
