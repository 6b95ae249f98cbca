import type { Value } from '../extraction/rules/Rule.ts';
import type { Scalar } from '../values/Reading.ts';

/** In a list, null stands for an item that was flagged. */
export type TypedValue = Scalar | (Scalar | null)[] | null;

export interface TypedCell {
  value: TypedValue;
  /** As the page has it. */
  text: Value;
  currency?: string;
  /** A sentence that says why the text was not read. */
  flag?: string;
}
