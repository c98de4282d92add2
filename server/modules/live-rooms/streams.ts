import { findProviderSettings, isProviderSetUp } from '@server/modules/provider-settings';
import { playAddress, pushAddress } from '@server/providers/streaming/nginx';
import { now } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { HOUR_MS } from '@server/runtime/time';

/** A player whose address lapses asks for another, which is refused to one who was put out. */
const PLAY_LIFETIME_HOURS = 1;
const PUSH_LIFETIME_HOURS = 6;

/** Without an address of its own, a room uses the school's streaming server. */
interface Stream {
  id: string;
  streamUrl: string | null;
}

/** On the hour, so that asking again soon gives the same address and interrupts no player. */
const wholeHoursAfter = (timeMs: number, hours: number): Date =>
  new Date((Math.ceil(timeMs / HOUR_MS) + hours) * HOUR_MS);

/** A stream may be left for later, since a school may get its address only on the day. */
export async function assertHasStream({ streamUrl }: Pick<Stream, 'streamUrl'>): Promise<void> {
  if (streamUrl || (await isProviderSetUp('streaming'))) return;
  throw invalidField('streamUrl', '请先填写直播地址，或在“第三方服务”里配置“直播服务器”');
}

export async function playUrlOf({ id, streamUrl }: Stream): Promise<string | null> {
  if (streamUrl) return streamUrl;
  const settings = (await findProviderSettings('streaming'))?.settings;
  const expiresAt = wholeHoursAfter(now().getTime(), PLAY_LIFETIME_HOURS);
  return settings ? playAddress(settings, { stream: id, expiresAt }) : null;
}

export async function pushOf(
  live: Stream & { endsAt: string },
): Promise<{ server: string; key: string; expiresAt: string } | null> {
  const settings = (await findProviderSettings('streaming'))?.settings;
  if (!settings || live.streamUrl) return null;
  const lastMs = Math.max(Date.parse(live.endsAt), now().getTime());
  const expiresAt = wholeHoursAfter(lastMs, PUSH_LIFETIME_HOURS);
  const address = pushAddress(settings, { stream: live.id, expiresAt });
  return { ...address, expiresAt: expiresAt.toISOString() };
}
