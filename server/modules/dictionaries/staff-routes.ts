import { DICTIONARIES } from '@contract/dictionaries';
import { revisionOf } from '@server/runtime/database/revisions';
import { route } from '@server/runtime/http/route';
import { editDictionary } from './editing';
import { readOptions } from './options';

export const staffRoutes = [
  route('GET /api/admin/dictionaries/{code}', async ({ params }) => {
    const options = await readOptions(params.code);
    return { options, revision: revisionOf(options) };
  }),

  route('PUT /api/admin/dictionaries/{code}', async ({ params: { code }, body, audit }) => {
    audit({ target: DICTIONARIES[code].title, changes: await editDictionary(code, body) });
  }),
];
