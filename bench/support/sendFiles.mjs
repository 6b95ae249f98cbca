import { inBatches } from '../../apps/api/dist/engine/collections.js';

const ADD_FILES = `mutation ($jobId: ID!, $files: [FileInput!]!) { addFiles(jobId: $jobId, files: $files) { id } }`;
const BYTES_AT_ONCE = 2 ** 20;

/** Sends `{ path, text }` files of about one size to an upload, as the web app does: a megabyte at a time. */
export async function sendFiles(owner, jobId, files) {
  for (const batch of inBatches(files, Math.ceil(BYTES_AT_ONCE / files.at(-1).text.length))) {
    const encoded = batch.map(({ path, text }) => ({ path, base64: Buffer.from(text).toString('base64') }));
    await owner.ask(ADD_FILES, { jobId, files: encoded });
  }
}
