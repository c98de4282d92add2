import type { MyProfile } from '@contract/profile';
import { isPublicDemoPhone, readAccount } from '@server/modules/accounts';
import { findWaitingContent } from '@server/modules/moderation';
import type { Person } from '@server/runtime/tokens';
import { avatarKind, nameKind, signatureKind } from './content-kinds';
import { readDetails } from './details';
import { mayBindPhone } from './phone-changes';

export async function readMyProfile(person: Person): Promise<MyProfile> {
  const { userId } = person;
  const { name, phone, avatarId, sex, passwordHash } = await readAccount(userId);
  const { birthday, signature } = await readDetails(userId);
  return {
    name,
    phone,
    avatarId,
    sex,
    birthday,
    signature,
    awaitingReview: {
      name: (await findWaitingContent(nameKind, userId))?.text ?? null,
      signature: (await findWaitingContent(signatureKind, userId))?.text ?? null,
      avatarId: (await findWaitingContent(avatarKind, userId))?.imageIds[0] ?? null,
    },
    hasPassword: passwordHash !== null,
    mayBindPhone: await mayBindPhone(person),
    isSharedDemo: isPublicDemoPhone(phone),
  };
}
