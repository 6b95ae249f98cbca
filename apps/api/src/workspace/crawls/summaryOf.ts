import { counted } from '../../engine/counted.ts';
import type { PageIntake } from '../pages/PageIntake.ts';

export function summaryOf({ pageCount, failureCount }: PageIntake): string {
  const failed = failureCount > 0 ? `, and could not get ${failureCount.toLocaleString('en')}` : '';
  return `Stored ${counted(pageCount, 'page')}${failed}.`;
}
