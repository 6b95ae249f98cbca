/** An HTML or XML document, and the absolute address that it was found at. */
export interface Page {
  url: string;
  html: string;
}

/** A range of a page's source, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}
