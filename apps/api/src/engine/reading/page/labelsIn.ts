import { addTo } from '../../collections.ts';
import { matchesIn } from '../../matchesIn.ts';
import type { Span } from '../../Page.ts';
import { WORDS, type Meaning } from './words.ts';

/** A phrase of the word lists, where a text has it. */
export interface Label extends Span {
  meanings: readonly Meaning[];
}

const WORD = /[\p{L}\p{M}]+/gu;
/** The words of a phrase stand no further apart than in "Art.-Nr". */
const LONGEST_GAP = 2;
const UNSPACED = /[\u3040-\u9fff]$/;
/** A longer run of such letters is a sentence. */
const LONGEST_RUN = 8;

/** The letters of a text, in lower case, with one space between its words. */
function spell(text: string): string {
  return (text.toLowerCase().match(WORD) ?? []).join(' ');
}

function isMeaning(name: string): name is Meaning {
  return Object.hasOwn(WORDS, name);
}

const MEANINGS = new Map<string, Meaning[]>();
/** What a longer phrase starts with. */
const OPENINGS = new Set<string>();
for (const meaning of Object.keys(WORDS).filter(isMeaning)) {
  for (const phrase of WORDS[meaning].split(',').map(spell)) {
    addTo(MEANINGS, phrase, meaning);
    for (let end = phrase.indexOf(' '); end > 0; end = phrase.indexOf(' ', end + 1))
      OPENINGS.add(phrase.slice(0, end));
  }
}

/** What a whole text means as a label: "Art.-Nr.:" gives `sku`. */
export function meaningsOf(text: string): readonly Meaning[] {
  return MEANINGS.get(spell(text)) ?? [];
}

/** The known phrases in a text that starts at `offset`. The longest wins, so "not in stock" hides "in stock". */
export function labelsIn(text: string, offset = 0): Label[] {
  const words = matchesIn(text, WORD);
  const labels: Label[] = [];
  const endOf = (word: number): number => words[word].index + words[word][0].length;
  for (let first = 0; first < words.length; first++) {
    const start = offset + words[first].index;
    let longest: Label | undefined;
    let phrase = words[first][0].toLowerCase();
    for (let last = first; ; last++) {
      const meanings = MEANINGS.get(phrase);
      if (meanings) [longest, first] = [{ start, end: offset + endOf(last), meanings }, last];
      const next = words.at(last + 1);
      if (!next || !OPENINGS.has(phrase) || next.index - endOf(last) > LONGEST_GAP) break;
      phrase += ` ${next[0].toLowerCase()}`;
    }
    longest ??= endingOf(words[first][0], offset + endOf(first));
    if (longest) labels.push(longest);
  }
  return labels;
}

/** Chinese and Japanese have no spaces between words, so a label is the end of a run of letters. */
function endingOf(run: string, end: number): Label | undefined {
  if (run.length > LONGEST_RUN || !UNSPACED.test(run)) return undefined;
  for (let length = run.length - 1; length > 0; length--) {
    const meanings = MEANINGS.get(run.slice(-length));
    if (meanings) return { start: end - length, end, meanings };
  }
  return undefined;
}
