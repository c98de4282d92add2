import type { ReactElement, ReactNode } from 'react';
import { usePictureZoom } from '@app/features/question-view/picture-zoom';
import { imageUrl } from '@app/lib/urls';
import { PhotoTiles } from '@app/ui/photo-tiles';

const [TILE_WIDTH, FULL_WIDTH] = [240, 1080];

interface PublicPhotosProps {
  imageIds: string[];
  onRemove?: (id: string) => void;
  children?: ReactNode;
}

export function PublicPhotos({ imageIds, onRemove, children }: PublicPhotosProps): ReactElement {
  const zoom = usePictureZoom(imageIds.map((id) => imageUrl(id, FULL_WIDTH)));
  return (
    <PhotoTiles
      photos={imageIds.map((id) => ({ id, url: imageUrl(id, TILE_WIDTH) }))}
      onOpen={({ id }) => zoom.open(imageUrl(id, FULL_WIDTH))}
      onRemove={onRemove && (({ id }) => onRemove(id))}
    >
      {children}
      {zoom.viewer}
    </PhotoTiles>
  );
}
