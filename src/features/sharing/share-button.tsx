import type { ReactElement, ReactNode } from 'react';
import { useSession } from '@app/lib/auth';
import { messages } from '@app/lib/messages';
import { usePageUrl } from '@app/lib/navigation';
import { shareProblem } from '@app/lib/validate';
import { toast } from '@app/platform/feedback';
import { sharer } from '@app/platform/share';
import type { SharePayload } from '@app/platform/share/types';
import { publicImage, publicLink, recordShare, sharedBy, signPage } from './share-links';

interface ShareButtonProps {
  /** Types 0 and 5 link to the page that the button is on. */
  content: Omit<SharePayload, 'url'>;
  /** Called on the tap, since no platform says whether anything was really sent. */
  onShare?: () => void;
  className?: string;
  children: ReactNode;
}

async function share(payload: SharePayload): Promise<void> {
  const problem = shareProblem(payload);
  if (problem) return toast(problem);
  try {
    if ((await sharer.share(payload, signPage)) === 'shared') toast(messages.shared);
  } catch (error) {
    toast((error instanceof Error && error.message) || messages.unexpected);
  }
}

export function ShareButton({ content, ...look }: ShareButtonProps): ReactElement {
  const { userId } = useSession();
  const pageUrl = usePageUrl();
  const hasLink = content.shareType === 0 || content.shareType === 5;
  const payload = {
    ...content,
    image: publicImage(content.image),
    url: hasLink ? publicLink(sharedBy(userId, pageUrl)) : undefined,
  };
  return (
    <sharer.Trigger
      sharesPage={hasLink && !shareProblem(payload)}
      onPress={() => {
        recordShare(userId, pageUrl);
        void share(payload);
      }}
      {...look}
    />
  );
}
