export { ExplorerScreen as default } from '../../../records/explorer/ExplorerScreen.tsx';
