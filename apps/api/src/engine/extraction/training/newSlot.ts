import type { Sight } from '../../html/index.ts';
import { decimalMarkAmong } from '../../values/decimalMarks.ts';
import { commonest, share } from '../../statistics.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { BY } from '../locating/labels.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import type { Place } from '../rules/Place.ts';
import type { Slot } from '../rules/Rule.ts';
import type { Names } from './suggestName.ts';

/** A slot that has no id yet, with its values in each training record. */
export interface Draft extends Names {
  places: Place[];
  multiple: boolean;
  values: Excerpt[][];
  sight?: Sight;
  /** The page presents it as a value, so it is data even if all the records share it. */
  isLabelled?: boolean;
}

/** A type is suggested if this share of the values have it. */
const NEARLY_ALL = 0.8;
const NUMBER_AND_UNIT = /^[\d.,]+\s+(\p{L}{3,})$/u;
/** Like a date or a price, an author is data even if one wrote every record. */
const BYLINE = new RegExp(`^${BY} \\p{Lu}`, 'u');

export function newSlot(
  id: string,
  encoding: Slot['encoding'],
  { places, multiple, values, suggestedName, isLabelled, sight }: Draft,
): Slot {
  const texts = values.map((excerpts) => excerpts.map(valueOf));
  const filled = texts.filter(({ length }) => length > 0).map((items) => items.join('\n'));
  const suggestedType = commonest(texts.flat().map(tokenClass), NEARLY_ALL) ?? 'text';
  const isConstant =
    !isLabelled &&
    !/date|money/.test(suggestedType) &&
    !BYLINE.test(filled[0] ?? '') &&
    new Set(filled).size === 1 &&
    filled.length > Math.max(1, texts.length / 2);
  // A class may call a cell the title that only holds the number before it.
  const offered =
    suggestedName === 'title' && !filled.some((text) => /\p{L}/u.test(text)) ? null : suggestedName;
  const isAmount = suggestedType === 'money' || suggestedType === 'number';
  const decimalMark = isAmount && decimalMarkAmong(texts.flat(), suggestedType);
  return {
    id,
    name: null,
    key: null,
    suggestedName:
      offered ??
      commonest(
        filled.map((text) => NUMBER_AND_UNIT.exec(text)?.[1]),
        NEARLY_ALL,
      ) ??
      { text: null, number: 'number', money: 'price', date: 'date', url: 'link', email: 'email' }[
        suggestedType
      ],
    type: 'text',
    suggestedType,
    fill: Number(share(texts, ({ length }) => length > 0).toFixed(2)),
    selected: false,
    folded: texts.length > 1 && (isConstant || !filled.some((text) => /[\p{L}\p{N}\p{So}]/u.test(text))),
    multiple,
    drilled: false,
    parts: [],
    encoding,
    places,
    ...(sight && { sight }),
    ...(decimalMark && { decimalMark }),
  };
}
