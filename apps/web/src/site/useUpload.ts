import { print } from 'graphql';
import { useState } from 'react';
import { ENDPOINT } from '../api/connection.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  AddFilesDocument,
  CancelJobDocument,
  FinishUploadDocument,
  StartUploadDocument,
  type StartUploadMutationVariables,
} from '../generated/operations.ts';
import { filesToSend, type ChosenFile } from './chosenFiles.ts';
import { sendFiles } from './sendFiles.ts';

export interface UploadProgress {
  fileCount: number;
  sentBytes: number;
  totalBytes: number;
}

type UploadManner = Omit<StartUploadMutationVariables, 'projectId'>;

interface Upload {
  /** Ends once the files have arrived. Reading them is then the server's job. */
  send: (projectId: string, chosen: ChosenFile[], manner: UploadManner) => Promise<void>;
  progress: UploadProgress | undefined;
}

export function useUpload(): Upload {
  const { mutate } = useRequests();
  const [progress, setProgress] = useState<UploadProgress>();

  async function send(projectId: string, chosen: ChosenFile[], manner: UploadManner): Promise<void> {
    const files = filesToSend(chosen, manner.baseUrl !== undefined);
    const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
    const { id: jobId } = (await mutate(StartUploadDocument, { projectId, ...manner })).startUpload;
    setProgress({ fileCount: files.length, sentBytes: 0, totalBytes });
    const release = holdWindow(jobId);
    try {
      await sendFiles(files, {
        jobId,
        addFiles: (some) => mutate(AddFilesDocument, { jobId, files: some }),
        onSent: (bytes) =>
          setProgress((before) => before && { ...before, sentBytes: before.sentBytes + bytes }),
      });
      await mutate(FinishUploadDocument, { jobId });
    } catch (error) {
      // If the server cannot be reached, it gives the upload up by itself.
      await mutate(CancelJobDocument, { jobId }).catch(() => {});
      throw error;
    } finally {
      release();
      setProgress(undefined);
    }
  }

  return { send, progress };
}

/** Until it is released, asks before the window is left, and cancels the upload if it is: its files could never arrive. */
function holdWindow(jobId: string): () => void {
  const held = new AbortController();
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: print(CancelJobDocument), variables: { jobId } }),
    keepalive: true,
  };
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: held.signal });
  addEventListener('pagehide', () => void fetch(ENDPOINT, request), { signal: held.signal });
  return () => held.abort();
}
