export type Syntax = 'json-ld' | 'microdata' | 'rdfa' | 'meta' | 'script';

/** Where a page declares something. */
export interface Origin {
  syntax: Syntax;
  /** Such as `Product.offers.price` or `meta.og:title`. It has no indexes, so the pages of a template share it. */
  path: string;
  /** The element that holds it. For JSON, that is the script. */
  node: number;
  attribute?: string;
}

export interface Literal extends Origin {
  /** As declared, so it may hold markup. */
  readonly text: string;
}

export interface Thing extends Origin {
  /** With no vocabulary in front: `Product`. */
  types: string[];
  /** The values of a property. Names match as `propertyKey` spells them. */
  get(name: string): Value[];
}

export type Value = Thing | Literal;

/** A thing with a type, and whether it stands by itself or is the value of another's property. */
export interface Listed {
  thing: Thing;
  isTop: boolean;
}

export function isThing(value: Value): value is Thing {
  return 'types' in value;
}

/** `Product`, from `https://schema.org/Product` or `schema:Product`. */
export function localName(term: string): string {
  return term.slice(Math.max(term.lastIndexOf('/'), term.lastIndexOf('#'), term.lastIndexOf(':')) + 1).trim();
}

/** Sites are careless with case, and scripts write `publishedAt` as often as `published_at`. */
export function propertyKey(name: string): string {
  return name.toLowerCase().replaceAll('_', '');
}

/** Every value at a path of properties, such as `offers.price`. */
export function valuesAt(thing: Thing, path: string): Value[] {
  let values: Value[] = [thing];
  for (const name of path.split('.')) values = values.filter(isThing).flatMap((owner) => owner.get(name));
  return values;
}

/** The texts at a path. Where a thing stands in place of a text, as a brand or an author may, it gives its name. */
export function literalsAt(thing: Thing, path: string): Literal[] {
  return valuesAt(thing, path)
    .flatMap((value) => (isThing(value) ? nameOf(value) : value))
    .filter((value): value is Literal => !isThing(value) && value.text.trim() !== '');
}

/** A person's name may be given in two parts. */
function nameOf(thing: Thing): Value[] {
  const [name] = thing.get('name');
  if (name) return [name];
  const parts = ['givenName', 'familyName'].flatMap((part) => thing.get(part).slice(0, 1));
  const literals = parts.filter((part): part is Literal => !isThing(part));
  return literals
    .slice(0, 1)
    .map((first) => ({ ...first, text: literals.map(({ text }) => text).join(' ') }));
}
