import { partsOf } from '../../fragments.ts';

const INDEX_FILE = /^(?:index\.(?:x?html?|php|aspx?|jsp)|default\.aspx?)$/i;
const EXTENSION = /\.(?:x?html?|php|aspx?|jsp)$/i;
const TRACKING_PARAMETER = /^(?:utm_\w+|[fgd]b?clid|msclkid|mc_[ce]id|_ga|phpsessid|jsessionid)(?:=|$)/i;

/** An address without what seldom changes the page: scheme, `www.`, index file, last slash and tracking. */
export interface Address {
  host: string;
  segments: string[];
  parameters: string[];
}

export function parseAddress(url: string): Address {
  const parsed = URL.parse(url);
  if (!parsed) return { host: url, segments: [], parameters: [] };
  const segments = composed(parsed.pathname).split('/').filter(Boolean);
  if (INDEX_FILE.test(segments.at(-1) ?? '')) segments.pop();
  const parameters = parsed.search.slice(1).split('&');
  if (parsed.hash) {
    // A route lies below its document, and a state below the page that it was reached from.
    const { route, state } = partsOf(url);
    const [path, query = ''] = route.replace(/^!/, '').split('?');
    const marked = (parts: string[]): string[] => parts.filter(Boolean).map((part) => `#${part}`);
    segments.push(...marked(path.split('/')));
    parameters.push(...marked(`${query}&${state}`.split('&')));
  }
  return {
    host: parsed.host.replace(/^www\./, ''),
    segments,
    parameters: parameters.filter((parameter) => parameter && !TRACKING_PARAMETER.test(parameter)),
  };
}

/** An accent may be part of its letter or follow it, as in the file names of macOS. */
function composed(path: string): string {
  try {
    return path.includes('%') ? decodeURI(path).normalize() : path;
  } catch {
    return path;
  }
}

/** The same for the usual spellings of one page's address. */
export function keyOf({ host, segments, parameters }: Address): string {
  return [host, ...segments].join('/') + (parameters.length > 0 ? `?${parameters.toSorted().join('&')}` : '');
}

/** `guide.html` stands for the folder `guide/` too, as on sites that were saved to files. */
export function folderKeyOf(address: Address): string {
  return keyOf({ ...address, segments: address.segments.map((segment) => segment.replace(EXTENSION, '')) });
}

/** The address with its last parameter or else its last segment taken off. */
export function addressAbove({ host, segments, parameters }: Address): Address | undefined {
  if (parameters.length > 0) return { host, segments, parameters: parameters.slice(0, -1) };
  return segments.length > 0 ? { host, segments: segments.slice(0, -1), parameters } : undefined;
}
