export { nodesBetween } from './Excerpt.ts';
export { findMainContent, type ContentOptions } from './findMainContent.ts';
export { learnFrame, type Frame } from './learnFrame.ts';
export { plainTextOf } from './plainTextOf.ts';
