import { ownCopy } from '../ownCopy.ts';
import type { PageLinks } from './PageFacts.ts';

/** A page's links and then its images, as indexes into its site's addresses and texts. */
export interface NumberedLinks {
  targets: Int32Array;
  texts: Int32Array;
  firstImage: number;
}

/** Each address and each text of a site's links, once. It is plain data. */
export interface SiteLinks {
  addresses: string[];
  /** By address: whether some page shows it as an image. */
  areImages: boolean[];
  texts: string[];
}

/** Numbers the links of a site's pages as they come, so that millions of them take little memory. */
export class LinkNumbering {
  readonly links: SiteLinks = { addresses: [], areImages: [], texts: [] };
  readonly #addresses = new Map<string, number>();
  readonly #texts = new Map<string, number>();
  readonly #spell: (url: string) => string;

  /** `spell` gives an address as the crawl has it. */
  constructor(spell: (url: string) => string) {
    this.#spell = spell;
  }

  add({ targets, texts, firstImage }: PageLinks): NumberedLinks {
    const numbered = {
      targets: new Int32Array(targets.length),
      texts: new Int32Array(targets.length),
      firstImage,
    };
    for (let link = 0; link < targets.length; link++) {
      const target = (numbered.targets[link] =
        this.#addresses.get(targets[link]) ?? this.#addAddress(targets[link]));
      this.links.areImages[target] ||= link >= firstImage;
      numbered.texts[link] = this.#texts.get(texts[link]) ?? this.#addText(texts[link]);
    }
    return numbered;
  }

  #addAddress(written: string): number {
    const url = this.#spell(written);
    const number = this.#addresses.get(url) ?? this.links.addresses.push(url) - 1;
    this.#addresses.set(written, number).set(url, number);
    return number;
  }

  #addText(text: string): number {
    const copy = ownCopy(text);
    const number = this.links.texts.push(copy) - 1;
    this.#texts.set(copy, number);
    return number;
  }
}
