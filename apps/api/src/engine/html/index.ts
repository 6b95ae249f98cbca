export {
  attributeNames,
  collapseWhitespace,
  decodeText,
  Document,
  NO_NODE,
  ROOT,
  SIGHTS,
  type Sight,
} from './Document.ts';
export { imageAddressOf, LAZY_ATTRIBUTES, sourceSetOf } from './imageAddressOf.ts';
export { jsonLdOf, parseLooseJson } from './jsonLdOf.ts';
export { baseUrlOf, linksOf, type Link } from './linksOf.ts';
export { metaOf } from './metaOf.ts';
export { readDocument } from './readDocument.ts';
export { MAX_PAGE_CHARACTERS, readMarkup } from './readMarkup.ts';
export { fitsDesktop } from './styles/fitsDesktop.ts';
export { isStylesheet, sheetsOf } from './styles/sheetsOf.ts';
export { sheetsImportedBy, sheetsNamedBy } from './styles/wantedSheets.ts';
export { HEADINGS, htmlTag } from './tags.ts';
export { titleOf } from './titleOf.ts';
