import type { Audit } from '../../engine/audit/Audit.ts';
import { groupBy } from '../../engine/collections.ts';
import { sum } from '../../engine/statistics.ts';
import { MAX_UNBUNDLED } from '../topics/maxUnbundled.ts';
import type { AuditPicture } from './auditTypes.ts';

/** The tree with each topic's findings. In a large one, a parent's leaves are two items: those with findings, and the rest. */
export function pictureOf({ tree, totals }: Audit, ids: string[]): AuditPicture {
  const { outline, sizes, parents, depths, names } = tree;
  const standsAlone = (page: number): boolean => outline.length <= MAX_UNBUNDLED || sizes[page] > 1;
  const items = groupBy(outline, (page) =>
    standsAlone(page) ? page : `${parents[page]} ${totals[page] > 0}`,
  );
  return {
    ids: items.map(([first]) => ids[first]),
    depths: items.map(([first]) => depths[first]),
    counts: items.map(({ length }) => length),
    labels: items.map(([first]) => names[first]),
    pages: items.map((own) => sum(own.map((page) => sizes[page]))),
    findings: items.map((own) => sum(own.map((page) => totals[page]))),
  };
}
