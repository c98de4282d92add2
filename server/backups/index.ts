export { backUpBeforeUpgrade, scheduledBackup } from './automatic';
export { backUp } from './back-up';
export type { BackupSummary } from './format';
export { restore } from './restore';
export { listBackups, newBackupFolder } from './shelf';
