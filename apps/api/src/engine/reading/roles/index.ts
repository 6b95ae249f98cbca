import type { StandardColumn } from '../kinds.ts';
import { AUTHORS } from './authors.ts';
import { ENDS, MODIFIED, PUBLISHED, STARTS } from './dates.ts';
import * as facts from './facts.ts';
import { CATEGORIES, INGREDIENTS, INSTRUCTIONS, TAGS } from './lists.ts';
import { OLD_PRICE, PRICE, PRICE_MAX, SALARY_MAX, SALARY_MIN } from './money.ts';
import type { Role } from './Role.ts';

/** The columns that are chosen among options, once the title and the kind are known. */
export const ROLES: Partial<Record<StandardColumn, Role>> = {
  image: facts.IMAGE,
  description: facts.DESCRIPTION,
  price: PRICE,
  price_max: PRICE_MAX,
  old_price: OLD_PRICE,
  availability: facts.AVAILABILITY,
  sku: facts.SKU,
  gtin: facts.GTIN,
  brand: facts.BRAND,
  categories: CATEGORIES,
  rating: facts.RATING,
  review_count: facts.REVIEW_COUNT,
  authors: AUTHORS,
  published: PUBLISHED,
  modified: MODIFIED,
  tags: TAGS,
  employer: facts.EMPLOYER,
  starts: STARTS,
  ends: ENDS,
  venue: facts.VENUE,
  location: facts.LOCATION,
  salary_min: SALARY_MIN,
  salary_max: SALARY_MAX,
  ingredients: INGREDIENTS,
  instructions: INSTRUCTIONS,
  servings: facts.SERVINGS,
  total_minutes: facts.TOTAL_MINUTES,
};
