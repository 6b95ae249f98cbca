export { PagesScreen as default } from '../../../site/PagesScreen.tsx';
