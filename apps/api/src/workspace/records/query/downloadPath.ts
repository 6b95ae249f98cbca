import { z } from 'zod';
import { InputError } from '../../../engine/InputError.ts';
import { TABLE_FORMATS } from '../../../tables/writeTable.ts';
import { filePath } from '../../filePath.ts';
import type { DownloadOptions } from './openDownload.ts';
import { parseView } from './View.ts';

const QUERY = z.object({
  format: z.enum(TABLE_FORMATS).default('csv'),
  url: z.stringbool().default(true),
  topic: z.stringbool().default(true),
  tracking: z.stringbool().default(false),
  view: z.string().default('{}'),
});

/** It names the rule and not the run, so a script can keep it. */
export function downloadPath(
  ruleId: string,
  { view, format, url, topic, tracking }: DownloadOptions,
): string {
  const json = JSON.stringify(view);
  const query = new URLSearchParams({
    format,
    ...(!url && { url: 'false' }),
    ...(!topic && { topic: 'false' }),
    ...(tracking && { tracking: 'true' }),
    ...(json !== '{}' && { view: json }),
  });
  return `${filePath('record', ruleId)}?${query}`;
}

export function readDownloadQuery(query: unknown): DownloadOptions {
  const { data } = QUERY.safeParse(query);
  if (!data)
    throw new InputError(
      `"format" can be ${TABLE_FORMATS.join(', ')}, and "url", "topic" and "tracking" true or false.`,
    );
  try {
    return { ...data, view: parseView(JSON.parse(data.view)) };
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError('"view" must be JSON.') : error;
  }
}
