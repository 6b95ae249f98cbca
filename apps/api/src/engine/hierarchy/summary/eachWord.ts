import { decodeText, type Document } from '../../html/index.ts';
import { EMPTY_HASH, mix } from './hash.ts';

/** From here up, scripts are written without spaces, and each character is taken as a word. */
const FIRST_UNSPACED = 0x3040;

function isLetterOrDigit(code: number): boolean {
  if (code < 0xc0) return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
  return code < 0x2000 || (code >= FIRST_UNSPACED && code < 0xfe00);
}

/** Gives the hash of each word that is in sight within a node, without making a string of any. */
export function eachWord(document: Document, within: number, visit: (word: number) => void): void {
  for (let node = within, after = document.after(within); node < after; node++) {
    if (!document.isText(node)) continue;
    const text = decodeText(document.rawContent(node)).toLowerCase();
    let word = EMPTY_HASH;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      const isInWord = isLetterOrDigit(code);
      if (isInWord) word = mix(word, code);
      const goesOn = isInWord && code < FIRST_UNSPACED && i + 1 < text.length;
      if (goesOn || word === EMPTY_HASH) continue;
      visit(word);
      word = EMPTY_HASH;
    }
  }
}
