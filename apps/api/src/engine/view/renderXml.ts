import { escapeUTF8 } from 'entities/escape';
import { ROOT, type Document } from '../html/index.ts';
import { sourceRangeOf } from './shownAttributes.ts';

/** Names and attributes are drawn by the stylesheet, so that a selection holds only the document's text. */
const STYLE = `
  body { margin: 1em 0; font: 14px/1.6 system-ui, sans-serif; color: #212529; background: #fff }
  div { margin-left: 0.75em; padding-left: 0.75em; border-left: 1px solid #dee2e6; overflow-wrap: anywhere }
  div::before { content: attr(data-label); margin-right: 0.75em; font-family: monospace; color: #1864ab }`;

/** Shows XML as an outline, with one line for each element. */
export function renderXml(document: Document): string {
  return `<!doctype html><html><head><style>${STYLE}</style></head><body>${contentOf(document, ROOT)}</body></html>`;
}

function contentOf(document: Document, node: number): string {
  const parts = document
    .children(node)
    .map((child) => (document.isText(child) ? escapeUTF8(document.text(child)) : elementOf(document, child)));
  return parts.join(' ');
}

function elementOf(document: Document, node: number): string {
  const attributes = document.attributes(node).map(([name, value]) => `${name}="${value}"`);
  const label = escapeUTF8([document.name(node), ...attributes].join(' '));
  return `<div data-source="${sourceRangeOf(document, node)}" data-label="${label}">${contentOf(document, node)}</div>`;
}
