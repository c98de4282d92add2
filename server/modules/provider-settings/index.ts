export { aliyunSmsSchema, DEFAULT_DAILY_SMS_BUDGET } from './providers';
export { isProviderSetUp, requireProviderSettings, saveProviderSettings } from './settings';
