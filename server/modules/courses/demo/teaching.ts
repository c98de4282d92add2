import type { DemoCourse } from './outline-types';

const INTERVIEW_PASSWORD = 'qihang';

const teacherQuality: DemoCourse = {
  key: 'teacher-quality',
  subject: '综合素质',
  classSize: 31,
  details: {
    summary: '讲透职业理念与师德规范，材料分析题有话可说。',
    classType: 'foundation',
    tags: ['零基础', '配套讲义'],
    intro: `<h3>你将学到</h3>
      <ul><li>用学生观评价材料中的教育行为</li><li>记牢教师职业道德的六条规范</li><li>按“判断、分析、总结”写出完整的答案</li></ul>
      <h3>适合谁学</h3><p>第一次参加中小学教师资格笔试的同学，非师范专业也能跟上。</p>`,
  },
  chapters: [
    {
      title: '第一章 职业理念',
      lessons: [
        { asset: 'video-student-view', isTrial: true },
        { asset: 'handout-teacher-essentials' },
      ],
    },
    {
      title: '第二章 职业道德',
      lessons: [
        {
          title: '教师职业道德的六条规范',
          html: `<p>2008 年修订的《中小学教师职业道德规范》共六条，可以记作<strong>“三爱两人一终身”</strong>。</p>
            <ul><li>爱国守法：基本要求</li><li>爱岗敬业：本质要求</li><li>关爱学生：师德的灵魂</li><li>教书育人：教师的天职</li><li>为人师表：内在要求</li><li>终身学习：专业发展的不竭动力</li></ul>`,
        },
        {
          title: '材料分析题的答题结构',
          html: `<ol><li><strong>判断</strong>：先说材料中的做法是否恰当，体现或违背了什么。</li><li><strong>分析</strong>：分条作答，每条先写理论，再引材料中对应的行为。</li><li><strong>总结</strong>：用一句话说明教师应当怎样做。</li></ol>
            <p>动笔前先圈出题目问的角度。问学生观却答师德，写得再多也难得分。</p>`,
        },
      ],
    },
  ],
};

const teacherKnowledge: DemoCourse = {
  key: 'teacher-knowledge',
  subject: '教育知识与能力',
  classSize: 19,
  details: {
    summary: '考前集中梳理教学原则和心理学的易混概念。',
    classType: 'sprint',
    tags: ['高频考点'],
    priceFen: 12_900,
    originalPriceFen: 16_900,
    validDays: 90,
    intro: `<h3>你将学到</h3>
      <ul><li>从名言和案例中认出教学原则</li><li>区分强化与惩罚</li><li>说出认知发展四个阶段的特征</li></ul>
      <h3>适合谁学</h3><p>已经学过一轮，准备参加中学教师资格笔试的同学。</p>`,
  },
  chapters: [
    { title: '第一章 中学教学', lessons: [{ asset: 'video-teaching-principles', isTrial: true }] },
    {
      title: '第二章 学习与发展心理',
      lessons: [
        {
          title: '负强化不是惩罚',
          html: `<p>先看行为是变多还是变少：<strong>强化使行为增加，惩罚使行为减少</strong>。再看刺激是给予还是撤除。</p>
            <ul><li>正强化：按时交作业，得到表扬</li><li>负强化：表现进步，撤销处分</li><li>呈现性惩罚：上课捣乱，受到批评</li><li>移除性惩罚：没写作业，不许看电视</li></ul>`,
        },
        {
          title: '皮亚杰的认知发展阶段',
          html: `<table><tr><th>阶段</th><th>大致年龄</th><th>标志</th></tr><tr><td>感知运动</td><td>0～2 岁</td><td>客体永久性</td></tr><tr><td>前运算</td><td>2～7 岁</td><td>自我中心</td></tr><tr><td>具体运算</td><td>7～11 岁</td><td>守恒、可逆</td></tr><tr><td>形式运算</td><td>11 岁以后</td><td>假设演绎推理</td></tr></table>
            <p>阶段的顺序不变，到达的年龄因人而异。做题时以行为特征为准，不要只看年龄。</p>`,
        },
      ],
    },
  ],
};

const teacherInterview: DemoCourse = {
  key: 'teacher-interview',
  subject: '教资面试',
  classSize: 8,
  details: {
    summary: '面授学员的配套课程，凭班级密码加入。',
    classType: 'sprint',
    password: INTERVIEW_PASSWORD,
    validDays: 60,
    intro: `<p>本课程凭班级密码加入。演示密码：<strong>${INTERVIEW_PASSWORD}</strong></p>
      <h3>你将学到</h3>
      <ul><li>把一节课压缩成十分钟的试讲</li><li>有条理地回答结构化问题</li><li>在答辩中说明自己的教学设计</li></ul>`,
  },
  chapters: [
    {
      title: '面试的三个环节',
      lessons: [
        {
          title: '结构化问答：课堂突发情况',
          html: `<p>回答应变类问题，可以依次说四件事：<strong>稳住课堂、处理当下、课后沟通、反思改进</strong>。</p>
            <h3>示例</h3><p>学生当堂指出你的板书有错。先核对，确有错误就坦率改正，并肯定他的细心；再借这个错误提醒全班注意同类问题；课后检查备课中的疏漏。</p>
            <p>涉及受伤等安全问题时，永远先救助学生。</p>`,
        },
        { asset: 'video-trial-teaching' },
        {
          title: '答辩前问自己的三个问题',
          html: `<ol><li><strong>这节课的目标是什么？</strong>用学生能做到的事来表述。</li><li><strong>重点和难点怎样突破？</strong>对应到试讲中的具体环节。</li><li><strong>哪里还可以改进？</strong>说出一处真实的不足和改法。</li></ol>
            <p>遇到不会的问题，如实说明，再讲出你的思考方向。</p>`,
        },
      ],
    },
  ],
};

const studyMethod: DemoCourse = {
  key: 'study-method',
  subject: '学习方法',
  classSize: 27,
  details: {
    summary: '会排计划、会复习，有限的时间才用得上。',
    classType: 'open',
    tags: ['零基础'],
    intro: `<p>备考不只是把课听完。这门公开课讲三件事：怎样排一份做得到的计划，怎样用回忆代替重读，怎样安排复习和整理错题。</p>
      <h3>适合谁学</h3><p>一边工作或上学、一边备考的同学，任何科目都适用。</p>`,
  },
  chapters: [
    {
      title: '从计划到复习',
      lessons: [
        {
          title: '排一份做得到的计划',
          isTrial: true,
          html: `<p>从考试日期往前倒推：最后两周留给整套模拟，其余时间分给各章。</p>
            <ul><li>按<strong>任务</strong>排，不按时长排：“做完存货 20 道题”比“学两小时”更容易检查</li><li>每周空出半天，用来补落下的内容</li><li>连续两周完不成，就减少任务量，而不是减少睡眠</li></ul>`,
        },
        {
          title: '用回忆代替重读',
          html: `<p>反复阅读带来的是熟悉感，考场需要的却是提取。</p>
            <ol><li>学完一节，合上资料</li><li>在白纸上写出要点和一道例题的步骤</li><li>对照原文，用另一种颜色补上遗漏</li></ol>
            <p>补上的部分，就是下次复习的起点。</p>`,
        },
        { asset: 'audio-spaced-review' },
      ],
    },
  ],
};

export const TEACHING_COURSES = [teacherQuality, teacherKnowledge, teacherInterview, studyMethod];
