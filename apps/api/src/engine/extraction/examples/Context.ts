import type { Sight } from '../../html/index.ts';
import type { Span } from '../../Page.ts';
import { Scope } from '../locating/Scope.ts';
import { excerptInSight, type Excerpt } from '../page/Excerpt.ts';

/** A training record. */
export interface Context {
  record: Excerpt;
  scope: Scope;
}

export function contextOf(record: Excerpt): Context {
  return { record, scope: new Scope(record.page, record.range) };
}

export function contextIn<Own extends Context>(context: Own, sight: Sight | undefined): Own {
  const record = excerptInSight(context.record, sight);
  return record === context.record ? context : { ...context, ...contextOf(record) };
}

/** A record for which a person gave the values of a field. */
export interface Labelled extends Context {
  values: string[];
  /** The values of all its fields, if the record is a whole page. */
  companions?: string[];
  /** Where the first of them is in the source, if the person pointed at it. */
  at?: Span;
  /** Those that no place gives yet. */
  missing: string[];
}
