// The kinds of page, and the standard columns of each. The names are the same in every language and interface.

export const KINDS = ['product', 'article', 'job', 'event', 'recipe', 'other'] as const;
export type Kind = (typeof KINDS)[number];

/** What each standard column holds. A `list` is of texts. */
export const COLUMN_TYPES = {
  title: 'text',
  link: 'url',
  image: 'url',
  description: 'text',
  price: 'money',
  price_max: 'money',
  old_price: 'money',
  availability: 'text',
  sku: 'text',
  gtin: 'text',
  brand: 'text',
  categories: 'list',
  rating: 'number',
  review_count: 'number',
  variants: 'variants',
  authors: 'list',
  published: 'date',
  modified: 'date',
  tags: 'list',
  employer: 'text',
  starts: 'date',
  ends: 'date',
  venue: 'text',
  location: 'text',
  salary_min: 'money',
  salary_max: 'money',
  ingredients: 'list',
  instructions: 'list',
  servings: 'number',
  total_minutes: 'number',
  text: 'text',
  markdown: 'text',
} as const;
export type StandardColumn = keyof typeof COLUMN_TYPES;

/** Every kind starts with these. Only the records of a list have a `link`. */
const COMMON = ['title', 'link', 'image', 'description'] as const;

/** In the order in which a table has them. */
export const STANDARD_COLUMNS: Record<Kind, readonly StandardColumn[]> = {
  product: [
    ...COMMON,
    'price',
    'price_max',
    'old_price',
    'availability',
    'sku',
    'gtin',
    'brand',
    'categories',
    'rating',
    'review_count',
    'variants',
  ],
  article: [...COMMON, 'authors', 'published', 'modified', 'tags', 'markdown'],
  job: [...COMMON, 'employer', 'location', 'salary_min', 'salary_max', 'published', 'markdown'],
  event: [...COMMON, 'starts', 'ends', 'venue', 'location', 'price'],
  recipe: [...COMMON, 'authors', 'ingredients', 'instructions', 'servings', 'total_minutes'],
  other: COMMON,
};

export function isStandardColumn(name: string): name is StandardColumn {
  return Object.hasOwn(COLUMN_TYPES, name);
}

/** The schema.org types of each kind, most of which are known by their ending. */
const SCHEMA_TYPES: Record<Kind, RegExp> = {
  product: /^(?:\w*Product(?:Group|Model|s)?|Book|Vehicle|Car|Motorcycle)$/i,
  article: /^(?:\w*Article|\w*BlogPosting|Report|Review|HowTo)$/i,
  job: /^JobPosting$/i,
  event: /^(?!Publication|Broadcast|Delivery|OnDemand)(?:\w*Event|EventSeries|Festival|Hackathon)$/i,
  recipe: /^Recipe$/i,
  other: /^(?:WebPage|ItemPage|AboutPage)$/i,
};

/** A paper declares an article a product too, to say that it is for subscribers. */
export function isOfKind({ types }: { types: string[] }, kind: Kind): boolean {
  const isA = (own: Kind): boolean => types.some((type) => SCHEMA_TYPES[own].test(type));
  return isA(kind) && !(kind === 'product' && isA('article'));
}
