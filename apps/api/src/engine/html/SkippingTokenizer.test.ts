import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { SkippingTokenizer } from './SkippingTokenizer.ts';

const PIECES = `< > </ /> <a <script> </script> <!-- --> <![CDATA[ ]]> <? ?> =" =' " ' x Div é &amp;
  <p> </p> <Br/> <xmp> </xmp> <titles> </a b="c" d="" e=f g='h' i=j/ k ! / =`.split(/\s+/);

function eventsOf(Kind, chunks, options) {
  const events = [];
  const record = (_, name) => (/^on/.test(name) ? (...at) => events.push([name, ...at]) : undefined);
  const tokenizer = new Kind(options, new Proxy({}, { get: record }));
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return events.filter(([name]) => !name.startsWith('onattrib'));
}

// Checked first, as with a field missing the tokenizer could loop for ever.
beforeAll(() => {
  const cbs = {};
  const fields = { buffer: '', offset: 0, index: 0, sectionStart: 0, cbs };
  expect(new Tokenizer({}, cbs)).toMatchObject(fields);
});

it.each(Object.keys(SkippingTokenizer.prototype))('replaces %s, which the original has and calls', (name) => {
  expect(Tokenizer.prototype[name]).toBeTypeOf('function');
  const replacement = vi.spyOn(SkippingTokenizer.prototype, name);
  onTestFinished(() => replacement.mockRestore());
  eventsOf(SkippingTokenizer, ["Text <a b='c'><!-- d -->"], { decodeEntities: false });
  expect(replacement).toHaveBeenCalled();
});

it.each(['xmlMode', 'decodeEntities'])('finds the option %s where the original keeps it', (name) => {
  expect([true, false].map((value) => new Tokenizer({ [name]: value }, {})[name])).toEqual([true, false]);
});

it('takes the same elements for raw text as the original does', () => {
  const names = 'iframe listing noembed noframes noscript plaintext script style template textarea title xmp';
  for (const name of names.split(' ')) {
    const read = (Kind) => eventsOf(Kind, [`<${name}><b>x</b></${name}>`], { decodeEntities: false });
    expect(read(SkippingTokenizer), name).toEqual(read(Tokenizer));
  }
});

it('reports just what the original does, attributes apart', () => {
  const markup = fc.string({
    unit: fc.constantFrom(' ', '\n', '\r', '<a b="c"', ...PIECES),
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.array(markup, { maxLength: 3 }), fc.boolean(), (chunks, xmlMode) => {
      const read = (Kind) => eventsOf(Kind, chunks, { xmlMode, decodeEntities: false });
      expect(read(SkippingTokenizer)).toEqual(read(Tokenizer));
    }),
    { seed: 1, numRuns: 1500 },
  );
});
