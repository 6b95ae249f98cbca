import { z } from 'zod';
import { InputError } from '../InputError.ts';
import { ACTIONS, CONTROL_KINDS, isLoop, numberOfStep, type Step, type Steps } from './Step.ts';

const MAX_STEPS = 50;
const MAX_VALUES = 10_000;
const MAX_SECONDS = 30;
const LONGEST_TEXT = 2000;

/** A number is what people write for a year or a postcode. */
const TEXT = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z
    .string()
    .max(LONGEST_TEXT)
    .refine((text) => text.isWellFormed() && !text.includes('\0'), 'It holds a character that is no text'),
);

const CLUES = z
  .strictObject({
    kind: z.enum(CONTROL_KINDS),
    ...{ label: TEXT, name: TEXT, id: TEXT, placeholder: TEXT, href: TEXT, form: TEXT, place: TEXT },
  })
  .partial();

const STEP = z
  .strictObject({
    do: z.enum(ACTIONS),
    on: z.preprocess((on) => (typeof on === 'string' ? { label: on } : on), CLUES).optional(),
    value: TEXT.optional(),
    each: TEXT.array().min(1).max(MAX_VALUES).optional(),
    eachOption: z.boolean().optional(),
    password: z.boolean().optional(),
    seconds: z.number().positive().max(MAX_SECONDS).optional(),
  })
  .superRefine((step, context) => {
    const message = faultOf(step);
    if (message) context.addIssue({ code: 'custom', message });
  });

export const STEPS: z.ZodType<Steps> = z.strictObject({
  login: STEP.refine((step) => !isLoop(step), 'A login is done once, and has no "for each"')
    .array()
    .max(MAX_STEPS)
    .default([]),
  main: STEP.refine(({ password }) => !password, 'The password is filled in only by the steps of "login"')
    .array()
    .max(MAX_STEPS)
    .default([]),
});

/** A step has exactly one of these. */
const ARGUMENTS: Record<Step['do'], (keyof Step)[]> = {
  go: ['value'],
  fill: ['value', 'each', 'password'],
  choose: ['value', 'each', 'eachOption'],
  press: [],
  wait: ['value', 'seconds'],
};

export const PASSWORD_IN_STEP =
  'A password is never written in a step. Give "password": true in place of its value';

/** A bare list is taken as the main steps. No error repeats a value. */
export function parseSteps(json: unknown): Steps {
  const { data, error } = STEPS.safeParse(Array.isArray(json) ? { main: json } : json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  const [list, index, ...keys] = path;
  const place = [
    typeof index === 'number' ? numberOfStep(list === 'login' ? 'login' : 'main', index) : 'The steps',
    ...(typeof index === 'number' ? keys : path).slice(0, 1).map((key) => `"${String(key)}"`),
  ];
  throw new InputError(`${place.join(', ')}: ${message}.`);
}

function faultOf(step: Step): string | undefined {
  const wanted = ARGUMENTS[step.do];
  const given = [...new Set(Object.values(ARGUMENTS).flat())].filter((key) => (step[key] ?? false) !== false);
  const stray = given.find((key) => !wanted.includes(key));
  if (stray) return `"${step.do}" takes no "${stray}"`;
  if (wanted.length > 0 && given.length !== 1)
    return `"${step.do}" takes ${wanted.length > 1 ? 'one of ' : ''}${wanted.map((key) => `"${key}"`).join(', ')}`;
  if (step.do === 'go' || step.do === 'wait') return step.on && `"${step.do}" takes no "on"`;
  if (!step.on?.kind && !step.on?.label) return `"${step.do}" needs "on", with the words of its control`;
  return step.on.kind === 'password' && step.do === 'fill' && !step.password ? PASSWORD_IN_STEP : undefined;
}
