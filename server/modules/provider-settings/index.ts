export { isProviderSetUp, requireProviderSettings, saveProviderSettings } from './settings';
