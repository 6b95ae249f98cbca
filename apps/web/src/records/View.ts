import * as z from 'zod/mini';
import type { ColumnFragment, RecordCondition, RecordOrder } from '../generated/operations.ts';

const VALUE = z.unknown();
const TESTS = z.partial(
  z.object({
    eq: VALUE,
    gte: VALUE,
    lt: VALUE,
    lte: VALUE,
    contains: z.string(),
    empty: z.boolean(),
    flagged: z.boolean(),
  }),
);
const VIEW = z.partial(
  z.object({
    /** By `filterKeyOf` their column. */
    tests: z.record(z.string(), z.optional(TESTS)),
    search: z.string(),
    topic: z.object({ id: z.string(), name: z.string() }),
    since: z.object({ id: z.string(), number: z.int() }),
    orderBy: z.object({ slot: z.string(), descending: z.boolean() }),
  }),
);

export type Tests = z.infer<typeof TESTS>;

/** Which records a person has asked to see. */
export type View = z.infer<typeof VIEW>;

/** A view as it stands in the screen's address. */
export function writeView(view: View): string | undefined {
  const text = JSON.stringify(VIEW.parse(view));
  return text === '{}' ? undefined : text;
}

/** A view with some of its parts, and the tests of some columns, replaced. */
export function changedView(view: View, change: View): View {
  const tests = Object.entries({ ...view.tests, ...change.tests }).filter(([, own]) => own);
  return { ...view, ...change, tests: tests.length > 0 ? Object.fromEntries(tests) : undefined };
}

/** An address that was cut short or mistyped shows every record. */
export function readView(text = '{}'): View {
  try {
    return VIEW.parse(JSON.parse(text));
  } catch {
    return {};
  }
}

export interface ViewVariables {
  where?: RecordCondition[];
  search?: string;
  topicPageId?: string;
  changedSince?: string;
  orderBy?: RecordOrder;
}

/** A filter lapses when a run drops its column, or gives it another type. */
export function filterKeyOf({ slotId, type }: ColumnFragment): string {
  return `${slotId} ${type}`;
}

export function variablesOf(
  { tests, search, topic, since, orderBy }: View,
  columns: ColumnFragment[],
): ViewVariables {
  return {
    where: columns.flatMap((column) => {
      const own = tests?.[filterKeyOf(column)];
      return own ? { ...own, slot: column.slotId } : [];
    }),
    search: search?.trim(),
    topicPageId: topic?.id,
    changedSince: since?.id,
    orderBy: columns.some(({ slotId }) => slotId === orderBy?.slot) ? orderBy : undefined,
  };
}

/** As in "price from 10 up to 20". */
export function testsInWords({ eq, gte, lt, lte, contains, empty, flagged }: Tests): string {
  const given = (words: string, value: unknown): string[] =>
    value === undefined ? [] : [`${words} ${value}`];
  return [
    ...given('is', typeof eq === 'boolean' ? yesOrNo(eq) : eq),
    ...given('from', gte),
    ...given('to below', lt),
    ...given('up to', lte),
    ...given('contains', contains ? `“${contains}”` : undefined),
    ...(empty === undefined ? [] : [empty ? 'is empty' : 'is filled']),
    ...(flagged ? ['is flagged'] : []),
  ].join(' ');
}

export function yesOrNo(value: boolean): string {
  return value ? 'Yes' : 'No';
}
