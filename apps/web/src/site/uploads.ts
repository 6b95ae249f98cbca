import type { FileInput } from '../generated/operations.ts';

/** What the server takes in one request. */
const MAX_BATCH_MB = 48;
const MAX_BATCH_BYTES = MAX_BATCH_MB * 1_000_000;

/** Groups files, in order, into requests that the server will take. Nothing is read until it is sent. */
export function batchesOf<Sized extends { name: string; size: number }>(files: Sized[]): Sized[][] {
  const batches: Sized[][] = [];
  let room = -1;
  for (const file of files) {
    if (file.size > MAX_BATCH_BYTES) {
      throw new Error(`${file.name} is larger than ${MAX_BATCH_MB} MB. Split it, or leave it out.`);
    }
    if (file.size > room) {
      batches.push([]);
      room = MAX_BATCH_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= file.size;
  }
  return batches;
}

export async function encodeFile(file: File, baseUrl: string | undefined): Promise<FileInput> {
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
  // The address given stands for the chosen folder, so the folder's own name is left out.
  const pathInFolder = baseUrl ? file.webkitRelativePath.replace(/^[^/]*\//, '') : file.webkitRelativePath;
  return { path: pathInFolder || file.name, base64: dataUrl.split(',')[1] ?? '' };
}
