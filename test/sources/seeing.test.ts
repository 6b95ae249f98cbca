import fc from 'fast-check';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { chromiumPath } from '../support/programs.ts';
import { DESKTOP_WINDOW, seenInChromium } from '../support/seenInChromium.ts';

const oneOf = (list: string) => fc.constantFrom(...list.split('|'));
const joined = (...parts) => fc.tuple(...parts).map((own) => own.flat().join(''));

const compound = oneOf(
  '.a|.b|.c|.a.b|div|span|#x|[data-on]|.b:not(.a)|:is(.a,#x)|:where(.c)|span:first-child|.c:hover',
);
const selector = fc.oneof(compound, joined(compound, oneOf(' |>|+|~'), compound));
const declaration = oneOf(
  'display:none|display:block|display:inline|display:flex|display:none!important|display:block!important|' +
    'visibility:hidden|visibility:visible|text-decoration:line-through|text-decoration:none|clip-path:inset(50%)|clip-path:none',
);
const around = oneOf(
  '@media all|@media (min-width:768px)|@media (max-width:767px)|@media print|@supports (display:grid)|.a',
);
const rule = joined(selector, oneOf('{'), declaration, oneOf('}'));
const sheet = joined(
  fc.array(fc.oneof(rule, rule, joined(around, oneOf('{'), rule, oneOf('}'))), {
    minLength: 4,
    maxLength: 12,
  }),
);

const attributes = oneOf(
  '|| class="a"| class="b"| class="c"| class="a b"| id="x"| hidden| data-on| style="display:inline"',
);
const elementOf = (content) =>
  fc
    .tuple(oneOf('div|span|span|s'), attributes, fc.array(content, { minLength: 1, maxLength: 3 }))
    .map(([tag, own, children]) => `<${tag}${own}>${children.join(' ')}</${tag}>`);
const word = fc.constant('word');
const body = joined(
  fc.array(elementOf(fc.oneof(word, elementOf(fc.oneof(word, elementOf(word))))), {
    minLength: 5,
    maxLength: 10,
  }),
);

it.skipIf(!chromiumPath)('sees generated pages as Chromium does', async () => {
  const browser = await chromium.launch({ executablePath: chromiumPath });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage({ viewport: DESKTOP_WINDOW });
  const outcomes = new Set();
  for (const [css, markup] of fc.sample(fc.tuple(sheet, body), { seed: 1, numRuns: 40 })) {
    const html = `<!doctype html><style>${css}</style><body>${markup}`;
    const texts = await seenInChromium(tab, html);
    const [engine, oracle] = ['engine', 'chromium'].map((by) =>
      texts.map(({ [by]: { shown, struck } }) => (shown ? (struck ? 'struck' : 'shown') : 'hidden')),
    );
    expect(engine, html).toEqual(oracle);
    for (const outcome of oracle) outcomes.add(outcome);
  }
  expect(outcomes.size).toBe(3);
});
