import { commonest } from '../../statistics.ts';
import { lexemesOf } from '../encoding/encodeText.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { nodesIn } from '../page/NodeRange.ts';
import type { Cut, Edge } from './Cut.ts';
import { TEXT_END, TEXT_START } from './applyCut.ts';

/** Punctuation that joins a value to its neighbour, and is no part of it. */
const LEADING_JOINT = /^(?:[,;:|·•»›：，]|[-–—/~](?=\s))/;
const TRAILING_JOINT = /(?:[,;|·•，]|(?<=\s)[-–—/~])$/;
const BRACKETED = /^[([【（][^()[\]【】（）]+[)\]】）]$/;
const OFTEN = 0.3;
const NEARLY_ALL = 0.8;
const SHORTEST_TEASER = 60;

/** Trims a dash or a comma that the texts often begin or end with, or the brackets around nearly all. */
export function jointsCut(texts: string[]): Cut | null {
  const jointOf = (pattern: RegExp): string | undefined => {
    const joints = texts.flatMap((text) => pattern.exec(text)?.[0] ?? []);
    return joints.length >= OFTEN * texts.length ? commonest(joints) : undefined;
  };
  const brackets = commonest(
    texts.map((text) => (BRACKETED.test(text) ? text[0] + text.slice(-1) : '')),
    NEARLY_ALL,
  );
  const [leading, trailing] = brackets || [jointOf(LEADING_JOINT), jointOf(TRAILING_JOINT)];
  if (!leading && !trailing) return null;
  const start = leading ? edge([TEXT_START, leading], []) : null;
  return { encoding: null, start, end: trailing ? edge([], [trailing, TEXT_END]) : null, separators: null };
}

/** Trims the "Read more" that teasers end with. */
export function closingLinkCut(texts: Excerpt[]): Cut | null {
  const closingOf = ({ page, range, text }: Excerpt): string => {
    const link = nodesIn(range, (node) => page.document.name(node) === 'a').at(-1);
    const words = link === undefined || text.length < SHORTEST_TEASER ? '' : page.text(link);
    return text.endsWith(words) && 2 * words.length < text.length ? words : '';
  };
  const closing = texts.length > 2 && commonest(texts.map(closingOf), 0.5);
  if (!closing) return null;
  const end = edge([], [...lexemesOf(closing).map(({ text }) => text), TEXT_END]);
  return { encoding: null, start: null, end, separators: null };
}

function edge(before: string[], after: string[]): Edge {
  return { before, after, gap: 'any', nth: 1, optional: true };
}
