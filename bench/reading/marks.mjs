const wordsOf = (text) =>
  String(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const plain = (text) => wordsOf(text).join(' ');

function f1(found, wanted) {
  const left = [...wanted];
  const hits = found.filter((item) => left.includes(item) && left.splice(left.indexOf(item), 1)).length;
  return hits && (2 * hits) / (found.length + wanted.length);
}

const oneOf = (spell) => (value, wanted) => Number(wanted.map(spell).includes(spell(value)));

/** For each column: its name in a page's `truth`, and the mark of a value, from 0 to 1. */
const MARKS = {
  title: ['title', oneOf(plain)],
  price: ['price', oneOf(Number)],
  sku: ['sku', oneOf(String)],
  gtin: ['gtin', oneOf(Number)],
  brand: ['brand', oneOf(plain)],
  availability: ['availability', oneOf(String)],
  published: ['date', oneOf((date) => String(date).slice(0, 10))],
  authors: ['authors', (names, wanted) => f1(wordsOf(names), wordsOf(wanted))],
  employer: ['employer', oneOf(plain)],
  location: ['location', oneOf(plain)],
  ingredients: ['ingredients', (lines, wanted) => f1(lines.map(plain), wanted.map(plain))],
  servings: ['yields', oneOf((text) => Number.parseInt(text))],
  total_minutes: ['total_minutes', oneOf(Number)],
};

export const MARKED_COLUMNS = Object.keys(MARKS);

/** The acceptable values of a column. None means that the page has none, and `undefined` that it is not labelled. */
export function wantedOf({ kind, truth }, column) {
  // A recipe is labelled with the name on its card, which is often not the page's title.
  if (kind === 'recipe' && column === 'title') return undefined;
  const wanted = truth[MARKS[column][0]];
  return wanted === undefined || wanted === null ? undefined : [wanted].flat();
}

export function markOf(page, column, value) {
  return value === null ? 0 : MARKS[column][1](value, wantedOf(page, column));
}
