import type { OnProgress } from '../../engine/Progress.ts';
import { Reporter } from '../output/Reporter.ts';

/** Keeps what a command would say, for a program. It prints nothing, and leaves the exit status alone. */
export class Notes extends Reporter {
  readonly messages: string[] = [];
  /** False once a page has been left out, or a limit has been met. */
  isComplete = true;
  override readonly progress: OnProgress;

  constructor(onProgress?: OnProgress) {
    super();
    this.progress = (progress) => onProgress?.(progress);
  }

  override note(message: string): void {
    this.messages.push(message);
  }

  override warn(message: string): void {
    this.note(message);
  }

  override leaveOut(message: string): void {
    this.isComplete = false;
    this.note(message);
  }

  override noteLimit(message: string): void {
    this.leaveOut(message);
  }
}
