/** In a draft's Markdown, one of these control characters and an index stand for an address. */
export const SIGN = { link: '\x80', image: '\x81' } as const;

/** A page as Markdown, before it is known which files its links lead to. It is plain data. */
export interface Draft {
  /** As the page shows it. */
  title?: string;
  description?: string;
  authors?: string[];
  published?: string;
  markdown: string;
  /** Absolute addresses. */
  links: string[];
  images: string[];
  /** For each id in the content, the anchor of the heading that it falls under. */
  anchors: [id: string, anchor: string][];
  sections: Section[];
}

/** The text from one heading to the next. */
export interface Section {
  /** Its own heading last. There is none for the text under the title. */
  headings: string[];
  /** Its heading's anchor in the Markdown, and its id on the page. */
  anchor?: string;
  id?: string;
  text: string;
}
