import { Checkbox, Flex, Form, InputNumber, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import {
  BLANK_CREDITS,
  ESSAY_MARKERS,
  MULTIPLE_CREDITS,
  PAPER_KEY_RULES,
} from '@contract/papers-staff';
import { InstantInput, WholeNumberInput } from '../ui/inputs';
import { optionsOf } from '../ui/options';
import { useSetting } from './use-setting';

const NARROW = { width: 160 };
const WIDE = { width: 220 };
const SIDE_BY_SIDE = { columnGap: 16 };

export function SittingFields({ isLocked }: { isLocked: boolean }): ReactElement {
  return (
    <>
      <Flex wrap style={SIDE_BY_SIDE}>
        <Form.Item name="startsAt" label="开始时间">
          <InstantInput placeholder="发布后即可作答" />
        </Form.Item>
        <Form.Item name="endsAt" label="结束时间" extra="到时还没交的会自动收卷">
          <InstantInput placeholder="一直开放" />
        </Form.Item>
      </Flex>
      <Flex wrap style={SIDE_BY_SIDE}>
        <Form.Item name="durationMinutes" label="考试时长">
          <WholeNumberInput min={1} suffix="分钟" placeholder="不限时" disabled={isLocked} />
        </Form.Item>
        <Form.Item name="maxAttempts" label="每人作答次数">
          <WholeNumberInput min={1} suffix="次" placeholder="不限" />
        </Form.Item>
      </Flex>
      <Form.Item
        name="graceMinutes"
        label="断网补交"
        extra="时间到后的这几分钟内，仍接收学员断网时存在手机上的答案，并在成绩里标出。"
      >
        <WholeNumberInput min={0} suffix="分钟" />
      </Form.Item>
      <Form.Item
        name="shufflesQuestions"
        valuePropName="checked"
        extra="只在各大题内打乱，材料题的小题不会分开。"
      >
        <Checkbox>打乱题目顺序</Checkbox>
      </Form.Item>
      <Form.Item
        name="shufflesOptions"
        valuePropName="checked"
        extra="含“以上都对”或解析里提到选项字母的题保持原样。"
      >
        <Checkbox>打乱选项顺序</Checkbox>
      </Form.Item>
    </>
  );
}

export function ScoringFields(props: { isLocked: boolean; fullMarks: number }): ReactElement {
  const { isLocked, fullMarks } = props;
  const credit = useSetting('multipleCredit');
  return (
    <>
      <Form.Item name="passMarks" label="及格分" extra={`总分 ${fullMarks} 分`}>
        <InputNumber min={0} suffix="分" placeholder="不设及格线" style={NARROW} />
      </Form.Item>
      <Flex wrap style={SIDE_BY_SIDE}>
        <Form.Item name="multipleCredit" label="多选题少选" extra="选错任何一项都不得分">
          <Select options={optionsOf(MULTIPLE_CREDITS)} disabled={isLocked} style={WIDE} />
        </Form.Item>
        {(credit === 'per-option' || credit === 'fixed') && (
          <Form.Item name="multipleCreditMarks" label="固定分">
            <InputNumber min={0} step={0.5} suffix="分" disabled={isLocked} style={NARROW} />
          </Form.Item>
        )}
      </Flex>
      <Form.Item name="blankCredit" label="填空题">
        <Radio.Group options={optionsOf(BLANK_CREDITS)} disabled={isLocked} />
      </Form.Item>
      <Form.Item name="essayMarker" label="简答题">
        <Radio.Group options={optionsOf(ESSAY_MARKERS)} disabled={isLocked} />
      </Form.Item>
    </>
  );
}

export function KeyFields(): ReactElement {
  const keyRule = useSetting('keyRule');
  return (
    <>
      <Form.Item name="keyRule" label="答案与解析" extra="修改对已经交卷的学员同样生效。">
        <Radio.Group options={optionsOf(PAPER_KEY_RULES)} />
      </Form.Item>
      {keyRule === 'after-time' && (
        <Form.Item name="keysAt" label="公布时间" required>
          <InstantInput />
        </Form.Item>
      )}
      <Form.Item name="showsRanking" valuePropName="checked">
        <Checkbox>向学员显示排行榜</Checkbox>
      </Form.Item>
    </>
  );
}
