import {
  checkRule,
  columnsOf,
  findRecords,
  repairRule,
  type KnownRecord,
  type Rule,
  type Symptom,
  type Value,
} from '../../../engine/extraction/index.ts';
import type { StoredPage } from '../../pages/loadVersions.ts';
import { fromEach } from '../runs/recordTasks.ts';
import type { Repair } from './LayoutChange.ts';

const SHOWN_RECORDS = 3;

export interface Diagnosis {
  symptoms: Symptom[];
  offer?: { rule: Rule; repair: Repair };
}

/** Null if the rule still fits the pages. */
export function checkLayoutTask(input: {
  rule: Rule;
  pages: StoredPage[];
  known: KnownRecord[];
}): Diagnosis | null {
  const { rule, known } = input;
  // A page that cannot be read says nothing of the layout.
  const { found: pages } = fromEach(input.pages, (page) => {
    findRecords(rule, page);
    return [page];
  });
  const symptoms = pages.length > 0 ? checkRule(rule, pages, known) : [];
  if (symptoms.length === 0) return null;

  const repaired = repairRule(rule, pages, known);
  const shown = pages.filter((page) => findRecords(repaired.rule, page).length > 0).slice(0, SHOWN_RECORDS);
  const isBetter = repaired.repairedSlotIds.length > 0 || repaired.symptoms.length < symptoms.length;
  if (!isBetter || shown.length === 0) return { symptoms };

  const textsOf = (values: (Value | undefined)[]): string[] =>
    values.slice(0, SHOWN_RECORDS).map((value) => [value ?? []].flat().join(', '));
  const readBy = (reader: Rule): ((slotId: string) => string[]) => {
    const records = shown.flatMap((page) => findRecords(reader, page));
    return (slotId) => textsOf(records.map(({ cells }) => cells[slotId]?.value));
  };
  const [broken, after] = [readBy(rule), readBy(repaired.rule)];
  const lastGood = shown.flatMap((page) => known.filter(({ url }) => url === page.url));
  const columns = columnsOf(rule).map(({ slotId, header }) => ({
    header,
    repaired: repaired.repairedSlotIds.includes(slotId),
    before: textsOf(lastGood.map(({ values }) => values[slotId])),
    broken: broken(slotId),
    after: after(slotId),
  }));
  return { symptoms, offer: { rule: repaired.rule, repair: { symptoms: repaired.symptoms, columns } } };
}
