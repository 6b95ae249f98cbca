/** Each lane has places of its own, so that someone waiting at the workbench never waits for a crawl. */
export type Lane = 'interactive' | 'processing' | 'crawling';

/** How many jobs of each lane one worker does at a time. */
export const PLACES: Record<Lane, number> = { interactive: 4, processing: 4, crawling: 8 };
