import type { ReactElement } from 'react';
import { openJump } from '@app/lib/links';
import { Pressable } from '@app/platform/elements';
import { Swiper } from '@app/platform/elements/swiper';
import { Card } from '@app/ui/card';
import { Picture } from '@app/ui/picture';
import type { SectionOf } from '@contract/decoration';

const WIDEST_PX = 375;

type JumpPictureProps = Omit<SectionOf<'image'>, 'type'> & { eager?: boolean };

function JumpPicture({ imageId, alt, ratio, jump, eager }: JumpPictureProps): ReactElement {
  const picture = (
    <Picture fileId={imageId} width={WIDEST_PX} ratio={ratio} alt={alt} eager={eager} />
  );
  if (!jump) return picture;
  return (
    <Pressable block label={alt} onPress={() => void openJump(jump)}>
      {picture}
    </Pressable>
  );
}

export function Banners({ banners, ratio }: SectionOf<'banners'>): ReactElement {
  return (
    <Card flush>
      <Swiper label="推荐" ratio={ratio}>
        {banners.map((banner, index) => (
          <JumpPicture key={index} {...banner} ratio={ratio} eager={index === 0} />
        ))}
      </Swiper>
    </Card>
  );
}

export function SingleImage(image: SectionOf<'image'>): ReactElement {
  return (
    <Card flush>
      <JumpPicture {...image} />
    </Card>
  );
}
