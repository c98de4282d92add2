import type { ReactElement } from 'react';
import { iconGridSchema, MAX_TILES, type ComponentOf } from '@contract/page-components';
import styles from '../editor/editor.module.css';
import { ChoiceField, ImageField, JumpField, TextField } from '../editor/fields';
import { IconField, TILE_ICONS } from '../editor/icon-field';
import { fieldOf, type Part } from '../editor/part';
import { RowsField } from '../editor/rows-field';
import { UNCHOSEN_JUMP } from '../jump-kinds';

type Tile = ComponentOf<'icon-grid'>['tiles'][number];

const RULES = iconGridSchema.shape.tiles.element.shape;

const COLOURS: [Tile['colour'], string][] = [
  ['blue', '蓝'],
  ['orange', '橙'],
  ['green', '绿'],
  ['purple', '紫'],
  ['red', '红'],
];

const blankTile = (): Tile => ({
  label: '新入口',
  icon: 'course',
  colour: 'blue',
  imageId: null,
  jump: UNCHOSEN_JUMP,
});

function TileFields({ part }: { part: Part<Tile> }): ReactElement {
  return (
    <>
      <div className={styles.pair}>
        <TextField part={fieldOf(part, 'label')} rule={RULES.label} label="文字" />
        <IconField part={fieldOf(part, 'icon')} names={TILE_ICONS} />
      </div>
      <ChoiceField part={fieldOf(part, 'colour')} label="底色" choices={COLOURS} />
      <JumpField part={fieldOf(part, 'jump')} label="点击后打开" />
      <ImageField
        part={fieldOf(part, 'imageId')}
        label="自己的图标（选填）"
        hint="正方形图片，会代替上面的图标和底色。"
      />
    </>
  );
}

export function IconGridForm({ part }: { part: Part<ComponentOf<'icon-grid'>> }): ReactElement {
  return (
    <>
      <ChoiceField
        part={fieldOf(part, 'columns')}
        label="每行个数"
        choices={[
          [3, '3 个'],
          [4, '4 个'],
          [5, '5 个'],
        ]}
      />
      <RowsField
        part={fieldOf(part, 'tiles')}
        noun="入口"
        max={MAX_TILES}
        nameOf={({ label }) => label}
        create={blankTile}
      >
        {(tile) => <TileFields part={tile} />}
      </RowsField>
    </>
  );
}
