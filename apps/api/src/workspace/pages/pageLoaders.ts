import type { PageRow, PageVersionRow } from '../../database/rows.ts';
import { one } from '../node/loader.ts';
import { loadSources, type StoredPage } from './loadVersions.ts';

export type VersionHead = Pick<PageVersionRow, 'id' | 'pageId'>;

export const loadPage = one<PageRow>('id', (prisma, id) => prisma.page.findMany({ where: { id } }));

export const loadVersionHead = one<VersionHead>('id', (prisma, id) =>
  prisma.pageVersion.findMany({ where: { id }, select: { id: true, pageId: true } }),
);

export const loadVersionDate = one<Pick<PageVersionRow, 'id' | 'createdAt'>>('id', (prisma, id) =>
  prisma.pageVersion.findMany({ where: { id }, select: { id: true, createdAt: true } }),
);

export const loadSource = one<StoredPage>('versionId', (prisma, ids) => loadSources(prisma, ids.in));
