import type { Writable } from 'node:stream';
import { pMapIterable } from 'p-map';
import { inBatches } from '../../engine/collections.ts';
import type { Draft } from '../../engine/exporting/Draft.ts';
import { FileNames } from '../../engine/exporting/FileNames.ts';
import { SiteExport } from '../../engine/exporting/SiteExport.ts';
import { TopicTree } from '../../engine/hierarchy/TopicTree.ts';
import { InputError } from '../../engine/InputError.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import { PageSpool, type Extent } from '../../sources/PageSpool.ts';
import { exportFiles } from '../../tables/exportFiles.ts';
import { writeZip } from '../../tables/writeZip.ts';
import type { Actor } from '../node/Workspace.ts';
import { loadAsset } from '../pages/assets.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { PARTS_AT_ONCE } from '../parts/takeParts.ts';
import { draftTask } from './exportTasks.ts';
import { loadSite, PAGES_AT_ONCE } from './loadSite.ts';

interface Export {
  name: string;
  writeTo(out: Writable): Promise<void>;
}

/** A topic and all under it, as a zip file of Markdown with the images that are stored. */
export async function openExport({ workspace, projectId }: Actor, pageId: string): Promise<Export> {
  const { prisma, engine } = workspace;
  const { pages, frames } = await loadSite(workspace, projectId);
  const top = pages.findIndex(({ id }) => id === pageId);
  if (top < 0) throw new InputError('This page is not in the tree, or the site no longer has it.');
  const tree = new TopicTree(pages);
  const extents = new Map<number, Extent>();

  /** The drafts of those of some pages that have not been drafted yet. */
  async function draftBatch(
    batch: number[],
  ): Promise<{ batch: number[]; made: Map<number, string | undefined> }> {
    const missing = batch.filter((page) => !extents.has(page));
    const stored = await loadVersions(
      prisma,
      missing.map((page) => pages[page].versionId),
    );
    if (stored.length < missing.length)
      throw new InputError('Pages were deleted during the export. Try again.');
    const options = { timeMultiple: missing.length };
    const drafts = missing.length > 0 ? await engine.run(draftTask, { pages: stored, frames }, options) : [];
    return { batch, made: new Map(drafts.map((json, index) => [missing[index], json])) };
  }

  async function* images(urls: string[]): AsyncGenerator<AssetFile> {
    for (const url of urls) {
      // A saved file is the same whatever query its page adds to defeat caches.
      const file =
        (await loadAsset(prisma, projectId, url)) ?? (await loadAsset(prisma, projectId, url.split('?')[0]));
      if (file) yield { ...file, url };
    }
  }

  async function writeTo(out: Writable): Promise<void> {
    const spool = new PageSpool();
    async function* drafts(wanted: number[]): AsyncGenerator<Draft | undefined> {
      const batches = inBatches(wanted, PAGES_AT_ONCE);
      for await (const { batch, made } of pMapIterable(batches, draftBatch, { concurrency: PARTS_AT_ONCE })) {
        // The spool is closed by the time that a dropped download's last batch comes.
        if (out.destroyed) return;
        for (const [page, json] of made) if (json) extents.set(page, spool.add(Buffer.from(json)));
        const texts = batch
          .map((page) => extents.get(page))
          .map((extent) => extent && spool.bytesAt(extent).toString());
        for (const json of texts) yield json ? JSON.parse(json) : undefined;
      }
    }
    await writeZip(exportFiles(new SiteExport(tree, top), { drafts, images }), out).finally(() =>
      spool.close(),
    );
  }

  return { name: new FileNames().claim(tree.names[top], 'site'), writeTo };
}
