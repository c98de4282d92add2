import type { ServiceFields } from '@contract/candidate-services';
import { OBJECT_TYPES } from '@contract/links';
import { allowJumps, assertProducts, defineEditing, readCampaign } from '@server/modules/campaigns';
import { assertReferences } from '@server/modules/decoration';
import { assertPublicImage } from '@server/modules/files';
import { cityNamed } from '@server/modules/places';
import { definePosterSubject } from '@server/modules/poster-templates';
import { readSubject } from '@server/modules/subjects';
import { unlockForClaimants } from './claiming';
import { candidateServices } from './tables';

export const SERVICE_PAGE = '/pages-activity/test-student-serve/test-student-serve-details';

allowJumps(OBJECT_TYPES.candidateService, candidateServices);

definePosterSubject('service', async (id) => {
  const { title, coverId } = await readCampaign(candidateServices, id);
  return { title, coverId, path: SERVICE_PAGE, params: { id } };
});

export const serviceEditing = defineEditing(candidateServices, {
  async columnsOf(fields: ServiceFields) {
    if (fields.subjectId) await readSubject(fields.subjectId);
    await assertPublicImage('coverId', fields.coverId);
    await assertProducts('productIds', fields.productIds);
    await assertProducts('collectionIds', fields.collectionIds);
    await assertReferences(fields);
    return { ...fields, city: cityNamed(fields.city) };
  },
  afterChanging: (_before, after) => unlockForClaimants(after),
});
