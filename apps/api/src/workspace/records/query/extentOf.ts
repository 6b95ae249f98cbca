import { z } from 'zod';
import { InputError } from '../../../engine/InputError.ts';
import type { Scalar } from '../../../engine/values/Reading.ts';
import { isNumeric, type RunColumn } from '../storage/RunColumn.ts';
import { numericKey } from '../storage/sortKeys.ts';

const DAY_MS = 86_400_000;
const DAY = z.iso.date();
const MOMENT = z.iso.datetime({ local: true, offset: true });

type Compared = Pick<RunColumn, 'key' | 'type'>;

export type Extent = [least: number, most: number];

/** The sort keys that a value stands for. A date with no time stands for its whole day. */
export function extentOf({ key, type }: Compared, value: Scalar): Extent {
  if (type === 'date' && DAY.safeParse(value).success)
    return [numericKey(value), numericKey(value) + DAY_MS - 1];
  const [fits, wanted] =
    type === 'date'
      ? [MOMENT.safeParse(value).success, 'a date such as "2024-03-31"']
      : type === 'boolean'
        ? [typeof value === 'boolean', 'true or false']
        : [typeof value === 'number', 'a number'];
  if (!fits) throw new InputError(`Compare "${key}" with ${wanted}, not with ${JSON.stringify(value)}.`);
  return [numericKey(value), numericKey(value)];
}

export function checkOrdered(column: Compared): void {
  if (!isNumeric(column)) {
    throw new InputError(
      `"${column.key}" is text, so it has no less or greater. Give it a type, and run the rule again.`,
    );
  }
}
