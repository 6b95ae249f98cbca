export { TreeScreen as default } from '../../../tree/TreeScreen.tsx';

export const metadata = { title: 'Tree' };
