export { HomeScreen as default } from '../projects/HomeScreen.tsx';
