import { z } from 'zod';
import { InputError } from '../../../engine/InputError.ts';
import { TABLE_FORMATS } from '../../../tables/writeTable.ts';
import { filePath } from '../../filePath.ts';

const RUN_NUMBER = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

const QUERY = z.object({
  format: z.enum(TABLE_FORMATS).default('csv'),
  since: RUN_NUMBER.default(0),
  until: RUN_NUMBER.optional(),
  record: z
    .string()
    .regex(/^[\da-f-]{36}:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)
    .optional(),
});

export type ChangesOptions = z.infer<typeof QUERY>;

export function changesPath(ruleId: string, options: ChangesOptions): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return `${filePath('change', ruleId)}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function readChangesQuery(query: unknown): ChangesOptions {
  const { data } = QUERY.safeParse(query);
  if (data) return data;
  throw new InputError(
    `"format" can be ${TABLE_FORMATS.join(', ')}, "since" and "until" numbers of runs, and "record" the id of a record.`,
  );
}
