import type { Module } from '@server/runtime/module';
import { circleChat, circleRoom } from './circle-chat';
import { seedDemo, tour } from './demo';
import { defineChatKind } from './kinds';
import { personalData } from './personal-data';
import { privateChat } from './private-chat';
import { routes } from './routes';

defineChatKind('private', privateChat);
defineChatKind('circle', circleChat);

export const chatModule: Module = { routes, rooms: [circleRoom], personalData, seedDemo, tour };
