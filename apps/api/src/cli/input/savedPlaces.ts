import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { addressUnder } from '../../sources/files/splitSavedFile.ts';

/** Gives the paths at which a browser or wget may have saved an address, beside the pages in a folder. */
export function savedPlaces(folder: string, baseUrl: string | undefined): (address: string) => string[] {
  // wget makes a folder for each host.
  const hosts = readdirSync(folder).filter(
    (name) => /\w\.[a-z]+$|:\d+$/.test(name) && !/\.html?$/.test(name),
  );
  const top = baseUrl && addressUnder(baseUrl, '');
  return (address) => {
    const url = URL.parse(address);
    if (!url) return [];
    const path = unescape(url.pathname);
    const places = [
      ...(url.protocol === 'file:' && !url.host ? [path] : []),
      ...(top && address.startsWith(top)
        ? [join(folder, unescape(url.pathname.slice(new URL(top).pathname.length)))]
        : []),
      join(folder, url.host, path),
      ...['', ...(url.host ? [] : hosts)].map((host) => join(folder, host, path)),
    ];
    const query = unescape(url.search);
    return places.flatMap((place) =>
      [query, `${query}.css`, query.replace('?', '@'), ''].map((end) => place + end),
    );
  };
}
