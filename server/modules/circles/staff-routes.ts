import { route } from '@server/runtime/http/route';
import { createCircle, createTopic, deletePlace, editPlace } from './editing';
import { listCircles, listTopics } from './listing';
import { matchesQuery } from './reading';
import { circles, topics } from './tables';

export const staffRoutes = [
  route('GET /api/admin/circles', ({ query }) =>
    listCircles(null, query, matchesQuery(circles, query)),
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
    listTopics(null, query, matchesQuery(topics, query)),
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
