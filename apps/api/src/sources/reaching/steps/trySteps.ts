import { InputError } from '../../../engine/InputError.ts';
import type { Page } from '../../../engine/Page.ts';
import { isLoop, type StepList } from '../../../engine/steps/Step.ts';
import { looksEmpty, scriptsOf } from '../../browser/signs.ts';
import { Login } from './Login.ts';
import type { StepperOptions } from './Stepper.ts';
import { StepError, Walk, type WalkOptions } from './Walk.ts';

export interface Trial {
  /** The page once so many steps of the list have been taken. A list that begins by going elsewhere has none for 0. */
  pages: Map<number, Page>;
  failure?: { list: StepList; index: number; message: string };
}

/** Takes one list of steps, with the first value of each loop. The main ones are taken after the login. */
export async function trySteps(options: StepperOptions, list: StepList): Promise<Trial> {
  const { steps, client, rendering, signal } = options;
  const seen = new Map<number, Page & { isLive: boolean }>();
  const onPage: WalkOptions['onPage'] = (taken, { url, document }, isLive) =>
    seen.set(taken, { url, html: document.source, isLive });
  const login = new Login({
    ...options,
    isTrial: true,
    steps: steps.login,
    onPage: list === 'login' ? onPage : undefined,
  });
  const walk = (values: string[]): Walk =>
    new Walk({
      ...options,
      isTrial: true,
      session: client.session,
      list,
      steps: steps[list],
      values,
      onPage,
    });

  let failure: Trial['failure'];
  try {
    await login.signIn();
    const loops = steps[list].filter(isLoop);
    const values: string[] = [];
    for (const { each } of loops) {
      const arrival = each ? { choices: each } : await walk([...values]).run();
      if ('choices' in arrival) values.push(arrival.choices[0]);
    }
    if (list === 'main' || steps.login.length === 0) await walk(values).run();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    failure = { list: error.list, index: error.index, message: error.message };
  }

  const last = Math.max(...seen.keys());
  const pages = new Map<number, Page>();
  for (const [taken, { isLive, ...page }] of seen) {
    // The next step is pointed out on the last page, which must then have the controls that its scripts add.
    const needsBrowser =
      !isLive && scriptsOf(page.html).length > 0 && (taken === last || looksEmpty(page.html));
    const rendered =
      needsBrowser && !rendering.obstacle
        ? await rendering
            .inBrowser(page, client.session, signal, (open) => open.numbered())
            .catch((error: unknown) => {
              if (!(error instanceof InputError) || signal?.aborted) throw error;
            })
        : undefined;
    pages.set(taken, { url: login.conceal(page.url), html: login.conceal(rendered?.html ?? page.html) });
  }
  return { pages, failure };
}
