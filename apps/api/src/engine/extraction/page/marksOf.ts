import { cached } from '../../collections.ts';
import { attributeNames, type Document } from '../../html/index.ts';

/** Attributes that, like a class, say what an element is for. */
const NAMING_ATTRIBUTES = ['itemprop', 'property', 'data-testid'];
const MARKING_ATTRIBUTES = attributeNames(['id', 'name', ...NAMING_ATTRIBUTES]);
/** Style frameworks pile up classes; the first few are enough to tell elements apart. */
const MAX_CLASSES = 4;
/** A serial number, or letters and digits mixed as in a hash. */
const GENERATED = /\d{3}|\d[a-z]+\d|\d[a-z]{2}|^(css|sc|jsx)-/i;
/** The stripes of a table say nothing of a row but its number. */
const STRIPE = /(^|[-_])(odd|even)($|[-_])/i;
const SHORTEST_STEM = 3;
const NONE: string[] = [];

/** What the author called an element: `.class`, `#id` and `@itemprop`, without their generated parts. */
export function marksOf(document: Document, node: number): string[] {
  const hasNoAttributes =
    document.contentStart(node) - document.start(node) <= document.name(node).length + 2;
  if (hasNoAttributes) return NONE;
  let marks = classMarksOf(document.classes(node));
  if (document.namesAmong(node, MARKING_ATTRIBUTES).length === 0) return marks;
  const add = (sign: string, name: string | undefined): void => {
    const stable = name && stablePart(name);
    if (stable && !marks.includes(sign + stable)) marks = [...marks, sign + stable];
  };
  add('#', document.attribute(node, 'id'));
  for (const attribute of NAMING_ATTRIBUTES) add('@', document.attribute(node, attribute));
  if (document.name(node) === 'meta') add('@', document.attribute(node, 'name'));
  return marks;
}

const classMarks = new WeakMap<readonly string[], string[]>();

function classMarksOf(classes: readonly string[]): string[] {
  return cached(classMarks, classes, () => {
    const stems = classes.slice(0, MAX_CLASSES).flatMap((name) => stablePart(name.slice('.'.length)) || []);
    return [...new Set(stems)].map((stem) => `.${stem}`);
  });
}

/** Tells a mark from a route, such as `li>h2` or `.price>span`. */
export function isMark(text: string): boolean {
  return !text.includes('>');
}

/** `post-1523` and `Card_title__x9f2a` keep their stems; `css-1x2y3z` has none. */
function stablePart(name: string): string | undefined {
  if (/[\s>]/.test(name) || STRIPE.test(name)) return undefined;
  const hashed = name.search(/__(?=[a-z]*[A-Z\d])[\w-]{5}$/);
  if (hashed > 0) return name.slice(0, hashed);
  if (!GENERATED.test(name)) return name;
  const stem = /^(?!(?:css|sc|jsx)-)(?:[a-z]+[-_]+)+|^[a-z]+(?=\d+$)/i.exec(name)?.[0];
  return stem && stem.length >= SHORTEST_STEM ? stem : undefined;
}
