import { Col, Form, Input, Row, Slider } from 'antd';
import type { ReactElement } from 'react';
import {
  POSTER,
  POSTER_TEXT_LENGTH,
  templateFields,
  type TemplateFields,
} from '@contract/poster-templates';
import { ImageInput } from '../files/image-input';
import { useApiMutation } from '../lib/queries';
import { useImageUrl } from '../lib/session';
import { FieldGrid } from '../ui/field-grid';
import { CampaignPage, SAVED } from './campaign-page';

const { width, height, margin, coverHeight, wordsHeight } = POSTER;

const BLANK = {
  paperColour: '#f5f7fa',
  inkColour: '#1a1a1a',
  text: '',
  coverTop: 48,
  wordsTop: 470,
  qrLeft: 215,
  qrTop: 800,
  qrSize: 320,
};

const SLIDERS = [
  { name: 'coverTop', label: '封面的上下位置', min: 0, max: height - coverHeight },
  { name: 'wordsTop', label: '文字的上下位置', min: 0, max: height - wordsHeight },
  { name: 'qrLeft', label: '二维码的左右位置', min: 0, max: width },
  { name: 'qrTop', label: '二维码的上下位置', min: 0, max: height },
  { name: 'qrSize', label: '二维码的大小', min: 200, max: 400 },
];

function Preview(): ReactElement {
  const watched = Form.useWatch<Partial<TemplateFields> | undefined>([]);
  const { backgroundId, paperColour, inkColour, text, coverTop, wordsTop, qrLeft, qrTop, qrSize } =
    { ...BLANK, ...watched };
  const imageUrl = useImageUrl();
  const caption = { fontSize: 36, textAnchor: 'middle', fill: '#595959' } as const;
  return (
    <svg
      role="img"
      aria-label="海报预览"
      viewBox={`0 0 ${width} ${height}`}
      style={{ boxShadow: '0 0 0 1px #d9d9d9' }}
    >
      <rect width={width} height={height} fill={paperColour} />
      {backgroundId && (
        <image
          href={imageUrl(backgroundId, 512)}
          width={width}
          height={height}
          preserveAspectRatio="xMidYMid slice"
        />
      )}
      <rect
        x={margin}
        y={coverTop}
        width={width - 2 * margin}
        height={coverHeight}
        fill="#d9d9d9"
      />
      <text {...caption} x={width / 2} y={coverTop + coverHeight / 2}>
        封面
      </text>
      <g fill={inkColour} transform={`translate(${margin} ${wordsTop})`}>
        <text y={44} fontSize={40} fontWeight="bold">
          课程或活动的名称
        </text>
        <text y={116} fontSize={30}>
          {text}
        </text>
        <text y={236} fontSize={24}>
          分享人 推荐 · 学校名称
        </text>
      </g>
      <rect x={qrLeft} y={qrTop} width={qrSize} height={qrSize} fill="#fff" stroke="#bfbfbf" />
      <text {...caption} x={qrLeft + qrSize / 2} y={qrTop + qrSize / 2}>
        二维码
      </text>
    </svg>
  );
}

export function TemplatesPage(): ReactElement {
  return (
    <CampaignPage
      noun="海报模板"
      description="学员分享商品、直播、活动和邀请时，从启用的模板里挑一个。"
      call="GET /api/admin/poster-templates"
      columns={[{ title: '默认推荐语', value: ({ text }) => text }]}
      schema={templateFields}
      blank={BLANK}
      create={useApiMutation('POST /api/admin/poster-templates', SAVED).mutateAsync}
      save={useApiMutation('PUT /api/admin/poster-templates/{id}', SAVED).mutateAsync}
    >
      <Row gutter={24}>
        <Col span={14}>
          <Form.Item name="text" label="默认推荐语">
            <Input maxLength={POSTER_TEXT_LENGTH} />
          </Form.Item>
          <FieldGrid>
            <Form.Item name="paperColour" label="底色">
              <Input type="color" />
            </Form.Item>
            <Form.Item name="inkColour" label="文字颜色">
              <Input type="color" />
            </Form.Item>
          </FieldGrid>
          {SLIDERS.map(({ name, label, ...range }) => (
            <Form.Item key={name} name={name} label={label} style={{ marginBottom: 4 }}>
              <Slider {...range} ariaLabelForHandle={label} />
            </Form.Item>
          ))}
          <Form.Item name="backgroundId" label="背景图">
            <ImageInput ratio={width / height} hint={`${width}×${height} 像素。`} />
          </Form.Item>
        </Col>
        <Col span={10}>
          <Preview />
        </Col>
      </Row>
    </CampaignPage>
  );
}
