import { route } from '@server/runtime/http/route';
import { addressOf } from './records';
import {
  dropMaterial,
  keepMaterial,
  listMyMaterials,
  listSchoolMaterials,
  readUnlocked,
} from './shelves';

export const routes = [
  route('GET /api/consumer-pc/Materials/GetSchoolMaterials', ({ caller, query }) =>
    listSchoolMaterials(caller.userId, query),
  ),

  route('GET /api/consumer-pc/Materials/GetMyMaterials', ({ caller, query }) =>
    listMyMaterials(caller.userId, query),
  ),

  route('POST /api/consumer-pc/Materials/AddMyMaterial', ({ caller, body }) =>
    keepMaterial(caller.userId, body.id),
  ),

  route('POST /api/consumer-pc/Materials/RemoveMyMaterial', ({ caller, body }) =>
    dropMaterial(caller.userId, body.id),
  ),

  route('POST /api/consumer-pc/Materials/OpenMaterial', async ({ caller, body }) =>
    addressOf(await readUnlocked(caller.userId, body.id)),
  ),
];
