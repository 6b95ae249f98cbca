export { PagesScreen as default } from '../../../site/PagesScreen.tsx';

export const metadata = { title: 'Pages' };
