import { withoutAnchor } from '../engine/fragments.ts';
import { InputError } from '../engine/InputError.ts';

/** An absolute HTTP or HTTPS address in its standard spelling, with no anchor, user name or password. */
export function webAddress(url: string, base?: string): string {
  const parsed = URL.parse(url, base);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    throw new InputError(`"${url}" is not a web address. Give one that starts with http:// or https://.`);
  }
  parsed.username = parsed.password = '';
  return withoutAnchor(parsed.href);
}
