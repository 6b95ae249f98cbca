import { countEach, share, spread } from '../../statistics.ts';
import type { Field } from '../alignment/alignRecords.ts';
import { encodeText } from '../encoding/encodeText.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { ENCODINGS, isMarkupEncoding, type Encoding } from '../encoding/encodings.ts';
import type { Slot } from '../rules/Rule.ts';
import { attributeOf } from '../rules/valueAt.ts';
import { newSlot, type Draft } from './newSlot.ts';
import { splitMarkup, type Split } from './splitMarkup.ts';
import { splitText } from './splitText.ts';

/** So many records are aligned. More would add time and no knowledge. */
export const MAX_ALIGNED = 40;

export function split(records: Excerpt[], encoding: Encoding): Split {
  return isMarkupEncoding(encoding) ? splitMarkup(records, encoding) : splitText(records, encoding);
}

/** The parts of a slot at the first encoding that splits most of its values, or else any of them. */
export function splitSlot(slot: Slot, allValues: Excerpt[]): Slot[] {
  const values = spread(allValues, MAX_ALIGNED);
  for (const least of [0.5, Number.MIN_VALUE]) {
    for (const encoding of encodingsBelow(slot, values)) {
      const isSplit = ({ text }: Excerpt): boolean =>
        isMarkupEncoding(encoding) || encodeText(text, encoding).length > 1;
      if (share(values, isSplit) < least) continue;
      const { drafts } = isMarkupEncoding(encoding)
        ? splitMarkup(values, encoding, hasSeveralTexts)
        : splitText(values, encoding);
      if (splitShare(drafts, values) >= least) return partsOf(slot, encoding, withoutLoneAddresses(drafts));
    }
  }
  return [];
}

/** A slot's only link or image is already a slot beside it. */
function withoutLoneAddresses(drafts: Draft[]): Draft[] {
  const counts = countEach(drafts.map(attributeOf));
  return drafts.filter(
    (draft) => !/^(href|src)$/.test(attributeOf(draft) ?? '') || counts.get(attributeOf(draft)) !== 1,
  );
}

export function partsOf(slot: Slot, encoding: Encoding, drafts: Draft[]): Slot[] {
  return drafts.map((draft, index) =>
    newSlot(`${slot.id}.${index + 1}`, encoding, { ...draft, multiple: draft.multiple || slot.multiple }),
  );
}

/** Tags can split a slot again at its own level, where running text or a layer of XML was left whole. */
export function encodingsBelow(slot: Slot, values: Excerpt[]): Encoding[] {
  const isTrimmed = slot.places.every(
    (place) =>
      place.kind === 'node' && [place.cut?.start, place.cut?.end].every((edge) => !edge || edge.optional),
  );
  const hasTags =
    isMarkupEncoding(slot.encoding) && isTrimmed && values.every(({ source }) => source !== 'markup');
  return ENCODINGS.filter((encoding) => !isMarkupEncoding(encoding) || hasTags);
}

export function hasSeveralTexts(fields: Field[]): boolean {
  const texts = fields.filter(({ attribute }) => attribute === null);
  return texts.length > 1 || texts.some(({ multiple }) => multiple);
}

/** The share of the values that no one part gives whole. */
function splitShare(drafts: Draft[], values: Excerpt[]): number {
  const texts = (row: number): string[] =>
    drafts
      .flatMap((draft) => draft.values[row])
      .filter(({ source }) => source !== 'markup' || values[row].source === 'markup')
      .map(valueOf);
  return share(values, (value, row) => texts(row).length > 0 && !texts(row).includes(valueOf(value)));
}
