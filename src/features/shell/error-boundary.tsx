import { Component, type ReactNode } from 'react';
import { host } from '@app/platform/host';
import { EmptyState } from '@app/ui/empty-state';

interface Props {
  url: string;
  children: ReactNode;
}

/** Keeps the title bar and the tabs working when a screen throws. */
export class ErrorBoundary extends Component<Props, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <EmptyState
        icon="alert"
        title="页面出错了"
        description="重新加载通常可以解决"
        action={{ text: '重新加载', onPress: () => host.reload(this.props.url) }}
      />
    );
  }
}
