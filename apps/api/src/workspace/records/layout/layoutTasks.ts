import { counted } from '../../../engine/counted.ts';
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
import { sum } from '../../../engine/statistics.ts';
import type { StoredPage } from '../../pages/loadVersions.ts';
import { fromEach } from '../runs/recordTasks.ts';
import type { Repair } from './LayoutChange.ts';

const SHOWN_RECORDS = 3;

interface Evidence {
  rule: Rule;
  pages: StoredPage[];
  known: KnownRecord[];
}

export interface Offer {
  rule: Rule;
  repair: Repair;
}

/** None if the rule still fits the pages. */
export function checkLayoutTask(evidence: Evidence): Symptom[] {
  const pages = readablePages(evidence);
  return pages.length > 0 ? checkRule(evidence.rule, pages, evidence.known) : [];
}

/** Null if no rule is found that does better. */
export function offerRepairTask(evidence: Evidence): Offer | null {
  const { rule, known } = evidence;
  const pages = readablePages(evidence);
  const repaired = repairRule(rule, pages, known);
  const found = pages.map((page) => findRecords(repaired.rule, page));
  const shown = pages.filter((_, index) => found[index].length > 0).slice(0, SHOWN_RECORDS);
  const isBetter =
    repaired.repairedSlotIds.length > 0 || repaired.symptoms.length < checkRule(rule, pages, known).length;
  if (!isBetter || shown.length === 0) return null;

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
  const losses = columnsOf(rule).flatMap(({ slotId, header }): Symptom[] => {
    const lost = sum(
      pages.map(({ url }, index) =>
        lostIn(
          slotId,
          known.filter((own) => own.url === url),
          found[index],
          rule.records.kind === 'page',
        ),
      ),
    );
    if (lost === 0 || repaired.symptoms.some((symptom) => symptom.slotId === slotId)) return [];
    const checked = counted(known.length, 'record');
    return [
      { slotId, message: `"${header}" loses its value in ${lost} of the ${checked} that were checked.` },
    ];
  });
  return { rule: repaired.rule, repair: { symptoms: [...repaired.symptoms, ...losses], columns } };
}

/** A page that cannot be read says nothing of the layout. */
function readablePages({ rule, pages }: Evidence): StoredPage[] {
  return fromEach(pages, (page) => {
    findRecords(rule, page);
    return [page];
  }).found;
}

/** How many fewer of a page's records have a value than did, beyond those that may have left its list. */
function lostIn(
  slotId: string,
  known: KnownRecord[],
  records: ReturnType<typeof findRecords>,
  isOnePage: boolean,
): number {
  const had = known.filter(({ values }) => values[slotId]?.length).length;
  const has = records.filter(({ cells }) => cells[slotId]?.value?.length).length;
  return Math.max(had - has - Math.max(known.length - (isOnePage ? 1 : records.length), 0), 0);
}
