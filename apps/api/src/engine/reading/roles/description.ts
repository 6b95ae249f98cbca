import { factRole } from './factRole.ts';

export const DESCRIPTION = factRole({
  schema: 'description',
  meta: 'og:description description twitter:description',
  names: /short[-_]*description|standfirst|(?:product|event|recipe)[-_]*(?:description|summary)/i,
  parse: (text) => (/\p{L}/u.test(text) ? { value: text, text } : undefined),
});
