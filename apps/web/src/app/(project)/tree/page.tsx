export { TreeScreen as default } from '../../../tree/TreeScreen.tsx';
