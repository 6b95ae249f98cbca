import { escapeUTF8 as escaped } from 'entities/escape';
import { groupBy } from '../collections.ts';
import { counted } from '../counted.ts';
import { isWebAddress } from '../isWebAddress.ts';
import { shortened } from '../shortened.ts';
import { top } from '../statistics.ts';
import type { Audit, PlacedFinding } from './Audit.ts';
import { FINDINGS, LINK_KINDS } from './findings.ts';

/** The report is for reading. The tables have the rest, which it says. */
const MOST = { groups: 200, pagesInGroup: 20, topics: 30 };
/** In pixels. A topic that would be thinner than a line is not drawn. */
const PICTURE = { columns: 4, width: 240, height: 420, thinnest: 1.5, labelled: 15, label: 30 };

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #212529; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .3rem .6rem .3rem 0; border-bottom: 1px solid #dee2e6 }
.number { text-align: right; white-space: nowrap }
li, a { overflow-wrap: anywhere } a { color: #364fc7 } summary { cursor: pointer } small { color: #5c636a }
mark { padding: 0 .3rem; border-radius: 3px; background: #ffe3e3 } mark.mended { background: #d3f9d8 }
svg { width: 100%; font-size: 12px } rect { stroke: #fff; stroke-width: .5 } text { pointer-events: none }`;

const figure = (count: number): string => `<td class="number">${count.toLocaleString('en')}`;

function link(url: string): string {
  return isWebAddress(url) ? `<a href="${escaped(url)}" rel="noreferrer">${escaped(url)}</a>` : escaped(url);
}

/** An audit as one HTML file, which loads nothing and runs nothing. */
export function reportOf(audit: Audit): string {
  const { tree, findings, totals } = audit;
  const title = escaped(`Audit of ${tree.names[tree.root]}`);
  const kinds = groupBy(findings, ({ finding }) => finding);
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>
<p>${link(tree.pages[tree.root].url)}<br>${counted(totals[tree.root], 'finding')} on ${counted(audit.audited.length, 'page')}.
${describeUnchecked(audit)}
${kinds.length > 0 ? summaryOf(kinds, audit.isCompared) : ''}
<h2>By topic</h2>
<p>Each box is a topic, as high as it has pages, with its subtopics to its right. The redder, the more of its pages have findings.
${pictureOf(audit)}
${topicsOf(audit)}
${kinds.map(sectionOf).join('\n')}
</html>
`;
}

/** A sentence, or nothing if every link was checked. */
export function describeUnchecked(audit: Audit): string {
  const { own, other } = audit.countUnchecked();
  const parts = [
    own > 0 && `${counted(own, 'target')} on the site`,
    other > 0 && `${counted(other, 'target')} on other sites`,
  ].filter(Boolean);
  return parts.length > 0 ? `Links to ${parts.join(' and ')} were not checked.` : '';
}

function summaryOf(kinds: PlacedFinding[][], isCompared: boolean): string {
  const headers = ['Open', ...(isCompared ? ['New', 'Mended'] : [])];
  const rows = kinds.map((findings) => {
    const [{ finding }] = findings;
    const [fresh, mended] = ['new', 'mended'].map(
      (kind) => findings.filter(({ change }) => change === kind).length,
    );
    const figures = [findings.length - mended, fresh, mended].slice(0, headers.length).map(figure);
    return `<tr><td><a href="#${finding}">${FINDINGS[finding].name}</a>${figures.join('')}`;
  });
  return `<table><tr><th>Finding${headers.map((header) => `<th class="number">${header}`).join('')}\n${rows.join('\n')}</table>`;
}

function pictureOf({ tree, counts, totals }: Audit): string {
  const { sizes, depths, parents, names, root } = tree;
  const troubled = tree.totalsOf((page) => Math.sign(counts[page]));
  const scale = PICTURE.height / sizes[root];
  const nextTops = new Map<number, number>();
  const boxes = tree.outline.flatMap((page) => {
    if (depths[page] >= PICTURE.columns) return [];
    const [x, y, height] = [
      depths[page] * PICTURE.width,
      nextTops.get(parents[page]) ?? 0,
      sizes[page] * scale,
    ];
    nextTops.set(parents[page], y + height).set(page, y);
    if (height < PICTURE.thinnest) return [];
    const fill =
      troubled[page] === 0
        ? '#e9ecef'
        : `hsl(4 85% ${Math.round(92 - (24 * troubled[page]) / sizes[page])}%)`;
    const hint = escaped(
      `${names[page]}: ${counted(totals[page], 'finding')} on ${counted(sizes[page], 'page')}`,
    );
    const label = `<text x="${x + 5}" y="${(y + 12).toFixed(1)}">${escaped(shortened(names[page], PICTURE.label))}</text>`;
    return `<rect x="${x}" y="${y.toFixed(1)}" width="${PICTURE.width}" height="${height.toFixed(1)}" fill="${fill}"><title>${hint}</title></rect>${height < PICTURE.labelled ? '' : label}`;
  });
  const size = `${PICTURE.columns * PICTURE.width} ${PICTURE.height}`;
  return `<svg viewBox="0 0 ${size}" role="img" aria-label="The tree, coloured by its findings">${boxes.join('\n')}</svg>`;
}

function topicsOf({ tree, totals }: Audit): string {
  const topics = tree.outline.filter(
    (page) => page !== tree.root && tree.sizes[page] > 1 && totals[page] > 0,
  );
  const rows = top(topics, MOST.topics, (page) => totals[page]).map(
    (page) =>
      `<tr><td>${escaped(tree.pathOf(page).join(' > '))}${figure(tree.sizes[page])}${figure(totals[page])}`,
  );
  const head = '<tr><th>Topics with the most findings<th class="number">Pages<th class="number">Findings';
  return rows.length > 0 ? `<table>${head}\n${rows.join('\n')}</table>` : '';
}

/** Findings about one link stand together, the commonest first. */
function sectionOf(findings: PlacedFinding[]): string {
  const [{ finding: kind }] = findings;
  const mark = ({ change }: PlacedFinding): string =>
    change ? ` <mark class="${change}">${change}</mark>` : '';
  const note = ({ detail }: PlacedFinding): string => (detail ? `<br><small>${escaped(detail)}</small>` : '');
  const byLink = (group: PlacedFinding[]): string =>
    `${link(group[0].target ?? '')}${mark(group.every(({ change }) => change === group[0].change) ? group[0] : { ...group[0], change: null })}${note(group[0])}` +
    `<details><summary>On ${counted(group.length, 'page')}</summary>${listOf(group, MOST.pagesInGroup, (one) => link(one.url) + mark(one))}</details>`;
  const byPage = (one: PlacedFinding): string =>
    `${link(one.url)}${mark(one)}${note(one)}${one.target ? ` <small>See ${link(one.target)}</small>` : ''}`;
  const list = LINK_KINDS.includes(kind)
    ? listOf(
        groupBy(findings, ({ target }) => target).sort((a, b) => b.length - a.length),
        MOST.groups,
        byLink,
      )
    : listOf(findings, MOST.groups, byPage);
  return `<h2 id="${kind}">${FINDINGS[kind].name}</h2>\n<p>${FINDINGS[kind].why}\n${list}`;
}

function listOf<Item>(items: Item[], most: number, write: (item: Item) => string): string {
  const rest = items.length - most;
  const more = rest > 0 ? `<li>… and ${rest.toLocaleString('en')} more, in the table of findings.` : '';
  return `<ul>${items
    .slice(0, most)
    .map((item) => `<li>${write(item)}\n`)
    .join('')}${more}</ul>`;
}
