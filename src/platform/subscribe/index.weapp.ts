import { miniSubscriber } from './mini';
import type { Subscriber } from './types';

export const subscriber: Subscriber = { ...miniSubscriber, platformName: '微信', maxTemplates: 5 };
