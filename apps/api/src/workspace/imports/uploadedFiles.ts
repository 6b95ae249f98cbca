import type { Transaction } from '../../database/openDatabase.ts';
import type { ImportedFile } from './importFiles.ts';

/** A folder has thousands of small files, and a query for each would take longer than reading its page. */
const BYTES_AHEAD = 256 * 1024;
const PIECES_AHEAD = 100;

interface Piece {
  path: string;
  position: number;
  isFirst: boolean;
  size: number;
}

/** The files that wait for a job, in the order that they came. Each is read a piece at a time. */
export async function uploadedFiles(prisma: Transaction, jobId: string): Promise<ImportedFile[]> {
  const pieces = await prisma.$queryRaw<Piece[]>`
    SELECT path, position, "offset" = 0 AS "isFirst", length(bytes) AS size
    FROM "Upload" WHERE "jobId" = ${jobId}::uuid ORDER BY position`;
  const indexesByPath = new Map<string, number[]>();
  for (const [index, { path, isFirst }] of pieces.entries()) {
    if (isFirst) indexesByPath.set(path, []);
    indexesByPath.get(path)?.push(index);
  }

  let loaded: { position: number; bytes: Uint8Array }[] = [];
  async function bytesOf(index: number): Promise<Buffer> {
    const isWanted = ({ position }: { position: number }): boolean => position === pieces[index].position;
    if (!loaded.some(isWanted)) {
      const where = { position: { in: positionsFrom(pieces, index) } };
      loaded = await prisma.upload.findMany({ where, select: { position: true, bytes: true } });
    }
    const bytes = loaded.find(isWanted)?.bytes;
    if (!bytes) throw new Error('The upload has been deleted.');
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  return [...indexesByPath].map(([path, indexes]) => ({
    path,
    async *read() {
      for (const index of indexes) yield await bytesOf(index);
    },
  }));
}

/** The positions of one piece and of the small pieces after it, which are read in one query. */
function positionsFrom(pieces: Piece[], first: number): number[] {
  let bytes = 0;
  return pieces
    .slice(first, first + PIECES_AHEAD)
    .filter(({ size }, index) => (bytes += size) <= BYTES_AHEAD || index === 0)
    .map(({ position }) => position);
}
