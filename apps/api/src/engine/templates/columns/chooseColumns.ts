import type { Excerpt } from '../../extraction/page/Excerpt.ts';
import { nodesIn } from '../../extraction/page/NodeRange.ts';
import { isFromJson } from '../../isFromJson.ts';
import { share, top } from '../../statistics.ts';
import { WELL_FILLED, type Trial, type TriedColumn } from '../sample/Trial.ts';
import {
  cellOf,
  isHeading,
  isLabelled,
  isOfInnerTable,
  isMainHeading,
  mainHeadingOf,
} from './whereabouts.ts';

/** How many columns of each kind a proposal has beside the standard ones. The others are still there to select in the workbench. */
const MAX_COLUMNS = { labelled: Infinity, fact: 16, prose: 3, link: 1, image: 0 };
/** On a detail page, more columns of one name than this are the rows of a table, or the parts of an article. */
const MAX_NAMESAKES = 3;
/** A column with no label that fewer detail pages have is a chance alignment of their content. */
const MIN_FILL = 0.4;
const MIN_LABELLED_FILL = 0.15;
const MIN_LISTED_FILL = 0.1;
/** A record with more rows is a section of a document, whose cells do not line up with those of the next. */
const MAX_ROWS_OF_A_RECORD = 12;
/** So is a record if the list's records have more than so many different numbers of rows. */
const MAX_ROW_COUNTS = 4;
/** Two columns say the same if this share of their values are equal. */
export const SAME = 0.9;

/** The columns that someone would want in a spreadsheet, in the rule's order. */
export function chooseColumns(trial: Trial): TriedColumn[] {
  if (trial.columns.some(({ values: [first] }) => first && isFromJson(first.page.document.source)))
    return trial.columns;
  const isDetail = trial.rule.records.kind === 'page';
  const labels = new Set(trial.columns.map(({ slot }) => slot.suggestedName));
  const rowCounts = new Set(trial.records.map(({ excerpt }) => rowsIn(excerpt)));
  const holdsTables = rowCounts.size > MAX_ROW_COUNTS || Math.max(...rowCounts) > MAX_ROWS_OF_A_RECORD;
  const isOfRows = !isDetail && !holdsTables;
  const content = trial.columns.find(({ slot }) => slot.role === 'markdown');
  const isInCell = (column: TriedColumn): boolean => isOfRows && cellOf(column) !== undefined;
  const candidates = trial.columns.filter(
    (column) =>
      !column.slot.role &&
      (varies(column) || isLabelled(column)) &&
      share(column.values, ({ text }) => labels.has(text.trim()) || /[:：]\s*$/.test(text)) < 0.5 &&
      share(column.values, ({ text }) => isBroken(text)) < 0.5 &&
      (isDetail
        ? isUsual(column) && !isOfInnerTable(column) && !(content && isPassage(column, content))
        : column.fill >= MIN_LISTED_FILL && !(holdsTables && isInStrayCell(column))),
  );
  const labelled = new Set(
    candidates.filter((column) => isInCell(column) || (column.kind === 'fact' && isLabelled(column))),
  );
  const roomOf = (column: TriedColumn): keyof typeof MAX_COLUMNS =>
    labelled.has(column) ? 'labelled' : column.kind;
  const chosen = trial.columns.filter(({ slot }) => slot.role);
  for (const column of top(candidates, Infinity, (own) => worthOf(own, isDetail))) {
    const hasRoom =
      chosen.filter((other) => !other.slot.role && roomOf(other) === roomOf(column)).length <
      MAX_COLUMNS[roomOf(column)];
    const namesakes = chosen.filter(({ slot }) => slot.suggestedName === column.slot.suggestedName);
    if (isDetail && namesakes.length >= MAX_NAMESAKES) continue;
    const isRepeated = !isInCell(column) && chosen.some((other) => repeats(column.texts, other.texts));
    if (hasRoom && !isRepeated) chosen.push(column);
  }
  return trial.columns.filter((column) => chosen.includes(column));
}

/** Whether a column says nothing that another does not. */
export function repeats(texts: string[], others: string[]): boolean {
  const filled = [...texts.keys()].filter((row) => texts[row]);
  return share(filled, (row) => texts[row] === others[row]) >= SAME;
}

/** A word that only some records have, such as "Sold out", varies by its absence. A heading does not. */
function varies({ texts, slot, fill }: TriedColumn): boolean {
  return new Set(texts.filter(Boolean)).size > 1 || (fill < 1 && slot.suggestedName !== 'title');
}

/** Of a detail page's links, only those to other sites are data, as a maker's address is. */
function isUsual(column: TriedColumn): boolean {
  const { values, kind, fill } = column;
  if (kind === 'link' && share(values, leavesSite) < 0.5) return false;
  return fill >= (isLabelled(column) ? MIN_LABELLED_FILL : MIN_FILL);
}

/** A piece of the main content is no column of its own, unless most pages label it. Nor is a loose text or link beside it. */
function isPassage(column: TriedColumn, content: TriedColumn): boolean {
  const { slot, kind, values } = column;
  const isLoose =
    kind === 'link' ||
    share(values, isHeading) > 0.5 ||
    (!slot.suggestedName && slot.suggestedType === 'text');
  if (isLoose && !isLabelled(column)) return true;
  const plain = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const rows = [...column.texts.keys()].filter((row) => column.texts[row]);
  const isInside = share(rows, (row) =>
    plain(content.texts[row]).includes(plain(column.texts[row].split('\n', 1)[0])),
  );
  return isInside > 0.5 && !(column.fill > 0.5 && isLabelled(column));
}

function rowsIn({ page: { document }, range }: Excerpt): number {
  return nodesIn(range, (node) => document.name(node) === 'tr').length;
}

function isInStrayCell(column: TriedColumn): boolean {
  return (!column.slot.suggestedName || column.fill < WELL_FILLED) && cellOf(column) !== undefined;
}

/** Whether a text is punctuation, or was cut out of a sentence in the middle of a bracket. */
function isBroken(text: string): boolean {
  return /^[\s.,;:]+$/.test(text) || text.includes('(') !== text.includes(')');
}

function leavesSite({ text, page }: Excerpt): boolean {
  return URL.parse(text)?.host !== URL.parse(page.url)?.host;
}

function worthOf(column: TriedColumn, isDetail: boolean): number {
  const { slot, values, texts, fill, kind } = column;
  const variety = new Set(texts).size / texts.length;
  if (kind === 'prose') return fill * Math.log(texts.join('').length) * 0.2;
  if (!isDetail) return fill + variety;
  const [{ page, range }] = values;
  const nearness = 1 - Math.abs(range.from - mainHeadingOf(page)) / page.document.size;
  const signs = [isLabelled(column), slot.suggestedType === 'money', slot.suggestedType === 'date'];
  return 10 * share(values, isMainHeading) + signs.filter(Boolean).length + fill + variety / 2 + nearness;
}
