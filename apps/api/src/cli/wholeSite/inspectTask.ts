import { inspectPage } from '../../engine/audit/inspectPage.ts';
import { siteTask } from './SiteTask.ts';

export default siteTask(import.meta.url, ({ page, document, frame, links, summary }) =>
  inspectPage(document, page.url, frame, links, summary),
);
