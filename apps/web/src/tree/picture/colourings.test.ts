import { expect, it } from 'vitest';
import { byConfidence, byTemplate } from './colourings.ts';

const huesOf = ({ groups, legend }) => groups.map((group) => legend[group].hue);

it('colours templates from the largest down, counting every page of a bundle', () => {
  const colouring = byTemplate({
    labels: ['Shop', 'Mugs', 'Jugs', 'Blue mug'],
    templates: [0, 7, 7, 3],
    counts: [1, 1, 1, 1200],
  });
  expect(huesOf(colouring)).toEqual(['gray', 'orange', 'orange', 'blue']);
  expect(colouring.legend.map(({ label }) => label)).toEqual([
    '1,200 pages like “Blue mug”',
    '2 pages like “Mugs”',
    'Other pages',
  ]);
});

it('leaves templates grey once the hues have run out', () => {
  const templates = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const hues = huesOf(byTemplate({ templates, counts: templates, labels: [] }));
  expect([hues.slice(0, 2), new Set(hues.slice(2)).size]).toEqual([['gray', 'gray'], 8]);
});

it('colours by confidence, and a pinned page apart from a sure one', () => {
  const picture = { confidences: [null, 0.49, 0.5, 0.85, 1], pinned: [false, false, false, false, true] };
  expect(huesOf(byConfidence(picture))).toEqual(['gray', 'orange', 'yellow', 'teal', 'indigo']);
});
