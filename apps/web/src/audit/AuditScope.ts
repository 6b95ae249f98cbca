/** The part of an audit that is on the screen. */
export interface AuditScope {
  projectId: string;
  topicPageId: string | undefined;
  search: string | undefined;
}
