import type { PageRecords } from '../../../engine/datasets/followLinks.ts';
import type { Rule, Value } from '../../../engine/extraction/index.ts';
import { LimitError } from '../../../engine/InputError.ts';
import { plainAddress } from '../../../sources/crawling/plainAddress.ts';
import { idOf } from '../../pages/idOf.ts';
import type { RunTable } from './Dataset.ts';
import { packCells, packPlaces } from './storedCells.ts';

/** A record's position is its page's times this, plus its place on the page: the same in every run. */
export const MAX_RECORDS_ON_A_PAGE = 2 ** 21;

export interface PageHead {
  pageId: string;
  versionId: string;
}

export interface RecordsOfPage extends PageHead {
  url: string;
  position: number;
  records: PageRecords<PageHead>['records'];
}

/** Gives a function that makes a page's records into rows for one call of `insertRecords`. */
export function recordPacker(rule: Rule, { run, columns }: RunTable): (page: RecordsOfPage) => object[] {
  const keyColumns = run.keySlotIds.map((id) => columns.findIndex(({ slotId }) => slotId === id));
  const owner = `${run.ruleId} ${run.keySince}`;
  const inBatch = new Set<string>();
  return ({ pageId, versionId, url, position, records }) => {
    if (records.length > MAX_RECORDS_ON_A_PAGE) {
      throw new LimitError(`A page can have at most ${MAX_RECORDS_ON_A_PAGE.toLocaleString('en')} records.`);
    }
    const turns = new Map<string, number>();
    return records.map((record, place) => {
      const { cells, detail } = record;
      const identity =
        keyColumns.length > 0 ? keyColumns.map((index) => keyTextOf(cells[index].text)) : [pageId, place];
      const ownKey = idOf(owner, JSON.stringify(identity));
      const [repeated, turn] = [inBatch.has(ownKey), turns.get(ownKey) ?? 0];
      inBatch.add(ownKey);
      turns.set(ownKey, turn + 1);
      return Object.assign(packCells(cells, columns), {
        position: position * MAX_RECORDS_ON_A_PAGE + place,
        ownKey,
        thing: record.thing && idOf(run.ruleId, record.thing),
        repeated,
        turn,
        pageId,
        versionId,
        linkedVersionId: detail?.versionId,
        topicPageId: detail?.pageId ?? pageId,
        isOwnPage: rule.records.kind === 'page' || detail !== undefined,
        confidence: Math.min(...cells.map(({ confidence }) => confidence)),
        url,
        places: packPlaces(record),
      });
    });
  };
}

/** A session id or a tracking parameter in a link would make its record a new one in each crawl. */
function keyTextOf(text: Value): Value {
  const hasParameters = typeof text === 'string' && /^https?:[^#]*[?;][^#]*$/.test(text) && URL.parse(text);
  return hasParameters ? (plainAddress(text) ?? text) : text;
}
