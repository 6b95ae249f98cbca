export const TITLE_WEIGHTS: Record<string, number> = {};
