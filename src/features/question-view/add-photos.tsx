import { type ReactElement, useEffect, useRef, useState } from 'react';
import { uploadImage } from '@app/features/profile/upload-image';
import { errorMessage } from '@app/lib/api-error';
import { useApiQuery } from '@app/lib/queries';
import { stored } from '@app/lib/stored-state';
import { toast } from '@app/platform/feedback';
import { chooseImages } from '@app/platform/images';
import { AddPhotoTile } from '@app/ui/photo-tiles';
import { useCountedUpload } from './photo-uploads';

const OFFLINE = '没有网络，照片暂时无法上传。已写的文字会保留';

interface AddPhotosProps {
  /** How many more may be added. */
  room: number;
  onAdd: (photoId: string) => void;
}

export function AddPhotos({ room, onAdd }: AddPhotosProps): ReactElement {
  // Fetched ahead, since a browser opens its picker only straight from a tap.
  const limits = useApiQuery('POST /api/Res/GetConfig', {}, { staleTime: Infinity });
  const [isUploading, setUploading] = useState(false);
  useCountedUpload(isUploading);
  // A photo joins the essay as it stands when the upload ends, not as it stood at the tap.
  const latestOnAdd = useRef<AddPhotosProps['onAdd']>();
  useEffect(() => {
    latestOnAdd.current = onAdd;
    return () => (latestOnAdd.current = undefined);
  }, [onAdd]);

  async function add(): Promise<void> {
    if (!stored.isConnected.get()) return toast(OFFLINE);
    const known = limits.data ?? (await limits.refetch({ throwOnError: true })).data;
    if (!known) return;
    const images = await chooseImages({ count: room, maxSidePx: known.maxImageSidePx });
    setUploading(true);
    for (const image of images) {
      const photoId = await uploadImage(image, known);
      if (!latestOnAdd.current) return toast('已离开这道题，照片没有添加');
      latestOnAdd.current(photoId);
    }
  }

  function press(): void {
    void add()
      .catch((error: unknown) => toast(stored.isConnected.get() ? errorMessage(error) : OFFLINE))
      .then(() => setUploading(false));
  }

  return <AddPhotoTile isBusy={isUploading} onPress={press} />;
}
