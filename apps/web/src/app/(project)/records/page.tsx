export { RecordsScreen as default } from '../../../records/RecordsScreen.tsx';
