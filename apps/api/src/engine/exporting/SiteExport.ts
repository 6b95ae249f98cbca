import { NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import type { TopicTree } from '../hierarchy/TopicTree.ts';
import { topicText } from '../rows/topicPath.ts';
import { SIGN, type Draft } from './Draft.ts';
import { FileNames } from './FileNames.ts';
import { frontMatter } from './frontMatter.ts';
import { headingLine, llmsText } from './llmsText.ts';
import { IMAGE_FOLDER, pathsOf, relativePath } from './pathsOf.ts';

const ADDRESS_SIGN = new RegExp(`([${SIGN.link}${SIGN.image}])(\\d+)`, 'g');

export interface SectionRow {
  url: string;
  path: string;
  title: string;
  topic: string[];
  headings: string[];
  text: string;
}

/** What is kept of a draft, for the other pages and the index. */
interface Note {
  title: string;
  description?: string;
  anchors?: Map<string, string>;
}

/**
 * A site, or one topic of it, on its way to Markdown files. A link can only be written once its target is known, so
 * `note` must have had every page, in the order of `paths`, before `fileOf` is asked for any.
 */
export class SiteExport {
  /** By page, in the order of an outline. */
  readonly paths: Map<number, string>;
  /** The addresses of the images in the pages that have been noted. */
  readonly wantedImages = new Set<string>();
  readonly #tree: TopicTree;
  readonly #notes = new Map<number, Note>();
  readonly #images = new Map<string, string>();
  readonly #imageNames = new FileNames();

  constructor(tree: TopicTree, top = tree.root) {
    this.#tree = tree;
    this.paths = pathsOf(tree, tree.standInFor(top));
  }

  get imageCount(): number {
    return this.#images.size;
  }

  /** Takes note of a page's headings and images, and gives its sections. */
  note(page: number, { title: shown, description, anchors, images, sections }: Draft): SectionRow[] {
    const tree = this.#tree;
    // Some templates head every page with the site's name.
    const title = shown && shown !== this.#notes.get(tree.root)?.title ? shown : tree.names[page];
    this.#notes.set(page, { title, description, anchors: anchors.length > 0 ? new Map(anchors) : undefined });
    for (const url of images) this.wantedImages.add(url);
    return sections.map(({ id, anchor, headings, text }) => ({
      url: tree.pages[page].url + (id ? `#${encodeURI(id.toWellFormed())}` : ''),
      path: this.paths.get(page) + (anchor ? `#${anchor}` : ''),
      title,
      topic: tree.pathOf(page),
      headings,
      text,
    }));
  }

  /** Gives an image its path. Pages keep the address of one that has none. */
  placeImage(url: string, ending: string): string {
    const name = decoded(URL.parse(url)?.pathname.split('/').at(-1) ?? '').replace(/\.\w+$/, '');
    const path = `${IMAGE_FOLDER}/${this.#imageNames.claim(name, 'image')}.${ending}`;
    this.#images.set(url, path);
    return path;
  }

  fileOf(page: number, { authors, published, description, markdown, links, images }: Draft): string {
    const tree = this.#tree;
    const title = this.#notes.get(page)?.title ?? tree.names[page];
    const topic = topicText(tree.pathOf(page));
    const from = this.paths.get(page) ?? '';
    const body = markdown.replace(ADDRESS_SIGN, (_, sign: string, index: string) => {
      const url = (sign === SIGN.link ? links : images)[Number(index)];
      const image = this.#images.get(url);
      if (image) return relativePath(from, image);
      return (sign === SIGN.link && this.#wayTo(url, from)) || escapedAddress(url);
    });
    const fields = { title, url: tree.pages[page].url, description, authors, published, topic };
    return `${frontMatter(fields)}\n${headingLine(1, title)}\n${body && `\n${body}\n`}`;
  }

  /** Every address that a file stands for: also those of copies, later pages and redirects. */
  *redirects(): Generator<[url: string, path: string]> {
    const tree = this.#tree;
    for (const page of tree.outline) {
      const { url, aliases = [] } = tree.pages[page];
      const path = this.paths.get(tree.standInFor(page));
      if (path) for (const address of new Set([url, ...aliases])) yield [address, path];
    }
  }

  llmsText(): Iterable<string> {
    return llmsText(
      Array.from(this.paths, ([page, path]) => ({
        name: this.#tree.names[page],
        path,
        description: this.#notes.get(page)?.description,
      })),
    );
  }

  #wayTo(url: string, from: string): string | undefined {
    const hash = url.indexOf('#');
    const found = /^(?:https?|file):/.test(url)
      ? this.#tree.find(hash < 0 ? url : url.slice(0, hash))
      : NO_PAGE;
    const page = found === NO_PAGE ? found : this.#tree.standInFor(found);
    const path = this.paths.get(page);
    const anchor = hash < 0 ? undefined : this.#notes.get(page)?.anchors?.get(decoded(url.slice(hash + 1)));
    if (!anchor) return path && relativePath(from, path);
    return `${path === from ? '' : relativePath(from, path ?? '')}#${anchor}`;
  }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An address as it can stand between the brackets of a link, also in a table. */
function escapedAddress(url: string): string {
  return url.replace(/[\s<>{}|`]/g, encodeURIComponent).replace(/[\\()]|&(?=#?\w+;)/g, '\\$&');
}
