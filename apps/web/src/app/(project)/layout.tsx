export { ProjectLayout as default } from '../../projects/ProjectLayout.tsx';
