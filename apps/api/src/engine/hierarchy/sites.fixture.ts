import type { Page } from '../Page.ts';
import { inferHierarchy, type HierarchyOptions } from './inferHierarchy.ts';
import type { Topic } from './Topic.ts';

export const ORIGIN = 'https://site.example';

export const link = (path: string, text = path) => `<a href="${path}">${text}</a>`;
export const list = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
export const linkList = (...paths: string[]) => list(...paths.map((path) => link(path)));
/** Links with no text, which leave a page's vocabulary as it is. */
export const bareLinks = (...paths: string[]) => paths.map((path) => link(path, '')).join('');

/** Pages from their paths and sources. The first is the root. */
export function siteOf(sources: Record<string, string>): Page[] {
  return Object.entries(sources).map(([path, html]) => ({ url: ORIGIN + path, html }));
}

export const correction = (path: string, parent: string) => ({ url: ORIGIN + path, parent: ORIGIN + parent });

export function topicsByPath(pages: Page[], options?: HierarchyOptions): Record<string, Topic> {
  return Object.fromEntries(inferHierarchy(pages, options).map((topic) => [pathOf(topic.url), topic]));
}

export function parentsByPath(pages: Page[], options?: HierarchyOptions): Record<string, string | null> {
  const topics = inferHierarchy(pages, options);
  return Object.fromEntries(topics.map(({ url, parent }) => [pathOf(url), parent && pathOf(parent)]));
}

const pathOf = (url: string) => url.slice(ORIGIN.length);
