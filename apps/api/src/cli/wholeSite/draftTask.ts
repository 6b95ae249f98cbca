import { draftPage } from '../../engine/exporting/draftPage.ts';
import { siteTask } from './SiteTask.ts';

/** A page's draft as JSON. A feed or a sitemap has none. */
export default siteTask(import.meta.url, ({ page, document, frame }) =>
  document.isXml ? undefined : JSON.stringify(draftPage(page, document, frame)),
);
