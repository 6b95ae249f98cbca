import { distinct } from '../../collections.ts';
import { isThing, literalsAt, valuesAt, type Thing } from '../../declared/index.ts';
import type { Answer, Variant } from '../Answer.ts';
import type { Subject } from '../page/Subject.ts';
import { plainOf } from './claimsAt.ts';
import { parseAvailability } from './availability.ts';

/** A product's variants, if it declares more than one: as products of a group, as offers, or in a script. */
export function variantsOf(subject: Subject): Answer | undefined {
  return (
    listIn(subject, subject.things(), ['hasVariant', 'model', 'offers', 'offers.offers']) ??
    listIn(subject, subject.scripts, ['variants'])
  );
}

function listIn(subject: Subject, owners: Thing[], paths: string[]): Answer | undefined {
  for (const things of paths.flatMap((path) =>
    owners.map((owner) => valuesAt(owner, path).filter(isThing)),
  )) {
    const named = things.map(variantOf).filter(({ title, sku }) => title ?? sku);
    const variants = distinct(named, ({ title, sku }) => `${title} ${sku}`);
    if (variants.length < 2) continue;
    const value =
      things[0].syntax === 'script' ? inUnitsOf(subject.answers.price?.value, variants) : variants;
    return {
      value,
      text: variants.map(({ title, sku }) => title ?? sku).join(', '),
      declared: things[0],
      chance: 1,
    };
  }
  return undefined;
}

function variantOf(thing: Thing): Variant {
  const textAt = (...paths: string[]): string | null => {
    const literal = paths.flatMap((path) => literalsAt(thing, path)).at(0);
    return literal ? plainOf(literal.text) : null;
  };
  const price =
    textAt(
      'price',
      'offers.price',
      'offers.priceSpecification.price',
      'priceSpecification.price',
      'price.amount',
    ) ?? '';
  const availability = parseAvailability(textAt('availability', 'offers.availability', 'available') ?? '');
  return {
    title: textAt('title', 'name', 'itemOffered.name'),
    sku: textAt('sku', 'itemOffered.sku', 'offers.sku'),
    price: /^\d+(?:\.\d\d?0*)?$/.test(price) && Number(price) > 0 ? Number(price) : null,
    availability: availability ? String(availability.value) : null,
  };
}

/** A script may count in cents. The page's own price tells, and where it does not, no price is given. */
function inUnitsOf(known: Answer['value'] | undefined, variants: Variant[]): Variant[] {
  const unit = [1, 100].find((size) =>
    variants.some(({ price }) => price !== null && price / size === known),
  );
  return variants.map((variant) => ({
    ...variant,
    price: unit && variant.price ? variant.price / unit : null,
  }));
}
