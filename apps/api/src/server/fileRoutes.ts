import { pipeline } from 'node:stream/promises';
import express, { type Request, type Response, type Router } from 'express';
import { z } from 'zod';
import type { Role } from '../database/rows.ts';
import { InputError } from '../engine/InputError.ts';
import { TREE_FORMATS, writeTree } from '../tables/trees/writeTree.ts';
import { writeBatches, type TableFormat } from '../tables/writeTable.ts';
import { authorize } from '../workspace/access/authorize.ts';
import { notFound } from '../workspace/access/projectOf.ts';
import { callerOf } from '../workspace/access/tokens.ts';
import { readAuditQuery } from '../workspace/audits/auditPath.ts';
import { loadReport, openAuditTable } from '../workspace/audits/downloads.ts';
import { filePath } from '../workspace/filePath.ts';
import { checkPath } from '../workspace/imports/uploadLimits.ts';
import { receiveFile } from '../workspace/imports/uploads.ts';
import type { Actor, Workspace } from '../workspace/node/Workspace.ts';
import { readChangesQuery } from '../workspace/records/history/changesPath.ts';
import { openChanges } from '../workspace/records/history/openChanges.ts';
import { readDownloadQuery } from '../workspace/records/query/downloadPath.ts';
import { openDownload, type Download } from '../workspace/records/query/openDownload.ts';
import { viewOfTrialPage } from '../workspace/steps/trials.ts';
import { wholeTree } from '../workspace/topics/wholeTree.ts';
import { assetOf, viewOf } from '../workspace/views/views.ts';
import { tokenOf } from './operations/credentials.ts';

/** A shown page runs nothing, and loads only what we have stored, even when it is opened outside its frame. */
const VIEW_POLICY = [
  "default-src 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
  'sandbox allow-same-origin',
].join('; ');

/** An SVG image is a document too, if someone opens it directly. */
const ASSET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

const ASSET_TIME = z.coerce.number().pipe(z.coerce.date()).optional().catch(undefined);

const FILE_PART = z.object({ path: z.string().min(1), offset: z.coerce.number().int().min(0).default(0) });

const TREE_FORMAT = z.enum(TREE_FORMATS).default('csv');

/** What is not GraphQL: pages to show, their assets, files to upload, and all downloads. */
export function fileRoutes(workspace: Workspace): Router {
  const router = express.Router();

  async function admit(request: Request, kind: string, role: Role = 'VIEWER'): Promise<[Actor, string]> {
    const id = String(request.params.id);
    const user = await callerOf(workspace, tokenOf(request, workspace.publicUrl));
    const projectId = await authorize(workspace, user, role, [{ kind, ids: [id] }]);
    if (!user || !projectId) throw notFound(kind);
    return [{ workspace, projectId, userId: user.id }, id];
  }

  router.get(filePath('version', ':id'), async (request, response) => {
    sendView(response, await viewOf(...(await admit(request, 'version'))));
  });

  router.get(filePath('trial', ':id'), async (request, response) => {
    sendView(response, await viewOfTrialPage(...(await admit(request, 'trial'))));
  });

  router.get(filePath('asset', ':id'), async (request, response) => {
    const asset = await assetOf(...(await admit(request, 'asset')), ASSET_TIME.parse(request.query.at));
    // What the site lacks is no error of the viewer's. An empty style sheet is the answer that no browser complains of.
    if (!asset) return void response.set('cache-control', 'no-store').type('css').end();
    response.set({ 'content-security-policy': ASSET_POLICY, 'cache-control': 'private, max-age=300' });
    response.type(asset.mediaType).send(Buffer.from(asset.bytes));
  });

  router.get(filePath('record', ':id'), async (request, response) => {
    const [, ruleId] = await admit(request, 'rule');
    const options = readDownloadQuery(request.query);
    await sendTable(response, options.format, await openDownload(workspace.prisma, ruleId, options));
  });

  router.get(filePath('change', ':id'), async (request, response) => {
    const [, ruleId] = await admit(request, 'rule');
    const options = readChangesQuery(request.query);
    await sendTable(response, options.format, await openChanges(workspace.prisma, ruleId, options));
  });

  router.put(filePath('upload', ':id'), async (request, response) => {
    const [actor, jobId] = await admit(request, 'job', 'EDITOR');
    const { data: part } = FILE_PART.safeParse(request.query);
    if (!part)
      throw new InputError('Give the file’s "path" in the query, and "offset" as a number of bytes.');
    // The request's stream is not destroyed, so that an error can still be sent in answer.
    const chunks = request.iterator({ destroyOnReturn: false });
    await receiveFile(actor, { jobId, path: checkPath(part.path), offset: part.offset }, chunks);
    response.status(204).end();
  });

  router.get(filePath('archive', ':id'), async (request, response) => {
    const [, projectId] = await admit(request, 'project');
    const { projectWarc } = await import('../workspace/imports/projectWarc.ts');
    response.set('cache-control', 'no-store').attachment('pages.warc.gz');
    await pipeline(projectWarc(workspace, projectId), response);
  });

  router.get(filePath('tree', ':id'), async (request, response) => {
    const [, projectId] = await admit(request, 'project');
    const { data: format } = TREE_FORMAT.safeParse(request.query.format);
    if (!format) throw new InputError(`"format" can be ${TREE_FORMATS.join(', ')}.`);
    const topics = await wholeTree(workspace.prisma, projectId);
    if (topics.length === 0) throw new InputError('This project has no tree yet. Infer the tree first.');
    response.set({ 'content-security-policy': ASSET_POLICY, 'cache-control': 'no-store' });
    response.attachment(`tree.${format}`);
    // Set by hand, since the ending .dot would give the type of a Word template.
    if (format === 'dot') response.type('text/vnd.graphviz');
    await writeTree(format, topics, response);
  });

  router.get(filePath('export', ':id'), async (request, response) => {
    const { openExport } = await import('../workspace/audits/openExport.ts');
    const { name, writeTo } = await openExport(...(await admit(request, 'page')));
    response.set('cache-control', 'no-store').attachment(`${name}.zip`);
    await writeTo(response);
  });

  router.get(filePath('audit', ':id'), async (request, response) => {
    const [, projectId] = await admit(request, 'project');
    const { table, ...options } = readAuditQuery(request.query);
    if (table)
      return sendTable(
        response,
        options.format,
        await openAuditTable(workspace.prisma, projectId, table, options),
      );
    const report = await loadReport(workspace.prisma, projectId);
    response.set({ 'content-security-policy': ASSET_POLICY, 'cache-control': 'no-store' });
    response.attachment('report.html').send(report);
  });

  return router;
}

function sendView(response: Response, view: string): void {
  response.set({ 'content-security-policy': VIEW_POLICY, 'cache-control': 'private, no-cache' });
  response.type('html').send(view);
}

function sendTable(
  response: Response,
  format: TableFormat,
  { name, heldSince, batches, ...heading }: Download,
): Promise<void> {
  if (heldSince) response.set('siteloom-held-back', heldSince.toISOString());
  const caution = heldSince ? ` (held back, as of ${heldSince.toISOString().split('T')[0]})` : '';
  response.set('cache-control', 'no-store').attachment(`${name.replace(/[/\\]/g, ' ')}${caution}.${format}`);
  return writeBatches(format, heading, batches, response);
}
