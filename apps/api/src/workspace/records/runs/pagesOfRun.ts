import { Prisma } from '../../../database/generated/client.ts';
import { likeEscaped } from '../../../database/likeEscaped.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow, RunScope } from '../../../database/rows.ts';
import { InputError, LimitError } from '../../../engine/InputError.ts';
import { pagesUnder } from '../query/recordTopics.ts';
import type { PageHead } from '../storage/recordPacker.ts';

const { empty, sql } = Prisma;

const LONGEST_PATTERN = 2000;
const MAX_STARS = 10;

export interface RunPage extends PageHead {
  url: string;
  position: number;
}

/**
 * The pages that a rule is run on, in the order that they came. With `after`, only those that came after it.
 * A copy of one of them is left out, since it would give the same records again.
 */
export async function pagesOfRun(
  prisma: Transaction,
  { id, projectId, urlPattern, topicPageId }: RuleRow,
  scope: RunScope,
  after = 0,
): Promise<RunPage[]> {
  const training = sql`AND id IN (
    SELECT "pageId" FROM "TrainingPage" JOIN "PageVersion" ON id = "versionId" WHERE "ruleId" = ${id}::uuid)`;
  const pages = await prisma.$queryRaw<(RunPage & { originalId: string | null })[]>`
    SELECT id AS "pageId", url, "versionId", position, (SELECT "originalId" FROM "Topic" WHERE "pageId" = id)
    FROM "Page"
    WHERE "projectId" = ${projectId}::uuid AND position > ${after} AND NOT removed AND "goneAt" IS NULL
      ${scope === 'TRAINING_PAGES' ? training : empty}
      ${urlPattern ? sql`AND ${matches(urlPattern)}` : empty}
      ${topicPageId ? sql`AND id IN (${pagesUnder(topicPageId)})` : empty}
    ORDER BY position`;
  const ids = new Set(pages.map(({ pageId }) => pageId));
  return pages.filter(({ originalId }) => originalId === null || !ids.has(originalId));
}

/** `*` stands for any text. A pattern that starts with a slash is for the path and query alone. */
function matches(pattern: string): Prisma.Sql {
  const address = pattern.startsWith('/') ? sql`regexp_replace(url, '^[a-z]+://[^/]*', '')` : sql`url`;
  // Addresses are stored with their spaces and letters beyond ASCII escaped.
  const escaped = pattern.replace(/[^!-~]/gu, encodeURIComponent);
  return sql`${address} LIKE ${likeEscaped(escaped).replace(/\*+/g, '%')}`;
}

/** A pattern as it is kept, or null for a blank one. */
export function checkUrlPattern(typed: string): string | null {
  const pattern = typed.trim();
  if (pattern.length > LONGEST_PATTERN || pattern.split('*').length - 1 > MAX_STARS) {
    throw new LimitError(`A pattern can have at most ${LONGEST_PATTERN} characters, and ${MAX_STARS} stars.`);
  }
  if (pattern && !/^(?:[/*]|[a-z]+:\/\/)/.test(pattern)) {
    throw new InputError(`Begin the pattern with "/", "*" or "https://", as in "/${pattern}".`);
  }
  return pattern || null;
}
