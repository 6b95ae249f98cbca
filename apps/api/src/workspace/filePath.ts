/** Where something that is not GraphQL is served: a page's view, an asset, or a run's records. */
export function filePath(kind: 'version' | 'asset' | 'run', id: string): string {
  return `/files/${kind}s/${id}`;
}

/** Where a project's tree is served as a file. */
export function treePath(projectId: string): string {
  return `/files/trees/${projectId}`;
}
