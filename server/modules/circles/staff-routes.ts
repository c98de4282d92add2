import { selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { createCircle, createTopic, deletePlace, editPlace } from './editing';
import { matchesQuery, selectCircles, selectTopics } from './reading';
import { circles, topics } from './tables';

export const staffRoutes = [
  route('GET /api/admin/circles', ({ query }) =>
    selectPage(selectCircles(null, matchesQuery(circles, query)), query),
  ),

  route('POST /api/admin/circles', ({ body, audit }) => {
    audit({ target: body.name });
    return createCircle(body);
  }),

  route('PUT /api/admin/circles/{id}', async ({ params, body, audit }) =>
    audit({ target: body.name, changes: await editPlace(circles, params.id, body) }),
  ),

  route('DELETE /api/admin/circles/{id}', async ({ params, audit }) =>
    audit({ target: await deletePlace(circles, params.id) }),
  ),

  route('GET /api/admin/topics', ({ query }) =>
    selectPage(selectTopics(null, matchesQuery(topics, query)), query),
  ),

  route('POST /api/admin/topics', ({ body, audit }) => {
    audit({ target: body.name });
    return createTopic(body);
  }),

  route('PUT /api/admin/topics/{id}', async ({ params, body, audit }) =>
    audit({ target: body.name, changes: await editPlace(topics, params.id, body) }),
  ),

  route('DELETE /api/admin/topics/{id}', async ({ params, audit }) =>
    audit({ target: await deletePlace(topics, params.id) }),
  ),
];
