import { LimitError } from '../../engine/InputError.ts';
import { MAX_VALUES } from './limits.ts';

/** Counts a request's values before parsing it, by the punctuation before each. Files are in base64, which has none. */
export function checkValueCount(json: Buffer): void {
  let count = 0;
  for (const sign of Buffer.from(',[{')) {
    for (let at = json.indexOf(sign); at >= 0; at = json.indexOf(sign, at + 1)) {
      if (++count > MAX_VALUES)
        throw new LimitError(`A request can hold at most ${MAX_VALUES.toLocaleString('en')} values.`);
    }
  }
}
