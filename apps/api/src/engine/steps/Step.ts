import { shortened } from '../shortened.ts';

export const ACTIONS = ['go', 'fill', 'choose', 'press', 'wait'] as const;
export const CONTROL_KINDS = ['field', 'password', 'menu', 'box', 'button', 'link'] as const;
export type ControlKind = (typeof CONTROL_KINDS)[number];

/** What a control is found again by. With no `kind`, its `label` is what someone typed, and may also be its name. */
export type Clues = {
  kind?: ControlKind;
  label?: string;
  /** As its form sends it. That of a box or a button has its value too. */
  name?: string;
  id?: string;
  placeholder?: string;
  href?: string;
  /** The names of its form's fields, and which it is of that form's controls of its kind, as `2/3`. */
  form?: string;
  place?: string;
};

export type Step = {
  do: (typeof ACTIONS)[number];
  on?: Clues;
  /** The address to go to, the text to fill in, the option to choose, or the text to wait for. */
  value?: string;
  /** In place of a value: the steps are taken once for each of these, or for each of a menu's options. */
  each?: string[];
  eachOption?: boolean;
  /** In place of a value: the password, which is kept elsewhere. */
  password?: boolean;
  seconds?: number;
};

/** Both lists begin at the first start address. The `login` comes before all else, and the pages that `main` leads to are kept. */
export type Steps = { login: Step[]; main: Step[] };
export type StepList = keyof Steps;

export const NO_STEPS: Steps = { login: [], main: [] };

const LONGEST_QUOTE = 60;

export function isLoop({ each, eachOption }: Step): boolean {
  return each !== undefined || eachOption === true;
}

export function quoted(text: string): string {
  return `“${shortened(text, LONGEST_QUOTE)}”`;
}

export function numberOfStep(list: StepList, index: number): string {
  return `${list === 'login' ? 'Login step' : 'Step'} ${index + 1}`;
}

/** Such as `Step 2 (fill “Town”)`. */
export function nameOfStep(list: StepList, index: number, step: Step): string {
  const { on, value = '', seconds } = step;
  const control = quoted(on?.label ?? on?.placeholder ?? on?.name ?? on?.id ?? on?.kind ?? '');
  const words = {
    go: `go to ${quoted(value)}`,
    fill: `fill ${control}`,
    choose: `choose in ${control}`,
    press: `press ${control}`,
    wait: seconds === undefined ? `wait for ${quoted(value)}` : 'wait',
  };
  return `${numberOfStep(list, index)} (${words[step.do]})`;
}
