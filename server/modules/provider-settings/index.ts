export {
  findProviderSettings,
  isProviderSetUp,
  requireProviderSettings,
  saveProviderSettings,
} from './settings';
export { providerSettings } from './tables';
export { testProvider } from './testing';
