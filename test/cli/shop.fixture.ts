import { expect } from 'vitest';
import { folderWith } from './siteloom.fixture.ts';

export interface Tea {
  name: string;
  price: string;
}

export const GREEN = [
  { name: 'Thé du matin', price: '£4.10' },
  { name: 'Jade Needle', price: '£6.25' },
  { name: 'River Mist', price: '£5.00' },
  { name: 'Spring Snail', price: '£7.80' },
];

export const BLACK = [
  { name: 'Smoked Pine', price: '£3.95' },
  { name: 'Harbour Blend', price: '£2.50' },
  { name: 'Copper Kettle', price: '£4.45' },
];

export function listPage(title: string, teas: Tea[]) {
  const items = teas.map(
    ({ name, price }) => `<li class="tea"><h2>${name}</h2> <span class="price">${price}</span></li>`,
  );
  return `<!doctype html><title>${title}</title><a href="../index.html">Home</a><h1>${title}</h1><ul>${items.join('')}</ul>`;
}

export const SHOP = {
  'shop/about.html': '<!doctype html><title>About</title><p>We sell tea.</p>',
  'shop/index.html': `<!doctype html><title>Tea</title><a href="teas/green.html">Green</a>
    <a href="teas/black.html">Black</a> <a href="about.html">About</a>`,
  'shop/teas/black.html': listPage('Black', BLACK),
  'shop/teas/green.html': listPage('Green', GREEN),
};

const EXAMPLES_CSV = 'name,price\nThé du matin,£4.10\nJade Needle,£6.25\n';

/** The shop's folder, with a rule.json learned from its green teas. */
export async function shopWithRule(files = {}) {
  const shop = folderWith({ ...SHOP, 'examples.csv': EXAMPLES_CSV, ...files });
  expect(await shop.run('learn examples.csv shop/teas/green.html --out rule.json')).toMatchObject({
    status: 0,
    stderr: '',
  });
  return shop;
}
