import { pipeline } from 'node:stream/promises';
import { counted } from '../../engine/counted.ts';
import type { Draft } from '../../engine/exporting/Draft.ts';
import { SiteExport } from '../../engine/exporting/SiteExport.ts';
import { NO_PAGE } from '../../engine/hierarchy/site/AddressBook.ts';
import { TopicTree } from '../../engine/hierarchy/TopicTree.ts';
import { InputError } from '../../engine/InputError.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import { PageSpool, type Extent } from '../../sources/PageSpool.ts';
import { exportFiles, type ExportSource } from '../../tables/exportFiles.ts';
import type { Inputs } from '../input/Inputs.ts';
import { OutputFolder, type Content } from '../output/OutputFolder.ts';
import type { Reporter } from '../output/Reporter.ts';
import draftTask from './draftTask.ts';
import { gatherSite, indexOf, type Gathering, type SiteFlags } from './gatherSite.ts';
import { SavedFolder } from './SavedFolder.ts';

export interface ExportFlags extends SiteFlags {
  topic?: string;
}

type SpooledImages = Map<string, { mediaType: string; extent: Extent }>;

export async function exportSite(inputs: Inputs, flags: ExportFlags, reporter: Reporter): Promise<void> {
  const folder = await OutputFolder.open(
    flags.out,
    'export',
    async () => (await import('./indexes.ts')).SITE_INDEX,
  );
  const spool = new PageSpool();
  const spooled: SpooledImages = new Map();
  const onAsset = async ({ url, mediaType, bytes }: AssetFile): Promise<void> =>
    void spooled.set(url, { mediaType, extent: spool.add(bytes) });
  const gathering = { inputs, flags, reporter, spool, folder, onAsset };
  try {
    const { pages } = await gatherSite(gathering, draftTask, (json) =>
      json === undefined ? undefined : { extent: spool.add(Buffer.from(json)) },
    );
    const tree = new TopicTree(pages);
    const top = flags.topic === undefined ? tree.root : tree.find(inputs.addressOf(flags.topic));
    if (top === NO_PAGE)
      throw new InputError(`The topic ${flags.topic} is not among the pages. Check the address.`);
    const site = new SiteExport(tree, top);
    const source: ExportSource = {
      *drafts(wanted): Generator<Draft> {
        for (const [done, page] of wanted.entries()) {
          reporter.progress({ stage: 'Writing', done, total: wanted.length });
          yield JSON.parse(spool.bytesAt(pages[page].extent).toString());
        }
      },
      images: (urls) => imagesAt(urls, spooled, gathering),
    };
    async function* files(): AsyncGenerator<[string, Content]> {
      for await (const { path, content } of exportFiles(site, source)) {
        const isWhole = typeof content === 'string' || content instanceof Uint8Array;
        yield [path, isWhole ? content : (out) => pipeline(content, out)];
      }
    }
    await folder.replace(files(), { pages: indexOf(pages) }, reporter);
    const missing = site.wantedImages.size - site.imageCount;
    if (missing > 0)
      reporter.note(`${counted(missing, 'image')} could not be had, and will load from the old address.`);
    reporter.tell(
      `Wrote ${counted(site.paths.size, 'page')} and ${counted(site.imageCount, 'image')} to ${folder.path}.`,
    );
  } finally {
    spool.close();
  }
}

/** A crawl fetches its images. Saved pages have only those that were saved with them. */
async function* imagesAt(
  urls: string[],
  spooled: SpooledImages,
  gathering: Gathering,
): AsyncGenerator<AssetFile> {
  const { inputs, flags, spool } = gathering;
  if (inputs.areToCrawl && urls.length > 0)
    await (await import('./fetchImages.ts')).fetchImages(urls, gathering);
  const saved = SavedFolder.of(inputs, flags.baseUrl);
  for (const url of urls) {
    const image = spooled.get(url);
    const file = image
      ? { url, mediaType: image.mediaType, bytes: spool.bytesAt(image.extent) }
      : saved?.fileAt(url);
    if (file) yield file;
  }
}
