import type { ReactElement } from 'react';
import { imageSchema, MAX_BANNERS, type ComponentOf } from '@contract/page-components';
import { ChoiceField, ImageField, JumpField, TextField } from '../editor/fields';
import { fieldOf, type Part } from '../editor/part';
import { RowsField } from '../editor/rows-field';

type Picture = ComponentOf<'banners'>['banners'][number];

export const BANNER_RATIO = 2.5;

const SHAPES: [number, string][] = [
  [3, '3:1'],
  [BANNER_RATIO, '5:2'],
  [2, '2:1'],
  [16 / 9, '16:9'],
];

export const blankPicture = (): Picture => ({ imageId: '', alt: '图片', jump: null });

function PictureFields({
  part,
  ratio,
  hint,
}: {
  part: Part<Picture>;
  ratio: number;
  hint: string;
}): ReactElement {
  return (
    <>
      <ImageField part={fieldOf(part, 'imageId')} label="图片" ratio={ratio} hint={hint} />
      <TextField
        part={fieldOf(part, 'alt')}
        rule={imageSchema.shape.alt}
        label="图片说明"
        hint="不显示在页面上，读屏软件会把它念给视障学员。"
      />
      <JumpField part={fieldOf(part, 'jump')} label="点击后打开" noneLabel="不跳转" />
    </>
  );
}

export function ImageForm({ part }: { part: Part<ComponentOf<'image'>> }): ReactElement {
  return <PictureFields part={part} ratio={2} hint="按原图比例完整显示，建议宽 1125 像素。" />;
}

const BANNER_WIDTH_PX = 1200;

export function BannersForm({ part }: { part: Part<ComponentOf<'banners'>> }): ReactElement {
  const { ratio } = part.value;
  const hint = `建议 ${BANNER_WIDTH_PX} × ${Math.round(BANNER_WIDTH_PX / ratio)} 像素，多出的部分会被裁掉。`;
  return (
    <>
      <ChoiceField part={fieldOf(part, 'ratio')} label="图片比例" choices={SHAPES} />
      <RowsField
        part={fieldOf(part, 'banners')}
        noun="图片"
        max={MAX_BANNERS}
        nameOf={({ alt }) => alt}
        create={blankPicture}
      >
        {(banner) => <PictureFields part={banner} ratio={ratio} hint={hint} />}
      </RowsField>
    </>
  );
}
