export { WorkbenchScreen as default } from '../../../workbench/WorkbenchScreen.tsx';

export const metadata = { title: 'Workbench' };
