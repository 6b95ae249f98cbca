import { groupBy } from '../../collections.ts';
import { mean, share, spread } from '../../statistics.ts';
import { labelOf } from '../alignment/alignLayer.ts';
import { likeness } from '../encoding/primitiveDistance.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { lineage } from '../page/NodeRange.ts';
import { isCell } from '../page/TableGrid.ts';
import { attributeOf } from '../rules/valueAt.ts';
import type { Draft } from './newSlot.ts';

/** Variants that no class names alike lie within so many columns, are this alike, and fill this share of the records. */
const REACH = 3;
const MIN_LIKENESS = 0.7;
const MIN_FILL = 0.9;
const COMPARED = 4;
const FORMER_WORDS = /[^a-z](old|was|before|strike|original)/i;

/** One field is often marked up in two ways: linked or plain, on sale or not. Such columns never meet, and become one. */
export function withVariantsJoined(drafts: Draft[]): Draft[] {
  const joined = new Map<Draft, Draft[]>();
  for (const alike of groupBy(drafts, attributeOf)) {
    alike.forEach((draft, index) => {
      if (joined.has(draft)) return;
      let whole = draft;
      alike.slice(index + 1).forEach((other, distance) => {
        if (joined.has(other) || !areVariants(whole, other, distance < REACH)) return;
        whole = join(whole, other);
        joined.set(other, []);
      });
      joined.set(draft, [whole]);
    });
  }
  return drafts.flatMap((draft) => joined.get(draft) ?? []);
}

function areVariants(one: Draft, other: Draft, areNear: boolean): boolean {
  const meet = one.values.some(({ length }, row) => length > 0 && other.values[row].length > 0);
  if (meet || one.multiple !== other.multiple) return false;
  const [these, those] = [one, other].map(({ values }) => spread(values.flat(), COMPARED));
  const [texts, otherTexts] = [these, those].map((values) => values.map(valueOf));
  if (roleOf(these[0]) !== roleOf(those[0]) || new Set([...texts, ...otherTexts]).size <= 2) return false;
  const [name, otherName] = [one, other].map(({ className, suggestedName }) => className ?? suggestedName);
  const areNamesakes = name !== null && name === otherName;
  const markup = markupOf(these[0]);
  const isOneKind = name === otherName && (areNamesakes || markup.includes('.'));
  if (isOneKind && attributeOf(one) === null && markup === markupOf(those[0])) return true;
  // Of two prices, only the reduced one may have a label.
  const arePrices = [...texts, ...otherTexts].every((text) => tokenClass(text) === 'money');
  const labels = [one, other].filter(({ isLabelled }) => isLabelled).length;
  return (
    areNear &&
    (areNamesakes || labels <= Number(arePrices)) &&
    share(one.values, ({ length }, row) => length + other.values[row].length) >= MIN_FILL &&
    mean(texts.map((text) => likeness(text, otherTexts))) >= MIN_LIKENESS
  );
}

/** What makes a value another field, however alike: its own label, its table column, or being a former price. */
function roleOf(value: Excerpt): string {
  const { page, range, source } = value;
  const above = lineage(
    page.document,
    source === 'markup' ? range.from : page.nearestText(range.from, range.to),
  );
  const isStruck = (node: number): boolean =>
    page.document.isStruck(node) || page.marks(node).some((mark) => FORMER_WORDS.test(mark));
  const cell = above.slice(0, 4).find((node) => isCell(page.document, node));
  return [labelOf(value), cell && page.rank(cell), above.slice(1, 3).some(isStruck)].join();
}

function markupOf({ page, range }: Excerpt): string {
  return page.kind(range.from) + page.kind(page.document.parent(range.from));
}

function join(one: Draft, other: Draft): Draft {
  const [main, rare] = one.values.flat().length >= other.values.flat().length ? [one, other] : [other, one];
  return {
    ...main,
    places: [...main.places, ...rare.places],
    values: main.values.map((own, row) => [...own, ...rare.values[row]]),
  };
}
