import { Col, Flex, Row } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { ChatCard } from './chat-card';
import { ViewerList } from './viewer-list';

/** Someone else may start or end the live. */
export const DESK_REFRESH = { refetchInterval: 15_000 };

/** A host's tools beside the room's chat, which takes the whole width without them. */
export function DeskLayout({ roomId, tools }: { roomId: string; tools: ReactNode }): ReactElement {
  return (
    <>
      <Row gutter={[16, 16]}>
        {tools && (
          <Col xs={24} xl={14}>
            <Flex vertical gap={16}>
              {tools}
            </Flex>
          </Col>
        )}
        <Col xs={24} xl={tools ? 10 : 24}>
          <ChatCard roomId={roomId} />
        </Col>
      </Row>
      <ViewerList roomId={roomId} />
    </>
  );
}
