import type { ElementHandle, JSHandle } from 'playwright-core';
import { partsOf } from '../../../engine/fragments.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { Control } from '../../../engine/steps/controlsOf.ts';
import { pressOn } from '../../browser/inPage/pressOn.ts';
import type { OpenPage } from '../../browser/OpenPage.ts';
import type { Session } from '../../fetching/Session.ts';
import { shownOf } from './PlainTab.ts';
import type { Shown, Tab } from './Tab.ts';

/** Takes steps in a page whose scripts run. */
export class BrowserTab implements Tab {
  readonly isLive = true;
  readonly #open: OpenPage;
  readonly #session: Session;
  #last: { shown: Shown; elements: JSHandle<Element[]> } | undefined;

  constructor(open: OpenPage, session: Session) {
    this.#open = open;
    this.#session = session;
  }

  async show(): Promise<Shown> {
    const { tab, traffic } = this.#open;
    const { html, elements } = await this.#open.numbered();
    this.#last = { shown: shownOf({ url: tab.url(), html }, traffic.status), elements };
    return this.#last.shown;
  }

  go(url: string): Promise<void> {
    return this.#act(() => this.#open.tab.evaluate((target) => void location.assign(target), url));
  }

  fill(field: Control, text: string): Promise<void> {
    return this.#actOn(field.node, async (element) => {
      await element.fill(text, { force: true, timeout: 0 });
      // Older scripts listen for keys, and not for input.
      for (const type of ['keyup', 'change']) await element.dispatchEvent(type);
    });
  }

  fillPassword(field: Control): Promise<void> {
    const password = this.#session.passwordFor(partsOf(this.#open.tab.url()).document);
    this.#open.traffic.guardPassword(password, (url) => this.#session.isSignedInAt(url));
    return this.fill(field, password);
  }

  async choose(menu: Control, option: number): Promise<void> {
    const chosen = await this.#elementOf(option);
    return this.#actOn(menu.node, (element) => element.selectOption(chosen, { force: true, timeout: 0 }));
  }

  press({ node, clues: { kind } }: Control): Promise<void> {
    const isField = kind === 'field' || kind === 'password';
    return this.#actOn(node, (element) =>
      isField ? element.press('Enter', { timeout: 0 }) : element.evaluate(pressOn),
    );
  }

  async #actOn(node: number, deed: (element: ElementHandle<Element>) => Promise<unknown>): Promise<void> {
    const element = await this.#elementOf(node);
    return this.#act(() => deed(element));
  }

  async #act(deed: () => Promise<unknown>): Promise<void> {
    const { traffic } = this.#open;
    this.#open.renew();
    traffic.beginStep();
    // The browser's own error repeats what was typed, which may be the password.
    const isDone = await deed().then(
      () => true,
      () => traffic.hasNavigated,
    );
    await this.#open.settle();
    if (traffic.obstacle) throw new InputError(traffic.obstacle);
    if (!isDone) throw new InputError('The control does not take that.');
  }

  async #elementOf(node: number): Promise<ElementHandle<Element>> {
    if (!this.#last) throw new Error('The page has not been shown yet.');
    const number = Number(this.#last.shown.document.attribute(node, 'data-siteloom-number'));
    const element = (await this.#last.elements.evaluateHandle((all, at) => all[at], number)).asElement();
    if (!element) throw new InputError('The control has gone from the page.');
    return element;
  }
}
