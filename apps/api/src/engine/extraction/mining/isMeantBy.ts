import { share, spread, sum } from '../../statistics.ts';
import { looksLikeLabel } from '../locating/labels.ts';
import { overlapOf, textNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { SAMPLE, type List } from './List.ts';

/** The records must be this alike. More is asked where the list, or the part that is enclosed, is very short. */
const MIN_UNIFORMITY = 0.6;
const MIN_UNIFORMITY_OF_FEW = 0.75;
/** They must hold this share of the block. Plain paragraphs and named values often lie within a larger record. */
const MIN_COVERAGE = 0.4;
const MIN_COVERAGE_IF_PLAIN = 0.75;
/** With a number in it, such as a case's, it names a record. */
const FIELD_NAME = /^\D+[:：]$/;

/** Whether someone who encloses a block means a list that it reaches into, rather than the block as one record. */
export function isMeantBy(block: NodeRange, { records, uniformity }: List, page: PageIndex): boolean {
  const touched = records.filter((record) => overlapOf(record, block));
  const isLone = touched.length === 1;
  if (uniformity < (isLone || records.length === 2 ? MIN_UNIFORMITY_OF_FEW : MIN_UNIFORMITY)) return false;
  if (areFields(isLone ? records : touched, page)) return false;
  const isPlain = share(spread(touched, SAMPLE), (record) => isPlainRecord(record, page)) > 0.5;
  const isOneValue = textNodes(page.document, block).length === 1;
  if (isLone && (isOneValue || isPlain || records.length === 2)) return false;
  return coverage(block, touched, page) >= (isPlain ? MIN_COVERAGE_IF_PLAIN : MIN_COVERAGE);
}

/** The rows of a table of labels and values repeat too, but they are the fields of one record. */
function areFields(records: NodeRange[], page: PageIndex): boolean {
  const labels = records
    .map(({ from, to }) => page.nearestText(from, to))
    .filter((text) => looksLikeLabel(page, text));
  const names = [...new Set(labels.map((text) => page.text(text)))];
  return names.length === records.length && share(names, (name) => FIELD_NAME.test(name)) > 0.5;
}

/** One text, or a heading with one value, as in a glossary. */
function isPlainRecord(record: NodeRange, { document }: PageIndex): boolean {
  const texts = textNodes(document, record);
  return (
    texts.length < 2 || (texts.length === 2 && /^(th|dt)$/.test(document.name(document.parent(texts[0]))))
  );
}

/** The share of the block that lies in the records. A text counts by the root of its length, so that a pager is slight. */
function coverage(block: NodeRange, records: NodeRange[], page: PageIndex): number {
  const amountIn = (range: NodeRange): number =>
    sum(textNodes(page.document, range).map((text) => Math.sqrt(page.text(text).length)));
  return sum(records.flatMap((record) => overlapOf(record, block) ?? []).map(amountIn)) / amountIn(block);
}
