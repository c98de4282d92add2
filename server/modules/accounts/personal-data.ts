import { eq } from 'drizzle-orm';
import { PLATFORM_NAMES } from '@contract/switches';
import { db } from '@server/runtime/context';
import { inWords, personRows, type Merge, type PersonalData } from '@server/runtime/personal-data';
import { placeholderName, readAccount, renameAccount } from './accounts';
import { anonymiseAccount } from './closing';
import { isPublicDemoPhone } from './demo';
import { accounts, logins, nameGrams } from './tables';

/** The kept account takes only what it lacks, and never a password. */
async function absorbAccount({ keptId, absorbedId }: Merge): Promise<void> {
  const [kept, absorbed] = [await readAccount(keptId), await readAccount(absorbedId)];
  const isUnnamed = ({ name, phone }: typeof kept): boolean =>
    phone !== null && name === placeholderName(phone);

  // First, since it frees the phone.
  await anonymiseAccount(absorbedId, '这个账号已合并到你的另一个账号，请重新登录');
  await db()
    .update(accounts)
    .set({
      phone: kept.phone ?? absorbed.phone,
      avatarId: kept.avatarId ?? absorbed.avatarId,
      sex: kept.sex ?? absorbed.sex,
      isPersonalised: kept.isPersonalised && absorbed.isPersonalised,
    })
    .where(eq(accounts.id, keptId));
  if (isUnnamed(kept) && !isUnnamed(absorbed)) await renameAccount(keptId, absorbed.name);
}

export const personalData: PersonalData = {
  rows: [
    personRows(accounts, 'id', {
      label: '账号资料',
      export: {
        昵称: accounts.name,
        手机号: accounts.phone,
        性别: inWords(accounts.sex, { 0: '女', 1: '男' }),
        学号: accounts.studentNumber,
        注册时间: accounts.createdAt,
        个性化推荐: accounts.isPersonalised,
      },
      onClose: anonymiseAccount,
      onMerge: absorbAccount,
      onClash: { says: '以保留账号的为准，空缺的补上' },
    }),
    personRows(nameGrams, 'userId', { export: false, onClose: 'delete', onMerge: 'delete' }),
    personRows(logins, 'userId', {
      label: '登录设备',
      export: { 平台: inWords(logins.platform, PLATFORM_NAMES), 登录时间: logins.createdAt },
      onClose: 'delete',
      onMerge: 'delete',
    }),
  ],
  async closingBlockers(userId) {
    const { phone } = await readAccount(userId);
    return isPublicDemoPhone(phone) ? ['演示账号供所有人使用，不能注销'] : [];
  },
  async mergeBlockers(userId) {
    const { phone, frozenAt } = await readAccount(userId);
    if (isPublicDemoPhone(phone)) return ['这是供所有人使用的演示账号'];
    return frozenAt ? ['账号已冻结，请先解冻'] : [];
  },
};
