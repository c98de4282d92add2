import type { ComponentType } from 'react';
import { SHARE_IMAGE_WIDTH } from '@app/features/sharing/bar-share-button';
import { withQuery } from '@app/lib/query-string';
import { routes } from '@app/lib/routes';
import { imageUrl } from '@app/lib/urls';
import { isId } from '@app/lib/validate';
import CourseDetailsPage from '@app/pages-course/course-details-page/course-details-page';
import HomePage from '@app/pages/index/index';
import type { FirstScreen } from '@contract/first-screen';
import type { Call, CallResult } from '@contract/index';

export type AnswerTo = <Name extends Call>(name: Name) => CallResult<Name> | undefined;

interface Screen {
  path: string;
  Page: ComponentType;
  /** How a link to it looks when shared. Undefined leaves the page to the browser. */
  describe(answerTo: AnswerTo): Pick<FirstScreen, 'title' | 'description' | 'imageUrl'> | undefined;
}

const home: Screen = {
  path: routes.home.path,
  Page: HomePage,
  describe(answerTo) {
    const school = answerTo('GET /api/consumer-uc/User/TenantInfo');
    const page = answerTo(
      'GET /api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponent',
    );
    if (!school || !page) return undefined;
    return { title: school.name, description: school.name, imageUrl: school.logUrl ?? undefined };
  },
};

const entry: Screen = {
  ...home,
  // A school may begin its navigation bar with another page.
  describe: (answerTo) =>
    answerTo('GET /api/consumer-oc/ShopDecorationApp/GetNavigationBarSetting')?.[0]?.pagePath ===
    home.path
      ? home.describe(answerTo)
      : undefined,
};

const course: Screen = {
  path: routes.courseDetails.path,
  Page: CourseDetailsPage,
  describe(answerTo) {
    const found = answerTo('GET /api/consumer-pc/Curriculum/courseinfo');
    if (!found) return undefined;
    const { title, summary, coverId } = found;
    return {
      title,
      description: summary,
      imageUrl: coverId ? imageUrl(coverId, SHARE_IMAGE_WIDTH) : undefined,
    };
  },
};

export const SCREENS: Partial<Record<string, Screen>> = {
  [routes.startup.path]: entry,
  [home.path]: home,
  [course.path]: course,
};

export function screenAddress(path: string, query: Record<string, unknown>): string | undefined {
  const { id, redirect, q, scene } = query;
  if (path === '/' || path === routes.startup.path) {
    return redirect || q || scene ? undefined : routes.startup.path;
  }
  if (path === course.path)
    return typeof id === 'string' && isId(id) ? withQuery(path, { id }) : undefined;
  return path === home.path ? path : undefined;
}
