import { join } from 'node:path';
import { Audit } from '../../engine/audit/Audit.ts';
import type { Evidence } from '../../engine/audit/AuditedSite.ts';
import { describeUnchecked, reportOf } from '../../engine/audit/reportOf.ts';
import { LinkNumbering } from '../../engine/audit/SiteLinks.ts';
import {
  AUDIT_TABLES,
  findingRow,
  HEADINGS,
  linkCells,
  otherRows,
  pageRow,
} from '../../engine/audit/tables.ts';
import type { AuditTable } from '../../engine/audit/tables.ts';
import { groupBy, inBatches } from '../../engine/collections.ts';
import { counted } from '../../engine/counted.ts';
import { AddressBook, NO_PAGE } from '../../engine/hierarchy/site/AddressBook.ts';
import { PageSpool } from '../../sources/PageSpool.ts';
import { cellAt, type TableRow } from '../../tables/cells.ts';
import { writeBatches, type Batches, type TableFormat } from '../../tables/writeTable.ts';
import type { Inputs } from '../input/Inputs.ts';
import { Output } from '../output/Output.ts';
import { OutputFolder, type Content } from '../output/OutputFolder.ts';
import type { Reporter } from '../output/Reporter.ts';
import { gatherSite, indexOf, type Gathering, type SiteFlags } from './gatherSite.ts';
import inspectTask from './inspectTask.ts';
import { SavedFolder } from './SavedFolder.ts';

export interface AuditFlags extends SiteFlags {
  format: TableFormat;
  checkExternal?: boolean;
}

const REPORT = 'report.html';
const PAGES_AT_ONCE = 20;
const ROWS_AT_ONCE = 500;

export async function auditSite(inputs: Inputs, flags: AuditFlags, reporter: Reporter): Promise<void> {
  const folder = await OutputFolder.open(
    flags.out,
    'audit',
    async () => (await import('./indexes.ts')).AUDIT_INDEX,
  );
  const spool = new PageSpool();
  const evidence = await gatherEvidence(
    { inputs, flags, reporter, spool, folder },
    flags.checkExternal,
  ).finally(() => spool.close());
  const homeOf = (pages: { url: string; parent?: string | null }[] = []): string | undefined =>
    pages.find(({ parent }) => !parent)?.url;
  const isSameSite = homeOf(folder.earlier?.pages) === homeOf(evidence.pages);
  const audit = new Audit(evidence, isSameSite ? folder.earlier?.findings : undefined);

  const tables = AUDIT_TABLES.map((table): [string, Content] => [
    `${table}.${flags.format}`,
    (out) => writeBatches(flags.format, HEADINGS[table], batchesOf(audit, table), out),
  ]);
  const findings = audit.findings
    .filter(({ change }) => change !== 'mended')
    .map(({ finding, url, target, detail }) => ({ finding, url, target, detail }));
  await folder.replace(
    [...tables, [REPORT, reportOf(audit)]],
    { pages: indexOf(evidence.pages), findings },
    reporter,
  );

  const unchecked = describeUnchecked(audit);
  const advice =
    !flags.checkExternal && audit.countUnchecked().other > 0 ? ' --check-external checks other sites.' : '';
  if (unchecked) reporter.note(unchecked + advice);
  reporter.tell(
    `Wrote the audit of ${counted(audit.audited.length, 'page')}. Open ${join(folder.path, REPORT)}.`,
  );
  await summarize(audit, reporter);
}

async function gatherEvidence(gathering: Gathering, checksExternal = false): Promise<Evidence> {
  const { inputs, flags } = gathering;
  const spell = inputs.areToCrawl
    ? (await import('../../sources/crawling/plainAddress.ts')).plainAddress
    : undefined;
  const numbering = new LinkNumbering((url) => spell?.(url) ?? url);
  const gathered = await gatherSite(gathering, inspectTask, ({ facts, links }) => ({
    facts: structuredClone(facts),
    links: numbering.add(links),
  }));
  const evidence = { ...gathered, links: numbering.links };

  const saved = SavedFolder.of(inputs, flags.baseUrl);
  if (saved) {
    const book = new AddressBook(evidence.pages);
    const listed = evidence.pages.flatMap(({ facts }) => facts.listed ?? []);
    for (const url of [...evidence.links.addresses, ...listed]) {
      const answer =
        evidence.answers.has(url) || book.find(url) !== NO_PAGE ? undefined : saved.answerAt(url);
      if (answer) evidence.answers.set(url, answer);
    }
  }
  if (inputs.areToCrawl || checksExternal) await checkOnline(evidence, gathering, checksExternal);
  return evidence;
}

/** A saved site is never asked itself. */
async function checkOnline(
  { pages, links, answers }: Evidence,
  { inputs, flags, reporter }: Gathering,
  checksExternal: boolean,
): Promise<void> {
  const [{ checkLinks }, { siteOf }, { settingsOf, withAccess }] = await Promise.all([
    import('../../sources/crawling/checkLinks.ts'),
    import('../../sources/addresses.ts'),
    import('../input/withAccess.ts'),
  ]);
  const isCrawled = inputs.areToCrawl;
  const own = new Set(pages.map(({ url }) => siteOf(url)));
  await withAccess(isCrawled ? inputs.paths : [], flags, ({ client }) =>
    checkLinks(links, answers, {
      client,
      settings: settingsOf(flags),
      sites: isCrawled ? own : new Set(),
      alsoChecks: (url) => checksExternal && (isCrawled || !own.has(siteOf(url))),
      onProgress: reporter.progress,
    }),
  );
}

async function* batchesOf(audit: Audit, table: AuditTable): Batches {
  const cellsOf = (row: TableRow): TableRow[string][] =>
    HEADINGS[table].headers.map((header) => cellAt(row, header));
  if (table === 'findings') {
    for (const some of inBatches(audit.findings, ROWS_AT_ONCE))
      yield some.map((finding) => cellsOf(findingRow(audit, finding)));
  } else if (table === 'pages') {
    for (const some of inBatches(audit.audited, ROWS_AT_ONCE))
      yield some.map((page) => cellsOf(pageRow(audit, page)));
    yield Array.from(otherRows(audit), cellsOf);
  } else {
    for (const some of inBatches(audit.audited, PAGES_AT_ONCE))
      yield some.flatMap((page) =>
        linkCells(audit, page).map((cells) => [audit.tree.pages[page].url, ...cells]),
      );
  }
}

async function summarize({ findings, isCompared }: Audit, reporter: Reporter): Promise<void> {
  const rows = groupBy(findings, ({ finding }) => finding).map((ofKind) => {
    const [fresh, mended] = ['new', 'mended'].map(
      (kind) => ofKind.filter(({ change }) => change === kind).length,
    );
    return { finding: ofKind[0].finding, open: ofKind.length - mended, new: fresh, mended };
  });
  const headers = ['finding', 'open', ...(isCompared ? ['new', 'mended'] : [])];
  if (rows.length > 0) await new Output({}, [], reporter).write({ headers }, rows);
}
