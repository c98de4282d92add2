import { api } from '../lib/api';
import { hasStatus } from '../lib/send';

/** Reloads, so that nothing this person saw stays in memory for the next one. */
export async function logOut(): Promise<void> {
  try {
    await api('POST /api/consumer-uc/User/Logout');
  } catch (error) {
    if (hasStatus(error, 0)) throw error;
  }
  location.assign('/console/');
}
