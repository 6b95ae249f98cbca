import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../engine/html/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import { choicesOf, optionsOf, type Control } from '../../../engine/steps/controlsOf.ts';
import { findControl, MissingError, plain } from '../../../engine/steps/findControl.ts';
import { isDisabled } from '../../../engine/steps/forms.ts';
import { hasRobotCheck, ROBOT_CHECK } from '../../../engine/steps/hasRobotCheck.ts';
import { PASSWORD_IN_STEP } from '../../../engine/steps/parseSteps.ts';
import { quoted, type Step } from '../../../engine/steps/Step.ts';
import { webAddress } from '../../webAddress.ts';
import type { Shown, Tab } from './Tab.ts';

/** How often a page in the browser is looked at for a control, and for a text that is waited for. */
const LOOKS = { control: 12, text: 80 };
const LOOK_AGAIN_MS = 250;

interface Setting {
  /** What an address to go to is resolved against. */
  start: string;
  signal?: AbortSignal;
}

/** Takes a step whose loop, if it has one, has been given its `value`. */
export async function takeStep(tab: Tab, step: Step, { start, signal }: Setting): Promise<void> {
  const { value = '', seconds } = step;
  if (step.do === 'go') return tab.go(webAddress(value, start));
  if (seconds !== undefined) return sleep(1000 * seconds, undefined, { signal });
  if (step.do === 'wait') {
    return whenThere(tab, LOOKS.text, ({ document }) => {
      if (!plain(document.text(ROOT)).includes(plain(value)))
        throw new MissingError('The page does not show that text.');
    });
  }
  if (step.do === 'choose') {
    const [menu, option] = await whenThere(tab, LOOKS.control, (shown) => optionOf(shown, step));
    return tab.choose(menu, option);
  }
  const [control, { document }] = await whenThere(
    tab,
    LOOKS.control,
    (shown) => [usable(shown, step), shown] as const,
  );
  const { form, clues } = control;
  if (step.do === 'press') {
    if (form !== undefined && hasRobotCheck(document, form)) throw new InputError(ROBOT_CHECK);
    return tab.press(control);
  }
  if (clues.kind === 'password' && !step.password) throw new InputError(`${PASSWORD_IN_STEP}.`);
  if (clues.kind !== 'password' && step.password)
    throw new InputError('The password is filled only into a field for a password.');
  return step.password ? tab.fillPassword(control) : tab.fill(control, value);
}

/** What "each option" of a step's menu stands for. */
export function choicesFor(tab: Tab, step: Step): Promise<string[]> {
  return whenThere(tab, LOOKS.control, (shown) => {
    const choices = choicesOf(shown.document, usable(shown, step).node);
    if (choices.length === 0) throw new MissingError('The menu has no option.');
    return choices;
  });
}

function usable({ document, controls }: Shown, step: Step): Control {
  const control = findControl(controls, step);
  if (isDisabled(document, control.node)) throw new MissingError('The control is disabled.');
  return control;
}

function optionOf(shown: Shown, step: Step): [menu: Control, option: number] {
  const menu = usable(shown, step);
  const options = optionsOf(shown.document, menu.node);
  const option =
    options.find(({ label }) => label === step.value) ??
    options.find(({ value }) => value === step.value) ??
    options.find(({ label }) => label.toLowerCase() === step.value?.trim().toLowerCase());
  if (!option) throw new MissingError(`The menu has no option ${quoted(step.value ?? '')}.`);
  return [menu, option.node];
}

async function whenThere<Found>(tab: Tab, looks: number, find: (shown: Shown) => Found): Promise<Found> {
  for (let look = 1; ; look++) {
    try {
      return find(await tab.show());
    } catch (error) {
      if (!(error instanceof MissingError) || !tab.isLive || look === looks) throw error;
      await sleep(LOOK_AGAIN_MS);
    }
  }
}
