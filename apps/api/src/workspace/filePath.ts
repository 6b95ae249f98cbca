/** Where something that is not GraphQL is served: a page's view, an asset, a rule's records, and so on. */
export function filePath(
  kind:
    'version' | 'asset' | 'record' | 'change' | 'upload' | 'archive' | 'tree' | 'trial' | 'export' | 'audit',
  id: string,
): string {
  return `/files/${kind}s/${id}`;
}

/** Where a project's own GraphQL endpoint is served. */
export function endpointPath(projectId: string): string {
  return `/projects/${projectId}/graphql`;
}
