// Alignment may part a title at a line break, or leave it in one column with its neighbours. Its element is whole.

import { addTo } from '../../collections.ts';
import { describeValues } from '../locating/describe.ts';
import { Scope } from '../locating/Scope.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { excerptAt } from '../rules/readSlots.ts';
import type { Slot } from '../rules/Rule.ts';
import { newSlot } from '../training/newSlot.ts';
import type { Candidate } from './Candidate.ts';
import { TITLE_NAMES } from './roleClues.ts';

const MAX_NODES = 12;
const MAX_KINDS = 6;
const MIN_FILL = 0.7;

/** A slot for each kind of heading, link or element named as a title that most records have, and that no column gives. */
export function titleSlots(records: Excerpt[], aligned: Candidate[]): Slot[] {
  const kinds = new Map<string, { row: number; node: number }[]>();
  records.forEach(({ page, range }, row) => {
    const { document } = page;
    for (let node = range.from; node < range.to; node++) {
      if (document.isText(node) || document.after(node) - node > MAX_NODES || page.text(node) === '')
        continue;
      const mayBeTitle =
        /^(a|h\d)$/.test(document.name(node)) || page.marks(node).some((mark) => TITLE_NAMES.test(mark));
      if (mayBeTitle && kinds.get(page.kind(node))?.at(-1)?.row !== row)
        addTo(kinds, page.kind(node), { row, node });
    }
  });
  const known = new Set(
    aligned.filter((column) => !column.hasTaggedParts).map(({ texts }) => texts.join('\n')),
  );
  const usual = [...kinds.values()].filter(({ length }) => length >= MIN_FILL * records.length);
  return usual.slice(0, MAX_KINDS).flatMap((holders) => {
    const lessons = records.map(({ page, range }, row) => ({
      scope: new Scope(page, range),
      nodes: holders.flatMap((holder) => (holder.row === row ? holder.node : [])),
    }));
    const whole = { until: null, attribute: null };
    const values = lessons.map(({ scope, nodes }) => nodes.map((node) => excerptAt(whole, node, scope)));
    const texts = values.map((own) => own.map(valueOf).join()).join('\n');
    if (known.has(texts)) return [];
    known.add(texts);
    const places = [
      { kind: 'node' as const, locator: describeValues(lessons, false, null), ...whole, cut: null },
    ];
    return newSlot('title', 'all-tag', { places, multiple: false, values, suggestedName: null });
  });
}
