import { onlyRow } from '@server/runtime/database/queries';
import { DAY_MS, fromNow } from '@server/runtime/time';
import { findCampaigns, type CampaignTable } from './records';

const DEMO_DAYS = 365;

export const demoCampaign = (title: string) => ({
  title,
  isOn: true,
  version: 1,
  startsAt: fromNow(-DAY_MS).toISOString(),
  endsAt: fromNow(DEMO_DAYS * DAY_MS).toISOString(),
});

/** The demo's own is the oldest. */
export async function demoIdOf(table: CampaignTable): Promise<string> {
  return String(onlyRow((await findCampaigns(table)).slice(-1)).id);
}
