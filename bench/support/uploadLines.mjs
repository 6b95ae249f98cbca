const UPLOAD = `mutation ($projectId: ID!, $files: [FileInput!]!) { uploadPages(projectId: $projectId, files: $files) { id } }`;

/** Adds the pages of a JSON Lines text to a project. The jobs that this starts may still be running. */
export async function uploadLines(owner, projectId, lines) {
  const files = [{ path: 'pages.jsonl', base64: Buffer.from(lines).toString('base64') }];
  const { id } = await owner.ask(UPLOAD, { projectId, files });
  const { error } = (await owner.updatesOf(id)).at(-1);
  if (error) throw new Error(error);
}
