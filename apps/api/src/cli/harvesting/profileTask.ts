import { profilePage, type PageProfile } from '../../engine/templates/sortPages.ts';
import type { PageTask } from '../work/PageTask.ts';
import { packSource } from '../../sources/PageSpool.ts';

const profileTask: PageTask<null, { profile: PageProfile; packed: Uint8Array }> = {
  moduleUrl: import.meta.url,
  // A copy, since a profile's strings are slices that would keep the whole page in memory.
  run: (page) => ({ profile: structuredClone(profilePage(page)), packed: packSource(page.html) }),
};
export default profileTask;
