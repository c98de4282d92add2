import { Flex, Image } from 'antd';
import type { ReactElement } from 'react';

/** Small pictures, each of which opens large. */
export function PhotoRow({ urls, size = 48 }: { urls: string[]; size?: number }): ReactElement {
  return (
    <Flex wrap gap={4}>
      <Image.PreviewGroup>
        {urls.map((url, index) => (
          <Image
            key={url}
            src={url}
            alt={`第 ${index + 1} 张图片`}
            width={size}
            height={size}
            style={{ objectFit: 'cover' }}
          />
        ))}
      </Image.PreviewGroup>
    </Flex>
  );
}
