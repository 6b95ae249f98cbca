/** What an audit keeps of one page. It is plain data. */
export interface PageFacts {
  /** Its `<title>` alone. */
  title: string | null;
  description: string | null;
  h1: string | null;
  canonical: string | null;
  /** What its `<meta name="robots">` says. */
  robots: string | null;
  language: string | null;
  /** Of its source, as UTF-8. */
  bytes: number;
  /** Its breadcrumbs, from the top down. */
  trail: string[];
  content: Signature;
  /** For XML, which is not audited: the pages that it lists, if it is a sitemap. */
  listed?: string[];
}

/** The words of a page's main content, in brief. */
export interface Signature {
  words: number;
  /** Of all the words in order. */
  hash: number;
  /** One character for each bin of a MinHash. */
  sketch: string;
}

/** A page's links and then its images, in columns. */
export interface PageLinks {
  targets: string[];
  texts: string[];
  firstImage: number;
}
