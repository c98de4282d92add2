import { imageUrl } from '@app/lib/urls';
import type { TabBarItem } from '@app/ui/tab-bar';
import type { NavigationItem } from '@contract/decoration';

/** Three times the icon's size, for dense screens. */
const IMAGE_WIDTH_PX = 72;

export function toTabBarItem(item: NavigationItem): TabBarItem {
  const { pagePath, text, icon, imageId, selectedImageId } = item;
  return {
    key: pagePath,
    text,
    icon,
    imageUrl: imageId && imageUrl(imageId, IMAGE_WIDTH_PX),
    selectedImageUrl: selectedImageId && imageUrl(selectedImageId, IMAGE_WIDTH_PX),
  };
}
