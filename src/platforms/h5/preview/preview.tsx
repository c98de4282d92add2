import type { ReactElement } from 'react';
import { HomeScreen } from '@app/features/decoration/home-screen';
import { PersonalCentreScreen } from '@app/features/personal-centre/personal-centre-screen';
import { PreviewScreen } from '@app/features/preview/preview-screen';

/** Without `Page`: a preview is no visit, and asks nobody to log in or to accept an agreement. */
export default function PreviewPage(): ReactElement {
  return (
    <PreviewScreen
      home={<HomeScreen />}
      drawMyTab={(menu) => <PersonalCentreScreen menu={menu} />}
    />
  );
}
