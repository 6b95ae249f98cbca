import { findMainContent, type Frame } from '../content/index.ts';
import { declarationsOf } from '../hierarchy/summary/declarationsOf.ts';
import type { PageSummary } from '../hierarchy/summary/PageSummary.ts';
import { headingText } from '../hierarchy/summary/summarizePage.ts';
import {
  baseUrlOf,
  collapseWhitespace,
  imageAddressOf,
  linksOf,
  metaOf,
  type Document,
  type Link,
} from '../html/index.ts';
import { pageAddress } from '../pageAddress.ts';
import { shortened } from '../shortened.ts';
import type { PageFacts, PageLinks } from './PageFacts.ts';
import { signatureOf } from './signatures.ts';

/** A longer text is a tag left open, or a whole card that is one link. */
const LONGEST_TEXT = 500;

export interface Inspection {
  facts: PageFacts;
  links: PageLinks;
}

/** A caller that has summarized the page has its links and its declarations already. */
export function inspectPage(
  document: Document,
  url: string,
  frame: Frame | undefined,
  links = linksOf(document, url),
  { canonical, trail }: Pick<PageSummary, 'canonical' | 'trail'> = declarationsOf(
    document.inSight('all'),
    url,
    links,
  ),
): Inspection {
  const whole = document.inSight('all');
  const [title, html] = ['title', 'html'].map((name) => document.elements(name).at(0));
  const facts: PageFacts = {
    title: brief(title === undefined ? '' : whole.text(title)),
    description: brief(metaOf(document, 'description').at(0)),
    h1: brief(headingText(document, 'h1')),
    canonical,
    robots: brief(metaOf(document, 'robots').join(', ')),
    language: brief(html === undefined ? '' : document.attribute(html, 'lang')?.trim()),
    bytes: Buffer.byteLength(document.source),
    trail,
    content: signatureOf(document, document.isXml ? [] : findMainContent(document, { frame })),
  };
  if (!document.isXml) return { facts, links: linksAndImages(whole, url, links) };
  const listed = document.elements('url').flatMap((node) => document.elements('loc', node).slice(0, 1));
  return {
    facts: { ...facts, listed: listed.map((node) => document.text(node)) },
    links: { targets: [], texts: [], firstImage: 0 },
  };
}

function brief(text: string | undefined): string | null {
  return text ? shortened(text, LONGEST_TEXT) : null;
}

function linksAndImages(document: Document, url: string, links: Link[]): PageLinks {
  const targets: string[] = [];
  const texts: string[] = [];
  for (const link of links) {
    if (link.url === url) continue;
    targets.push(link.url);
    texts.push(shortened(document.text(link.node) || labelOf(document, link.node), LONGEST_TEXT));
  }
  const firstImage = targets.length;
  const images = document.elements('img');
  const base = images.length > 0 ? baseUrlOf(document, url) : url;
  for (const node of images) {
    const target = pageAddress(imageAddressOf(document, node), base);
    if (!target || !/^(?:https?|file):/.test(target)) continue;
    targets.push(target);
    texts.push(shortened(labelOf(document, node), LONGEST_TEXT));
  }
  return { targets, texts, firstImage };
}

/** What a screen reader calls an image, or a link with no text. */
function labelOf(document: Document, element: number): string {
  for (let node = element; node < document.after(element); node++) {
    const label = ['aria-label', 'alt', 'title'].map((name) => document.attribute(node, name)).find(Boolean);
    if (label) return collapseWhitespace(label);
  }
  return '';
}
