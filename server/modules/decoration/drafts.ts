import { eq } from 'drizzle-orm';
import type { DesignContent, Scene, Sketch } from '@contract/designs';
import { RATIO_RANGE, type PageComponent } from '@contract/page-components';
import { findFile } from '@server/modules/files';
import { claimVersion } from '@server/runtime/database/versions';
import { badRequest } from '@server/runtime/errors';
import { lockDesign, writeDraft } from './designs';
import { presentMenu } from './menu';
import { presentTabs } from './navigation';
import { sanitised } from './pages';
import { assertReferences } from './references';
import { toSection } from './sections';
import { designs } from './tables';

/** A component as it is stored. A single picture takes its file's shape, so that none of it is cut. */
async function prepare(component: PageComponent): Promise<PageComponent> {
  if (component.type !== 'image') return sanitised(component);
  const file = await findFile(component.imageId);
  if (!file?.width || !file.height) return component;
  const ratio = Math.min(RATIO_RANGE.max, Math.max(RATIO_RANGE.min, file.width / file.height));
  return { ...component, ratio };
}

async function prepareDraft(draft: DesignContent): Promise<DesignContent> {
  if (draft.kind !== 'page') return draft;
  const components: PageComponent[] = [];
  for (const component of draft.components) components.push(await prepare(component));
  return { ...draft, components };
}

/** Saves what a staff member edited, and returns the draft that it replaced. */
export async function editDraft(
  id: string,
  { draft, version }: { draft: DesignContent; version: number },
): Promise<DesignContent> {
  const before = await lockDesign(id);
  if (before.draft.kind !== draft.kind) throw badRequest('提交的内容不属于这个页面');
  await claimVersion(designs, eq(designs.id, id), version);
  await assertReferences({ draft });
  await writeDraft(id, await prepareDraft(draft));
  return before.draft;
}

/** Runs unsaved work through the code that answers learners, as a guest on H5 would see it. */
export async function previewSketch(sketch: Sketch): Promise<Scene> {
  switch (sketch.kind) {
    case 'navigation':
      return { kind: 'navigation', items: await presentTabs(sketch.tabs, 'h5') };
    case 'menu':
      return { kind: 'menu', groups: await presentMenu(sketch) };
    case 'page': {
      const sections = [];
      for (const component of sketch.components) {
        sections.push(component && (await toSection(await prepare(component), { userId: null })));
      }
      return { kind: 'page', sections };
    }
  }
}
