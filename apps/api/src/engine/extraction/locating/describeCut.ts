import { distinct } from '../../collections.ts';
import type { Span } from '../../Page.ts';
import { best, mean, share, spread, top } from '../../statistics.ts';
import { likeness } from '../encoding/primitiveDistance.ts';
import type { TextToken } from '../encoding/encodeText.ts';
import type { Cut, Edge } from './Cut.ts';
import {
  endOf,
  hasGap,
  matchingPositions,
  NO_EDGE,
  spansCut,
  startOf,
  TEXT_END,
  TEXT_START,
  type Tokenized,
} from './applyCut.ts';

/** A text, and the part of it that is the right answer: `null` if there is none. */
export interface CutLesson extends Tokenized {
  answer: Span | null;
}

interface Answer extends Tokenized {
  first: number;
  after: number;
}

const MAX_CONTEXT = 3;
const MAX_VALUE_PATTERN = 8;
/** Edges are proposed from this many answers, and this many of each side are tried in pairs. */
const MAX_DESCRIBED = 3;
const MAX_PAIRED = 6;
/** Being right on the lessons comes before any guess about other texts. */
const LESSON_WEIGHT = 20;
/** No value is better than one that is nothing like the answers. */
const LIKENESS_OF_NOTHING = 0.35;

/** An optional edge that a text lacks still gives a value there. */
const OPTIONAL_WORTH = 0.75;

/** Finds the cut that best gives the answers, and gives values like them from the `others`. */
export function describeCut(
  lessons: CutLesson[],
  others: Tokenized[],
  base: Pick<Cut, 'encoding' | 'separators'>,
): Cut {
  const answers = lessons.flatMap(({ answer, text, tokens }) => {
    const first = answer ? tokens.findIndex(({ end }) => end > answer.start) : NO_EDGE;
    return answer
      ? { text, tokens, first, after: tokens.findLastIndex(({ start }) => start < answer.end) + 1 }
      : [];
  });
  const described = spread(answers, MAX_DESCRIBED);
  const shortlist = (
    side: Side,
    isRight: (edge: Edge | null, answer: Answer) => boolean,
  ): (Edge | null)[] => {
    const edges = distinct(
      described.flatMap((answer) => edgesAt(answer, side)),
      (edge) => JSON.stringify(edge),
    );
    const rated = [null, ...edges].map((edge) => ({
      edge,
      right: share(answers, (answer) => isRight(edge, answer)),
    }));
    const most = Math.max(...rated.map(({ right }) => right));
    const occurs = (edge: Edge | null, own: Tokenized): boolean =>
      !edge || matchingPositions(edge, own, 0, own.tokens.length).length > 0;
    const merit = (edge: Edge | null): number =>
      naturalness(edge, side) +
      mean(others.map((other) => (occurs(edge, other) ? 1 : edge?.optional ? OPTIONAL_WORTH : 0))) +
      share(lessons, (lesson) => !lesson.answer && !edge?.optional && !occurs(edge, lesson));
    return top(
      rated.filter(({ right }) => right === most).map(({ edge }) => edge),
      MAX_PAIRED,
      merit,
    );
  };
  const starts = shortlist('start', (edge, answer) => startOf(edge, answer) === answer.first);
  const ends = shortlist('end', (edge, answer) => endOf(edge, answer, answer.first) === answer.after);
  const values = described.map(({ text, tokens, first, after }) =>
    text.slice(tokens[first].start, tokens[after - 1].end),
  );
  const merit = (cut: Cut): number => {
    const plausibility = others.map((other) => {
      const [span] = spansCut(cut, other);
      return span ? likeness(other.text.slice(span.start, span.end), values) : LIKENESS_OF_NOTHING;
    });
    return (
      LESSON_WEIGHT * shareGiven(cut, lessons) +
      2 * mean(plausibility) +
      naturalness(cut.start, 'start') +
      naturalness(cut.end, 'end')
    );
  };
  const cuts = starts.flatMap((start) =>
    ends.map((end) => ({ encoding: base.encoding, start, end, separators: null })),
  );
  return { ...(best(cuts, merit) ?? cuts[0]), separators: base.separators };
}

/** The share of the lessons for which a cut gives just the answer. */
export function shareGiven(cut: Cut, lessons: CutLesson[]): number {
  return share(lessons, (lesson) => {
    const [span] = spansCut(cut, lesson);
    return span?.start === lesson.answer?.start && span?.end === lesson.answer?.end;
  });
}

type Side = 'start' | 'end';

/** Every way to point at one end of an answer: by the template outside it, and the form of the value inside. */
function edgesAt(answer: Answer, side: Side): Edge[] {
  const { tokens, first, after } = answer;
  const isStart = side === 'start';
  const position = isStart ? first : after;
  const value = tokens.slice(first, after);
  const context = isStart
    ? tokens.slice(Math.max(0, first - MAX_CONTEXT), first).reverse()
    : tokens.slice(after, after + MAX_CONTEXT);
  const outsides = outsidePatterns(context, isStart ? TEXT_START : TEXT_END);
  // Words that run to the end of their text show nothing of where they stop: other names have more parts.
  const isOpenEnded = !isStart && context.length === 0 && value.every(({ text }) => !/\d/.test(text));
  const insides = isOpenEnded ? [[]] : insidePatterns(isStart ? value : value.toReversed());
  const gaps = (['any', 'space', 'line'] as const).filter(
    (gap) => gap === 'any' || (context.length > 0 && hasGap(gap, answer, position)),
  );
  return outsides.flatMap((outside) =>
    insides.flatMap((inside) =>
      gaps.flatMap((gap) => {
        const [before, following] = isStart ? [outside, inside] : [inside, outside];
        const edge = { before: before.toReversed(), after: following, gap, nth: 1, optional: false };
        const positions = isStart
          ? matchingPositions(edge, answer, 0, tokens.length - 1)
          : matchingPositions(edge, answer, first + 1, tokens.length);
        const index = positions.indexOf(position);
        const counted = [index + 1, index - positions.length].map((nth) => ({ ...edge, nth }));
        return inside.length > 0
          ? counted
          : [...counted, ...counted.map((own) => ({ ...own, optional: true }))];
      }),
    ),
  );
}

/** From the edge outwards. Numbers are never taken literally, and words may or may not be. */
function outsidePatterns(context: TextToken[], limit: string): string[][] {
  const literal = context.map(({ text, wildcard }) => (wildcard === '<text>' ? text : wildcard));
  const general = context.map(({ wildcard }) => wildcard);
  const prefixes = [literal, general].flatMap((items) => {
    const bounded = items.length < MAX_CONTEXT ? [...items, limit] : items;
    return bounded.map((_, index) => bounded.slice(0, index + 1));
  });
  return distinct([[], ...prefixes], (pattern) => pattern.join('\0'));
}

/** From the edge inwards: nothing, the first tokens, or the whole form of a short value. */
function insidePatterns(value: TextToken[]): string[][] {
  const form = value.slice(0, MAX_VALUE_PATTERN).map(({ wildcard }) => wildcard);
  const telling = [form.slice(0, 1), form.slice(0, 2), form].filter((pattern) =>
    pattern.some((item) => item !== '<text>'),
  );
  return distinct([[], ...telling], (pattern) => pattern.join('\0'));
}

/** How likely a person would be to describe the edge so: by a label or a delimiter, and without counting. */
export function naturalness(edge: Edge | null, side: Side): number {
  if (edge === null) return 0.5;
  const [outside, inside] =
    side === 'start' ? [edge.before.toReversed(), edge.after] : [edge.after, edge.before];
  const literals = outside.filter((item) => !/^<\w+>$/.test(item));
  const isDelimited = (literals.length > 0 && literals[0] === outside[0]) || edge.gap === 'line';
  const isWorded =
    side === 'start' && literals.some((item) => /\p{L}/u.test(item)) && /[\p{L}:：.#]/u.test(outside[0]);
  // A label that is missing says that the value is; a missing delimiter after the value says nothing.
  const suitsAbsence = edge.optional === (side === 'end');
  return (
    (isDelimited ? 0.3 : 0) +
    (isWorded ? 0.08 : 0) +
    (suitsAbsence ? 0.02 : 0) +
    (edge.gap === 'space' ? 0.01 : 0) -
    (edge.gap === 'line' ? 0.05 : 0) -
    0.1 * (Math.abs(edge.nth) - 1) -
    (edge.nth < 0 ? 0.015 : 0) -
    0.02 * outside.length -
    0.06 * outside.filter((item) => item === '<text>').length -
    0.005 * inside.length
  );
}
