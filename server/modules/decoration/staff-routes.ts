import { eq } from 'drizzle-orm';
import { designName, type DesignContent } from '@contract/designs';
import { COMPONENT_NAMES } from '@contract/page-components';
import { claimVersion } from '@server/runtime/database/versions';
import { describeChanges, type FieldChange } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { lockDesign, publishDesign, readEdition, restoreEdition, writeDraft } from './designs';
import { editDraft, previewSketch } from './drafts';
import { createPage, deletePage, lockPage, makeHome, takeDownPage } from './pages';
import { listEditions, listPageOptions, listPages, readDesign } from './staff-views';
import { designs } from './tables';

function partNames(content: DesignContent): string[] {
  switch (content.kind) {
    case 'page':
      return content.components.map(({ type }) => COMPONENT_NAMES[type]);
    case 'navigation':
      return content.tabs.map(({ text }) => text);
    case 'menu':
      return content.groups.flatMap(({ entries }) => entries.map(({ label }) => label));
  }
}

function draftChanges(before: DesignContent, after: DesignContent): FieldChange[] {
  const outline = (content: DesignContent) => ({
    name: designName(content),
    parts: partNames(content),
  });
  return describeChanges(outline(before), outline(after), { name: '名称', parts: '内容' });
}

function liveChange(before: number | null, after: number | null): FieldChange[] {
  const show = (number: number | null): string => (number === null ? '无' : `第 ${number} 版`);
  return describeChanges({ live: before }, { live: after }, { live: ['线上版本', show] });
}

export const staffRoutes = [
  route('GET /api/admin/pages', ({ query }) => listPages(query)),

  route('GET /api/admin/pages/options', listPageOptions),

  route('POST /api/admin/pages', async ({ body: { name, copyOfId }, audit }) => {
    const components = copyOfId ? (await lockPage(copyOfId)).draft.components : [];
    audit({ target: name });
    return createPage({ name, components });
  }),

  route('PUT /api/admin/pages/{id}/name', async ({ params: { id }, body, audit }) => {
    const { draft } = await lockPage(id);
    const renamed = { ...draft, name: body.name };
    await claimVersion(designs, eq(designs.id, id), body.version);
    await writeDraft(id, renamed);
    audit({ target: body.name, changes: draftChanges(draft, renamed) });
  }),

  route('POST /api/admin/pages/{id}/make-home', async ({ params, audit }) => {
    const { former, home } = await makeHome(params.id);
    audit({
      target: home.draft.name,
      changes: describeChanges(former.draft, home.draft, { name: '首页' }),
    });
  }),

  route('POST /api/admin/pages/{id}/take-down', async ({ params, audit }) => {
    const { draft, liveNumber } = await takeDownPage(params.id);
    audit({ target: draft.name, changes: liveChange(liveNumber, null) });
  }),

  route('DELETE /api/admin/pages/{id}', async ({ params, audit }) => {
    audit({ target: (await deletePage(params.id)).draft.name });
  }),

  route('GET /api/admin/designs/{id}', ({ params }) => readDesign(params.id)),

  route('PUT /api/admin/designs/{id}', async ({ params: { id }, body, audit }) => {
    const before = await editDraft(id, body);
    audit({ target: designName(body.draft), changes: draftChanges(before, body.draft) });
    return readDesign(id);
  }),

  route('POST /api/admin/designs/{id}/publish', async ({ params: { id }, body, caller, audit }) => {
    const { liveNumber } = await lockDesign(id);
    const before = await editDraft(id, body);
    const { version } = await publishDesign(id, caller.userId);
    const changes = [...draftChanges(before, body.draft), ...liveChange(liveNumber, version)];
    audit({ target: designName(body.draft), changes });
    return readDesign(id);
  }),

  route('GET /api/admin/designs/{id}/editions', ({ params, query }) =>
    listEditions(params.id, query),
  ),

  route('GET /api/admin/designs/{id}/editions/{number}', ({ params }) =>
    readEdition(params.id, params.number),
  ),

  route(
    'POST /api/admin/designs/{id}/editions/{number}/restore',
    async ({ params: { id, number }, audit }) => {
      const { draft, liveNumber } = await lockDesign(id);
      await restoreEdition(id, number);
      audit({ target: designName(draft), changes: liveChange(liveNumber, number) });
    },
  ),

  route('POST /api/admin/designs/preview', ({ body }) => previewSketch(body)),
];
