import { expect, it } from 'vitest';
import { digestOf } from './digestOf.ts';

it.each([
  ['<meta name="csrf-token" content="@">', true],
  ['<input type="hidden" name="key" value="@">', true],
  ['<script nonce="@">start("@")</script><!-- @ -->', true],
  ['<form action="/buy?key=@" id="buy"><b data-csrf="@">Buy</b></form>', true],
  ['<script type="application/json">{ "csrfToken": "@" }</script>', true],
  ['<p>@</p>', false],
  ['<a href="/@" data-code="@">Tea</a>', false],
  ['<script type="application/ld+json">{ "sku": "@" }</script>', false],
])('takes %s with another token for the same: %s', (html, isSame) => {
  const [one, other] = ['1', '2'].map((digit) => digestOf(html.replaceAll('@', digit.padEnd(32, 'f'))));
  expect(one === other).toBe(isSame);
});
