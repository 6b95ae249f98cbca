export { collapseWhitespace, decodeText, Document, NO_NODE, ROOT } from './Document.ts';
export { baseUrlOf, linksOf, type Link } from './linksOf.ts';
export { MAX_PAGE_CHARACTERS, readDocument } from './readDocument.ts';
export { HEADINGS } from './tags.ts';
export { titleOf } from './titleOf.ts';
