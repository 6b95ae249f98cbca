// Asking `Intl` takes far longer than reading a value, so each answer is kept.

import { remembering } from './remembering.ts';

export type DecimalMark = '.' | ',';

/** Null for a tag that is malformed or unknown, for which `Intl` would use this computer's own locale. */
export const knownLocale = remembering((tag): string | null => {
  try {
    const [locale] = Intl.NumberFormat.supportedLocalesOf(tag.trim().replace('_', '-'));
    return locale ? new Intl.Locale(locale).baseName : null;
  } catch {
    return null;
  }
});

export const decimalMarkOf = remembering((locale): DecimalMark =>
  new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).format(1.5).includes(',') ? ',' : '.',
);
