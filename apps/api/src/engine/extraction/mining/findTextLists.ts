import type { Span } from '../../Page.ts';
import { mean, spread, top } from '../../statistics.ts';
import { likeness } from '../encoding/primitiveDistance.ts';
import { encodeText } from '../encoding/encodeText.ts';
import { applyCut, tokenize } from '../locating/applyCut.ts';
import { describeCut } from '../locating/describeCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../locating/Cut.ts';
import type { TextEncoding } from '../encoding/encodings.ts';

/** Records that have no markup of their own, only a delimiter between them. */
export interface TextList {
  encoding: TextEncoding;
  /** Applied in turn to the text, they give the records. */
  cuts: Cut[];
  records: Excerpt[];
  /** How alike the records are, from 0 to 1. */
  uniformity: number;
}

const SAMPLE = 12;

/** The ways to split a text, or the part `within`, at one of an encoding's delimiters. The most uniform come first. */
export function findTextLists(excerpt: Excerpt, encoding: TextEncoding, within?: Span): TextList[] {
  const clip =
    within && within.end - within.start < excerpt.text.length ? [clipTo(within, excerpt.text)] : [];
  const [clipped = excerpt] = clip.flatMap((cut) => applyCut(cut, excerpt));
  const delimiters = new Set(
    encodeText(clipped.text, encoding).flatMap((token) => (token.isDelimiter ? token.text : [])),
  );
  const lists = [...delimiters].flatMap((delimiter) => {
    const cut = {
      encoding,
      start: null,
      end: null,
      separators: delimiter === '\n' ? ['\n', '\n\n'] : [delimiter],
    };
    const records = applyCut(cut, clipped);
    const texts = spread(records, SAMPLE).map(({ text }) => text);
    const uniformity = mean(texts.map((text, index) => likeness(text, [texts[(index + 1) % texts.length]])));
    return records.length > 1 ? [{ encoding, cuts: [...clip, cut], records, uniformity }] : [];
  });
  return top(lists, lists.length, ({ uniformity }) => uniformity);
}

function clipTo(answer: Span, text: string): Cut {
  return describeCut([{ ...tokenize(text, null), answer }], [], { encoding: null, separators: null });
}
