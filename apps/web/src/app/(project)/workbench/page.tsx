export { WorkbenchScreen as default } from '../../../workbench/WorkbenchScreen.tsx';
