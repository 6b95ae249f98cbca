/** A row that someone wrote. */
export interface SourceRow {
  /** Such as "examples.csv, row 3". */
  place: string;
  values: Record<string, string | string[] | null>;
}
