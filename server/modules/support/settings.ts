import type { SupportSettings } from '@contract/support';
import { db } from '@server/runtime/context';
import { claimVersion } from '@server/runtime/database/versions';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { supportSettings } from './tables';

const DEFAULTS: SupportSettings = {
  name: '在线客服',
  greeting: '你好，请问有什么可以帮你？留言后我们会尽快回复。',
  hours: '',
  quickReplies: ['你好，我来帮你看一下，请稍等。', '还有其他问题吗？'],
  version: 1,
};

export async function readSettings(): Promise<SupportSettings> {
  return (await db().select().from(supportSettings))[0] ?? DEFAULTS;
}

export async function saveSettings({
  version,
  ...fields
}: SupportSettings): Promise<FieldChange[]> {
  await db().insert(supportSettings).values(DEFAULTS).onConflictDoNothing();
  await claimVersion(supportSettings, undefined, version);
  const before = await readSettings();
  await db().update(supportSettings).set(fields);
  const labels = { name: '名称', greeting: '欢迎语', hours: '服务时间', quickReplies: '快捷回复' };
  return describeChanges(before, await readSettings(), labels);
}
