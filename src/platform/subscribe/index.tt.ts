import { miniSubscriber } from './mini';
import type { Subscriber } from './types';

export const subscriber: Subscriber = { ...miniSubscriber, platformName: '抖音', maxTemplates: 3 };
