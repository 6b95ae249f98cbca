import { summarizePage } from '../../apps/api/dist/engine/hierarchy/index.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';
import { labelledSites } from '../support/labelledSites.mjs';

/**
 * Each site in a folder of JSON Lines files. A line is a page, the home page
 * first: `url`, `html`, the `parent`'s address or null, and `cuts`, the ranges of `html` that give it away.
 */
export function readLabelledSites(folder) {
  return Array.from(labelledSites(folder), ({ site, pages }) => {
    const indexes = new Map(pages.map(({ url }, index) => [url, index]));
    const blind = pages.map(blinded).map(summarizePage);
    return {
      name: site,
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
