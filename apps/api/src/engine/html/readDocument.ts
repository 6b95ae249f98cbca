import type { Page } from '../Page.ts';
import type { Document } from './Document.ts';
import { readMarkup } from './readMarkup.ts';
import { PageAppearance } from './seeing/PageAppearance.ts';

/** A page as a person sees it at a desktop. Given only its source, its linked sheets are not at hand. */
export function readDocument(source: Page | string): Document {
  const page = typeof source === 'string' ? { url: 'about:blank', html: source } : source;
  const markup = readMarkup(page.html);
  return markup.isXml ? markup : markup.styled(new PageAppearance(markup, page));
}
