import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSheet } from './readSheet.ts';
import { keysOf, selectorsOf } from './selectorsOf.ts';

it('tells the key of every selector without parsing it', () => {
  const piece = fc.constantFrom(
    ' ',
    '\n',
    ...'li DIV * .a .B-c #d :hover ::after > + ~ , [e] :not(.f)'.split(' '),
  );
  const holdsAll = (selectors) => {
    const sheet = readSheet(`${selectors}{display:none;content:"x"}`);
    sheet.rules.forEach((rule, index) => {
      for (const { key } of selectorsOf(rule)) expect(keysOf(sheet)[index]).toContain(key);
    });
  };
  fc.assert(fc.property(fc.string({ unit: piece, maxLength: 6, size: 'max' }), holdsAll), {
    seed: 1,
    numRuns: 1000,
  });
});
