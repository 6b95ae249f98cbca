import { literalsAt, type Literal, type Thing } from '../../declared/index.ts';
import { collapseWhitespace, decodeText, readMarkup, ROOT } from '../../html/index.ts';
import type { Parsed } from '../Answer.ts';
import type { Subject } from '../page/Subject.ts';
import type { Claim } from './Role.ts';

/** Where a role may be declared, the likeliest first. Each is a list of paths with spaces between them. */
export interface Paths {
  schema?: string;
  meta?: string;
  script?: string;
}

/** More values than this at one path are a catalogue of variants, of which the first few tell enough. */
const MAX_CLAIMS = 30;

/** A claim for each value at the paths. */
export function claimsAt(
  subject: Subject,
  paths: Paths,
  parse: (text: string, literal: Literal) => Parsed | undefined,
): Claim[] {
  return gather(subject, paths, (thing, path) =>
    literalsAt(thing, path)
      .slice(0, MAX_CLAIMS)
      .map((literal) => [parse(plainOf(literal.text), literal), literal]),
  );
}

/** One claim for all the values at each path. */
export function listClaimsAt(
  subject: Subject,
  paths: Paths,
  itemsOf: (text: string) => string[],
  literalsOf = literalsAt,
): Claim[] {
  return gather(subject, paths, (thing, path) => {
    const literals = literalsOf(thing, path);
    return [[listOf(literals.flatMap(({ text }) => itemsOf(text))), literals[0]]];
  });
}

export function listOf(items: string[]): Parsed | undefined {
  return items.length > 0 ? { value: items, text: items.join(', ') } : undefined;
}

/** Sites leave markup and entities in what they declare, and some escape it twice. */
export function plainOf(declared: string): string {
  const text = decodeText(declared);
  return /<\/?[a-z][^<>]*>/i.test(text) ? readMarkup(text).text(ROOT) : collapseWhitespace(decodeText(text));
}

function gather(
  subject: Subject,
  paths: Paths,
  read: (thing: Thing, path: string) => [Parsed | undefined, Literal][],
): Claim[] {
  // Markup that spans the whole page takes in the cards of other things.
  const isMisplaced = ({ syntax, node, path }: Literal): boolean =>
    syntax === 'microdata' && /price|sku|availab/i.test(path) && subject.isAside(node);
  const from = (source: keyof Paths, things: Thing[]): Claim[] =>
    (paths[source]?.split(/\s+/) ?? [])
      .flatMap((path) => things.slice(0, MAX_CLAIMS).flatMap((thing) => read(thing, path)))
      .flatMap(([parsed, literal]) => (parsed && !isMisplaced(literal) ? { parsed, literal } : []))
      .slice(0, MAX_CLAIMS)
      .map(({ parsed, literal: { syntax, path, node, attribute } }, index) => ({
        ...parsed,
        source,
        isFirst: index === 0,
        origin: { syntax, path, node, attribute },
      }));
  const own = from('schema', subject.things());
  // What is said of the page itself is said of its subject.
  const schema = own.length > 0 ? own : from('schema', subject.things('other'));
  const claims = [...schema, ...from('meta', [subject.page.declared.meta])];
  // Scripts are slow to read, so they are the last resort.
  return claims.length > 0 || !paths.script ? claims : from('script', subject.scripts);
}
