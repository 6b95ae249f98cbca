import type { Span } from '../../Page.ts';
import type { TextEncoding } from './encodings.ts';
import { datesIn, tokenClass } from './tokenClass.ts';

/** A delimiter, or the primitive data between two delimiters. */
export interface TextToken extends Span {
  text: string;
  isDelimiter: boolean;
  /** A wildcard that stands for the token, such as `<number>`; for a delimiter, the delimiter. */
  wildcard: string;
}

/** Chang's Table 1, with the full-width forms of its punctuation, and the bars and dashes that the web adds. */
const DELIMITERS: Record<TextEncoding, RegExp> = {
  paragraph: /[\n\r\t]\s*|(?<=[^\s.:?!]) {2,}(?=[^\s\p{Ll}])/gu,
  sentence: /(?<![.?!])[.?!]+(?=\s)|[。？！]+/g,
  phrase: /(?<!\d)[:,"]|[:,](?!\d)|[;()[\]{}：，、；（）【】《》|｜·•]|(?<=^|\s)[-–—/~]+(?=\s|$)/g,
  word: /\s+/g,
  symbol: /[^\p{L}\p{M}\p{N}\s]/gu,
};
/** A straight mark after a letter or a digit opens nothing: it is an inch, say. */
const QUOTATIONS =
  /(?<![\p{L}\d])"[^"\n]*"|„[^„“”]*[“”]|“[^“”]*”|‘[^‘\n]*?’(?!\p{L})|«[^«»]*»|「[^「」]*」|『[^『』]*』/gu;
const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');
/** Latin letters are named apart only because that is quicker. */
const LEXEMES = new RegExp(
  String.raw`\d+(?:[.,]\d+)*|(?:[a-zA-Z]|(?![\0-\x7f${UNSPACED_SCRIPTS}])[\p{L}\p{M}])+|\S`,
  'gu',
);
const WORD_START = new RegExp(String.raw`^[\p{L}\p{M}${UNSPACED_SCRIPTS}]`, 'u');

const [ZERO, NINE] = [0x30, 0x39];

let segmenter: Intl.Segmenter | undefined;

/** Translates text into tokens. Delimiters inside quotation marks, and a date's own punctuation, are left alone. */
export function encodeText(text: string, encoding: TextEncoding): TextToken[] {
  const tokens: TextToken[] = [];
  let passed = 0;
  const addData = (end: number): void => {
    const data = text.slice(passed, end);
    for (const { segment, index } of encoding === 'word' ? wordsOf(data) : [{ segment: data, index: 0 }]) {
      const trimmed = segment.trim();
      const start = passed + index + segment.length - segment.trimStart().length;
      const wildcard = `<${tokenClass(trimmed)}>`;
      if (trimmed)
        tokens.push({ start, end: start + trimmed.length, text: trimmed, isDelimiter: false, wildcard });
    }
  };
  for (const { 0: found, index } of masked(text, encoding).matchAll(DELIMITERS[encoding])) {
    addData(index);
    passed = index + found.length;
    const delimiter = encoding === 'word' ? ' ' : text.slice(index, passed).trim() || lineBreakOf(found);
    tokens.push({ start: index, end: passed, text: delimiter, isDelimiter: true, wildcard: delimiter });
  }
  addData(text.length);
  return tokens;
}

/** The finest tokens: numbers, words and single signs. An example's value may start and end at any of them. */
export function lexemesOf(text: string): TextToken[] {
  let end = 0;
  return (text.match(LEXEMES) ?? []).map((lexeme) => {
    const start = text.indexOf(lexeme, end);
    const code = lexeme.charCodeAt(0);
    const wildcard = code >= ZERO && code <= NINE ? '<number>' : WORD_START.test(lexeme) ? '<text>' : lexeme;
    end = start + lexeme.length;
    return { start, end, text: lexeme, isDelimiter: wildcard === lexeme, wildcard };
  });
}

/** The text with what must stay whole overwritten by letters, and its quotation marks made straight. A text that is all one quotation is opened. */
function masked(text: string, encoding: TextEncoding): string {
  const hide = (found: string): string => 'x'.repeat(found.length);
  const unquoted = text.replace(
    QUOTATIONS,
    (found) => `"${found.length === text.length ? found.slice(1, -1) : hide(found.slice(1, -1))}"`,
  );
  if (encoding !== 'sentence' && encoding !== 'phrase') return unquoted;
  const dates = datesIn(unquoted).filter(({ start, end }) => end - start < text.length);
  const pieces = dates.map(
    ({ start, end }, index) => unquoted.slice(dates[index - 1]?.end, start) + 'x'.repeat(end - start),
  );
  return pieces.join('') + unquoted.slice(dates.at(-1)?.end);
}

function lineBreakOf(whitespace: string): string {
  if (/\n[^\n]*\n/.test(whitespace)) return '\n\n';
  return /[\n\r]/.test(whitespace) ? '\n' : '\t';
}

function wordsOf(text: string): Iterable<{ segment: string; index: number }> {
  if (!UNSPACED.test(text) || text.search(QUOTATIONS) === 0) return [{ segment: text, index: 0 }];
  return (segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })).segment(text);
}
