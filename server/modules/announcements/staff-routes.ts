import { now } from '@server/runtime/context';
import { conflict, invalidField } from '@server/runtime/errors';
import { describeChanges } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { richTextToPlain } from '@server/runtime/rich-text';
import { holdRecord, listRecords, readRecord } from './records';
import {
  createAnnouncement,
  deleteAnnouncement,
  editAnnouncement,
  pinAnnouncement,
  publishAnnouncement,
  takeDownAnnouncement,
} from './write';

export const staffRoutes = [
  route('GET /api/admin/announcements', ({ query }) => listRecords(query)),

  route('GET /api/admin/announcements/{id}', ({ params }) => readRecord(params.id)),

  route('POST /api/admin/announcements', ({ body, audit }) => {
    audit({ target: body.title });
    return createAnnouncement(body);
  }),

  route('PUT /api/admin/announcements/{id}', async ({ params, body, audit }) => {
    const before = await holdRecord(params.id);
    await editAnnouncement(params.id, body);
    const changes = describeChanges(before, await readRecord(params.id), {
      title: '标题',
      html: ['正文', richTextToPlain],
    });
    audit({ target: body.title, changes });
  }),

  route('PUT /api/admin/announcements/{id}/pin', async ({ params, body, audit }) => {
    const { title, isPinned } = await holdRecord(params.id);
    await pinAnnouncement(params.id, body.isPinned);
    audit({ target: title, changes: describeChanges({ isPinned }, body, { isPinned: '置顶' }) });
  }),

  route('POST /api/admin/announcements/{id}/publish', async ({ params, body, audit }) => {
    const { title, state } = await holdRecord(params.id);
    if (state === 'published') throw conflict('这条公告已经发布了');
    const publishAt = body.publishAt ? new Date(body.publishAt) : undefined;
    if (publishAt && publishAt <= now()) {
      throw invalidField('publishAt', '这个时间已经过去了。要马上发布，请把它清空');
    }
    await publishAnnouncement(params.id, publishAt);
    audit({ target: publishAt ? `${title}（定时）` : title });
  }),

  route('POST /api/admin/announcements/{id}/take-down', async ({ params, audit }) => {
    const { title } = await holdRecord(params.id);
    await takeDownAnnouncement(params.id);
    audit({ target: title });
  }),

  route('DELETE /api/admin/announcements/{id}', async ({ params, audit }) => {
    const { title, state } = await holdRecord(params.id);
    if (state !== 'draft') throw conflict('只有草稿可以删除，发布过的公告请撤下');
    await deleteAnnouncement(params.id);
    audit({ target: title });
  }),
];
