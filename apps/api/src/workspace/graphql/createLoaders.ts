import DataLoader from 'dataloader';
import type { Transaction } from '../../database/openDatabase.ts';
import type {
  EvidenceRow,
  PageRow,
  PageVersionRow,
  RuleRow,
  TopicRow,
  UserRow,
} from '../../database/rows.ts';
import { loadVersions, type StoredPage } from '../pages/loadVersions.ts';
import { firstTrainingRecords, type StoredTrainingRecord } from '../rules/trainingRecords.ts';
import { ancestorIdsOf } from '../topics/loadPaths.ts';
import { loader, many, one, type Loader } from './loader.ts';

export type VersionHead = Pick<PageVersionRow, 'id' | 'pageId'>;

/** The look-ups that several subjects make. */
export interface Loaders {
  user: Loader<UserRow | undefined>;
  page: Loader<PageRow | undefined>;
  version: Loader<VersionHead | undefined>;
  source: Loader<StoredPage | undefined>;
  rule: Loader<RuleRow | undefined>;
  rulesOfJob: Loader<RuleRow[]>;
  /** A rule's first so many training records. */
  samples: DataLoader<{ ruleId: string; count: number }, StoredTrainingRecord[]>;
  /** The page at the top of a project's tree. */
  home: Loader<Pick<PageRow, 'title'> | undefined>;
  /** These are by page. A removed page has no topic, and a copy none of its own. */
  topic: Loader<TopicRow | undefined>;
  originalId: Loader<string | undefined>;
  ancestorIds: Loader<string[]>;
  children: Loader<{ _count: number } | undefined>;
  copies: Loader<TopicRow[]>;
  evidence: Loader<EvidenceRow | undefined>;
  comparison: Loader<{ parentIds: string[] } | undefined>;
}

export function createLoaders(prisma: Transaction): Loaders {
  const page = { removed: false };
  const orderBy = { position: 'asc' } as const;
  return {
    user: one('id', (id) => prisma.user.findMany({ where: { id } })),
    page: one('id', (id) => prisma.page.findMany({ where: { id } })),
    version: one('id', (id) =>
      prisma.pageVersion.findMany({ where: { id }, select: { id: true, pageId: true } }),
    ),
    source: one('versionId', (ids) => loadVersions(prisma, ids.in)),
    rule: one('id', (id) => prisma.rule.findMany({ where: { id } })),
    rulesOfJob: many('jobId', (jobId) => prisma.rule.findMany({ where: { jobId }, orderBy })),
    samples: new DataLoader((wanted) => firstTrainingRecords(prisma, wanted), { cache: false }),
    home: one<Pick<PageRow, 'projectId' | 'title'>>(
      'projectId',
      (ids) => prisma.$queryRaw`
      SELECT "projectId", title FROM "Page" WHERE id IN (SELECT "rootPageId" FROM "Project" WHERE id = ANY (${ids.in}::uuid[]))`,
    ),
    topic: one('pageId', (pageId) => prisma.topic.findMany({ where: { pageId, listed: true } })),
    originalId: loader(
      (pageIds) => prisma.$queryRaw<{ pageId: string; originalId: string }[]>`
        SELECT "pageId", "originalId" FROM "Topic" JOIN "Page" page ON page.id = "pageId"
        WHERE "pageId" = ANY (${pageIds.in}::uuid[]) AND "originalId" IS NOT NULL AND NOT removed`,
      'pageId',
      (topics) => topics.at(0)?.originalId,
    ),
    ancestorIds: new DataLoader((pageIds) => ancestorIdsOf(prisma, [...pageIds]), { cache: false }),
    children: one<{ parentId: string | null; _count: number }>('parentId', async (parentId) => {
      const counts = await prisma.topic.groupBy({
        by: ['parentId'],
        where: { parentId, listed: true },
        _count: true,
      });
      return counts;
    }),
    copies: many('originalId', (originalId) =>
      prisma.topic.findMany({ where: { originalId, page }, orderBy }),
    ),
    evidence: one('pageId', (pageId) => prisma.evidence.findMany({ where: { pageId } })),
    comparison: one<{ pageId: string; parentIds: string[] }>('pageId', (pageId) =>
      prisma.comparison.findMany({ where: { pageId } }),
    ),
  };
}
