export { nodesBetween } from './Excerpt.ts';
export { findMainContent, type ContentOptions } from './findMainContent.ts';
export { learnFrame, type Frame } from './learnFrame.ts';
export { markdownOf } from './markdown/markdownOf.ts';
export { plainTextOf } from './plainTextOf.ts';
