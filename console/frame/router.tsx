import { Button, Result, Skeleton } from 'antd';
import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import { createBrowserRouter, Link, type RouteObject } from 'react-router';
import type { ConsolePage } from '../lib/page';
import { useSession } from '../lib/session';
import { Frame } from './frame';
import { SessionGate } from './session-gate';

const homeButton = <Link to="/">回到首页</Link>;

function Permitted({ page, Content }: { page: ConsolePage; Content: ComponentType }): ReactElement {
  const { permissions } = useSession();
  if (page.permission && !permissions.includes(page.permission)) {
    const advice = `如需使用“${page.title}”，请联系校长开通`;
    return <Result status="403" title="没有权限" subTitle={advice} extra={homeButton} />;
  }
  return (
    <Suspense fallback={<Skeleton active />}>
      <Content />
    </Suspense>
  );
}

/** Also what a tab sees when an upgrade has replaced the scripts that it was about to load. */
function PageFailure(): ReactElement {
  const reload = <Button onClick={() => location.reload()}>刷新页面</Button>;
  return <Result status="warning" title="页面没有正常打开" extra={reload} />;
}

function routeOf(page: ConsolePage): RouteObject {
  const Content = lazy(async () => ({ default: await page.load() }));
  return {
    path: page.path,
    element: <Permitted key={page.path} page={page} Content={Content} />,
    errorElement: <PageFailure />,
  };
}

export function createRouter(
  pages: readonly ConsolePage[],
): ReturnType<typeof createBrowserRouter> {
  const notFound = <Result status="404" title="页面不存在" extra={homeButton} />;
  const root: RouteObject = {
    element: (
      <SessionGate>
        <Frame pages={pages} />
      </SessionGate>
    ),
    errorElement: <PageFailure />,
    children: [...pages.map(routeOf), { path: '*', element: notFound }],
  };
  return createBrowserRouter([root], { basename: '/console' });
}
