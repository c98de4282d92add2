import type { z } from 'zod';
import { menuChoiceSchema, tabSchema, type DesignContent, type Sketch } from '@contract/designs';
import { OBJECT_TYPES } from '@contract/links';
import {
  bannersSchema,
  iconGridSchema,
  pageComponentSchema,
  type PageComponent,
} from '@contract/page-components';

const ANY_JUMP = { objectType: OBJECT_TYPES.appPage, objectId: '/pages/index/index' };

/** Taps lead nowhere in a preview, so a target that is still being chosen need not hide its tile. */
const withAnyJumps = (content: DesignContent): DesignContent =>
  JSON.parse(JSON.stringify(content), (_key, value: unknown) =>
    typeof value === 'object' && value !== null && 'objectType' in value ? ANY_JUMP : value,
  ) as DesignContent;

const finished = <Row>(rows: Row[], schema: z.ZodType): Row[] =>
  rows.filter((row) => schema.safeParse(row).success);

function withFinishedRows(component: PageComponent): PageComponent {
  switch (component.type) {
    case 'banners':
      return {
        ...component,
        banners: finished(component.banners, bannersSchema.shape.banners.element),
      };
    case 'icon-grid':
      return { ...component, tiles: finished(component.tiles, iconGridSchema.shape.tiles.element) };
    default:
      return component;
  }
}

/** As much of a draft as can be drawn while the rest is still being filled in. */
export function sketchOf(draft: DesignContent): Sketch {
  const content = withAnyJumps(draft);
  switch (content.kind) {
    case 'page':
      return {
        kind: 'page',
        components: content.components.map(
          (component) => pageComponentSchema.safeParse(withFinishedRows(component)).data ?? null,
        ),
      };
    case 'navigation':
      return { kind: 'navigation', tabs: finished(content.tabs, tabSchema) };
    case 'menu':
      return {
        kind: 'menu',
        groups: content.groups.map(({ entries }) => ({
          entries: finished(entries, menuChoiceSchema),
        })),
      };
  }
}
