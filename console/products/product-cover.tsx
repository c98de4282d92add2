import { PictureOutlined } from '@ant-design/icons';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { useImageUrl } from '../lib/session';

const FRAME = { flex: 'none', width: 80, height: 45, borderRadius: 4, background: '#F3F3F3' };

/** A cover at the size of a list's row. */
export function ProductCover({ coverId }: { coverId: string | null }): ReactElement {
  const imageUrl = useImageUrl();
  if (coverId)
    return <img alt="" src={imageUrl(coverId, 160)} style={{ ...FRAME, objectFit: 'cover' }} />;
  return (
    <Flex align="center" justify="center" style={{ ...FRAME, color: '#BDBDBD', fontSize: 18 }}>
      <PictureOutlined aria-hidden />
    </Flex>
  );
}
