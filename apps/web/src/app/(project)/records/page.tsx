export { RecordsScreen as default } from '../../../records/RecordsScreen.tsx';

export const metadata = { title: 'Records' };
