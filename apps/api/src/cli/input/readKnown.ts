import { isTextual } from '../../engine/values/SlotType.ts';
import type { KnownRecord, Rule } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { typedColumnsOf } from '../../engine/rows/typedColumns.ts';
import type { Inputs } from './Inputs.ts';
import { readRecordRows } from './readRecordRows.ts';

/** Rows that `extract` once wrote with this rule. A typed column is read from the text beside it. */
export async function readKnown(path: string, rule: Rule, inputs: Inputs): Promise<KnownRecord[]> {
  const rows = await readRecordRows(path, 'known records');
  const headers = new Set(rows.flatMap(({ values }) => Object.keys(values)));
  const columns = typedColumnsOf(rule).flatMap(({ slotId, header, type }) => {
    const own = isTextual(type) || type === 'url' ? header : `${header}_text`;
    return headers.has(own) ? [{ slotId, header: own }] : [];
  });
  if (columns.length === 0) {
    throw new InputError(
      `${path} has none of the rule's columns. Give rows that "siteloom extract" wrote with it.`,
    );
  }
  return rows.map(({ place, reference, values }) => {
    if (!reference) throw new InputError(`${place}: It has no "_url", the address of its page.`);
    return {
      url: inputs.addressOf(reference, path),
      values: Object.fromEntries(columns.map(({ slotId, header }) => [slotId, values[header] ?? null])),
    };
  });
}
