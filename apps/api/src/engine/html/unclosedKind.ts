// A template that leaves an item's end tag out nests each item in the one before, until the page is too deep to read.

import { countEach } from '../statistics.ts';

const OPENING = /<([\w-]+)([^>]{0,1000})>[^<]{0,1000}(?:<([\w-]+))?/y;
const FIRST_CLASS = /\sclass\s*=\s*["']?\s*([a-z_-]+)/i;
/** An element that is open this many times over was left unclosed. */
const MIN_REPEATS = 50;

/** The name of the start tag at an offset, with its first class or else the name of the tag after it. */
export function kindAt(source: string, start: number): string {
  OPENING.lastIndex = start;
  const [, name, attributes = '', next] = OPENING.exec(source) ?? [];
  return `${name} ${FIRST_CLASS.exec(attributes)?.[1] ?? `<${next}`}`;
}

/** The outermost kind of element that repeats among the open ones, which are given by where they start. */
export function unclosedKind(source: string, starts: number[]): string | undefined {
  const counts = countEach(starts.map((start) => kindAt(source, start)));
  return [...counts].find(([, count]) => count >= MIN_REPEATS)?.[0];
}
