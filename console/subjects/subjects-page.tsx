import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { TagList } from '../products/tag-list';
import { PageFrame } from '../ui/page-frame';
import { SubjectTree } from './subject-tree';

export function SubjectsPage(): ReactElement {
  return (
    <PageFrame
      title="科目与标签"
      description="学员按科目选择兴趣、查找课程，再按标签筛选。修改立即生效。"
    >
      <Row gutter={[16, 16]}>
        <Col xs={24} xl={14}>
          <SubjectTree />
        </Col>
        <Col xs={24} xl={10}>
          <TagList />
        </Col>
      </Row>
    </PageFrame>
  );
}
