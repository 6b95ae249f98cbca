import type { PictureFragment } from '../../generated/operations.ts';
import { counted } from '../../shell/wording.ts';
import { kindOf, PLACEMENTS } from '../PlacementMark.tsx';

/** The theme's hues that are easiest to tell apart. */
const TEMPLATE_HUES = ['blue', 'orange', 'teal', 'grape', 'yellow', 'red', 'cyan', 'lime'];

export interface Colouring {
  /** Where topics share a pixel, the earlier group shows. */
  legend: { label: string; hue: string }[];
  /** Each topic's place in the legend. */
  groups: number[];
}

export function byConfidence({ confidences, pinned }: PictureFragment): Colouring {
  const kinds = ['unsure', 'likely', 'pinned', 'sure'] as const;
  const hues = { unsure: 'orange', likely: 'yellow', pinned: 'indigo', sure: 'teal' };
  return {
    legend: [
      ...kinds.map((kind) => ({ label: PLACEMENTS[kind].label, hue: hues[kind] })),
      { label: 'Not rated', hue: 'gray' },
    ],
    groups: confidences.map((confidence, topic) =>
      confidence === null ? kinds.length : kinds.indexOf(pinned[topic] ? 'pinned' : kindOf(confidence)),
    ),
  };
}

/** Templates have no names, so each is called after its first page. */
export function byTemplate({ templates, counts, labels }: PictureFragment): Colouring {
  const sizes = new Map<number, number>();
  for (const [topic, template] of templates.entries())
    if (template > 0) sizes.set(template, (sizes.get(template) ?? 0) + (counts[topic] ?? 1));
  const commonest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, TEMPLATE_HUES.length);
  const groupOf = new Map(commonest.map(([template], group) => [template, group]));
  const legend = commonest.map(([template, size], group) => ({
    label: `${counted(size, 'page')} like “${labels[templates.indexOf(template)]}”`,
    hue: TEMPLATE_HUES[group] ?? 'gray',
  }));
  const groups = templates.map((template) => groupOf.get(template) ?? legend.length);
  const others = groups.includes(legend.length) ? [{ label: 'Other pages', hue: 'gray' }] : [];
  return { legend: [...legend, ...others], groups };
}

/** The theme's variable for a hue. It is pale in both schemes, so that dark text reads well on it. */
export function fillOf(hue: string): string {
  return `--mantine-color-${hue}-3`;
}
