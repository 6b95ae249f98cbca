import { escapeAttribute } from 'entities/escape';
import pLimit from 'p-limit';
import { addressOf, partsOf } from '../../../engine/fragments.ts';
import { baseUrlOf, readMarkup } from '../../../engine/html/index.ts';
import { LimitError } from '../../../engine/InputError.ts';
import { isFromJson } from '../../../engine/isFromJson.ts';
import { isLoop, type Steps } from '../../../engine/steps/Step.ts';
import { packSource, unpackSource } from '../../PageSpool.ts';
import type { RenderResult } from '../../browser/Rendering.ts';
import { Login } from './Login.ts';
import { Walk, type Arrival, type WalkOptions } from './Walk.ts';

const MAX_PASSES = 100_000;

export interface StepperOptions extends Pick<WalkOptions, 'client' | 'rendering' | 'start' | 'signal'> {
  steps: Steps;
}

/**
 * A crawl's steps. Each pass through the main ones has an address, such as `/search#:~:steps=oak,North`, which holds
 * the values of its loops. So a crawl queues, retries and compares it as it does any page.
 */
export class Stepper {
  readonly login: Login;
  readonly #options: StepperOptions;
  /** A site may keep a search in its session, so passes do not overlap. */
  readonly #inTurn = pLimit(1);
  #passes: Promise<Map<string, string[]>> | undefined;

  constructor(options: StepperOptions) {
    this.#options = options;
    this.login = new Login({ ...options, steps: options.steps.login });
  }

  async addresses(): Promise<string[]> {
    return [...(await this.#allPasses()).keys()];
  }

  /** Undefined if the steps have no such pass. */
  async at(url: string): Promise<RenderResult | undefined> {
    const values = (await this.#allPasses()).get(url);
    const arrival = values && (await this.#walk(values));
    if (arrival && 'address' in arrival) return { html: '', rendered: false, redirect: arrival.address };
    if (!arrival || !('page' in arrival)) return undefined;
    const { page } = arrival;
    const based = (html: string): string => withBase(html, arrival.url);
    return {
      ...page,
      html: based(page.html),
      further: page.further?.map((packed) => packSource(based(unpackSource(packed)))),
    };
  }

  #allPasses(): Promise<Map<string, string[]>> {
    return (this.#passes ??= this.#findPasses());
  }

  async #findPasses(): Promise<Map<string, string[]>> {
    const { steps, start } = this.#options;
    await this.login.signIn();
    let passes: string[][] = steps.main.length > 0 ? [[]] : [];
    for (const { each } of steps.main.filter(isLoop)) {
      const longer: string[][] = [];
      for (const values of passes) {
        // A menu's options may depend on what was chosen before it.
        const arrival = each ? { choices: each } : await this.#walk(values);
        for (const choice of 'choices' in arrival ? arrival.choices : []) longer.push([...values, choice]);
        if (longer.length > MAX_PASSES)
          throw new LimitError(
            `The steps’ values make more than ${MAX_PASSES.toLocaleString('en')} combinations.`,
          );
      }
      passes = longer;
    }
    const addressFor = (values: string[]): string =>
      addressOf({ ...partsOf(start), state: `steps=${values.map(encodeURIComponent).join(',')}` });
    return new Map(passes.map((values) => [addressFor(values), values]));
  }

  #walk(values: string[]): Promise<Arrival> {
    const { client, steps } = this.#options;
    return this.#inTurn(() =>
      new Walk({ ...this.#options, session: client.session, list: 'main', steps: steps.main, values }).run(),
    );
  }
}

/** The page is kept under the steps' address, and its links are still to lead where they did. */
function withBase(html: string, url: string): string {
  if (isFromJson(html)) return html;
  const document = readMarkup(html);
  if (document.isXml) return html;
  const [head] = [...document.elements('head'), ...document.elements('html')];
  const at =
    head === undefined ? (/^\s*<!doctype[^>]*>/i.exec(html)?.[0].length ?? 0) : document.contentStart(head);
  return `${html.slice(0, at)}<base href="${escapeAttribute(partsOf(baseUrlOf(document, url)).document)}">${html.slice(at)}`;
}
