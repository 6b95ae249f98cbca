import fc from 'fast-check';
import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { encodeMessage, readMessages } from './wireProtocol.ts';

it('finds the same messages wherever the stream is cut', () => {
  const startup = encodeMessage('_', 'user\0postgres\0').subarray(1);
  const property = fc.asyncProperty(fc.array(fc.string()), fc.array(fc.nat(200)), async (bodies, cuts) => {
    const messages = [startup, ...bodies.map((body) => encodeMessage('Q', body))];
    const bytes = Buffer.concat(messages);
    const edges = [0, ...cuts.toSorted((a, b) => a - b), Infinity];
    const chunks = edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
    expect(await Readable.from(readMessages(Readable.from(chunks))).toArray()).toEqual(messages);
  });
  return fc.assert(property, { seed: 5 });
});
