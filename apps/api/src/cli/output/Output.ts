import { fstatSync } from 'node:fs';
import { extname } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { TableRow } from '../../tables/cells.ts';
import {
  singly,
  TABLE_FORMATS,
  valuesOf,
  writeBatches,
  type Heading,
  type Rows,
} from '../../tables/writeTable.ts';
import { fileError } from './describeError.ts';
import { OutputFile } from './OutputFile.ts';
import type { Reporter } from './Reporter.ts';

export const FORMATS = ['table', ...TABLE_FORMATS] as const;
export type Format = (typeof FORMATS)[number];

export interface OutputOptions<Name extends string = Format> {
  format?: Name;
  out?: string;
}

/** Where a command's rows go, and in what format. */
export class Output<Other extends string = never> {
  readonly format: Format | Other;
  readonly #file?: OutputFile;
  readonly #reporter: Reporter;
  readonly #isTerminal: boolean;
  readonly #isFromSite: boolean;

  /** `others` are the formats that this command has besides those of every command. */
  constructor(
    { format, out }: OutputOptions<Format | NoInfer<Other>>,
    sources: string[],
    reporter: Reporter,
    others: readonly Other[] = [],
  ) {
    this.#file = out === undefined || out === '-' ? undefined : new OutputFile(out, sources);
    this.#reporter = reporter;
    this.#isFromSite = sources.some(isWebAddress);
    this.#isTerminal = !this.#file && process.stdout.isTTY;
    const ending = extname(out ?? '').toLowerCase();
    this.format =
      format ??
      [...FORMATS, ...others].find((known) => ending === `.${known}`) ??
      (this.#isTerminal ? 'table' : 'jsonl');
    if (['xlsx', 'parquet'].includes(this.format) && this.#isTerminal) {
      throw new InputError(`A terminal cannot show ${this.format}. Name a file with --out.`);
    }
  }

  /** The file that would be replaced, if there is one with anything in it. */
  get replaced(): string | undefined {
    return this.#file?.hasContent ? this.#file.path : undefined;
  }

  write(heading: Heading, rows: Rows): Promise<void> {
    return this.writeGroups(heading, singly(rows));
  }

  /** Rows that come many at a time, as those of a list do, are written far faster so. */
  async writeGroups(heading: Heading, groups: AsyncIterable<TableRow[]>): Promise<void> {
    const { replaced } = this;
    const watched =
      replaced && this.#isFromSite && heading.headers.includes('_url')
        ? singly(
            (await import('./watchForLoss.ts')).watchForLoss(
              replaced,
              heading.headers,
              rowsIn(groups),
              this.#reporter,
            ),
          )
        : groups;
    let count = 0;
    async function* counting(): AsyncGenerator<TableRow[]> {
      for await (const rows of watched) {
        count += rows.length;
        yield rows;
      }
    }
    await this.fill(
      (out) => this.#writeTo(out, heading, counting()),
      () => counted(count, 'row'),
    );
  }

  /** `fill` must end the stream that it is given. `what` says afterwards what it wrote. */
  async fill(fill: (out: Writable) => Promise<void>, what: () => string): Promise<void> {
    if (this.#file) {
      await this.#file.write(fill);
      this.#reporter.tell(`Wrote ${what()} to ${this.#file.path}.`);
    } else {
      await fill(this.#standardOutput()).catch((error: unknown) => {
        // A reader that has had enough, such as `head`, is no error.
        const isClosed = error instanceof Error && 'code' in error && error.code === 'EPIPE';
        if (!isClosed) throw fileError('The output', error);
        this.#reporter.fallSilent();
      });
    }
  }

  async #writeTo(out: Writable, heading: Heading, groups: AsyncIterable<TableRow[]>): Promise<void> {
    const format = TABLE_FORMATS.find((known) => known === this.format);
    if (format) return writeBatches(format, heading, valuesOf(heading, groups), out);
    const { textTable } = await import('./textTable.ts');
    const width = (this.#isTerminal && process.stdout.columns) || Infinity;
    return pipeline(textTable(heading.headers, rowsIn(groups), width), out);
  }

  #standardOutput(): Writable {
    // What goes into a pipe often comes out on the same terminal, across the bar.
    const mayReachTerminal = !fstatSync(process.stdout.fd).isFile();
    return new Writable({
      writev: (chunks, done) => {
        if (mayReachTerminal) this.#reporter.stopBar();
        process.stdout.write(Buffer.concat(chunks.map(({ chunk }) => chunk)), done);
      },
    });
  }
}

async function* rowsIn(groups: AsyncIterable<TableRow[]>): AsyncGenerator<TableRow> {
  for await (const rows of groups) yield* rows;
}
