import { distinct } from '../collections.ts';
import { variantRule } from '../extraction/columns/variantRule.ts';
import { claim, columnsOf } from '../extraction/rules/columns.ts';
import type { Rule } from '../extraction/rules/Rule.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { share, top } from '../statistics.ts';
import { columnsAfter } from '../rows/join.ts';
import { typedColumnsOf } from '../rows/typedColumns.ts';
import { repeats, SAME } from './columns/chooseColumns.ts';
import { tidyRule } from './columns/tidyRule.ts';
import { withoutSlots } from './columns/withoutSlots.ts';
import { addingRule, type Dataset, type Details } from './Dataset.ts';
import { judgeGroups, linkTo, type Finding } from './judgeGroups.ts';
import { nameDataset } from './nameDataset.ts';
import { SampledSite } from './SampledSite.ts';
import { sourceOf } from './sourceOf.ts';
import type { Survey } from './surveySite.ts';
import { becomesRow, tryRule, type Trial, type TriedColumn } from './sample/Trial.ts';
import { fieldsOf } from './worth.ts';

export interface ProposeOptions {
  /** No dataset is proposed that one of these rules gives already. */
  known?: Rule[];
  onProgress?: OnProgress;
}

const PREVIEW_ROWS = 5;
const LONGEST_PREVIEWED = 200;
/** Detail pages are a dataset of their own too if their list leads to less than this share of them. */
const FULL_REACH = 0.98;
/** A list that leads to fewer is a selection, such as a home page's. */
const MIN_REACH = 0.3;
/** A count from a sample of pages may be out by this factor. */
const SAMPLING_ERROR = 1.25;
/** Fewer joined rows than this do not show that two columns are the same. */
const MIN_COMPARED = 3;
/** Two samples of the same column differ this much in how many records fill it. */
const FILL_MARGIN = 0.25;
const UNNAMED = /^(?:detail )?(?:text|number|subtitle)(?: \d+)?$/;

/** The datasets of a surveyed site, the fullest first. `pages` are those that the survey wanted, by their index. */
export function proposeDatasets(
  survey: Survey,
  pages: Map<number, Page>,
  { known = [], onProgress }: ProposeOptions = {},
): Dataset[] {
  const site = new SampledSite(survey, pages);
  const { lists, details } = judgeGroups(site, onProgress);
  const isNew = ({ trial }: Finding): boolean => !known.some((rule) => covers(rule, trial));

  const datasets: Dataset[] = [];
  const unjoined = new Set(lists);
  for (const detail of withoutOverlaps(site, details)) {
    const leading = lists.filter((list) => unjoined.has(list) && linkTo(site, list.trial, detail.groups));
    const { pageCount } = sourceOf(site, detail);
    const listedShare = (own: Finding): number => reachOf(own, detail).size / pageCount;
    const list = top(leading, 1, listedShare).find((own) => listedShare(own) >= MIN_REACH);
    const isJoined = list !== undefined && isNew(list) && isNew(detail);
    const isListed = isJoined && (listedShare(list) >= FULL_REACH || leavesOnlyPlainPages(list, detail));
    if (isJoined) {
      unjoined.delete(list);
      const joined = joinedDataset(site, withoutLesserColumns(list, detail), detail);
      datasets.push(isListed ? joined : { ...joined, name: `${joined.name} in lists` });
    }
    // A further list of the same things, such as search results, would only say less about them.
    for (const other of leading)
      if (other !== list && (isListed || !list || !isNew(detail))) unjoined.delete(other);
    if (!isListed && isNew(detail)) datasets.push(plainDataset(site, detail));
    const variants = variantsOf(detail);
    if (variants && isNew(variants))
      datasets.push({ ...plainDataset(site, variants), name: 'Product variants' });
  }
  datasets.push(...[...unjoined].filter(isNew).map((list) => plainDataset(site, list)));

  const names = new Set<string>();
  const ranked = top(datasets, Infinity, fullnessOf);
  return ranked.map((dataset) => named(dataset, claim(dataset.name, ' ', names)));
}

/** A rule that cannot be kept off another's pages would give the same rows a second time. */
function withoutOverlaps(site: SampledSite, details: Finding[]): Finding[] {
  const takes = (earlier: Finding, { trial }: Finding): boolean =>
    tryRule(sourceOf(site, earlier).rule, trial.pages).pages.length >= SAME * trial.pages.length;
  return details.filter(
    (detail, index) => !details.slice(0, index).some((earlier) => takes(earlier, detail)),
  );
}

/** Columns that have no name, which are mostly the pieces of some text, do not make a table better. */
function fullnessOf({ count, preview, source }: Dataset): number {
  const named = preview.headers.filter((header) => !UNNAMED.test(header)).length;
  // There are more variants than products, but the products are what a person looks for first.
  return source.rule.variants ? 0 : (count * (named + 1)) / Math.sqrt(preview.headers.length + 1);
}

function variantsOf({ trial, groups }: Finding): Finding | undefined {
  const pages = trial.records.map(({ excerpt }) => excerpt);
  const rule = trial.rule.kind === 'product' ? variantRule(trial.rule, pages) : undefined;
  return rule && { trial: tidyRule(rule, trial.pages, () => false), groups };
}

function covers(rule: Rule, trial: Trial): boolean {
  if (rule.records.kind !== trial.rule.records.kind || rule.variants !== trial.rule.variants) return false;
  const tried = tryRule(rule, trial.pages);
  const isSameColumn = ({ texts }: TriedColumn): boolean =>
    trial.columns.some((column) => share(texts, (text) => !text || column.texts.includes(text)) >= SAME);
  const filled = tried.columns.filter(({ fill }) => fill > 0);
  return (
    tried.records.length >= trial.records.length / 2 &&
    filled.length > tried.columns.length / 2 &&
    filled.some(isSameColumn)
  );
}

function named(dataset: Dataset, name: string): Dataset {
  const { source, details } = dataset;
  return {
    ...dataset,
    name,
    source: { ...source, rule: { ...source.rule, name } },
    details: details && { ...details, rule: { ...details.rule, name: `${name} details` } },
  };
}

function plainDataset(site: SampledSite, finding: Finding): Dataset {
  const { trial } = finding;
  const { count, exact, ...source } = sourceOf(site, finding);
  const isRow = becomesRow(trial.rule);
  const rows = [...trial.records.keys()].filter((row) => isRow(trial.records[row])).slice(0, PREVIEW_ROWS);
  return {
    name: nameDataset(trial.rule.records.kind === 'page' ? { detail: trial } : { list: trial }),
    count,
    exact,
    preview: {
      headers: columnsOf(trial.rule).map(({ header }) => header),
      rows: rows.map((row) => cellsOf(trial.columns, row)),
    },
    source,
    details: null,
  };
}

/** One fact is one column. A list keeps a standard column unless its things' own pages have it more often. */
function withoutLesserColumns(list: Finding, { trial: detail }: Finding): Finding {
  const isLesser = ({ slot: { role, name }, fill }: TriedColumn): boolean =>
    !/^(title|link)$|price/.test(role ?? name ?? '') &&
    detail.columns.some(
      (other) => other.slot.role === (role ?? name) && (!role || other.fill > fill + FILL_MARGIN),
    );
  const lesser = list.trial.columns.filter(isLesser);
  if (lesser.length === 0) return list;
  const rule = withoutSlots(
    list.trial.rule,
    lesser.map(({ slot }) => slot.id),
  );
  return {
    ...list,
    trial: { ...list.trial, rule, columns: list.trial.columns.filter((column) => !lesser.includes(column)) },
  };
}

function joinedDataset(site: SampledSite, list: Finding, detail: Finding): Dataset {
  const link = linkTo(site, list.trial, detail.groups) ?? list.trial.columns[0];
  const rows = distinct(link.texts.keys(), (row) => site.originalAt(link.texts[row]) ?? link.texts[row]);
  const pairs = rows.flatMap((row) => {
    const page = site.pageAt(link.texts[row]);
    const tried = page && tryRule(detail.trial.rule, [page]);
    return tried?.records.length ? { row, columns: tried.columns } : [];
  });
  const isListed = ({ slot: { role } }: TriedColumn): boolean =>
    role !== undefined && list.trial.columns.some(({ slot }) => slot.role === role);
  const isRepeated = (index: number): boolean =>
    pairs.length >= MIN_COMPARED &&
    !detail.trial.columns[index].slot.role &&
    list.trial.columns.some(({ texts }) =>
      repeats(
        pairs.map(({ columns }) => columns[index].texts[0]),
        pairs.map(({ row }) => texts[row]),
      ),
    );
  const repeatedSlotIds = detail.trial.columns.flatMap((column, index) =>
    isListed(column) || isRepeated(index) ? column.slot.id : [],
  );
  const { rule, pageCount, samplePages } = sourceOf(site, detail);
  const details: Details = { rule, pageCount, samplePages, linkSlotId: link.slot.id, repeatedSlotIds };

  const own = typedColumnsOf(list.trial.rule);
  const present = share(rows, (row) => site.templateAt(link.texts[row]) !== undefined);
  const listed = plainDataset(site, list);
  // Links count a thing once, however many lists have it, but they are not all the list's own.
  const linked = Math.round(reachOf(list, detail).size / present);
  const exact = listed.exact && listed.source.pageCount === list.trial.pages.length;
  return {
    name: nameDataset({ list: list.trial, detail: detail.trial }),
    count: exact ? rows.length : linked <= listed.count * SAMPLING_ERROR ? linked : listed.count,
    exact,
    preview: {
      headers: [...own, ...columnsAfter(own, typedColumnsOf(addingRule(details)))].map(
        ({ header }) => header,
      ),
      rows: pairs.slice(0, PREVIEW_ROWS).map(({ row, columns }) => [
        ...cellsOf(list.trial.columns, row),
        ...cellsOf(
          columns.filter(({ slot }) => !repeatedSlotIds.includes(slot.id)),
          0,
        ),
      ]),
    },
    source: listed.source,
    details,
  };
}

/** A site's plain pages may be laid out like its detail pages. No list leads to them, and they have none of the fields. */
function leavesOnlyPlainPages(list: Finding, detail: Finding): boolean {
  const reach = reachOf(list, detail);
  const fields = fieldsOf(detail.trial).filter(({ slot }) => slot.name !== 'title');
  const left = detail.trial.records.flatMap(({ page }, row) => (reach.has(page.number) ? [] : row));
  return (
    fields.length > 0 && left.length > 0 && left.every((row) => fields.every(({ texts }) => !texts[row]))
  );
}

/** The detail pages that the list's pages link to. */
function reachOf(list: Finding, detail: Finding): Set<number> {
  return new Set(
    list.groups.flatMap(({ reach }) => detail.groups.flatMap(({ template }) => reach.get(template) ?? [])),
  );
}

function cellsOf(columns: TriedColumn[], row: number): string[] {
  return columns.map(({ texts }) =>
    texts[row].replaceAll('\n', ', ').slice(0, LONGEST_PREVIEWED).toWellFormed(),
  );
}
