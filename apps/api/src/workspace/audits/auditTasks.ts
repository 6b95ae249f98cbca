import { gzipSync } from 'node:zlib';
import { storableJson } from '../../database/storable.ts';
import { Audit } from '../../engine/audit/Audit.ts';
import type { Evidence } from '../../engine/audit/AuditedSite.ts';
import { keyOf, type Finding } from '../../engine/audit/findings.ts';
import { inspectPage, type Inspection } from '../../engine/audit/inspectPage.ts';
import { describeUnchecked, reportOf } from '../../engine/audit/reportOf.ts';
import { findingRow, linkCells, otherRows, pageRow } from '../../engine/audit/tables.ts';
import { distinct, inBatches } from '../../engine/collections.ts';
import type { Frame } from '../../engine/content/index.ts';
import { readDocument } from '../../engine/html/index.ts';
import { siteOf } from '../../engine/reading/framesOf.ts';
import { idOf } from '../pages/idOf.ts';
import type { StoredPage } from '../pages/loadVersions.ts';
import { pictureOf } from './pictureOf.ts';

const ROWS_AT_ONCE = 1000;
/** The place of a row that is no page, which lies in no topic. */
const NOWHERE = -1;

interface AuditInput {
  projectId: string;
  evidence: Evidence;
  /** By page. */
  ids: string[];
  earlier?: Finding[];
}

/** An audit as it is stored. Its rows are JSON, in batches. */
interface PackedAudit {
  pages: string[];
  findings: string[];
  unchecked: string | null;
  picture: Uint8Array;
  report: Uint8Array;
  openCount: number;
  pageCount: number;
}

/** By the id of the page. */
export function inspectTask({
  pages,
  frames,
}: {
  pages: StoredPage[];
  frames: Map<string, Frame>;
}): Map<string, Inspection> {
  return new Map(
    pages.map((page) => [page.pageId, inspectPage(readDocument(page), page.url, frames.get(siteOf(page)))]),
  );
}

export function auditTask({ projectId, evidence, ids, earlier }: AuditInput): PackedAudit {
  const audit = new Audit(evidence, earlier);
  const { places, sizes, root } = audit.tree;
  const packed = (links: unknown[]): string => gzipSync(JSON.stringify(links)).toString('base64');
  const pages = inJson(audit.audited, 0, (page) => ({
    pageId: ids[page],
    place: places[page],
    until: places[page] + sizes[page] - 1,
    row: pageRow(audit, page),
    links: packed(linkCells(audit, page)),
  }));
  const other = { place: NOWHERE, until: NOWHERE, links: packed([]) };
  const findings = distinct(audit.findings, keyOf);
  return {
    pages: [...pages, ...inJson([...otherRows(audit)], audit.audited.length, (row) => ({ ...other, row }))],
    findings: inJson(findings, 0, (finding) => ({
      ...findingRow(audit, finding),
      why: undefined,
      id: idOf(projectId, keyOf(finding)),
      pageId: ids[finding.page],
      place: places[finding.page],
    })),
    unchecked: describeUnchecked(audit) || null,
    picture: gzipSync(JSON.stringify(pictureOf(audit, ids))),
    report: gzipSync(reportOf(audit)),
    openCount: audit.totals[root],
    pageCount: audit.audited.length,
  };
}

/** Positions begin after `before`. */
function inJson<Item>(items: Item[], before: number, rowOf: (item: Item) => object): string[] {
  let position = before;
  return Array.from(inBatches(items, ROWS_AT_ONCE), (some) =>
    storableJson(some.map((item) => ({ ...rowOf(item), position: ++position }))),
  );
}
