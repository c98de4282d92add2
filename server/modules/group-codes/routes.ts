import { eq } from 'drizzle-orm';
import { OBJECT_TYPES } from '@contract/links';
import type { CodeSetFields } from '@contract/group-codes';
import { allowJumps, defineEditing, listCampaigns, readCampaign } from '@server/modules/campaigns';
import { assertReferences } from '@server/modules/decoration';
import { db } from '@server/runtime/context';
import { route } from '@server/runtime/http/route';
import { callerId } from '@server/runtime/tokens';
import { chooseCode, liveCodesOf, shownByImage } from './rotation';
import { codeSets, showings } from './tables';

allowJumps(OBJECT_TYPES.groupCode, codeSets);

export const codeSetEditing = defineEditing(codeSets, {
  async columnsOf(fields: CodeSetFields) {
    await assertReferences(fields);
    return fields;
  },
});

export const routes = [
  route('GET /api/consumer-oc/WechatGroupCode/GetUrlByQrCode', async ({ caller, query }) => {
    const set = await readCampaign(codeSets, query.id);
    return { ...set, imageId: await chooseCode(set, callerId(caller)) };
  }),

  route('GET /api/admin/group-codes', ({ query }) => {
    const figures = {
      shownCount: db().$count(showings, eq(showings.setId, codeSets.id)),
      shownByImage: shownByImage(),
    };
    return listCampaigns(codeSets, query, figures, (set) => ({
      ...set,
      placesLeft: liveCodesOf(set).reduce((sum, code) => sum + code.placesLeft, 0),
    }));
  }),
  route('POST /api/admin/group-codes', codeSetEditing.create),
  route('PUT /api/admin/group-codes/{id}', codeSetEditing.edit),
];
