import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { AdvertSlot } from '@app/features/adverts/advert-slot';
import { recordVisit } from '@app/features/visits/record-visit';
import { probeConnection } from '@app/lib/connection';
import { canGoBack, goBack, goHome, usePageUrl } from '@app/lib/navigation';
import { PageContext } from '@app/lib/page-context';
import { findRoute, routes } from '@app/lib/routes';
import { stored } from '@app/lib/stored-state';
import { View } from '@app/platform/elements';
import { NavBar } from '@app/ui/nav-bar';
import { OfflineBanner } from '@app/ui/offline-banner';
import { AgreementPrompt } from './agreement-prompt';
import { ErrorBoundary } from './error-boundary';
import { takeOverServedScreen } from './first-screen';
import { LoginGate } from './login-gate';
import { LoginPrompt } from './login-prompt';
import styles from './page.module.scss';
import { preloadAfter } from './preloading';
import { PrivacyPrompt } from './privacy-prompt';
import { SchoolTabBar } from './school-tab-bar';
import { usePageHandle } from './use-page-handle';

interface PageProps {
  /** Defaults to the school's name. A screen can replace it with `usePageTitle`. */
  title?: string;
  /** Renders the screen only for someone who has logged in. */
  login?: boolean;
  /** Draws the school's navigation bar. */
  tab?: boolean;
  /** Sharing leads to this page instead of the school's entry. */
  share?: boolean;
  children: ReactNode;
}

/** What surrounds every screen. A mini-program's `App` draws nothing, so each page brings it. */
export function Page({ title, login, tab, share = false, children }: PageProps): ReactElement {
  const url = usePageUrl();
  const page = usePageHandle({ url, title, isShareable: share });
  const { isVisible } = page.handle;
  const isConnected = stored.isConnected.use();
  const [hasPageBelow] = useState(canGoBack);
  const route = findRoute(url);
  const isDeadEnd = !hasPageBelow && !tab && route !== routes.startup;

  useEffect(() => {
    if (isVisible) void recordVisit(url);
  }, [isVisible, url]);
  useEffect(() => takeOverServedScreen({ isForwarding: route === routes.startup }), [route]);
  useEffect(() => (isVisible && route ? preloadAfter(route.path) : undefined), [isVisible, route]);

  return (
    <PageContext.Provider value={page.handle}>
      <View className={styles.page}>
        <NavBar
          title={page.title}
          onBack={hasPageBelow && !route?.isTab ? () => void goBack() : undefined}
          onHome={isDeadEnd ? () => void goHome() : undefined}
        />
        {!isConnected && <OfflineBanner onRetry={() => void probeConnection()} />}

        <View role="main" className={styles.screen}>
          <ErrorBoundary url={url}>
            {login ? <LoginGate>{children}</LoginGate> : children}
          </ErrorBoundary>
        </View>
        {tab && <AdvertSlot />}
        {tab && <SchoolTabBar currentPath={route?.path} />}
        <LoginPrompt />
        {route !== routes.agreement && <AgreementPrompt />}
        <PrivacyPrompt />
      </View>
    </PageContext.Provider>
  );
}
