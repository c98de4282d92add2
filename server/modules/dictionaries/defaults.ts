import type { DictionaryCode, FieldOption } from '@contract/dictionaries';

const options = (labels: Record<string, string>): FieldOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** Read, not copied into each school, so a dictionary added later reaches existing schools too. */
export const DEFAULTS: Record<DictionaryCode, FieldOption[]> = {
  ClassType: options({
    foundation: '精讲班',
    practice: '习题班',
    sprint: '冲刺班',
    complete: '全程班',
    open: '公开课',
  }),
  CircleClass: options({ exam: '备考', career: '职场', life: '生活' }),
  TopicClass: options({ study: '学习', experience: '经验', chat: '闲聊' }),
  FeedbackCategory: options({
    course: '课程与学习',
    order: '订单与支付',
    account: '账号',
    fault: '功能异常',
    idea: '建议',
    other: '其他',
  }),
  Education: options({
    'junior-high': '初中及以下',
    'senior-high': '高中',
    vocational: '中专',
    college: '大专',
    bachelor: '本科',
    master: '硕士',
    doctor: '博士',
  }),
  WorkExperience: options({
    graduate: '应届生',
    'first-year': '1 年以内',
    junior: '1–3 年',
    middle: '3–5 年',
    senior: '5–10 年',
    veteran: '10 年以上',
  }),
  CertificateType: options({
    accounting: '会计类证书',
    teaching: '教师资格证',
    medical: '医药卫生类证书',
    construction: '建筑工程类证书',
    law: '法律职业资格',
    finance: '金融类证书',
    computing: '计算机类证书',
    language: '语言类证书',
    trade: '职业技能证书',
    other: '其他证书',
  }),
  CompanySize: options({
    tiny: '20 人以下',
    small: '20–99 人',
    medium: '100–499 人',
    large: '500–1999 人',
    huge: '2000 人以上',
  }),
  CompanyTag: options({
    insurance: '五险一金',
    weekends: '周末双休',
    leave: '带薪年假',
    bonus: '年终奖',
    study: '考证补贴',
    meals: '餐补',
    lodging: '包住',
    training: '带薪培训',
    hours: '弹性工作',
  }),
};
