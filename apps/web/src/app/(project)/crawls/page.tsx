export { CrawlsScreen as default } from '../../../crawls/CrawlsScreen.tsx';
