import type { StandardColumn } from '../kinds.ts';
import { AUTHORS } from './authors.ts';
import { AVAILABILITY } from './availability.ts';
import { GTIN, SKU } from './codes.ts';
import { ENDS, MODIFIED, PUBLISHED, STARTS } from './dates.ts';
import { DESCRIPTION } from './description.ts';
import { RATING, REVIEW_COUNT, SERVINGS, TOTAL_MINUTES } from './figures.ts';
import { IMAGE } from './image.ts';
import { CATEGORIES, INGREDIENTS, INSTRUCTIONS, TAGS } from './lists.ts';
import { OLD_PRICE, PRICE, PRICE_MAX, SALARY_MAX, SALARY_MIN } from './money.ts';
import { BRAND, EMPLOYER, LOCATION, VENUE } from './names.ts';
import type { Role } from './Role.ts';

/** The columns that are chosen among options, once the title and the kind are known. */
export const ROLES: Partial<Record<StandardColumn, Role>> = {
  image: IMAGE,
  description: DESCRIPTION,
  price: PRICE,
  price_max: PRICE_MAX,
  old_price: OLD_PRICE,
  availability: AVAILABILITY,
  sku: SKU,
  gtin: GTIN,
  brand: BRAND,
  categories: CATEGORIES,
  rating: RATING,
  review_count: REVIEW_COUNT,
  authors: AUTHORS,
  published: PUBLISHED,
  modified: MODIFIED,
  tags: TAGS,
  employer: EMPLOYER,
  starts: STARTS,
  ends: ENDS,
  venue: VENUE,
  location: LOCATION,
  salary_min: SALARY_MIN,
  salary_max: SALARY_MAX,
  ingredients: INGREDIENTS,
  instructions: INSTRUCTIONS,
  servings: SERVINGS,
  total_minutes: TOTAL_MINUTES,
};
