import { commonest } from '../../statistics.ts';
import { alignStrings, type Token } from '../alignment/alignStrings.ts';
import { textData } from '../encoding/primitiveDistance.ts';
import { escapeSigns, signatureOf } from '../alignment/signatureOf.ts';
import type { TextToken } from '../encoding/encodeText.ts';
import { applyCut, tokenize, type Tokenized } from '../locating/applyCut.ts';
import { describeCut } from '../locating/describeCut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../locating/Cut.ts';
import type { TextEncoding } from '../encoding/encodings.ts';
import type { Draft } from './newSlot.ts';
import type { Split } from './splitMarkup.ts';

/** Texts with more pieces than this are a list of them, not a row of columns. */
const MAX_PIECES = 16;
const LONGEST_LABEL = 30;

/** Aligns texts by the delimiters of an encoding, and learns to cut out each column of data. */
export function splitText(records: Excerpt[], encoding: TextEncoding): Split {
  const texts = records.map(({ text }) => tokenize(text, encoding));
  const draftOf = (cut: Cut, suggestedName: string | null): Draft => ({
    places: [{ kind: 'text', cut }],
    multiple: cut.separators !== null,
    values: records.map((record) => applyCut(cut, record)),
    suggestedName,
  });
  if (isList(texts))
    return {
      drafts: [draftOf({ encoding, start: null, end: null, separators: [] }, null)],
      signature: 'TEXT+',
    };
  const columns = alignStrings(texts.map(({ tokens }) => tokens.map(alignable)));
  const terms = columns.map((column) => ({
    text: escapeSigns(column.find(Boolean)?.symbol ?? ''),
    filled: column.map(Boolean),
  }));
  const drafts = columns.flatMap((column, index) => {
    if (column.some((token) => token?.isDelimiter)) return [];
    const cut = describeCut(
      texts.map((text, row) => ({ ...text, answer: column[row] })),
      [],
      { encoding, separators: null },
    );
    const label = /^[:：]$/.test(terms[index - 1]?.text ?? '')
      ? commonest(columns[index - 2]?.map((token) => token?.text) ?? [], 0.6)
      : undefined;
    return [draftOf(cut, label && label.length <= LONGEST_LABEL ? label : null)];
  });
  return { drafts, signature: signatureOf(terms) };
}

function alignable(token: TextToken): TextToken & Token {
  return token.isDelimiter
    ? { ...token, symbol: token.text }
    : { ...token, symbol: 'TEXT', data: textData(token.text) };
}

/** Any number of pieces of one class, with one delimiter between them. */
function isList(texts: Tokenized[]): boolean {
  const counts = texts.map(({ tokens }) => tokens.filter((token) => !token.isDelimiter).length);
  if (Math.max(...counts) > MAX_PIECES) return true;
  const wildcards = new Set(texts.flatMap(({ tokens }) => tokens.map(({ wildcard }) => wildcard)));
  return wildcards.size === 2 && new Set(counts).size > 2;
}
