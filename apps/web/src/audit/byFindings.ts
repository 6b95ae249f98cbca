import type { AuditPictureFragment } from '../generated/operations.ts';
import type { Colouring } from '../tree/picture/colourings.ts';

/** Each with the fewest findings a page that a topic must average to be in it. */
const BANDS = [
  { least: 2, label: 'Two or more findings a page', hue: 'red' },
  { least: 1, label: 'One or more', hue: 'orange' },
  { least: Number.MIN_VALUE, label: 'Some pages have findings', hue: 'yellow' },
  { least: 0, label: 'None', hue: 'teal' },
];

export function byFindings({ findings, pages }: AuditPictureFragment): Colouring {
  const bandOf = (count: number, topic: number): number =>
    BANDS.findIndex(({ least }) => count / (pages[topic] ?? 1) >= least);
  return { legend: BANDS, groups: findings.map(bandOf) };
}

/** Each topic's label ends with the number of its findings. */
export function withCounts(picture: AuditPictureFragment): AuditPictureFragment {
  const labelOf = (label: string, topic: number): string =>
    picture.findings[topic] ? `${label} (${picture.findings[topic].toLocaleString('en')})` : label;
  return { ...picture, labels: picture.labels.map(labelOf) };
}
