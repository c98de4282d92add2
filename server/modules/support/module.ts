import { NIL } from 'uuid';
import { demoClassmates } from '@server/modules/attempts';
import { defineChatKind, sayInDemo } from '@server/modules/chat';
import { transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Module } from '@server/runtime/module';
import { routes } from './routes';
import { deskRoom, supportChat } from './support-chat';

const DEMO_QUESTION = '（演示）课程到期后还能续期吗？';

defineChatKind('support', supportChat);

export const supportModule: Module = {
  routes,
  rooms: [deskRoom],
  async seedDemo() {
    const { id } = onlyRow(await transaction(demoClassmates));
    await sayInDemo(id, { kind: 'support', id: NIL }, DEMO_QUESTION);
  },
  consoleTour: () => Promise.resolve([{ path: '/support', expect: DEMO_QUESTION }]),
};
