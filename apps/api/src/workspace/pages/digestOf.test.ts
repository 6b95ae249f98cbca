import { expect, it } from 'vitest';
import { digestOf } from './digestOf.ts';

it.each([
  ['<meta name="csrf-token" content="@">', true],
  ['<input type="hidden" name="key" value="@">', true],
  ['<script nonce="@">start("@")</script><!-- @ -->', true],
  ['<form action="/buy?key=@" id="buy"><b data-csrf="@">Buy</b></form>', true],
  ['<script type="application/json">{ "csrfToken": "@" }</script>', true],
  ['<label for="find-@">Find</label><input id="find-@" class="box view-@">', true],
  ['<a href="/cdn-cgi/l/email-protection#@"><span data-cfemail="@">Write</span></a>', true],
  ['<p id="code">@</p>', false],
  ['<a href="/@" data-code="@">Tea</a>', false],
  ['<script type="application/ld+json">{ "sku": "@" }</script>', false],
])('takes %s with another token for the same: %s', (html, isSame) => {
  const [one, other] = ['1', '2'].map((digit) => digestOf(html.replaceAll('@', digit.padEnd(32, 'f'))));
  expect(one === other).toBe(isSame);
});

it.each([
  ['<link rel="stylesheet" href="/site.css?ver=@"><script>var now = @000;</script>', true],
  ['<p>@</p>', false],
  ['<script type="application/json">{ "ends": @ }</script>', false],
])('takes %s at another time for the same: %s', (html, isSame) => {
  const [one, other] = ['1767225600', '1767312000'].map((time) => digestOf(html.replaceAll('@', time)));
  expect(one === other).toBe(isSame);
});
