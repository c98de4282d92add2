import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { HOUR_MS } from '@server/runtime/time';
import { deleteExpiredImageCodes } from './image-codes';
import { routes } from './routes';
import { deleteOldSmsCodes } from './sms-codes';

function deleteOldCodes(): Promise<void> {
  return transaction(async () => {
    await deleteExpiredImageCodes();
    await deleteOldSmsCodes();
  });
}

export const verificationModule: Module = {
  routes,
  sweeps: [{ name: 'verification.old-codes', everyMs: HOUR_MS, run: deleteOldCodes }],
};
