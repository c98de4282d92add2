const theme = (deep, main, tint, accent) =>
  `--deep:${deep};--main:${main};--tint:${tint};--accent:${accent}`;

/** Each demo course's colours and drawing. */
const COURSES = {
  初级会计实务: {
    colours: theme('#0b3fb0', '#2f8bff', '#d3e6ff', '#ffd666'),
    drawing: 'calculator',
  },
  经济法基础: { colours: theme('#9c1c22', '#f0603f', '#ffdfd3', '#ffdc8a'), drawing: 'scales' },
  中级会计实务: { colours: theme('#111d45', '#35529e', '#d9e1f7', '#f3cd86'), drawing: 'ledger' },
  财务管理: { colours: theme('#04566b', '#12aebd', '#c9f0f3', '#ffe07a'), drawing: 'chart' },
  综合素质: { colours: theme('#075c3d', '#22b573', '#d2f4e1', '#ffe27d'), drawing: 'book' },
  教育知识与能力: {
    colours: theme('#3a23a3', '#8468fa', '#e3dcff', '#ffd873'),
    drawing: 'blackboard',
  },
  教资面试: { colours: theme('#b8400a', '#ff962e', '#ffe6c9', '#fff0b0'), drawing: 'conversation' },
  备考方法: { colours: theme('#1c4a86', '#45a9e6', '#d5ecfb', '#ffd27a'), drawing: 'calendar' },
};

module.exports = { COURSES };
