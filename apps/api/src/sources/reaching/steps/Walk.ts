import { ROOT } from '../../../engine/html/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import { findControl, MissingError } from '../../../engine/steps/findControl.ts';
import { hasRobotCheck, ROBOT_CHECK } from '../../../engine/steps/hasRobotCheck.ts';
import { isLoop, nameOfStep, type Step, type StepList } from '../../../engine/steps/Step.ts';
import type { OpenPage } from '../../browser/OpenPage.ts';
import type { Rendering, RenderResult } from '../../browser/Rendering.ts';
import { describeStatus } from '../../fetching/Fetcher.ts';
import type { PoliteClient } from '../../fetching/PoliteClient.ts';
import type { Session } from '../../fetching/Session.ts';
import { BrowserTab } from './BrowserTab.ts';
import { PlainTab } from './PlainTab.ts';
import { NeedsScripts, type Shown, type Tab } from './Tab.ts';
import { choicesFor, takeStep } from './takeStep.ts';

/** A page that checks for robots has little else to say. */
const LONGEST_CHECK = 600;

export interface WalkOptions {
  client: PoliteClient;
  rendering: Rendering;
  session: Session;
  start: string;
  list: StepList;
  steps: Step[];
  /** One for each loop. The walk ends at the first loop that has none, with that loop's choices. */
  values: string[];
  signal?: AbortSignal;
  /** A trial loads every page, may end on one that is half filled in, and reads none. */
  isTrial?: boolean;
  /** Sees the page once so many steps have been taken, and may see it again when a browser takes over. */
  onPage?(taken: number, shown: Shown, isLive: boolean): void;
}

/** Where steps have led: to a menu's choices, to a page that has an address of its own, or to one that has none. */
export type Arrival =
  { choices: string[] } | { address: string } | { url: string; page: RenderResult } | { isSignedIn: true };

export class StepError extends InputError {
  readonly list: StepList;
  readonly index: number;

  constructor(list: StepList, index: number, message: string) {
    super(message);
    this.list = list;
    this.index = index;
  }
}

/**
 * One pass through a list of steps. It goes with plain requests as far as it can. Then a browser is handed the page
 * that was loaded last, and takes the steps from there, so that nothing is sent twice.
 */
export class Walk {
  readonly #options: WalkOptions;
  readonly #plain: PlainTab;
  #taken = 0;
  #takenAtLoad = 0;

  constructor(options: WalkOptions) {
    this.#options = options;
    this.#plain = new PlainTab(options.client, options.session);
  }

  async run(): Promise<Arrival> {
    const { steps, start, rendering, session, signal, onPage } = this.#options;
    const plain = this.#plain;
    if (steps[0]?.do !== 'go') {
      await this.#named(plain, () => plain.go(start));
      onPage?.(0, await plain.show(), false);
    }
    try {
      return (await this.#takeAll(plain)) ?? (await this.#arrive(plain));
    } catch (error) {
      if (!(error instanceof NeedsScripts)) throw error;
    }
    return this.#named(undefined, () =>
      rendering.inBrowser(plain.loaded, session, signal, async (open) => {
        const tab = new BrowserTab(open, session);
        this.#taken = this.#takenAtLoad;
        onPage?.(this.#taken, await tab.show(), true);
        return (await this.#takeAll(tab)) ?? (await this.#arrive(tab, open));
      }),
    );
  }

  async #takeAll(tab: Tab): Promise<Arrival | undefined> {
    const { steps, values, onPage } = this.#options;
    const plain = this.#plain;
    while (this.#taken < steps.length) {
      const step = steps[this.#taken];
      const value = isLoop(step) ? values.at(steps.slice(0, this.#taken).filter(isLoop).length) : step.value;
      if (isLoop(step) && value === undefined)
        return { choices: await this.#named(tab, () => choicesFor(tab, step)) };
      const { loaded } = plain;
      plain.stopsAtAddress = this.#endsAtAddress();
      await this.#named(tab, async () => {
        if (!tab.isLive && this.#isForScripts(step)) throw new NeedsScripts();
        await takeStep(tab, { ...step, value }, this.#options);
        const shown = await tab.show();
        onPage?.(this.#taken + 1, shown, tab.isLive);
        if (tab.isLive || plain.loaded !== loaded) this.#checkPage(shown);
      });
      if (plain.address) return { address: plain.address };
      this.#taken++;
      if (plain.loaded !== loaded) this.#takenAtLoad = this.#taken;
    }
    return undefined;
  }

  #isForScripts({ do: action, seconds }: Step): boolean {
    if (!this.#plain.hasScripts || action === 'go') return false;
    return seconds !== undefined || this.#options.rendering.isAlways;
  }

  /** An address stands for the steps' page only if all their values are written in it, and none is in the session. */
  #endsAtAddress(): boolean {
    const { list, steps, isTrial } = this.#options;
    const isLast = list === 'main' && !isTrial && this.#taken === steps.length - 1;
    return isLast && steps.slice(0, this.#takenAtLoad).every((step) => step.do === 'go');
  }

  /** A site may give its sign-in form with a status that refuses. */
  #checkPage({ status, document, controls }: Shown): void {
    if (document.text(ROOT).length < LONGEST_CHECK && controls.length < 5 && hasRobotCheck(document))
      throw new InputError(ROBOT_CHECK);
    const { list, steps } = this.#options;
    const mayRefuse =
      list === 'login' && (status === 401 || status === 403) && this.#taken < steps.length - 1;
    if (status >= 400 && !mayRefuse) throw new InputError(describeStatus(status));
  }

  async #arrive(tab: Tab, open?: OpenPage): Promise<Arrival> {
    const { list, rendering, session, signal, isTrial } = this.#options;
    // What was typed or chosen last, and not sent, can only be meant for a script.
    const isUnsent = this.#options.steps.slice(this.#takenAtLoad).some((step) => step.do !== 'wait');
    if (!open && isUnsent && this.#plain.hasScripts && !rendering.obstacle) throw new NeedsScripts();
    if (!open && isUnsent && !isTrial) {
      return this.#named(tab, () =>
        Promise.reject(new InputError('Nothing sends the form. Add a step that presses its button.')),
      );
    }
    const shown = await tab.show();
    if (list === 'login') {
      if (!isUnsent || open) await this.#named(tab, async () => this.#checkSignedIn(shown));
      if (open) await open.handSessionTo(session, true);
      return { isSignedIn: true };
    }
    if (isTrial) return { address: shown.url };
    if (open) await open.handSessionTo(session, false);
    return {
      url: shown.url,
      page: await (open ? rendering.read(open) : rendering.improve(this.#plain.loaded, signal)),
    };
  }

  #checkSignedIn({ controls }: Shown): void {
    const { steps } = this.#options;
    const step = steps.find(({ password }) => password);
    const fields = controls.filter(({ isShown, clues }) => isShown && clues.kind === 'password');
    // A form that changes a password has several fields for it.
    if (!step || step === steps.at(-1) || fields.length !== 1) return;
    try {
      findControl(fields, step);
    } catch (error) {
      if (error instanceof MissingError) return;
      throw error;
    }
    throw new InputError('The site asks for the password again.');
  }

  /** Makes a failure name its step. */
  async #named<Result>(tab: Tab | undefined, work: () => Promise<Result>): Promise<Result> {
    const { list, steps, signal, values } = this.#options;
    try {
      return await work();
    } catch (caught) {
      signal?.throwIfAborted();
      const mayComeYet = caught instanceof NeedsScripts || caught instanceof MissingError;
      if (mayComeYet && tab?.isLive === false && this.#plain.hasScripts && !this.#options.rendering.obstacle)
        throw new NeedsScripts();
      const error = caught instanceof NeedsScripts ? new InputError(this.#whyNoScripts()) : caught;
      if (!(error instanceof InputError) || error instanceof StepError) throw error;
      const shown = error.message === ROBOT_CHECK ? undefined : await tab?.show().catch(() => undefined);
      const index = Math.min(this.#taken, steps.length - 1);
      const name = index < 0 ? 'The start page' : nameOfStep(list, index, steps[index]);
      const loop = values.length > 0 ? `, for ${values.map((value) => `“${value}”`).join(' and ')}` : '';
      const check = shown && hasRobotCheck(shown.document) ? ` ${ROBOT_CHECK}` : '';
      throw new StepError(list, index, `${name}${loop}: ${error.message}${check}`);
    }
  }

  #whyNoScripts(): string {
    return this.#plain.hasScripts
      ? `It needs the page’s scripts. ${this.#options.rendering.obstacle}`
      : 'It does nothing on this page.';
  }
}
