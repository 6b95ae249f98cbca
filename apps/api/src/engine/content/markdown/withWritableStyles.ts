import type { Delete, Emphasis, PhrasingContent, Strong } from 'mdast';

const WORD_CHARACTER = /[^\s\p{P}]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

const isStyle = (phrase: PhrasingContent | undefined): phrase is Delete | Emphasis | Strong =>
  phrase?.type === 'strong' || phrase?.type === 'emphasis' || phrase?.type === 'delete';

/**
 * Markdown cannot end a style between punctuation and a letter, as in `**Note:**text`, except by writing the letter
 * as an entity. Such a style is left off, and so is one that touches the style before it. Their text stays.
 */
export function withWritableStyles(phrases: PhrasingContent[]): PhrasingContent[] {
  const written: PhrasingContent[] = [];
  for (const [at, phrase] of phrases.entries()) {
    if ('children' in phrase) phrase.children = withWritableStyles(phrase.children);
    const isLeftOff =
      isStyle(phrase) &&
      !(
        canPart(written.at(-1), -1, phrase.children[0]) && canPart(phrases[at + 1], 0, phrase.children.at(-1))
      );
    for (const part of isLeftOff ? phrase.children : [phrase]) append(written, part);
  }
  return written;
}

/** Whether a style's marker can stand between what is inside it and the first (0) or last (-1) character outside. */
function canPart(
  outside: PhrasingContent | undefined,
  edge: 0 | -1,
  inside: PhrasingContent | undefined,
): boolean {
  if (isStyle(outside)) return false;
  if (outside?.type !== 'text' || !WORD_CHARACTER.test(outside.value.at(edge) ?? '')) return true;
  return inside?.type === 'text' && LETTER_OR_DIGIT.test(inside.value.at(-1 - edge) ?? '');
}

/** Adds a phrase, as part of the last one if both are text or both are code. */
export function append(phrases: PhrasingContent[], phrase: PhrasingContent): void {
  const last = phrases.at(-1);
  if (last?.type === phrase.type && 'value' in last && 'value' in phrase) last.value += phrase.value;
  else phrases.push(phrase);
}
