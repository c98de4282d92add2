import { ArrowUpOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Form } from 'antd';
import type { ReactElement, ReactNode } from 'react';

/** Names a new row for good. `randomUUID` would need HTTPS. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

interface CardListProps {
  name: string;
  /** What one row is, such as 奖品. */
  noun: string;
  extra?: string;
  most: number;
  blank: () => object | string;
  children: (index: number) => ReactNode;
}

/** A field that holds a list of small forms, in order. */
export function CardList({
  name,
  noun,
  extra,
  most,
  blank,
  children,
}: CardListProps): ReactElement {
  return (
    <Form.List name={name}>
      {(rows, { add, remove, move }, { errors }) => (
        <Form.Item label={noun} extra={extra}>
          <Flex vertical gap={12}>
            {rows.map(({ key, name: index }) => (
              <Card
                key={key}
                size="small"
                title={`${noun} ${index + 1}`}
                extra={
                  <>
                    <Button
                      type="text"
                      aria-label={`上移${noun} ${index + 1}`}
                      icon={<ArrowUpOutlined />}
                      disabled={index === 0}
                      onClick={() => move(index, index - 1)}
                    />
                    <Button
                      type="text"
                      aria-label={`移除${noun} ${index + 1}`}
                      icon={<DeleteOutlined />}
                      onClick={() => remove(index)}
                    />
                  </>
                }
              >
                {children(index)}
              </Card>
            ))}
            <Button
              type="dashed"
              icon={<PlusOutlined aria-hidden />}
              disabled={rows.length >= most}
              onClick={() => add(blank())}
            >
              添加{noun}
            </Button>
            <Form.ErrorList errors={errors} />
          </Flex>
        </Form.Item>
      )}
    </Form.List>
  );
}
