import { createRequire } from 'node:module';
import type CliProgress from 'cli-progress';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Progress } from '../../engine/Progress.ts';
import { printable } from './printable.ts';

/** The progress bar appears only once the work has taken this long. */
const BAR_DELAY_MS = 400;
const BAR_WIDTH = 24;

/** A file of the wrong kind can have a fault on each of a million lines. */
const MAX_WARNINGS = 20;

/** The command did its work, but without some of its pages. */
const EXIT_INCOMPLETE = 2;

/** All that a command says on standard error. The progress bar shows only on a terminal. */
export class Reporter {
  #bar?: CliProgress.SingleBar;
  #stage = '';
  #showsBar = process.stderr.isTTY;
  #warnings = 0;
  #leftOut = 0;
  readonly #doubts = new Set<string>();
  #isSilent = false;
  readonly #closings: (() => Promise<void>)[] = [];

  /** A count of `pages` stands beside the bar in place of `done` and `total`, if it is given. */
  readonly progress = ({ stage, done, total }: Progress, pages?: number): void => {
    if (!this.#showsBar || performance.now() < BAR_DELAY_MS) return;
    if (stage !== this.#stage) this.#clearBar();
    this.#stage = stage;
    const count = total ? `${done}/${total}` : String(done);
    const label = pages === undefined ? count : counted(pages, 'page');
    const payload = {
      stage,
      label,
      isKnown: Boolean(total),
    };
    if (this.#bar) {
      this.#bar.setTotal(total ?? 0);
      this.#bar.update(done, payload);
    } else {
      this.#bar = createBar();
      this.#bar.start(total ?? 0, done, payload);
    }
  };

  note(message: string): void {
    this.#clearBar();
    if (!this.#isSilent) console.error(printable(message));
  }

  /** Tells that a limit which the user can set has stopped the work. That is no fault. */
  noteLimit(message: string): void {
    this.note(message);
  }

  /** Confirms success to a person, and says nothing to a script. */
  tell(message: string): void {
    if (process.stderr.isTTY) this.note(message);
  }

  warn(message: string): void {
    if (++this.#warnings <= MAX_WARNINGS) this.note(`warning: ${message}`);
  }

  /** Tells of an input that could not be read, while the others go on. */
  leaveOut(message: string): void {
    this.#leftOut++;
    this.warn(message);
  }

  /** How many inputs could not be read so far. */
  get leftOut(): number {
    return this.#leftOut;
  }

  /** Tells, once for each subject, of a sign that the site has given less than the output that is to be replaced holds. */
  doubt(subject: string, message: string): void {
    if (!this.#doubts.has(subject)) this.leaveOut(`${subject}: ${message}`);
    this.#doubts.add(subject);
  }

  /** Throws if there was such a sign. `wayOut` says how to replace the output all the same. */
  checkFitToReplace(path: string, wayOut: string): void {
    if (this.#doubts.size === 0) return;
    throw new InputError(
      `The site gave less than last time, so ${path} is left as it was. If the change is real, ${wayOut}.`,
    );
  }

  /** From here on, the terminal belongs to the command's output. */
  stopBar(): void {
    this.#clearBar();
    this.#showsBar = false;
  }

  /** Stops reporting, once the reader of the output has closed it. */
  fallSilent(): void {
    this.#isSilent = true;
  }

  /** Registers something to close at the end, such as a browser, which would keep the process alive. */
  closeAtEnd(close: () => Promise<void>): void {
    this.#closings.push(close);
  }

  async finish(): Promise<void> {
    this.stopBar();
    await Promise.all(this.#closings.map((close) => close()));
    const unshown = this.#warnings - MAX_WARNINGS;
    if (unshown > 0) this.note(`… and ${counted(unshown, 'more warning')}.`);
    if (this.#leftOut > 0) process.exitCode = EXIT_INCOMPLETE;
  }

  #clearBar(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}

/** Runs a command's work, and leaves the terminal tidy however it ends. */
export async function reporting(work: (reporter: Reporter) => Promise<void>): Promise<void> {
  const reporter = new Reporter();
  try {
    await work(reporter);
  } finally {
    await reporter.finish();
  }
}

/** The library is loaded on first use, and at once, since the engine reports progress without ever yielding. */
function createBar(): CliProgress.SingleBar {
  const { SingleBar }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
  return new SingleBar({
    clearOnComplete: true,
    // Left at their defaults, these change the terminal's modes, and Ctrl+C would leave them changed.
    linewrap: true,
    hideCursor: null,
    format(_, { progress, eta }, { stage, label, isKnown }) {
      const bar = '█'.repeat(Math.round(progress * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      const timeLeft = eta > 0 ? `, ${eta} s left` : '';
      const line = isKnown ? `${stage} ${bar} ${label}${timeLeft}` : `${stage} ${label}`;
      return line
        .replace(/^./, (first) => first.toUpperCase())
        .slice(0, (process.stderr.columns || Infinity) - 1);
    },
    etaBuffer: 1000,
  });
}
