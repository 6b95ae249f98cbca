import { distinct } from '../../collections.ts';
import { share, spread, top } from '../../statistics.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { scriptPaths, scriptValues } from '../page/scriptData.ts';
import type { Rule } from '../rules/Rule.ts';
import { sampleOf } from './buildRule.ts';
import { newSlot } from './newSlot.ts';

/** The paths come from so many records, and so many of them are offered: those nearest to the record's object. */
const SEARCHED_RECORDS = 2;
const MAX_OFFERED = 40;
const MIN_FILL = 0.5;

/** Offers, unselected, what the page's scripts say of each record and the record does not show. */
export function withScriptValues(rule: Rule, records: Excerpt[]): Rule {
  if (records[0].source !== 'nodes') return rule;
  const sample = sampleOf(records);
  const paths = distinct(
    spread(sample, SEARCHED_RECORDS).flatMap((record) => scriptPaths(record, () => true)),
    (path) => JSON.stringify(path),
  );
  const drafts = top(paths, 2 * MAX_OFFERED, ({ keys }) => -keys.length).flatMap((path) => {
    const values = sample.map((record) => scriptValues(path, record));
    const isShown = values.every((own, row) =>
      own.every(({ text }) => text.length > 3 && sample[row].text.includes(text)),
    );
    if (isShown || share(values, ({ length }) => length) < MIN_FILL) return [];
    return {
      places: [{ kind: 'script' as const, ...path }],
      multiple: values.some(({ length }) => length > 1),
      values,
      suggestedName: path.keys.filter((key) => key !== '*').join(' ') || null,
    };
  });
  const offered = distinct(drafts, ({ suggestedName }) => suggestedName ?? '').slice(0, MAX_OFFERED);
  const slots = offered.map((draft, index) => newSlot(`script${index + 1}`, rule.encoding, draft));
  return { ...rule, slots: [...rule.slots, ...slots] };
}
