import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { summarizePage } from '../../apps/api/dist/engine/hierarchy/index.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';

const SITE_FILE = /\.jsonl(\.br)?$/;

/**
 * Each site in a folder of JSON Lines files, which may be packed with Brotli. A line is a page, the home page
 * first: `url`, `html`, the `parent`'s address or null, and `cuts`, the ranges of `html` that give it away.
 */
export function readLabelledSites(folder) {
  const files = fs.readdirSync(folder).filter((file) => SITE_FILE.test(file));
  return files.sort().map((file) => {
    const bytes = fs.readFileSync(path.join(folder, file));
    const text = (file.endsWith('.br') ? zlib.brotliDecompressSync(bytes) : bytes).toString();
    const pages = text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const indexes = new Map(pages.map(({ url }, index) => [url, index]));
    const blind = pages.map(blinded).map(summarizePage);
    return {
      name: file.replace(SITE_FILE, ''),
      parents: new Map(
        pages.flatMap(({ parent }, page) => (indexes.has(parent) ? [[page, indexes.get(parent)]] : [])),
      ),
      tracks: { declared: pages.map(summarizePage), blind, opaque: withOpaqueAddresses(blind) },
    };
  });
}

function blinded({ url, html, cuts = [] }) {
  return { url, html: cuts.reduceRight((text, [from, to]) => text.slice(0, from) + text.slice(to), html) };
}

/** The same site with every address replaced by `?id=N`. */
function withOpaqueAddresses(summaries) {
  const { find } = readSite(summaries, undefined, []);
  const addressOf = (page) => `https://site.example/?id=${page}`;
  const hide = (url) => (find(url) < 0 ? url : addressOf(find(url)));
  return summaries.map((summary, page) => ({
    ...summary,
    url: addressOf(page),
    links: summary.links.map((link) => ({ ...link, url: hide(link.url) })),
    trail: summary.trail.map(hide),
    up: hide(summary.up),
    canonical: hide(summary.canonical),
    redirect: hide(summary.redirect),
  }));
}
