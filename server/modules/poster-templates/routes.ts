import { eq } from 'drizzle-orm';
import type { TemplateFields } from '@contract/poster-templates';
import { defineEditing, findCampaigns, listCampaigns } from '@server/modules/campaigns';
import { assertPublicImage } from '@server/modules/files';
import { checkWords } from '@server/modules/moderation';
import { invalidField } from '@server/runtime/errors';
import { route } from '@server/runtime/http/route';
import { offerPoster } from './design';
import { templates } from './tables';

export const templateEditing = defineEditing(templates, {
  async columnsOf(fields: TemplateFields) {
    await assertPublicImage('backgroundId', fields.backgroundId);
    return fields;
  },
});

export const routes = [
  route('GET /api/consumer-oc/PosterApp/GetPosterList', () =>
    findCampaigns(templates, eq(templates.isOn, true)),
  ),

  route('GET /api/consumer-pc/PosterApp/GetPoster', async ({ caller, platform, query }) => {
    const { origin, ...wish } = query;
    if ((await checkWords(wish.text)).length > 0) {
      throw invalidField('text', '推荐语里有不适合的词，请换个说法');
    }
    return offerPoster(caller, { subject: JSON.stringify(wish), platform, origin });
  }),

  route('GET /api/admin/poster-templates', ({ query }) =>
    listCampaigns(templates, query, {}, (template) => template),
  ),
  route('POST /api/admin/poster-templates', templateEditing.create),
  route('PUT /api/admin/poster-templates/{id}', templateEditing.edit),
];
