export { nodesBetween } from './Excerpt.ts';
export { findMainContent, findTitledContent, type ContentOptions } from './findMainContent.ts';
export { learnFrame, type Frame } from './learnFrame.ts';
export { markdownBlocksOf, markdownOf, writeMarkdown } from './markdown/markdownOf.ts';
export { plainTextOf } from './plainTextOf.ts';
