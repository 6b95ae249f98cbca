import { jsonLdOf, ROOT, type Document, type Link } from '../../html/index.ts';

const NAMING_ATTRIBUTES = ['class', 'id', 'aria-label', 'itemtype', 'typeof'];
/** What templates call their breadcrumbs, whatever the language of the site. */
const CRUMB = /crumb(?!le)|nav-?path|rootline/i;
/** More links than this are a page that has breadcrumbs (`has-breadcrumbs`), and not the trail itself. */
const MAX_STEPS = 12;
/** A trail lies inside a few such wrappers at most. */
const MAX_TRIES = 8;
const MAX_JSON_DEPTH = 8;
const LISTS = new Set(['ul', 'ol']);

/** The links of the first element that is marked as breadcrumbs, by a name, by ARIA or by microdata. */
export function markedTrailOf(document: Document, links: Link[]): string[] {
  if (!CRUMB.test(document.source)) return [];
  let first = 0;
  for (let node = ROOT, tries = 0; node < document.size && tries < MAX_TRIES; node++) {
    while (first < links.length && links[first].node < node) first++;
    if (first === links.length) break;
    if (!document.contains(node, links[first].node) || !isMarked(document, node)) continue;
    const steps = stepsIn(document, trailAround(document, node, links[first].node), links, first);
    if (steps.length <= MAX_STEPS) return steps;
    tries++;
  }
  return [];
}

function isMarked(document: Document, node: number): boolean {
  const name = document.name(node);
  if (name === 'html' || name === 'body') return false;
  return NAMING_ATTRIBUTES.some((attribute) => CRUMB.test(document.attribute(node, attribute) ?? ''));
}

/** The marked element may be only the first step, or a bar that holds the trail's list and other buttons. */
function trailAround(document: Document, marked: number, firstLink: number): number {
  for (let node = marked; node < firstLink; node++) {
    if (LISTS.has(document.name(node)) && document.contains(node, firstLink)) return node;
  }
  const parent = document.parent(marked);
  const isStep = document.children(parent).filter((node) => isMarked(document, node)).length > 1;
  return isStep ? parent : marked;
}

/** A step may open a menu of its neighbours. Those are nested under its link, and are left out. */
function stepsIn(document: Document, trail: number, links: Link[], first: number): string[] {
  const steps: string[] = [];
  let menuEnd = ROOT;
  for (let i = first; i < links.length && steps.length <= MAX_STEPS; i++) {
    const { node, url } = links[i];
    if (!document.contains(trail, node)) break;
    if (node < menuEnd) continue;
    steps.push(url);
    const next = document.after(node);
    if (next < document.size && LISTS.has(document.name(next))) menuEnd = document.after(next);
  }
  return steps;
}

/** The addresses in the first schema.org `BreadcrumbList` that the page gives as JSON-LD. */
export function jsonTrailOf(document: Document): string[] {
  if (!document.source.includes('BreadcrumbList')) return [];
  for (const { json } of jsonLdOf(document)) {
    const steps = breadcrumbItemsIn(json, 0);
    if (steps.length === 0) continue;
    return steps
      .toSorted((a, b) => Number(field(a, 'position')) - Number(field(b, 'position')))
      .map((step) => field(step, 'item'))
      .map((item) => field(item, '@id') ?? field(item, 'url') ?? item)
      .filter((address) => typeof address === 'string');
  }
  return [];
}

function breadcrumbItemsIn(json: unknown, depth: number): unknown[] {
  if (typeof json !== 'object' || json === null || depth > MAX_JSON_DEPTH) return [];
  if (field(json, '@type') === 'BreadcrumbList') return [field(json, 'itemListElement')].flat();
  const lists = Object.values(json).map((inner) => breadcrumbItemsIn(inner, depth + 1));
  return lists.find(({ length }) => length > 0) ?? [];
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
