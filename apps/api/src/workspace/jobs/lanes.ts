/**
 * Each lane has places of its own, so that someone waiting at the workbench never waits for a crawl, and a job that only
 * follows others never holds the place that they need.
 */
export type Lane = 'interactive' | 'processing' | 'crawling' | 'following';

/** How many jobs of each lane one worker does at a time. */
export const PLACES: Record<Lane, number> = { interactive: 4, processing: 4, crawling: 8, following: 64 };
