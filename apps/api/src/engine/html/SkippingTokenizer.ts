import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { endsName, GREATER_THAN, LESS_THAN, LOWER_CASE_BIT, SLASH } from './characters.ts';

/**
 * htmlparser2's tokenizer, crossing texts, scripts and ordinary tags in one step where the original takes one for each
 * character. It reports no attributes of such tags. It replaces private methods, so its test compares the two on every upgrade.
 */
export class SkippingTokenizer extends Tokenizer {}

const original = Tokenizer.prototype;
const skipping = SkippingTokenizer.prototype;

const A = 0x61;
const X = 0x78;
const Z = 0x7a;
/** Elements whose content is not markup. All but `xmp` have long names. */
const RAW_TEXT_TAG = /script|style|title|textarea|iframe|noembed|noframes|plaintext|xmp/iy;
const SHORTEST_RAW_NAME = 5;
const UNUSUAL = -1;
/** The rest of a start tag whose attributes are written in the usual ways. */
const ORDINARY_ATTRIBUTES =
  /(?:[ \t\n\r]+[\w:@.-]+(?:="[^"]*"|='[^']*'|=[^\s"'>]*[^\s"'>/](?=[ \t\n\r>]))?){0,100}[ \t\n\r]*\/?>/y;

skipping['fastForwardTo'] = function (this: Tokenizer, code: number): boolean {
  const buffer: string = this['buffer'];
  const offset: number = this['offset'];
  const found = buffer.indexOf(String.fromCharCode(code), this['index'] + 1 - offset);
  this['index'] = offset + (found < 0 ? buffer.length - 1 : found);
  return found >= 0;
};

/** Reads on through texts and ordinary tags, and leaves the first thing that is neither to the original. */
skipping['stateText'] = function (this: Tokenizer, code: number): void {
  if (this['xmlMode'] || this['decodeEntities'] || this['offset'] > 0)
    return original['stateText'].call(this, code);
  const buffer: string = this['buffer'];
  const listener: TokenizerCallbacks = this['cbs'];
  let textStart: number = this['sectionStart'];
  let open = buffer.indexOf('<', this['index']);
  while (open >= 0) {
    if (open > textStart) listener.ontext(textStart, open);
    textStart = open;
    const isEndTag = buffer.charCodeAt(open + 1) === SLASH;
    const end = isEndTag ? readEndTag(buffer, open + 2, listener) : readStartTag(buffer, open + 1, listener);
    if (end === UNUSUAL) break;
    textStart = end;
    open = buffer.charCodeAt(end) === LESS_THAN ? end : buffer.indexOf('<', end);
  }
  this['sectionStart'] = textStart;
  this['index'] = open < 0 ? buffer.length - 1 : open;
  if (open >= 0) original['stateText'].call(this, buffer.charCodeAt(open));
};

/** Reports an end tag that is only a name, and returns where it ends. */
function readEndTag(buffer: string, start: number, listener: TokenizerCallbacks): number {
  const end = endOfName(buffer, start);
  if (end === start || buffer.charCodeAt(end) !== GREATER_THAN) return UNUSUAL;
  listener.onclosetag(start, end);
  return end + 1;
}

/** Reports an ordinary start tag, and returns where it ends. */
function readStartTag(buffer: string, start: number, listener: TokenizerCallbacks): number {
  const nameEnd = endOfName(buffer, start);
  if (nameEnd === start || holdsRawText(buffer, start, nameEnd)) return UNUSUAL;
  let last = nameEnd;
  if (buffer.charCodeAt(last) !== GREATER_THAN) {
    ORDINARY_ATTRIBUTES.lastIndex = nameEnd;
    if (!ORDINARY_ATTRIBUTES.test(buffer)) return UNUSUAL;
    last = ORDINARY_ATTRIBUTES.lastIndex - 1;
  }
  listener.onopentagname(start, nameEnd);
  if (buffer.charCodeAt(last - 1) === SLASH) listener.onselfclosingtag(last);
  else listener.onopentagend(last);
  return last + 1;
}

function holdsRawText(buffer: string, start: number, end: number): boolean {
  if (end - start < SHORTEST_RAW_NAME && (buffer.charCodeAt(start) | LOWER_CASE_BIT) !== X) return false;
  RAW_TEXT_TAG.lastIndex = start;
  return RAW_TEXT_TAG.test(buffer);
}

/** Where a name ends that begins with a letter. */
function endOfName(buffer: string, start: number): number {
  const first = buffer.charCodeAt(start) | LOWER_CASE_BIT;
  if (first < A || first > Z) return start;
  let at = start + 1;
  while (at < buffer.length && !endsName(buffer.charCodeAt(at))) at++;
  return at;
}
