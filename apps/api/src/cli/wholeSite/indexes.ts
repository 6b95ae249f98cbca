import { z } from 'zod';
import { FINDING_KINDS } from '../../engine/audit/findings.ts';

/** What `export` and `audit` note in their folders. */
export const SITE_INDEX = z.object({
  pages: z.object({ url: z.string(), title: z.string().optional(), parent: z.string().optional() }).array(),
});

export const AUDIT_INDEX = SITE_INDEX.extend({
  findings: z
    .object({
      finding: z.enum(FINDING_KINDS),
      url: z.string(),
      target: z.string().nullable(),
      detail: z.string().nullable(),
    })
    .array(),
});
