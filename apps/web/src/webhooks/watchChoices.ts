import type { ChangeTest, ColumnFragment, WebhookFilter } from '../generated/operations.ts';

const OF_STOCK = /availab|stock/i;

export interface WatchChoice {
  value: string;
  label: string;
  /** Whether it needs a number, which `filterWith` is then given. */
  hasBound?: boolean;
  filterWith(bound?: number): WebhookFilter | null;
}

/** What a table can be watched for: first its records as a whole, then its amounts and stock, then any column. */
export function watchChoices(columns: ColumnFragment[]): WatchChoice[] {
  const amounts = columns.filter(({ type, multiple }) => ['MONEY', 'NUMBER'].includes(type) && !multiple);
  const stocks = columns.filter(({ type, header }) => type === 'TEXT' && OF_STOCK.test(header));
  return [
    { value: 'any', label: 'Anything changes', filterWith: () => null },
    { value: 'added', label: 'A record is added', filterWith: () => ({ kinds: ['ADDED'] }) },
    { value: 'removed', label: 'A record is removed', filterWith: () => ({ kinds: ['REMOVED'] }) },
    ...amounts.flatMap((column) => [
      tested(column, 'FELL', 'falls'),
      tested(column, 'ROSE', 'rises'),
      { ...tested(column, 'FELL_BELOW', 'falls below…'), hasBound: true },
      { ...tested(column, 'ROSE_ABOVE', 'rises above…'), hasBound: true },
    ]),
    ...stocks.flatMap((column) => [
      tested(column, 'BACK_IN_STOCK', 'is back in stock'),
      tested(column, 'OUT_OF_STOCK', 'goes out of stock'),
    ]),
    ...columns.map(({ slotId, header }): WatchChoice => ({
      value: slotId,
      label: `${header} changes`,
      filterWith: () => ({ kinds: ['CHANGED'], slots: [slotId] }),
    })),
  ];
}

function tested({ slotId: slot, header }: ColumnFragment, test: ChangeTest, words: string): WatchChoice {
  return {
    value: `${slot} ${test}`,
    label: `${header} ${words}`,
    filterWith: (value) => ({ when: [{ slot, test, value }] }),
  };
}
