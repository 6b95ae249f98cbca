import { fstatSync } from 'node:fs';
import { extname } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import type { TableRow } from '../../tables/cells.ts';
import { writeTable, type Rows } from '../../tables/writeTable.ts';
import { FORMATS, type Format, type OutputOptions } from '../options.ts';
import { fileError } from './describeError.ts';
import { OutputFile } from './OutputFile.ts';
import type { Reporter } from './Reporter.ts';

/** Where a command's rows go, and in what format. */
export class Output {
  readonly format: Format;
  readonly #file?: OutputFile;
  readonly #reporter: Reporter;
  readonly #isTerminal: boolean;

  constructor({ format, out }: OutputOptions, sources: string[], reporter: Reporter) {
    this.#file = out === undefined || out === '-' ? undefined : new OutputFile(out, sources);
    this.#reporter = reporter;
    this.#isTerminal = !this.#file && process.stdout.isTTY;
    const ending = extname(out ?? '').toLowerCase();
    this.format =
      format ?? FORMATS.find((known) => ending === `.${known}`) ?? (this.#isTerminal ? 'table' : 'jsonl');
    if (this.format === 'xlsx' && this.#isTerminal) {
      throw new InputError('A terminal cannot show xlsx. Name a file with --out.');
    }
  }

  async write(headers: string[], rows: Rows): Promise<void> {
    let count = 0;
    async function* counting(): AsyncGenerator<TableRow> {
      for await (const row of rows) {
        count++;
        yield row;
      }
    }
    if (this.#file) {
      await this.#file.write((out) => this.#writeTo(out, headers, counting()));
      this.#reporter.tell(`Wrote ${counted(count, 'row')} to ${this.#file.path}.`);
    } else {
      await this.#writeTo(this.#standardOutput(), headers, counting()).catch((error: unknown) => {
        // A reader that has had enough, such as `head`, is no error.
        const isClosed = error instanceof Error && 'code' in error && error.code === 'EPIPE';
        if (!isClosed) throw fileError('The output', error);
        this.#reporter.fallSilent();
      });
    }
  }

  async #writeTo(out: Writable, headers: string[], rows: Rows): Promise<void> {
    if (this.format !== 'table') return writeTable(this.format, headers, rows, out);
    const { textTable } = await import('./textTable.ts');
    const width = (this.#isTerminal && process.stdout.columns) || Infinity;
    return pipeline(textTable(headers, rows, width), out);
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
