import { addressOf, partsOf } from '../../engine/fragments.ts';
import { webAddress } from '../webAddress.ts';
import { withPlainEscapes } from '../addresses.ts';

/** Parameters that say who is asking or how they came, and never which page is meant. */
const TRACKING =
  /^(utm_\w+|(g|d|fb|ms|tw|tt|y)cli?[dk](id)?|[gw]braid|gclsrc|gad_\w+|srsltid|igshid|mc_[ce]id|mkt_tok|_ga|_gl|_hs(enc|mi)|hsa_\w+|(pk|mtm)_\w+|phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken)(=|$)/i;
const PLAIN = /^https?:\/\/[^?%;@#]*$/;

/** The one spelling of a web address, without tracking parameters and session ids. Any other link gives undefined. */
export function plainAddress(href: string): string | undefined {
  if (PLAIN.test(href)) return href;
  if (!/^https?:/.test(href)) return undefined;
  const parts = partsOf(webAddress(href));
  const [path, query = ''] = withPlainEscapes(parts.document).split(/\?(.*)/s);
  const kept = query.split('&').filter((pair) => pair && !TRACKING.test(pair));
  const document = path.replace(/;jsessionid=[^/;]*/i, '') + (kept.length > 0 ? `?${kept.join('&')}` : '');
  return addressOf({ ...parts, document });
}
