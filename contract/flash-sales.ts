import { z } from 'zod';
import { orderingCall } from './activities';
import { id, instant } from './common';
import { defineCalls } from './define';
import { pushIdSchema } from './pushes';

const byActivity = z.object({ activityId: id });

export const flashSalesCalls = defineCalls({
  'POST /api/consumer-oc/activity/create_seckill_order': {
    summary: 'Order in a flash sale',
    ...orderingCall,
  },
  'POST /api/consumer-oc/activity/preempt': {
    summary: 'Take one of a quota activity’s places',
    ...orderingCall,
  },
  'GET /api/consumer-oc/activity/top_preempt_member_record': {
    summary: 'The latest people to pay under an activity, masked',
    access: 'guest',
    sharedByGuests: true,
    query: byActivity,
    response: z.array(z.object({ name: z.string(), paidAt: instant })),
  },
  'POST /api/consumer-pc/Curriculum/InsertSeckillReservation': {
    summary: 'Ask to be reminded of a flash sale. It holds no place, and a repeat changes nothing',
    access: 'learner',
    body: byActivity,
  },
  'POST /api/consumer-pc/Curriculum/CancelSeckillReservation': {
    summary: 'Do without the reminder of a flash sale',
    access: 'learner',
    body: byActivity,
  },
  'GET /api/consumer-oc/activity/is_reservation_exists': {
    summary: 'Whether I have reserved a flash sale',
    access: 'learner',
    query: byActivity,
    response: z.object({ isReserved: z.boolean() }),
  },
  'GET /api/consumer-oc/activity/subscribe_configuration': {
    summary: 'When a flash sale’s reminder goes out, and which subscribe message carries it',
    access: 'guest',
    sharedByGuests: true,
    query: byActivity,
    response: z.object({ pushId: pushIdSchema, leadMinutes: z.number().int() }),
  },
});
