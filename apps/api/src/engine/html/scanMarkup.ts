/** Hears the pieces of a page in order. Every number is an offset in the source, and every end is exclusive. */
export interface MarkupListener {
  /** Says whether the element's content is raw text, as a script's is. */
  startTag(start: number, nameEnd: number, end: number, closesItself: boolean): boolean;
  endTag(start: number, nameEnd: number, end: number): void;
  text(start: number, end: number): void;
  cdata(start: number, end: number): void;
}

const [SPACE, BANG, DOUBLE_QUOTE, QUOTE, SLASH, EQUALS, CLOSE, QUESTION] = Array.from(' !"\'/=>?', (sign) =>
  sign.charCodeAt(0),
);
const [LOWER_A, LOWER_Z, UNDERSCORE, LAST_ASCII] = [0x61, 0x7a, 0x5f, 0x7f];
export const LOWER_CASE_BIT = 0x20;

/**
 * Splits a page into tags and text, by the HTML standard's rules. It jumps over text, scripts and attribute values
 * with `indexOf` and leaves attributes unread, which is where extraction gets its speed over a full tokenizer.
 */
export function scanMarkup(source: string, isXml: boolean, listener: MarkupListener): void {
  let textStart = 0;
  for (
    let start = source.indexOf('<');
    start >= 0;
    start = source.indexOf('<', Math.max(start + 1, textStart))
  ) {
    const next = source.charCodeAt(start + 1);
    const isEndTag = next === SLASH;
    const isTag = startsName(isEndTag ? source.charCodeAt(start + 2) : next, isXml);
    if (!isTag && !isEndTag && next !== BANG && next !== QUESTION) continue;
    if (textStart < start) listener.text(textStart, start);
    if (!isTag) {
      textStart = skipComment(source, start, isXml, listener);
      continue;
    }
    const nameEnd = endOfName(source, start + 2, false);
    const close = endOfAttributes(source, nameEnd, null);
    if (close === source.length) return;
    textStart = close + 1;
    if (isEndTag) {
      listener.endTag(start, nameEnd, textStart);
    } else if (listener.startTag(start, nameEnd, textStart, source.charCodeAt(close - 1) === SLASH)) {
      const rawEnd = endOfRawText(source, source.slice(start + 1, nameEnd).toLowerCase(), textStart);
      if (textStart < rawEnd) listener.text(textStart, rawEnd);
      textStart = rawEnd;
    }
  }
  if (textStart < source.length) listener.text(textStart, source.length);
}

/** The attributes of the start tag at `start`: for each, where its name starts and ends, and where its value does. */
export function scanAttributes(source: string, start: number): number[] {
  const offsets: number[] = [];
  endOfAttributes(source, endOfName(source, start + 2, false), offsets);
  return offsets;
}

/** The offset of the tag's `>`, or the source's length if it has none. */
function endOfAttributes(source: string, from: number, offsets: number[] | null): number {
  let at = from;
  while (at < source.length) {
    const code = source.charCodeAt(at);
    if (code === CLOSE) break;
    if (code <= SPACE || code === SLASH) {
      at++;
      continue;
    }
    const nameStart = at;
    const nameEnd = endOfName(source, at + 1, true);
    at = skipSpace(source, nameEnd);
    let valueStart = at;
    let valueEnd = at;
    if (source.charCodeAt(at) === EQUALS) {
      valueStart = at = skipSpace(source, at + 1);
      const quote = source.charCodeAt(at);
      if (quote === DOUBLE_QUOTE || quote === QUOTE) {
        valueEnd = source.indexOf(quote === QUOTE ? "'" : '"', ++valueStart);
        if (valueEnd < 0) return source.length;
        at = valueEnd + 1;
      } else {
        while (source.charCodeAt(at) > SPACE && source.charCodeAt(at) !== CLOSE) at++;
        valueEnd = at;
      }
    }
    offsets?.push(nameStart, nameEnd, valueStart, valueEnd);
  }
  return at;
}

function startsName(code: number, isXml: boolean): boolean {
  const lower = code | LOWER_CASE_BIT;
  return (lower >= LOWER_A && lower <= LOWER_Z) || (isXml && (code === UNDERSCORE || code > LAST_ASCII));
}

function endOfName(source: string, from: number, isAttribute: boolean): number {
  let at = from;
  for (; at < source.length; at++) {
    const code = source.charCodeAt(at);
    if (code <= SPACE || code === CLOSE || code === SLASH || (isAttribute && code === EQUALS)) break;
  }
  return at;
}

function skipSpace(source: string, from: number): number {
  let at = from;
  while (at < source.length && source.charCodeAt(at) <= SPACE) at++;
  return at;
}

/** Passes a comment, a doctype, an instruction or CDATA, and returns the offset after it. */
function skipComment(source: string, start: number, isXml: boolean, listener: MarkupListener): number {
  const after = (end: string, from: number): number => {
    const at = source.indexOf(end, from);
    return at < 0 ? source.length : at + end.length;
  };
  if (source.startsWith('<!--', start)) return after('-->', start + '<!'.length);
  if (!isXml || !source.startsWith('<![CDATA[', start)) return after('>', start + 1);
  const end = after(']]>', start);
  listener.cdata(start + '<![CDATA['.length, source.endsWith(']]>', end) ? end - ']]>'.length : end);
  return end;
}

function endOfRawText(source: string, name: string, from: number): number {
  for (let at = source.indexOf('</', from); at >= 0; at = source.indexOf('</', at + 2)) {
    const nameEnd = at + 2 + name.length;
    if (source.slice(at + 2, nameEnd).toLowerCase() === name && endOfName(source, nameEnd, false) === nameEnd)
      return at;
  }
  return source.length;
}
