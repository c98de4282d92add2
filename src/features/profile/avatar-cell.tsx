import type { ReactElement } from 'react';
import { errorMessage } from '@app/lib/api-error';
import { useApiQuery } from '@app/lib/queries';
import { toast } from '@app/platform/feedback';
import { chooseImages } from '@app/platform/images';
import { Avatar } from '@app/ui/avatar';
import type { MyProfile } from '@contract/profile';
import styles from './information.module.scss';
import { useProfileUpdate } from './profile-queries';
import { ReviewedCell } from './reviewed-cell';
import { uploadImage } from './upload-image';

export function AvatarCell({ profile }: { profile: MyProfile }): ReactElement {
  const { name, sex, avatarId, awaitingReview } = profile;
  // Fetched ahead, since a browser opens its picker only straight from a tap.
  const limits = useApiQuery('POST /api/Res/GetConfig', {}, { staleTime: Infinity });
  const update = useProfileUpdate();

  async function replaceAvatar(): Promise<void> {
    const known = limits.data ?? (await limits.refetch({ throwOnError: true })).data;
    if (!known) return;
    const [image] = await chooseImages({ count: 1, maxSidePx: known.maxImageSidePx });
    if (image) update.mutate({ body: { avatarId: await uploadImage(image, known) } });
  }

  return (
    <ReviewedCell
      title="头像"
      isAwaitingReview={awaitingReview.avatarId !== null}
      onPress={() => void replaceAvatar().catch((error: unknown) => toast(errorMessage(error)))}
    >
      <Avatar
        name={name}
        sex={sex}
        fileId={awaitingReview.avatarId ?? avatarId}
        size={48}
        className={styles.avatar}
      />
    </ReviewedCell>
  );
}
