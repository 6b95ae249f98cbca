import { z } from 'zod';
import { RecordDifferenceKind } from '../../database/rows.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { RecordChange } from '../records/history/readChanges.ts';
import { findColumn } from '../records/query/findColumn.ts';
import type { RunColumn } from '../records/storage/RunColumn.ts';
import { CHANGE_TESTS, ChangeTest } from './changeTests.ts';

const MAX_CONDITIONS = 20;
const LONGEST_VALUE = 2000;

export const EVENTS = ['records.changed', 'layout.changed', 'crawl.failed', 'run.failed'] as const;
export type EventType = (typeof EVENTS)[number];

const VALUE = z.union([z.string().max(LONGEST_VALUE), z.number(), z.boolean()]);

/** What a webhook is told of. It names columns by their slots' ids, so that renaming one does not silence it. */
export const FILTER = z.object({
  events: z.array(z.enum(EVENTS)),
  kinds: z.array(z.enum(RecordDifferenceKind)),
  /** A changed record counts only if one of these changed. None stands for all. */
  slotIds: z.array(z.string()),
  /** If there are any, only changed records that meet them all count. */
  conditions: z.array(z.object({ slotId: z.string(), test: z.enum(ChangeTest), value: VALUE.optional() })),
});
export type Filter = z.infer<typeof FILTER>;

export interface AskedFilter {
  events?: EventType[] | null;
  kinds?: RecordDifferenceKind[] | null;
  slots?: string[] | null;
  when?: { slot: string; test: ChangeTest; value?: unknown }[] | null;
}

/** `columns` are those of the dataset that the webhook is kept to, if there is one. */
export function parseFilter({ events, kinds, slots, when }: AskedFilter, columns?: RunColumn[]): Filter {
  const columnOf = (name: string): RunColumn => {
    if (columns) return findColumn(columns, name);
    throw new InputError('To keep a webhook to columns, keep it to a dataset too, with "ruleId".');
  };
  for (const [name, list] of Object.entries({ events, kinds, slots })) {
    if (list?.length === 0) throw new InputError(`"${name}" is empty. Leave it out to be told of all.`);
  }
  if (when && when.length > MAX_CONDITIONS)
    throw new LimitError(`A webhook can have at most ${MAX_CONDITIONS} conditions.`);
  if (when?.length && kinds?.some((kind) => kind !== 'CHANGED'))
    throw new InputError('Only a changed record can meet a condition. Leave "kinds" out.');
  return {
    events: [...new Set(events ?? EVENTS)],
    kinds: when?.length ? ['CHANGED'] : [...new Set(kinds ?? Object.values(RecordDifferenceKind))],
    slotIds: [...new Set(slots?.map((name) => columnOf(name).slotId))],
    conditions: (when ?? []).map(({ slot, test, value: given }) => {
      const column = columnOf(slot);
      const { data: value, success } = VALUE.optional().safeParse(given ?? undefined);
      const fault = success
        ? CHANGE_TESTS[test].faultOf(column, value)
        : 'needs a short text, a number, true or false';
      if (fault) throw new InputError(`The test ${test} of "${column.header}" ${fault}.`);
      return { slotId: column.slotId, test, value };
    }),
  };
}

export function passesAll({ kinds, slotIds }: Filter): boolean {
  return kinds.length === Object.values(RecordDifferenceKind).length && slotIds.length === 0;
}

export function passes(
  { kinds, slotIds, conditions }: Filter,
  { kind, before, after, changed }: RecordChange,
): boolean {
  if (!kinds.includes(kind)) return false;
  if (!before || !after) return true;
  if (slotIds.length > 0 && !changed.some(({ slotId }) => slotIds.includes(slotId))) return false;
  return conditions.every(({ slotId, test, value }) => {
    const column = changed.find((one) => one.slotId === slotId);
    return column && CHANGE_TESTS[test].holds(before[column.index], after[column.index], value);
  });
}

/** Which records it lets through, in words: "price fell". */
export function describeFilter({ kinds, slotIds, conditions }: Filter, columns: RunColumn[]): string {
  const nameOf = (id: string): string =>
    columns.find(({ slotId }) => slotId === id)?.header ?? 'a column that is no longer extracted';
  const anyOf = (parts: string[]): string =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(parts);
  const inColumns = slotIds.length > 0 ? ` in ${anyOf(slotIds.map(nameOf))}` : '';
  const whole = `a record was ${anyOf(kinds.map((kind) => (kind === 'CHANGED' ? `changed${inColumns}` : kind.toLowerCase())))}`;
  const met = conditions.map(
    ({ slotId, test, value }) => `${nameOf(slotId)} ${CHANGE_TESTS[test].words(value)}`,
  );
  return (met.length > 0 && !inColumns ? met : [whole, ...met]).join(', and ');
}
