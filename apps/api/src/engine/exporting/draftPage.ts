import GithubSlugger from 'github-slugger';
import type { BlockContent, Heading, Nodes } from 'mdast';
import { firstIndexWhere } from '../collections.ts';
import { findWholeContent, markdownBlocksOf, writeMarkdown, type Frame } from '../content/index.ts';
import { PERMALINK_SIGN } from '../hierarchy/summary/summarizePage.ts';
import { baseUrlOf, collapseWhitespace, metaOf, ROOT, type Document } from '../html/index.ts';
import type { Page } from '../Page.ts';
import { bylineOf } from './bylineOf.ts';
import { SIGN, type Draft, type Section } from './Draft.ts';

const SIGNS = new RegExp(`[${SIGN.link}${SIGN.image}]`, 'g');
/** What stands between a node's children in plain text. */
const JOINTS: Partial<Record<Nodes['type'], string>> = {
  root: '\n\n',
  blockquote: '\n\n',
  list: '\n',
  listItem: '\n',
  table: '\n',
  tableRow: '\t',
};

type Place = Pick<Section, 'anchor' | 'id'>;

export function draftPage(page: Page, document: Document, frame?: Frame): Draft {
  const content = findWholeContent(document, { frame });
  const title = content.title && collapseWhitespace(content.title).replace(PERMALINK_SIGN, '');
  const blocks = markdownBlocksOf(document, content.nodes, baseUrlOf(document, page.url));
  const { links, images, headings } = takeAddresses(blocks);

  const slugger = new GithubSlugger();
  slugger.slug(title ?? '');
  const places = new Map(headings.map((heading) => [heading, { anchor: slugger.slug(textOf(heading)) }]));
  return {
    title,
    description: metaOf(document, 'description').at(0),
    ...bylineOf(page, document, content.nodes),
    markdown: writeMarkdown(blocks),
    links,
    images,
    anchors: findAnchors(document, content.nodes, places),
    sections: sectionsOf(blocks, places),
  };
}

/** Puts signs in place of the addresses, and lists the headings on the way. */
function takeAddresses(blocks: BlockContent[]): Pick<Draft, 'links' | 'images'> & { headings: Heading[] } {
  const addresses = { link: new Array<string>(), image: new Array<string>() };
  const headings: Heading[] = [];
  const withoutSigns = (text: string): string => text.replace(SIGNS, '\uFFFD');
  function visit(node: Nodes): void {
    if (node.type === 'heading') headings.push(node);
    if (node.type === 'link' || node.type === 'image')
      node.url = SIGN[node.type] + (addresses[node.type].push(node.url) - 1);
    if (node.type === 'image') node.alt &&= withoutSigns(node.alt);
    if (node.type === 'code') node.lang &&= withoutSigns(node.lang);
    if ('value' in node) node.value = withoutSigns(node.value);
    else if ('children' in node) node.children.forEach(visit);
  }
  blocks.forEach(visit);
  return { links: addresses.link, images: addresses.image, headings };
}

/** An id falls under the last heading that starts by its first text. One that leads straight there is noted in its place. */
function findAnchors(document: Document, content: number[], places: Map<Heading, Place>): Draft['anchors'] {
  const anchors: Draft['anchors'] = [];
  if (places.size === 0) return anchors;
  const headings = Array.from(places, ([{ data }, place]) => ({ element: data?.element ?? ROOT, place }));
  const end = document.after(content[content.length - 1]);
  let text = ROOT;
  document.eachAttribute(['id', 'name'], (node, _, id) => {
    for (text = Math.max(text, node); text < end && !document.isText(text);) text++;
    const before = firstIndexWhere(0, headings.length, (index) => headings[index].element > text);
    if (text >= end || before === 0) return;
    const { element, place } = headings[before - 1];
    if (place.anchor) anchors.push([id, place.anchor]);
    if (document.contains(element, text)) place.id ??= id;
  });
  return anchors;
}

function sectionsOf(blocks: BlockContent[], places: Map<Heading, Place>): Section[] {
  const sections: Section[] = [{ headings: [], text: '' }];
  let open: Heading[] = [];
  for (const block of blocks) {
    const section = sections[sections.length - 1];
    if (block.type === 'heading') {
      open = [...open.filter(({ depth }) => depth < block.depth), block];
      sections.push({ headings: open.map(textOf), ...places.get(block), text: '' });
    } else {
      const text = textOf(block);
      section.text += section.text && text ? JOINTS.root + text : text;
    }
  }
  return sections.filter(({ text }) => text.trim() !== '');
}

function textOf(node: Nodes): string {
  if ('value' in node) return node.value;
  if ('children' in node) return node.children.map(textOf).join(JOINTS[node.type] ?? '');
  return node.type === 'break' ? '\n' : '';
}
