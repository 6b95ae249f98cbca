// What a page is, and the values of its standard columns.

export type { Answer, Answers, Shown, Variant } from './Answer.ts';
export { FRAME_PAGES, frameOf, framesOf, siteOf } from './framesOf.ts';
export {
  COLUMN_TYPES,
  isStandardColumn,
  KINDS,
  STANDARD_COLUMNS,
  type Kind,
  type StandardColumn,
} from './kinds.ts';
export { PageView } from './page/PageView.ts';
export { cellTypesOf, headersOf, read, type PageRow } from './read.ts';
export {
  checkReadOptions,
  columnsRead,
  fieldNamesOf,
  readPage,
  type PageReading,
  type ReadOptions,
} from './readPage.ts';
export { readSubject } from './readSubject.ts';
export { labelsIn, meaningsOf } from './page/labelsIn.ts';
export type { Subject } from './page/Subject.ts';
export { cardAmounts, cardAvailability, type CardValues } from './cards.ts';
