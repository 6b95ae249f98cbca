/** An HTML or XML document, and the absolute address that it was found at. */
export interface Page {
  url: string;
  html: string;
  /** The style sheets that it links to or imports. They tell what is hidden, struck out, raised or set apart. */
  sheets?: Sheets;
}

/** CSS by its absolute address. Sheets that a page does not ask for are ignored, so one set can serve a whole site. */
export type Sheets = Readonly<Record<string, string>>;

/** A range of a page's source, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}
