// What `import … from 'siteloom/fetch'` gives: the command line's `read` and `harvest`, for a program.

export { harvest, type Harvest, type HarvestedDataset } from './cli/library/harvest.ts';
export type { FetchOptions, HarvestOptions, ReadOptions } from './cli/library/options.ts';
export { read } from './cli/library/read.ts';
export { InputError, LimitError } from './engine/InputError.ts';
