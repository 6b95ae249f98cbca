import type { Sight } from '../../html/index.ts';
import { pricesIn } from '../encoding/tokenClass.ts';
import { contextIn, type Labelled } from './Context.ts';
import { holdersOf } from './holdersOf.ts';

/**
 * The sight in which a field is read, if that is not its records' own. Prices that are not struck out never mean one
 * that is, and hidden text is read only where an example asks for it.
 */
export function sightFor(examples: Omit<Labelled, 'missing'>[]): Sight | undefined {
  const heldIn = (sight: Sight | undefined): number =>
    examples.flatMap((example) => {
      const { scope } = contextIn(example, sight);
      return example.values.filter(
        (value, index) => holdersOf(scope, value, index === 0 ? example.at : undefined).length > 0,
      );
    }).length;
  const values = examples.flatMap((example) => example.values);
  const arePrices =
    values.length > 0 &&
    values.every((value) => pricesIn(value).length > 0 || /^[\d.,]+[.,]\d\d$/.test(value));
  if (arePrices && heldIn('unstruck') === values.length) return 'unstruck';
  const held = heldIn(undefined);
  return held < values.length && heldIn('all') > held ? 'all' : undefined;
}
