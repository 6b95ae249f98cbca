/** How far long work has come. `total` is absent while it is unknown. */
export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

export type OnProgress = (progress: Progress) => void;
