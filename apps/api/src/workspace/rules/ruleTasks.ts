import { storableJson } from '../../database/storable.ts';
import { discoverRules } from '../../engine/templates/discoverRules.ts';
import {
  drillDown,
  enclose,
  learn,
  retrain,
  type Encoding,
  type Row,
  type Rule,
} from '../../engine/extraction/index.ts';
import type { Span } from '../../engine/Page.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import type { StoredPage } from '../pages/loadVersions.ts';
import {
  findTrainingRecords,
  STORED_RECORDS,
  type FoundRows,
  type Rows,
  type SpreadsheetTop,
} from './trainingRecords.ts';

/** The best, and as many runners-up as a person will look through. */
const MAX_RULES = 5;

/** A rule, and its spreadsheet. */
export interface Trained {
  rule: Rule;
  records: SpreadsheetTop;
  /** The first words of the spreadsheet that a person would know it by. */
  firstValue?: string;
}

interface Training {
  pages: StoredPage[];
}

/** `total` is the number of the rule's records, where that is known already. */
export function trained(rule: Rule, pages: StoredPage[], total?: number): Trained {
  const { records, count } = findTrainingRecords(rule, pages, {
    take: STORED_RECORDS,
    counts: total === undefined,
  });
  const telling = rule.slots.filter(({ folded, suggestedType }) => !folded && suggestedType !== 'url');
  const firstValue = telling.flatMap(({ id }) => records.at(0)?.cells[id]?.values ?? []).at(0);
  return {
    rule,
    records: { first: storableJson(records), further: Math.max((total ?? count) - records.length, 0) },
    firstValue,
  };
}

export function encloseTask(
  { pages, block, ...options }: Training & { block: Span; recordCount?: number; encoding?: Encoding },
  onProgress: OnProgress,
): Trained[] {
  const [page, ...trainingPages] = pages;
  const rules = enclose(page, block, { ...options, trainingPages, onProgress });
  return rules.slice(0, MAX_RULES).map((rule) => trained(rule, pages));
}

export function discoverTask({ pages }: Training, onProgress: OnProgress): Trained[] {
  const rules = discoverRules(pages, { onProgress, limit: MAX_RULES });
  return rules.map((rule) => trained(rule, pages));
}

export function learnTask(
  { examples, pages, name }: Training & { examples: Row[]; name: string },
  onProgress: OnProgress,
): Trained {
  return trained({ ...learn(examples, pages, { onProgress }), name }, pages);
}

export function retrainTask({ rule, pages }: Training & { rule: Rule }, onProgress: OnProgress): Trained {
  return trained(retrain(rule, pages, { onProgress }), pages);
}

export function drillDownTask({
  rule,
  slotId,
  pages,
  total,
}: Training & { rule: Rule; slotId: string; total: number }): Trained {
  return trained(drillDown(rule, slotId, pages), pages, total);
}

export function spreadsheetTask({ rule, pages }: Training & { rule: Rule }): SpreadsheetTop {
  return trained(rule, pages).records;
}

export function rowsTask({ rule, pages, ...rows }: Training & Rows & { rule: Rule }): FoundRows {
  return findTrainingRecords(rule, pages, rows);
}
