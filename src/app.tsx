import './app.scss';
import { QueryClientProvider } from '@tanstack/react-query';
import type { PropsWithChildren, ReactElement } from 'react';
import { adoptServedAnswers } from './features/shell/first-screen';
import { watchScriptLoading } from './features/shell/script-loading';
import { ScriptLoadingView } from './features/shell/script-loading-view';
import { useLaunchSequence } from './features/shell/use-launch-sequence';
import { queryClient } from './lib/query-client';
import { host } from './platform/host';

watchScriptLoading();
adoptServedAnswers();

function LaunchSequence(): null {
  useLaunchSequence();
  return null;
}

export default function App({ children }: PropsWithChildren): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <LaunchSequence />
      {/* Taro hides every page but its container's last child, so the pages must come last. */}
      {host.isBrowser && <ScriptLoadingView />}
      {children}
    </QueryClientProvider>
  );
}
