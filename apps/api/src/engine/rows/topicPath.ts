/** Where titles are commonly joined: "Fiction | Page 2 | The Book Shop". */
const JOINT = /\s+(?:[|·•»«>–—-]|::)\s+/;
const PAGE_NUMBER = /,?\s*\(?\b(?:page|seite|p[aá]gina)\s+\d+(?:\s+\p{L}+\s+\d+)?\)?$/iu;

/**
 * A record's categories, from the titles of its topic and those above it, the root's first.
 * What a title repeats from above is dropped, such as the site's name. So is a further page of one list.
 */
export function topicPathOf(titles: string[]): string[] {
  const above = new Set<string>();
  const path: string[] = [];
  let parent = '';
  for (const title of titles) {
    const parts = title.split(JOINT).flatMap((part) => part.replace(PAGE_NUMBER, '') || []);
    const own = parts.filter((part) => !above.has(part));
    for (const part of own) above.add(part);
    const name = own.length > 0 ? own.join(' – ') : parts.at(0);
    if (name && parts.join() !== parent && name !== path.at(-1)) path.push(name);
    parent = parts.join();
  }
  return path.slice(1);
}

/** A topic path in one cell. */
export function topicText(path: string[]): string | null {
  return path.length > 0 ? path.join(' > ') : null;
}
