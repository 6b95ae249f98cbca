import { expect, it } from 'vitest';
import { credentialsFor } from './Credentials.ts';

const sent = (cookies: string) => credentialsFor('https://shop.test/', { cookies })?.headers;

it.each([
  'id=a==; cart[1]={"n": 2}',
  'Cookie: id=a==; cart[1]={"n": 2};',
  'cookie\nid=a==; cart[1]={"n": 2}',
  `'id=a==; cart[1]={"n": 2}'`,
  'id=a==\r\ncart[1]={"n": 2}\r\n',
])('reads the cookies %j', (cookies) => {
  expect(sent(cookies)).toEqual([['cookie', 'id=a==; cart[1]={"n": 2}']]);
});

it.each([
  'cookies.txt',
  '.shop.test\tTRUE\t/\tFALSE\t0\tid\ta==\n.bank.test\tTRUE\t/\tFALSE\t0\tid\tb',
  '[{"domain":"bank.test","name":"id","value":"a=="}]',
  'id\ta==\tshop.test\t/',
  "-H 'Cookie: id=a'",
  'Set-Cookie: id=a; Path=/',
])('sends nothing of %j, which is no Cookie header', (cookies) => {
  expect(() => sent(cookies)).toThrow('Give the cookies as in a Cookie header, "a=1; b=2"');
});
