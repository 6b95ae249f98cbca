import { groupBy } from '../../collections.ts';
import { HEADINGS, NO_NODE } from '../../html/index.ts';
import { commonest } from '../../statistics.ts';
import { Scope } from '../locating/Scope.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { lineage } from '../page/NodeRange.ts';
import { structuredData } from '../page/structuredData.ts';
import type { Place } from '../rules/Place.ts';
import { readPlace } from '../rules/readSlots.ts';
import type { Draft } from './newSlot.ts';

/** Beside headings, these stand over a group of records. */
const GROUP_TITLES = [...HEADINGS, 'caption', 'legend', 'summary', 'th', 'dt'];
/** How far above a heading's text its element may be. */
const TITLE_LEVELS = 3;

/** The heading that each record stands under, if the list is split under several. */
export function headingDrafts(all: Excerpt[], sample: Excerpt[]): Draft[] {
  const kinds = groupBy(all, ({ page }) => page).flatMap((records) =>
    records.slice(1).flatMap(({ page, range }, index) => {
      const gapStart = records[index].range.to;
      const titles: string[] = [];
      for (
        let text = gapStart;
        (text = text < range.from ? page.nearestText(text, range.from) : NO_NODE) !== NO_NODE;
        text++
      ) {
        const above = lineage(page.document, text)
          .slice(1, 1 + TITLE_LEVELS)
          .filter((node) => node >= gapStart);
        const title = above.find((node) => GROUP_TITLES.includes(page.document.name(node)));
        if (title !== undefined) titles.push(page.kind(title));
      }
      return titles.slice(0, 1);
    }),
  );
  const element = commonest(kinds);
  const draft = element === undefined ? undefined : draftOf({ kind: 'heading', element }, sample, 'heading');
  const isGrouping =
    draft?.values.every(({ length }) => length > 0) && new Set(draft.values.flat().map(valueOf)).size > 1;
  return draft && isGrouping ? [draft] : [];
}

/** What pages that are records say of themselves in JSON-LD and meta tags. */
export function dataDrafts(records: Excerpt[]): Draft[] {
  const paths = new Set(records.flatMap(({ page }) => [...structuredData(page).keys()]));
  return [...paths].map((path) =>
    draftOf({ kind: 'data', path }, records, path.split('.').slice(1).join(' ') || path),
  );
}

function draftOf(place: Place, records: Excerpt[], suggestedName: string): Draft {
  const values = records.map(
    (record) => readPlace(place, record, new Scope(record.page, record.range)).excerpts,
  );
  return { places: [place], multiple: values.some(({ length }) => length > 1), values, suggestedName };
}
