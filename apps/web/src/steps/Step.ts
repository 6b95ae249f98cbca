import { z } from 'zod';
import { counted } from '../shell/wording.ts';

const STEP = z.object({
  do: z.enum(['go', 'fill', 'choose', 'press', 'wait']),
  on: z.record(z.string(), z.string()).optional(),
  value: z.string().optional(),
  each: z.string().array().optional(),
  eachOption: z.boolean().optional(),
  password: z.boolean().optional(),
  seconds: z.number().optional(),
});

export const CLUES = STEP.shape.on;
export const STEPS = z.object({ login: STEP.array(), main: STEP.array() });

export type Step = z.infer<typeof STEP>;
export type Steps = z.infer<typeof STEPS>;

const NAMED_VALUES = 3;

export function stepInWords({ do: action, on, value, each, eachOption, password, seconds }: Step): string {
  const control = `“${on?.label ?? on?.placeholder ?? on?.name ?? on?.id ?? on?.kind}”`;
  const some =
    each &&
    `each of ${counted(each.length, 'value')}: ${each.slice(0, NAMED_VALUES).join(', ')}${each.length > NAMED_VALUES ? '…' : ''}`;
  const given = password ? 'the password' : eachOption ? 'each option' : (some ?? `“${value}”`);
  return {
    go: `Go to ${value}`,
    fill: `Fill ${control} with ${given}`,
    choose: `In ${control}, choose ${given}`,
    press: `Press ${control}`,
    wait: `Wait for ${seconds === undefined ? given : counted(seconds, 'second')}`,
  }[action];
}
