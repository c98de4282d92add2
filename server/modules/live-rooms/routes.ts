import { route, routeInSteps } from '@server/runtime/http/route';
import { listComments, objectToSpeaking, speak } from './comments';
import { admitToRoom, findViewer } from './rooms';
import { countOnline, keepAlive } from './viewers';

export const routes = [
  route('POST /api/consumer-uc/LiveInteract/AfterAdmissionSendMsg', async ({ caller, body }) => {
    const room = await admitToRoom(caller.userId, body.roomId);
    await keepAlive(room, caller.userId);
    return { count: await countOnline(room.id) };
  }),

  route('GET /api/consumer-uc/LiveInteract/CheckKickingByUser', async ({ caller, query }) => ({
    isKicked: (await findViewer(query.roomId, caller.userId))?.isKicked ?? false,
  })),

  route('GET /api/consumer-uc/LiveInteract/CheckSpeakQualification', async ({ caller, query }) => {
    const room = await admitToRoom(caller.userId, query.roomId);
    const viewer = await findViewer(room.id, caller.userId);
    return { objection: await objectToSpeaking(room, caller.userId, viewer) };
  }),

  route('GET /api/consumer-uc/LiveInteract/GetConfigItemList', ({ caller, query }) =>
    admitToRoom(caller.userId, query.roomId),
  ),

  route('GET /api/consumer-uc/LiveInteract/GetOnLineUserDataInfo', async ({ caller, query }) => ({
    count: await countOnline((await admitToRoom(caller.userId, query.roomId)).id),
  })),

  route(
    'GET /api/consumer-uc/LiveInteract/GetLiveInteractCommentPageList',
    async ({ caller, query }) =>
      listComments((await admitToRoom(caller.userId, query.roomId)).id, query),
  ),

  routeInSteps(
    'POST /api/consumer-uc/LiveInteract/SendLiveInteractComment',
    ({ caller, platform, body }) => speak(caller.userId, { ...body, platform }),
  ),
];
