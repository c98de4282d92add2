import { ApiError } from '@app/lib/api-error';
import { View } from '@app/platform/elements';
import type { ReactElement } from 'react';
import { EmptyState } from './empty-state';
import type { IconName } from './icon';

const NO_NETWORK = 0;
const NOT_FOUND = 404;
const GONE = 410;

interface Explanation {
  icon: IconName;
  title: string;
  description?: string;
}

const OFFLINE: Explanation = {
  icon: 'wifi-off',
  title: '网络出错',
  description: '请检查网络连接后重试',
};

function explain(error: unknown): Explanation {
  // Anything else is our own fault, and its message means nothing to a learner.
  if (!(error instanceof ApiError))
    return { icon: 'alert', title: '加载失败', description: '请稍后重试' };
  if (error.status === NO_NETWORK) return OFFLINE;
  if (error.status === NOT_FOUND || error.status === GONE)
    return { icon: 'search', title: error.message };
  return { icon: 'alert', title: '加载失败', description: error.message };
}

interface ErrorStateProps {
  error: unknown;
  /** The request has not failed, but waits for a network. */
  offline?: boolean;
  onRetry: () => void;
  compact?: boolean;
}

export function ErrorState({ error, offline, onRetry, compact }: ErrorStateProps): ReactElement {
  return (
    <View role="alert">
      <EmptyState
        {...(offline ? OFFLINE : explain(error))}
        action={{ text: '重试', onPress: onRetry }}
        compact={compact}
      />
    </View>
  );
}
