export { aliyunSmsSchema, DEFAULT_DAILY_SMS_BUDGET } from './providers';
export { requireProviderSettings, saveProviderSettings } from './settings';
