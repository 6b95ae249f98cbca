import type { FileInput } from '../generated/operations.ts';
import type { ChosenFile } from './chosenFiles.ts';

/** A slow line sends this much well within a server's time for one request, and a lost part is soon sent again. */
const PART_BYTES = 8 * 2 ** 20;
/** Smaller files travel together, up to this size and number. */
const BUNDLE_BYTES = 2 ** 20;
const BUNDLE_FILES = 200;
const MAX_TRIES = 4;

interface Upload {
  jobId: string;
  addFiles: (files: FileInput[]) => Promise<unknown>;
  /** Told of each request's bytes. */
  onSent: (bytes: number) => void;
}

/** Sends the files of an upload straight from the disk, in their order, which becomes that of the pages. */
export async function sendFiles(files: ChosenFile[], upload: Upload): Promise<void> {
  for (const { members, bytes } of bundlesOf(files)) {
    if (bytes <= BUNDLE_BYTES) {
      await upload.addFiles(await Promise.all(members.map(encode)));
      upload.onSent(bytes);
    } else {
      for (const large of members) await sendInParts(large, upload);
    }
  }
}

async function sendInParts({ path, file }: ChosenFile, { jobId, onSent }: Upload): Promise<void> {
  for (let offset = 0; offset < file.size; offset += PART_BYTES) {
    const part = file.slice(offset, offset + PART_BYTES);
    await put(`/files/uploads/${jobId}?${new URLSearchParams({ path, offset: String(offset) })}`, part);
    onSent(part.size);
  }
}

/** A file that is too large for a bundle has one to itself. */
function bundlesOf(files: ChosenFile[]): { members: ChosenFile[]; bytes: number }[] {
  const bundles: ReturnType<typeof bundlesOf> = [];
  for (const chosen of files) {
    const last = bundles.at(-1);
    if (last && last.members.length < BUNDLE_FILES && last.bytes + chosen.file.size <= BUNDLE_BYTES) {
      last.members.push(chosen);
      last.bytes += chosen.file.size;
    } else {
      bundles.push({ members: [chosen], bytes: chosen.file.size });
    }
  }
  return bundles;
}

function encode({ path, file }: ChosenFile): Promise<FileInput> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ path, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${path} could not be read. Choose the files again.`));
    reader.readAsDataURL(file);
  });
}

async function put(address: string, body: Blob, tries = 1): Promise<void> {
  const response = await fetch(address, { method: 'PUT', body }).catch((error: unknown) => {
    if (tries === MAX_TRIES) throw error;
  });
  if (!response) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * tries));
    return put(address, body, tries + 1);
  }
  if (response.ok) return;
  const answer: { errors?: { message: string }[] } = await response.json().catch(() => ({}));
  throw new Error(
    answer.errors?.[0]?.message ?? `The server answered with status ${response.status}. Try again.`,
  );
}
