import { renameAccount, setAppearance } from '@server/modules/accounts';
import { defineContentKind } from '@server/modules/moderation';
import { saveDetails } from './details';

export const nameKind = defineContentKind({
  name: 'profile.name',
  label: '昵称',
  scene: 'profile',
  approve: ({ subjectId, text }) => renameAccount(subjectId, text),
});

export const signatureKind = defineContentKind({
  name: 'profile.signature',
  label: '个性签名',
  scene: 'profile',
  approve: ({ subjectId, text }) => saveDetails(subjectId, { signature: text }),
});

export const avatarKind = defineContentKind({
  name: 'profile.avatar',
  label: '头像',
  scene: 'profile',
  approve: ({ subjectId, imageIds }) => setAppearance(subjectId, { avatarId: imageIds[0] ?? null }),
});
