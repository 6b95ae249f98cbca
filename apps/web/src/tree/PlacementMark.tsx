import { Center } from '@mantine/core';
import {
  IconCircleFilled,
  IconCircleHalf2,
  IconHelpCircleFilled,
  IconPinFilled,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** At or above this, a parent is seldom worth checking. */
const SURE = 0.85;
/** Below this, the parent is more likely wrong than right. */
const LIKELY = 0.5;
/** Below this, a chance rounds to nothing. */
export const MIN_CHANCE = 0.01;

/** Each has its own shape as well as its own colour. */
export const PLACEMENTS = {
  pinned: {
    label: 'Placed by a person',
    Picture: IconPinFilled,
    size: 15,
    color: 'var(--mantine-color-indigo-5)',
  },
  sure: { label: 'Sure', Picture: IconCircleFilled, size: 9, color: 'var(--mantine-color-teal-5)' },
  likely: { label: 'Likely', Picture: IconCircleHalf2, size: 13, color: 'var(--mantine-color-yellow-7)' },
  unsure: {
    label: 'Worth checking',
    Picture: IconHelpCircleFilled,
    size: 15,
    color: 'var(--mantine-color-orange-7)',
  },
} satisfies Record<string, { label: string; Picture: Icon; size: number; color: string }>;

export function kindOf(confidence: number): 'sure' | 'likely' | 'unsure' {
  return confidence >= SURE ? 'sure' : confidence >= LIKELY ? 'likely' : 'unsure';
}

/** Rounded down, so that only a certainty reads as 100%. */
export function percent(share: number): string {
  return `${Math.floor(Math.round(1000 * share) / 10)}%`;
}

/** No parent is ruled out, however unlikely. */
export function chanceInWords(confidence: number): string {
  return confidence < MIN_CHANCE ? '<1%' : percent(confidence);
}

/** Says who put a page under its parent, or how sure the inference is. The paper's methods do not say. */
export function PlacementMark({
  pinned,
  confidence,
}: {
  pinned: boolean;
  confidence: number | null;
}): ReactNode {
  if (pinned) return <Mark kind="pinned" label={PLACEMENTS.pinned.label} />;
  if (confidence === null) return null;
  return <Mark kind={kindOf(confidence)} label={`${chanceInWords(confidence)} sure of this parent`} />;
}

function Mark({ kind, label }: { kind: keyof typeof PLACEMENTS; label: string }): ReactNode {
  const { Picture, size, color } = PLACEMENTS[kind];
  return (
    <Center role="img" aria-label={label} title={label} w={16} flex="none">
      <Picture size={size} color={color} />
    </Center>
  );
}
