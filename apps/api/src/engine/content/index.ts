export { nodesBetween } from './Excerpt.ts';
export { findMainContent, type ContentOptions } from './findMainContent.ts';
export { findWholeContent } from './findWholeContent.ts';
export { learnFrame, type Frame } from './learnFrame.ts';
export { markdownBlocksOf, markdownOf, writeMarkdown } from './markdown/markdownOf.ts';
export { plainTextOf } from './plainTextOf.ts';
