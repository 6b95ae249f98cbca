import { cached } from '../collections.ts';

/** Pages may declare any tag, so what is kept about them is bounded. */
const MAX_LOCALES = 200;

/** Works something out once for each locale, since asking `Intl` takes far longer than reading a value. */
export function perLocale<Facts>(findOut: (locale: string) => Facts): (locale: string) => Facts {
  const known = new Map<string, Facts>();
  return (locale) => {
    if (known.size > MAX_LOCALES) known.clear();
    return cached(known, locale, () => findOut(locale));
  };
}
