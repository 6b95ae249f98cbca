import type { Origin } from '../declared/index.ts';
import type { Scalar } from '../values/Reading.ts';
import type { StandardColumn } from './kinds.ts';
import type { Spot } from './page/PageView.ts';

export type Variant = {
  title: string | null;
  sku: string | null;
  price: number | null;
  availability: string | null;
};

/** What a text was read as. With no value, `flag` says why. */
export interface Parsed {
  value: Scalar | string[] | Variant[] | null;
  /** As the page has it. */
  text: string;
  currency?: string;
  /** A sentence that gives a reason to doubt the value. */
  flag?: string;
}

/** A standard column's value on one page, and where it came from. */
export interface Answer extends Parsed {
  /** Where the page shows it, if it does. */
  shown?: Shown;
  /** Where the page declares it, if it does. */
  declared?: Origin;
  /** By the model, from 0 to 1. */
  chance: number;
}

export interface Shown extends Spot {
  /** For a list, the element of each item. */
  items?: number[];
  /** Set where the value is not text, but this attribute of the element. */
  attribute?: string;
}

export type Answers = Partial<Record<StandardColumn, Answer>>;
