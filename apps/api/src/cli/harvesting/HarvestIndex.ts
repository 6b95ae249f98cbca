// `harvest.json`: how a harvest was made, which people may edit, and what it gave last time.

import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { InputError } from '../../engine/InputError.ts';
import { decodeUnicode } from '../../tables/readTable.ts';
import { fileError } from '../output/describeError.ts';
import { SETTINGS } from './savedSettings.ts';

const FILE_NAME = z.string().regex(/^[^./\\][^/\\]*$/, 'Give the name of a file in this folder');

const DATASET = z.looseObject({
  name: z.string(),
  kind: z.string().optional(),
  table: FILE_NAME,
  rule: FILE_NAME,
  details: z
    .object({
      /** The column whose links are followed, and the rule that reads the pages there. */
      link: z.string().optional(),
      rule: FILE_NAME,
      /** The slots of that rule that say again what the list says. 0.1.0 did not save them. */
      repeatedSlotIds: z.string().array().optional(),
    })
    .optional(),
  rows: z.number(),
  /** For each column, how many rows have a value. */
  filled: z.record(z.string(), z.number()).default({}),
});

const INDEX = z.looseObject({
  /** 0.1.0 saved none. */
  settings: SETTINGS.optional(),
  pages: z.number().default(0),
  tree: FILE_NAME.optional(),
  datasets: DATASET.array().default([]),
  /** The addresses of the pages that gave records, and of the linked ones that gave them cells. */
  sources: z.string().array().default([]),
  linkedSources: z.string().array().default([]),
  files: z.string().array(),
});

export type HarvestIndex = z.infer<typeof INDEX>;
export type SavedDataset = z.infer<typeof DATASET>;

export const NO_HARVEST: HarvestIndex = INDEX.parse({ files: [] });

export function readIndex(path: string): HarvestIndex {
  const json = readJson(path);
  if (!INDEX.pick({ files: true }).safeParse(json).success)
    throw new InputError(`${path} was not written by a harvest. Move it, or give another folder.`);
  const { data, error } = INDEX.safeParse(json);
  if (data) return data;
  const [{ path: place, message }] = error.issues;
  throw new InputError(`${path}, at ${place.join('.')}: ${message}.`);
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(decodeUnicode(path, readFileSync(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError(path, error);
    throw new InputError(`${path} was not written by a harvest, or has a slip: ${error.message}.`);
  }
}
