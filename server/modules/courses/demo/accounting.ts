import type { DemoCourse } from './outline-types';

const accountingPractice: DemoCourse = {
  key: 'accounting-practice',
  subject: '初级会计实务',
  classSize: 36,
  details: {
    summary: '从会计等式讲起，零基础也能写对分录。',
    classType: 'foundation',
    tags: ['零基础', '配套讲义'],
    intro: `<h3>你将学到</h3>
      <ul><li>分清六大会计要素，理解会计等式为什么恒等</li><li>用借贷记账法写出常见业务的分录</li><li>计算发出存货的成本和固定资产的折旧</li></ul>
      <h3>适合谁学</h3><p>第一次报考初级会计、没有会计基础的同学。</p>
      <h3>怎么学</h3><p>先看视频，再合上讲义把例题的分录默写一遍。通勤时可以听考点速记。</p>`,
  },
  chapters: [
    {
      title: '第一章 会计基础',
      lessons: [
        { asset: 'video-accounting-elements', isTrial: true },
        { asset: 'video-double-entry' },
        {
          title: '权责发生制与收付实现制',
          html: `<p>企业应当以<strong>权责发生制</strong>为基础进行会计核算：收入和费用归属哪一期，看权利和义务何时发生，不看款项何时收付。收付实现制则只看现金何时收付。</p>
            <h3>例题</h3><p>甲公司 3 月销售商品 50 000 元，货款 4 月收到；3 月还预付了第二季度房租 9 000 元。不考虑税费。</p>
            <table><tr><th>3 月</th><th>收入</th><th>费用</th></tr><tr><td>权责发生制</td><td>50 000 元</td><td>0</td></tr><tr><td>收付实现制</td><td>0</td><td>9 000 元</td></tr></table>
            <p>在权责发生制下，这笔房租应在 4、5、6 月各确认费用 3 000 元。</p>`,
        },
        { asset: 'audio-accounting-review' },
      ],
    },
    {
      title: '第二章 资产',
      lessons: [
        {
          title: '发出存货的计价方法',
          html: `<p>按实际成本核算时，发出存货可以采用个别计价法、先进先出法、月末一次加权平均法或移动加权平均法。</p>
            <h3>例题</h3><p>月初结存 100 件，单价 10 元；本月购入 300 件，单价 14 元；随后发出 200 件。</p>
            <ul><li>先进先出法：100 × 10 + 100 × 14 = <strong>2 400 元</strong></li><li>月末一次加权平均法：单位成本为（1 000 + 4 200）÷ 400 = 13 元，发出成本为 <strong>2 600 元</strong></li></ul>
            <p>物价持续上涨时，先进先出法的发出成本偏低，当期利润和期末存货都偏高。</p>`,
        },
        { asset: 'video-depreciation' },
        { asset: 'handout-accounting-entries' },
      ],
    },
  ],
};

const economicLaw: DemoCourse = {
  key: 'economic-law',
  subject: '经济法基础',
  classSize: 23,
  details: {
    summary: '把容易混淆的期限和条件放在一起对比着记。',
    classType: 'foundation',
    tags: ['零基础', '高频考点'],
    priceFen: 19_900,
    originalPriceFen: 29_900,
    validDays: 365,
    intro: `<h3>你将学到</h3>
      <ul><li>诉讼时效的起算、中止与中断</li><li>仲裁与民事诉讼的区别</li><li>劳动合同试用期的期限和工资</li></ul>
      <h3>适合谁学</h3><p>觉得法条零散、数字总记混的初级会计考生。第一讲可以免费试学。</p>`,
  },
  chapters: [
    {
      title: '第一章 法律基础',
      lessons: [
        { asset: 'video-limitation-period', isTrial: true },
        {
          title: '仲裁与民事诉讼的区别',
          html: `<p>平等主体之间的经济纠纷，<strong>或裁或审</strong>：存在有效的仲裁协议，就排除法院的管辖。</p>
            <table><tr><th></th><th>仲裁</th><th>民事诉讼</th></tr><tr><td>前提</td><td>双方自愿达成仲裁协议</td><td>一方起诉即可</td></tr><tr><td>审级</td><td>一裁终局</td><td>一般两审终审</td></tr><tr><td>公开</td><td>以不公开为原则</td><td>以公开为原则</td></tr></table>
            <p>婚姻、收养、监护、扶养、继承纠纷，以及依法应由行政机关处理的行政争议，不能仲裁。</p>`,
        },
      ],
    },
    {
      title: '第二章 劳动合同',
      lessons: [
        {
          title: '试用期的期限与工资',
          html: `<table><tr><th>合同期限</th><th>试用期上限</th></tr><tr><td>不满 3 个月</td><td>不得约定</td></tr><tr><td>3 个月以上不满 1 年</td><td>1 个月</td></tr><tr><td>1 年以上不满 3 年</td><td>2 个月</td></tr><tr><td>3 年以上或无固定期限</td><td>6 个月</td></tr></table>
            <p>“以上”包含本数。同一用人单位与同一劳动者<strong>只能约定一次</strong>试用期，试用期包含在合同期限内。</p>
            <p>试用期工资不得低于本单位相同岗位最低档工资或者合同约定工资的 80%，并不得低于用人单位所在地的最低工资标准。</p>`,
        },
      ],
    },
  ],
};

const intermediateAccounting: DemoCourse = {
  key: 'intermediate-accounting',
  subject: '中级会计实务',
  classSize: 17,
  details: {
    summary: '基础、强化、冲刺三个阶段，一轮比一轮更接近考场。',
    classType: 'complete',
    tags: ['高频考点'],
    priceFen: 59_900,
    originalPriceFen: 79_900,
    validDays: 730,
    intro: `<h3>三个阶段</h3>
      <ol><li><strong>基础</strong>：弄懂存货和无形资产的计量原理</li><li><strong>强化</strong>：用五步法分析收入业务</li><li><strong>冲刺</strong>：集中辨析资产减值的易错点</li></ol>
      <h3>适合谁学</h3><p>已经掌握借贷记账法，准备报考中级会计的同学。</p>`,
  },
  chapters: [
    {
      stage: '基础阶段',
      title: '第一章 存货与无形资产',
      lessons: [
        { asset: 'video-inventory-valuation', isTrial: true },
        {
          title: '研发支出的处理',
          html: `<p>内部研发项目分为研究阶段和开发阶段。</p>
            <ul><li>研究阶段的支出全部费用化，计入当期损益</li><li>开发阶段的支出，符合资本化条件的计入无形资产成本，其余费用化</li><li>无法区分阶段的，全部费用化</li></ul>
            <h3>例题</h3><p>某项目研究阶段支出 40 万元，开发阶段支出 100 万元，其中 80 万元符合资本化条件。达到预定用途时，无形资产入账 <strong>80 万元</strong>，另外 60 万元已计入损益。</p>`,
        },
      ],
    },
    {
      stage: '强化阶段',
      title: '第二章 收入',
      lessons: [
        {
          title: '收入确认的五步法',
          html: `<ol><li>识别与客户订立的合同</li><li>识别合同中的单项履约义务</li><li>确定交易价格</li><li>将交易价格分摊至各单项履约义务</li><li>履行各单项履约义务时确认收入</li></ol>
            <h3>例题</h3><p>A、B 两件商品合计售价 90 万元，单独售价分别为 60 万元和 40 万元。按单独售价的比例分摊，A 为 <strong>54 万元</strong>，B 为 <strong>36 万元</strong>，各自在客户取得控制权时确认收入。</p>`,
        },
      ],
    },
    {
      stage: '冲刺阶段',
      title: '第三章 易错点辨析',
      lessons: [
        {
          title: '哪些减值可以转回',
          html: `<p><strong>可以转回</strong>：存货跌价准备、应收款项的坏账准备、债权投资减值准备。转回以原已计提的金额为限。</p>
            <p><strong>不得转回</strong>：固定资产、无形资产、长期股权投资、成本模式计量的投资性房地产和商誉的减值。</p>
            <p>注意区分转回与转销：处置资产时，相应的减值准备要一并转销，这不是转回。</p>`,
        },
      ],
    },
  ],
};

const financialManagement: DemoCourse = {
  key: 'financial-management',
  subject: '财务管理',
  classSize: 11,
  details: {
    summary: '每个公式配一道例题，算得出，也说得清为什么。',
    classType: 'practice',
    tags: ['计算专项'],
    priceFen: 9_900,
    validDays: 180,
    intro: `<h3>你将学到</h3>
      <ul><li>在时间轴上换算现值与终值</li><li>用净现值判断项目是否可行</li><li>求出盈亏平衡点和安全边际</li></ul>
      <h3>怎么学</h3><p>看例题前先自己算一遍，再对照步骤找差别。</p>`,
  },
  chapters: [
    {
      title: '第一章 价值与投资',
      lessons: [
        { asset: 'video-time-value', isTrial: true },
        {
          title: '净现值的计算',
          html: `<p><strong>净现值 = 未来现金净流量的现值 − 原始投资额的现值</strong>。净现值不小于零，方案可行。</p>
            <h3>例题</h3><p>现在投资 100 万元，此后两年每年年末收回 60 万元，折现率为 10%。</p>
            <p>净现值 = 60 ÷ 1.1 + 60 ÷ 1.21 − 100 ≈ <strong>4.13 万元</strong>，方案可行。</p>`,
        },
      ],
    },
    {
      title: '第二章 成本管理',
      lessons: [
        {
          title: '本量利分析',
          html: `<p><strong>盈亏平衡点销售量 = 固定成本 ÷（单价 − 单位变动成本）</strong></p>
            <h3>例题</h3><p>单价 50 元，单位变动成本 30 元，固定成本 40 000 元，预计销售 2 500 件。</p>
            <ul><li>盈亏平衡点：40 000 ÷ 20 = 2 000 件</li><li>安全边际量：500 件，安全边际率为 20%</li><li>利润：500 × 20 = 10 000 元</li></ul>`,
        },
      ],
    },
  ],
};

export const ACCOUNTING_COURSES = [
  accountingPractice,
  economicLaw,
  intermediateAccounting,
  financialManagement,
];
