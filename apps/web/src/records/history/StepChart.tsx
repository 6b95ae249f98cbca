import { useElementSize } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { dayOf, momentOf } from '../../shell/wording.ts';

const HEIGHT = 170;
const MARGIN = { top: 12, right: 12, bottom: 28 };
const LETTER_WIDTH = 7;
const NUMBER = new Intl.NumberFormat('en', { maximumSignificantDigits: 10 });
const INK = 'var(--mantine-primary-color-filled)';

export interface Step {
  at: string;
  /** Null leaves a gap in the line. */
  value: number | null;
  text: string;
}

interface Props {
  label: string;
  /** The earliest first. At least one has a value. */
  steps: Step[];
  /** How long the last value is known to have held. */
  until: string;
}

/** A value holds until it is seen to have changed, so the line is level between two steps. */
export function StepChart({ label, steps, until }: Props): ReactNode {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const values = steps.flatMap(({ value }) => value ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const times = steps.map(({ at }) => Date.parse(at));
  const [start, end] = [Math.min(...times), Math.max(...times, Date.parse(until))];

  const levels = [...new Set([least, most])];
  const left = LETTER_WIDTH * Math.max(...levels.map((level) => NUMBER.format(level).length)) + 12;
  const [right, bottom] = [Math.max(width - MARGIN.right, left), HEIGHT - MARGIN.bottom];
  const x = (time: number): number => left + (right - left) * ((time - start) / (end - start || 1));
  const y = (value: number): number =>
    bottom - (bottom - MARGIN.top) * (most === least ? 0.5 : (value - least) / (most - least));
  const line = steps.map(({ at, value }, index) => {
    if (value === null) return '';
    const isJoined = typeof steps[index - 1]?.value === 'number';
    return `${isJoined ? 'L' : 'M'}${x(Date.parse(at))},${y(value)}H${x(times[index + 1] ?? end)}`;
  });
  const [first, last] = [new Date(start).toISOString(), new Date(end).toISOString()];
  const nameOf = dayOf(first) === dayOf(last) ? momentOf : dayOf;

  return (
    <div ref={ref}>
      <svg
        role="img"
        aria-label={label}
        width="100%"
        height={HEIGHT}
        fontSize={11}
        fill="var(--mantine-color-dimmed)"
      >
        {levels.map((level) => (
          <g key={level}>
            <line x1={left} x2={right} y1={y(level)} y2={y(level)} stroke="var(--line)" />
            <text x={left - 8} y={y(level)} textAnchor="end" dominantBaseline="middle">
              {NUMBER.format(level)}
            </text>
          </g>
        ))}
        <text x={left} y={HEIGHT - 8}>
          {nameOf(first)}
        </text>
        <text x={right} y={HEIGHT - 8} textAnchor="end">
          {nameOf(last)}
        </text>
        <path d={line.join('')} fill="none" stroke={INK} strokeWidth={2} />
        {steps.map(
          ({ at, value, text }) =>
            value !== null && (
              <circle key={at} cx={x(Date.parse(at))} cy={y(value)} r={3.5} fill={INK}>
                <title>{`${text}, ${momentOf(at)}`}</title>
              </circle>
            ),
        )}
      </svg>
    </div>
  );
}
