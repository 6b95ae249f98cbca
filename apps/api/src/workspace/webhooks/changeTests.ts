import { parseAvailability } from '../../engine/reading/roles/availability.ts';
import type { TypedCell } from '../../engine/rows/TypedCell.ts';
import type { Scalar } from '../../engine/values/Reading.ts';
import type { RunColumn } from '../records/storage/RunColumn.ts';
import { fold } from '../records/storage/sortKeys.ts';

export const ChangeTest = {
  FELL: 'FELL',
  ROSE: 'ROSE',
  FELL_BELOW: 'FELL_BELOW',
  ROSE_ABOVE: 'ROSE_ABOVE',
  BECAME: 'BECAME',
  BACK_IN_STOCK: 'BACK_IN_STOCK',
  OUT_OF_STOCK: 'OUT_OF_STOCK',
} as const;
export type ChangeTest = keyof typeof ChangeTest;

interface Test {
  /** What is wrong with trying it on this column with this value, as the end of a sentence. */
  faultOf(column: RunColumn, value?: Scalar): string | undefined;
  holds(before: TypedCell, after: TypedCell, value?: Scalar): boolean;
  words(value?: Scalar): string;
}

const NOT_TO_BE_HAD: unknown[] = ['OutOfStock', 'SoldOut', 'Discontinued', 'BackOrder'];
/** 1.1 to 0.99 is a fall of 10%, though not in floating point. */
const ROUNDING = 1e-9;

export const CHANGE_TESTS: Record<ChangeTest, Test> = {
  FELL: moved(-1, 'fell'),
  ROSE: moved(1, 'rose'),
  FELL_BELOW: crossed(-1, 'fell below'),
  ROSE_ABOVE: crossed(1, 'rose above'),
  BECAME: {
    faultOf: ({ type }, value) => {
      const wanted = isAmount(type) ? 'number' : type === 'boolean' ? 'boolean' : 'string';
      return typeof value === wanted ? undefined : `needs a ${wanted} as its "value"`;
    },
    holds: (before, after, value) => !has(before, value) && has(after, value),
    words: (value) => `became ${JSON.stringify(value)}`,
  },
  // A list of products often has a "Sold out" badge, and says nothing of what is in stock.
  BACK_IN_STOCK: ofStock((before, after) => isOut(before) && !isOut(after), 'is back in stock'),
  OUT_OF_STOCK: ofStock((before, after) => !isOut(before) && isOut(after), 'went out of stock'),
};

function moved(sign: 1 | -1, verb: string): Test {
  return {
    faultOf: (column, percent = 0) =>
      notAnAmount(column) ??
      (typeof percent === 'number' && percent >= 0 ? undefined : 'takes a percentage as its "value"'),
    holds(before, after, percent = 0) {
      const [from, to] = amountsOf(before, after);
      const step = sign * (to - from);
      return step > 0 && (100 * step) / Math.abs(from) >= Number(percent) - ROUNDING;
    },
    words: (percent) => (percent ? `${verb} by ${percent}% or more` : verb),
  };
}

function crossed(sign: 1 | -1, verb: string): Test {
  return {
    faultOf: (column, bound) =>
      notAnAmount(column) ?? (typeof bound === 'number' ? undefined : 'needs a number as its "value"'),
    holds(before, after, bound) {
      const isPast = ({ value }: TypedCell): boolean =>
        typeof value === 'number' && sign * (value - Number(bound)) > 0;
      return isPast(after) && !isPast(before) && isOneCurrency(before, after);
    },
    words: (bound) => `${verb} ${bound}`,
  };
}

function ofStock(holds: Test['holds'], words: string): Test {
  return {
    faultOf({ type }, value) {
      if (value !== undefined) return 'takes no "value"';
      return isAmount(type) || type === 'date'
        ? 'needs a column that says whether a thing is in stock'
        : undefined;
    },
    holds,
    words: () => words,
  };
}

function isAmount(type: RunColumn['type']): boolean {
  return type === 'money' || type === 'number';
}

function notAnAmount({ type, multiple }: RunColumn): string | undefined {
  return isAmount(type) && !multiple
    ? undefined
    : 'needs a column of one number or amount. Give it that type';
}

/** NaN, which meets no comparison, unless both are amounts in one currency. */
function amountsOf(before: TypedCell, after: TypedCell): number[] {
  return [before, after].map(({ value }) =>
    typeof value === 'number' && isOneCurrency(before, after) ? value : NaN,
  );
}

function isOneCurrency(before: TypedCell, after: TypedCell): boolean {
  return !before.currency || !after.currency || before.currency === after.currency;
}

function has({ value }: TypedCell, wanted?: Scalar): boolean {
  return [value]
    .flat()
    .some((item) => (typeof item === 'string' ? fold(item) === fold(String(wanted)) : item === wanted));
}

function isOut({ value }: TypedCell): boolean {
  return [value]
    .flat()
    .some((item) => item !== null && NOT_TO_BE_HAD.includes(parseAvailability(String(item))?.value));
}
