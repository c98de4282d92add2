import { type ReactElement, useState } from 'react';
import { EvidencePhotos } from '@app/features/evidence/evidence-photos';
import { uploadPrivateImage, uploadPublicPhoto } from '@app/features/profile/upload-image';
import { usePhotoPicking } from '@app/features/profile/use-photo-picking';
import { imageUrl } from '@app/lib/urls';
import { AddPhotoTile, type Photo } from '@app/ui/photo-tiles';
import { Hint } from '@app/ui/words';
import { FieldFrame, type Labelled } from './fields';
import type { Binding } from './use-form';

interface PhotoFieldProps extends Labelled, Binding<string | null> {
  /** For a private photo: the signed addresses that came with the record. */
  privateUrls?: Record<string, string>;
}

export function PhotoField({
  label,
  error,
  value: id,
  onChange,
  privateUrls,
}: PhotoFieldProps): ReactElement {
  const [uploaded, setUploaded] = useState<Photo>();
  const picking = usePhotoPicking(privateUrls ? uploadPrivateImage : uploadPublicPhoto, (photo) => {
    setUploaded(photo);
    onChange(photo.id);
  });
  const known = uploaded ? { ...privateUrls, [uploaded.id]: uploaded.url } : privateUrls;
  const url = id && (privateUrls ? known?.[id] : imageUrl(id));
  return (
    <FieldFrame label={label} error={error}>
      <EvidencePhotos photos={id && url ? [{ id, url }] : []} onRemove={() => onChange(null)}>
        {!url && <AddPhotoTile isBusy={picking.isBusy} onPress={() => picking.pick(1)} />}
      </EvidencePhotos>
      {id && !url && <Hint>草稿里已有一张，再添加会替换它</Hint>}
    </FieldFrame>
  );
}
