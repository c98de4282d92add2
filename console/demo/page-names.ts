interface PageName {
  name: string;
  purpose: string;
}

/** What staff call each page of the app, in the order in which the tour shows them. */
export const PAGE_NAMES: Record<string, PageName | undefined> = {
  '/pages/index/index': { name: '首页', purpose: '学员打开网校看到的第一页，内容由学校自己装修。' },
  '/pages/select-course/select-course': { name: '选课', purpose: '按科目浏览和筛选全部课程。' },
  '/pages-course/course-details-page/course-details-page': {
    name: '课程详情',
    purpose: '课程的介绍、目录、讲师和试看。',
  },
  '/pages-course/pages-course-play/pages-course-play': {
    name: '上课',
    purpose: '看视频、听音频、读讲义，下次从停下的地方继续。',
  },
  '/pages/study/index': { name: '学习', purpose: '学员自己的课程和学习进度。' },
  '/pages-index/pages-search-index/pages-search-index': {
    name: '搜索',
    purpose: '用关键词或热词找课程。',
  },
  '/pages-index/selfbuilt/selfbuilt': { name: '自建页面', purpose: '学校自己搭的专题页。' },
  '/pages-index/interest/interest': { name: '我的兴趣', purpose: '学员选择自己要考的科目。' },
  '/pages-index/page-download/pc-index': {
    name: '下载页（电脑）',
    purpose: '各个学员端的二维码。',
  },
  '/pages-index/page-download/phone-index': {
    name: '下载页（手机）',
    purpose: '打开小程序，或下载 App。',
  },
  '/pages-examine/do-exercise/exereise': {
    name: '题库',
    purpose: '当前科目的做题统计、今日复习和各种练习的入口。',
  },
  '/pages-examine/do-exercise/cahpter-index': {
    name: '章节目录',
    purpose: '题库的章节，以及每章的进度和正确率。',
  },
  '/pages-examine/do-exercise/chapter-exercises': {
    name: '章节练习',
    purpose: '一章的各个小节：开始、继续或重做。',
  },
  '/pages-examine/do-exercise/cahpter-type': {
    name: '题型练习',
    purpose: '按题型练习一章的题目。',
  },
  '/pages-examine/do-exercise/chapter-exercises-test': {
    name: '练习',
    purpose: '做一题看一题的解析，也可以直接背题。',
  },
  '/pages-examine/do-exercise/daily-practice': {
    name: '每日一练',
    purpose: '今天的题目、打卡日历和排名。',
  },
  '/pages-examine/do-exercise/intelligent-test': {
    name: '智能组卷',
    purpose: '按题量、题型和难度组卷，侧重薄弱的知识点。',
  },
  '/pages-examine/do-exercise/intelligent-test-knowledge': {
    name: '选择知识点',
    purpose: '为智能组卷挑选知识点。',
  },
  '/pages-examine/do-exercise/think-result-detalis': {
    name: 'AI押题思路',
    purpose: '输入一道题或一个话题，找出相关的考点和题目。',
  },
  '/pages-examine/do-exercise/fallibility': {
    name: '错题与易错题',
    purpose: '自己的错题和收藏，以及大家最常做错的题。',
  },
  '/pages-examine/do-exercise/points-site-details': {
    name: '考点详情',
    purpose: '学习一个考点，标记掌握程度，再做几道题。',
  },
  '/pages-examine/do-exercise/points-report': {
    name: '考点报告',
    purpose: '每个考点掌握得怎么样。',
  },
  '/pages-examine/do-exercise/points-result-index': {
    name: '考点练习结果',
    purpose: '一次考点练习的结果和下一步的建议。',
  },
  '/pages-examine/do-exercise/do-exercise-list': {
    name: '练习记录',
    purpose: '做过的练习和试卷：继续作答或查看报告。',
  },
  '/pages-examine/test-list/test-list': { name: '试卷列表', purpose: '按科目和类型找试卷。' },
  '/pages-examine/do-exercise/analog-and-real': {
    name: '模拟与真题',
    purpose: '按年份和地区找模拟卷和真题。',
  },
  '/pages-course/course-behind-test/course-behind-test': {
    name: '课后测验',
    purpose: '一节课的测验和自己的成绩。',
  },
  '/pages-examine/test-detalis/test-detalis': {
    name: '试卷详情',
    purpose: '考试规则和自己的作答记录，从这里开始考试。',
  },
  '/pages-examine/test-detalis/answer-exam': {
    name: '考试',
    purpose: '限时作答，每个答案随时保存，断网也能继续。',
  },
  '/pages-examine/test-detalis/answer-index': {
    name: '答题卡',
    purpose: '已答、未答和标记的题目一目了然。',
  },
  '/pages-examine/test-detalis/result-index': {
    name: '考试结果',
    purpose: '得分、用时和各部分的情况。',
  },
  '/pages-examine/do-exercise/answer-analysis': {
    name: '答案解析',
    purpose: '逐题查看答案和解析，可以只看错题。',
  },
  '/pages-examine/test-detalis/grading-paper': {
    name: '阅卷',
    purpose: '对照参考答案给主观题打分。',
  },
  '/pages-examine/test-detalis/grading-report': {
    name: '阅卷报告',
    purpose: '每道主观题的得分和评语。',
  },
  '/pages-examine/test-detalis/leader-boaad': {
    name: '排行榜',
    purpose: '一份试卷的排名：先比分数，再比用时。',
  },
  '/pages-examine/test-detalis/share-report': {
    name: '成绩分享',
    purpose: '可以发给朋友的成绩卡，不含答案。',
  },
  '/pages-examine/test-detalis/topic-index': {
    name: '题目详情',
    purpose: '一道题的答案、解析和作答统计。',
  },
  '/pages-examine/test-detalis/note-index': {
    name: '题目笔记',
    purpose: '自己和同学在一道题上的笔记。',
  },
  '/pages-examine/editNote/editNote': { name: '编辑笔记', purpose: '给一道题写笔记，可以公开。' },
  '/pages-examine/do-exercise/answering-question': {
    name: '题目答疑',
    purpose: '就一道题向老师提问，查看回复。',
  },
  '/pages-examine/test-detalis/correct': { name: '题目纠错', purpose: '告诉学校一道题哪里有错。' },
  '/pages-examine/resource/index': { name: '我的资料', purpose: '自己添加的备考资料。' },
  '/pages-examine/do-exercise/dry-run-competition/index': {
    name: '模考大赛',
    purpose: '即将开始、进行中和已结束的大赛。',
  },
  '/pages-examine/do-exercise/dry-run-competition/details': {
    name: '大赛详情',
    purpose: '赛程和配套课程，从这里报名和参赛。',
  },
  '/pages-examine/do-exercise/dry-run-competition/group': {
    name: '选择分组',
    purpose: '为一场比赛选择自己的分组。',
  },
  '/pages-examine/do-exercise/dry-run-competition/ranking': {
    name: '大赛排名',
    purpose: '总排名、分组排名和自己的名次。',
  },
  '/pages-examine/do-exercise/dry-run-competition/answer-report': {
    name: '成绩报告',
    purpose: '分数、超过了多少人和薄弱的考点。',
  },
  '/pages-my/shoppingCart/shoppingCart': { name: '购物车', purpose: '挑好的商品，一起结算。' },
  '/pages-my/submit-order/submit-order': {
    name: '确认订单',
    purpose: '核对商品、优惠和地址，然后下单。',
  },
  '/pages/order-from-salesman/index': {
    name: '待支付订单',
    purpose: '学员核对销售代下的订单，同意协议后付款。',
  },
  '/pages-pay/order-push/order-push': {
    name: '收银台',
    purpose: '在当前平台允许的方式里选一种付款。',
  },
  '/pages-extra/sandbox-cashier/index': {
    name: '沙箱收银台',
    purpose: '演示学校的模拟支付，不会扣款。',
  },
  '/pages/pay-success-hint/pay-success-hint': {
    name: '支付提示',
    purpose: '从微信或支付宝回来后，确认是否付款成功。',
  },
  '/pages/pay-success/index': { name: '支付结果', purpose: '付款之后开始学习，或查看订单。' },
  '/pages-my/my-order/my-order': {
    name: '我的订单',
    purpose: '按状态查看订单，付款、取消或申请售后。',
  },
  '/pages-extra/order/index': { name: '订单详情', purpose: '一个订单的商品、金额、付款和退款。' },
  '/pages-my/approval-process/after-sales': { name: '售后', purpose: '申请退款，查看自己的申请。' },
  '/pages-my/approval-process/index': { name: '审批进度', purpose: '退款申请走到了哪一步。' },
  '/pages-my/state-page/index': { name: '处理结果', purpose: '提现或退款的结果和下一步。' },
  '/pages-extra/invoices/index': { name: '我的发票', purpose: '开票申请和已开出的发票。' },
  '/pages-extra/invoices/request': { name: '申请发票', purpose: '为一个订单填写发票抬头。' },
  '/pages-pay/coupon/coupon': { name: '优惠券', purpose: '可用、已用和过期的优惠券。' },
  '/pages-pay/coupon-details/coupon-details': {
    name: '优惠券详情',
    purpose: '使用条件和适用商品，领取后去使用。',
  },
  '/pages-giftPack/gift-pack/gift-pack': {
    name: '礼包',
    purpose: '领取或购买一份课程和优惠券的组合。',
  },
  '/pages-extra/redeem/index': { name: '兑换码', purpose: '输入兑换码，开通课程或会员。' },
  '/pages-pay/collage/collage': {
    name: '拼团详情',
    purpose: '还差几个人、还剩多久，邀请好友或参团。',
  },
  '/pages-my/collage-list/collage-list': { name: '我的拼团', purpose: '自己发起和参加的拼团。' },
  '/pages-extra/shop/index': { name: '商城', purpose: '学校出售的教材和会员。' },
  '/pages-extra/goods/index': { name: '商品详情', purpose: '教材等实物的介绍和库存。' },
  '/pages/studentSignIn/index': {
    name: '课堂签到',
    purpose: '扫老师屏幕上的二维码签到，二维码两分钟后失效。',
  },
  '/pages/studentSignIn/sign-in-success': {
    name: '签到成功',
    purpose: '这一次的课堂签到，和到现在为止的出勤。',
  },
  '/pages-activity/series-course-list/series-course-list': {
    name: '系列课',
    purpose: '按科目浏览系列课。',
  },
  '/pages-course/series-courses-detail-page/series-courses-detail-page': {
    name: '系列课详情',
    purpose: '一次购买多门课，合在一起看进度。',
  },
  '/pages-course/hot-course-home/hot-course-home': {
    name: '热门课程',
    purpose: '按真实的学员人数排名。',
  },
  '/pages-course/comment-index/comment-index': {
    name: '课程评价',
    purpose: '平均分、学员的评价和学校的回复。',
  },
  '/pages-course/comment-publish/comment-publish': {
    name: '发表评价',
    purpose: '给自己学过的课打分，可以带照片。',
  },
  '/pages-course/hot-live-broadcast/hot-live-broadcast': {
    name: '热门直播',
    purpose: '按日期和科目找直播，预约或看回放。',
  },
  '/pages-course/hot-live-my/hot-live-my': {
    name: '我的直播',
    purpose: '预约过的和自己课程里的直播。',
  },
  '/pages-course/course-subscription/index': { name: '课程订阅', purpose: '只买需要的几节课。' },
  '/pages-course/short-knowledge/index': {
    name: '短知识',
    purpose: '上下滑动看短视频，点赞、收藏或去看课程。',
  },
  '/pages-my/sign-in/sign-in': { name: '每日签到', purpose: '每天签到一次，连续签到得学币。' },
  '/pages-my/sign-in/signIn-record': { name: '签到记录', purpose: '每日签到和课堂签到的日历。' },
  '/pages-service/smart-user-card/smart-user-card': {
    name: '名片',
    purpose: '员工的电话和微信二维码，可以存入通讯录。',
  },
  '/pages-service/service-centre/service-centre': {
    name: '服务中心',
    purpose: '校区、咨询老师、名师和学员评价。',
  },
  '/pages-service/more-consult-page/more-consult-page': {
    name: '咨询老师',
    purpose: '所有可以咨询的老师。',
  },
  '/pages-service/more-evaluate-page/more-evaluate-page': {
    name: '学员评价',
    purpose: '全校或一位老师收到的评价。',
  },
  '/pages-service/school-details/school-details': {
    name: '校区详情',
    purpose: '照片、地址、导航和电话。',
  },
  '/pages-service/teacher-home/teacher-home': {
    name: '老师主页',
    purpose: '老师的介绍和课程，关注后有新课会通知。',
  },
  '/pages-service/more-teacher-list/more-teacher-list': { name: '名师', purpose: '按科目找老师。' },
  '/pages-study/collection/collection': {
    name: '我的收藏',
    purpose: '按类型查看收藏，一键清除失效的。',
  },
  '/pages-study/problem/problem': { name: '我的问答', purpose: '我提的问题和我回答过的问题。' },
  '/pages-study/problem-details/problem-details': {
    name: '问答详情',
    purpose: '老师和同学的回答。',
  },
  '/pages-study/note/note': { name: '我的笔记', purpose: '按课程查看自己的和收藏的笔记。' },
  '/pages-study/note-details/note-details': {
    name: '笔记详情',
    purpose: '从笔记跳回视频里的那一刻。',
  },
  '/pages-study/note-update/note-update': {
    name: '编辑笔记',
    purpose: '写下笔记，可以公开给同学。',
  },
  '/pages-study/timetable/timetable': {
    name: '课程表',
    purpose: '按考试日期排好每天的课，落下了自动重排。',
  },
  '/pages-study/timetable-tips/timetable-tips': {
    name: '学习提醒',
    purpose: '选择有空的日子和提醒时间。',
  },
  '/pages-study/weekly/weekly': {
    name: '学习周报',
    purpose: '每天的学习时长、正确率和排名，可以生成海报。',
  },
  '/pages-index/major-home/major-home': {
    name: '专业主页',
    purpose: '一个科目的倒计时、课程、试卷和老师。',
  },
  '/pages-index/pages-campus-region/pages-campus-region': {
    name: '选择校区',
    purpose: '先选城市，再选校区。',
  },
  '/pages-index/sign-in/index': { name: '活动签到', purpose: '在规定的时间和范围内签到。' },
  '/pages-index/sign-in/success': { name: '签到成功', purpose: '活动签到的序号。' },
  '/pages-specialColumn/special-column-index/special-column-index': {
    name: '专栏',
    purpose: '订阅后，以后新增的内容也能学。',
  },
  '/pages-specialColumn/special-column-list/special-column-list': {
    name: '专栏列表',
    purpose: '按科目浏览专栏。',
  },
  '/pages-bootCamp/boot-camp-details-page/boot-camp-details-page': {
    name: '训练营',
    purpose: '选一期报名，查看每天的安排。',
  },
  '/pages-bootCamp/registration-success/registration-success': {
    name: '报名成功',
    purpose: '开营日期和班主任的二维码。',
  },
  '/pages-bootCamp/boot-camp-study-list/boot-camp-study-list': {
    name: '训练营学习',
    purpose: '按日期或顺序解锁的任务。',
  },
  '/pages-bootCamp/boot-camp-play/boot-camp-play': {
    name: '训练营任务',
    purpose: '听课或做测验，看得到同期谁在线。',
  },
  '/pages-bootCamp/operational-report/operational-report': {
    name: '学习报告',
    purpose: '完成度、时长、测验成绩和排名。',
  },
  '/pages-bootCamp/boot-camp-view-more/boot-camp-view-more': {
    name: '训练营列表',
    purpose: '按科目浏览训练营。',
  },
  '/pages-productService/index': { name: '服务', purpose: '学校出售的服务，可以先咨询再购买。' },
  '/pages-extra/certificates/index': {
    name: '我的证书',
    purpose: '学完之后填写姓名，领取结业证书。',
  },
  '/pages-extra/certificates/verify': {
    name: '证书查验',
    purpose: '任何人都能凭编号或二维码查验证书。',
  },
  '/pages-extra/membership/index': { name: '会员', purpose: '在一段时间里学习一组课程和试卷。' },
  '/pages-my/setting-center/receiving-address': {
    name: '收货地址',
    purpose: '管理地址，或为订单选一个。',
  },
  '/pages-my/setting-center/address-management/add-address': {
    name: '编辑地址',
    purpose: '填写收件人和省市区。',
  },
  '/pages-my/mailing-management/index': { name: '邮寄管理', purpose: '订单和奖品的包裹。' },
  '/pages-my/mailing-management/details': {
    name: '邮寄详情',
    purpose: '快递单号和包裹内容，确认收货。',
  },
  '/pages-my/my-wallet/my-wallet': { name: '我的钱包', purpose: '余额和学币。' },
  '/pages-my/my-wallet/my-wallet-index': { name: '余额明细', purpose: '余额的每一笔进出和提现。' },
  '/pages-my/my-wallet/recharge-detail-list': { name: '学币明细', purpose: '学币的每一笔进出。' },
  '/pages-my/my-wallet/recharge-list': { name: '充值', purpose: '选一个档位，充值学币。' },
  '/pages-my/my-wallet/wallet-withdraw': { name: '提现', purpose: '把余额提现到支付宝。' },
  '/pages-my/my-wallet/change-Alipay': { name: '支付宝账号', purpose: '设置提现的收款账号。' },
  '/pages/campus/campus': { name: '校园', purpose: '学校发布的公告。' },
  '/pages-extra/announcement/index': { name: '公告详情', purpose: '一条公告的全文。' },
  '/pages/my/index': { name: '我的', purpose: '学员的账号和常用入口。' },
  '/pages-my/setting-center/setting-center': {
    name: '设置',
    purpose: '账号设置、清除缓存和退出登录。',
  },
  '/pages-my/my-message/system-messages/index': {
    name: '系统消息',
    purpose: '学校发给学员的通知和提醒。',
  },
  '/pages-my/setting-center/user-information': {
    name: '个人信息',
    purpose: '头像、昵称、性别、生日和签名。',
  },
  '/pages-my/setting-center/information/updata-name-or-autograph': {
    name: '修改资料',
    purpose: '修改昵称或签名，内容要经过审核。',
  },
  '/pages-my/setting-center/set-password': {
    name: '设置密码',
    purpose: '用短信验证码设置或修改密码。',
  },
  '/pages-my/setting-center/information/updata-phone': {
    name: '更换手机号',
    purpose: '换号的第一步：验证当前的号码。',
  },
  '/pages-my/setting-center/information/binding-phone': {
    name: '绑定新手机号',
    purpose: '换号的第二步：验证并绑定新号码。',
  },
  '/pages-my/setting-center/privacy-policy': { name: '隐私政策', purpose: '学校现行的隐私政策。' },
  '/pages-my/setting-center/privacy-settings': {
    name: '隐私设置',
    purpose: '查看设备权限和用途，开关个性化推荐，导出自己的数据。',
  },
  '/pages-my/setting-center/cancellation': {
    name: '注销账号',
    purpose: '阅读注销须知，查看会失去什么，用短信验证码确认注销。',
  },
  '/pages-my/setting-center/about-us': {
    name: '关于我们',
    purpose: '学校的名称、版本和各项协议。',
  },
  '/platforms/h5/retrieve-password/retrieve-password': {
    name: '找回密码（网页）',
    purpose: '忘记密码时，用短信验证码重置。',
  },
  '/pages-login/retrievePaw/retrievePaw': {
    name: '找回密码（小程序）',
    purpose: '小程序里的找回密码页。',
  },
  '/platforms/h5/login/login': { name: '登录（网页）', purpose: '在浏览器里用验证码或密码登录。' },
  '/pages-login/login/login': { name: '登录（小程序）', purpose: '小程序里的登录页。' },
  '/pages-login/binding-phone/index': {
    name: '绑定手机号',
    purpose: '第一次用微信或抖音登录时，用手机号找到或创建账号。',
  },
  '/pages-login/h5-login-move/h5-login-move': {
    name: '微信授权返回',
    purpose: '在微信里打开网页时，授权后从这里完成登录。',
  },
  '/pages-my/authorization/authorization': {
    name: '授权管理',
    purpose: '绑定或解除微信、抖音登录。',
  },
  '/pages/work-weixin/scan-code': {
    name: '员工二维码',
    purpose: '员工从企业微信打开，得到自己的分享二维码。',
  },
  '/argement': { name: '协议', purpose: '用户协议和隐私政策。' },
  '/pages/startup/startup': { name: '启动页', purpose: '载入学校的信息，随后进入首页。' },
  '/pages/third-party/third-party': { name: '外部网页', purpose: '学员点开站外链接时看到的页面。' },
  '/platforms/h5/preview/preview': {
    name: '装修预览',
    purpose: '装修页面时，用它预览还没发布的内容。',
  },
  '/pages/not-found/not-found': { name: '页面不存在', purpose: '链接失效时，带学员回到首页。' },
  '/pages-extra/announcement/list': { name: '学校公告', purpose: '学校发布的全部公告。' },
  '/pages-my/my-message/index': { name: '消息', purpose: '各类通知和聊天，以及它们的未读数。' },
  '/pages-my/my-message/chat-room/index': {
    name: '私信与客服',
    purpose: '和同学私信，或联系客服。访客也能咨询。',
  },
  '/pages-my/opinion-feedback/opinion-feedback': {
    name: '意见反馈',
    purpose: '学员提交过的反馈和它们的进展。',
  },
  '/pages-my/opinion-feedback/feedback/feedback': {
    name: '提交反馈',
    purpose: '选择类型，写下问题，附上截图。',
  },
  '/pages-my/opinion-feedback/feedback-details/feedback-details': {
    name: '反馈详情',
    purpose: '与客服的往来，关闭后可以打分。',
  },
  '/pages-my/opinion-feedback/leave-message/leave-message': {
    name: '留言',
    purpose: '给一条反馈补充说明。',
  },
  '/pages-campus/pages-all-topic/pages-all-topic': {
    name: '全部话题',
    purpose: '按分类浏览和关注话题。',
  },
  '/pages-campus/pages-user-dynamic/pages-user-dynamic': {
    name: '个人主页',
    purpose: '一个人的动态、收藏、课程、关注和粉丝。',
  },
  '/pages-campus/pages-chat-room/pages-chat-room': { name: '聊天室', purpose: '圈子成员的群聊。' },
  '/pages-campus/pages-release-question/pages-release-question': {
    name: '发布',
    purpose: '发动态或提问，最多九张照片。',
  },
  '/pages-campus/pages-topic-details/pages-topic-details': {
    name: '话题',
    purpose: '一个话题下最热和最新的动态。',
  },
  '/pages-campus/pages-circlet-dynamic/pages-circlet-dynamic': {
    name: '动态详情',
    purpose: '一条动态和它的评论，可以点赞、收藏和打赏。',
  },
  '/pages-campus/pages-circlet-details/pages-circlet-details': {
    name: '圈子',
    purpose: '一个圈子的话题、动态和聊天室。',
  },
  '/pages-campus/pages-circlet-list/pages-circlet-list': {
    name: '发现圈子',
    purpose: '按分类浏览和加入圈子。',
  },
  '/pages-campus/page-campus-search/page-campus-search': {
    name: '校园搜索',
    purpose: '搜索动态、圈子和话题。',
  },
  '/pages-campus/pages-complaint/pages-complaint': {
    name: '举报',
    purpose: '举报动态、评论、消息或用户。',
  },
  '/pages-resume/resume-filling/resume-filling': {
    name: '填写简历',
    purpose: '两步填好第一份简历，并记下推荐人。',
  },
  '/pages-resume/resume-detail/resume-detail': {
    name: '我的简历',
    purpose: '简历的各部分和完整度，以及投递的进展。',
  },
  '/pages-resume/user-info/user-info': {
    name: '基本信息',
    purpose: '简历上的照片、姓名、学历和联系方式。',
  },
  '/pages-resume/edit-info/edit-info': { name: '个人优势', purpose: '写个人优势或其他说明。' },
  '/pages-resume/expectations/expectations': {
    name: '求职期望',
    purpose: '想做的职位、行业、城市和薪资。',
  },
  '/pages-resume/conditions/conditions': {
    name: '求职状态',
    purpose: '何时能到岗，谁能看简历，谁看过。',
  },
  '/pages-resume/industry/industry': { name: '选择行业', purpose: '按国民经济行业分类选择。' },
  '/pages-resume/experience-work/experience-work': {
    name: '工作经历',
    purpose: '添加、修改或删除一段工作经历。',
  },
  '/pages-resume/experience-project/experience-project': {
    name: '项目经历',
    purpose: '添加、修改或删除一个项目。',
  },
  '/pages-resume/experience-education/experience-education': {
    name: '教育经历',
    purpose: '添加、修改或删除一段教育经历。',
  },
  '/pages-resume/professional-skills/professional-skills': {
    name: '专业技能',
    purpose: '一项技能和它的熟练程度。',
  },
  '/pages-resume/professional-certificate/professional-certificate': {
    name: '资格证书',
    purpose: '一张证书和它的照片。',
  },
  '/pages-resume/choose-job/choose-job': { name: '选择职位', purpose: '从职位分类里选择。' },
  '/pages-resume/attachment-resumes/attachment-resumes': {
    name: '附件简历',
    purpose: '上传、打开和删除 PDF 或 Word 简历。',
  },
  '/pages-resume/resume-preview/resume-preview': {
    name: '简历预览',
    purpose: '企业看到的样子，可以导出为 PDF。',
  },
  '/pages-post/post-recruit-list/post-recruit-list': {
    name: '招聘',
    purpose: '搜索和筛选职位，查看推荐。',
  },
  '/pages-post/post-detail/post-detail': {
    name: '职位详情',
    purpose: '职位、企业和对口课程，可以投递或沟通。',
  },
  '/pages-post/company-detail/company-detail': {
    name: '公司详情',
    purpose: '一家企业和它在招的职位。',
  },
  '/pages-jobFair/share-transit-pages/share-transit-pages': {
    name: '招聘会入口',
    purpose: '分享链接的落点，按身份继续。',
  },
  '/pages-jobFair/identity-page/identity-page': {
    name: '招聘会',
    purpose: '招聘会的介绍，选择以求职者或企业参加。',
  },
  '/pages-jobFair/recruitment-venue/recruitment-venue': {
    name: '招聘会场',
    purpose: '参会的企业和职位。企业在这里看收到的简历。',
  },
  '/pages-jobFair/entering-venue/entering-venue': {
    name: '进入会场',
    purpose: '确认简历，或选择要带的职位，然后报名。',
  },
  '/pages-jobFair/successful-participation/successful-participation': {
    name: '招聘会入场码',
    purpose: '时间、地点和入场码。',
  },
  '/pages-jobFair/view-more-list/view-more-list': {
    name: '招聘会列表',
    purpose: '全部招聘会，或一场的全部企业、职位。',
  },
  '/pages-enterprise/my-enterprise/my-enterprise': {
    name: '我的企业',
    purpose: '企业的审核状态、收到的简历和人才库。',
  },
  '/pages-enterprise/edit-enterprise/edit-enterprise': {
    name: '编辑企业',
    purpose: '登记或修改企业，上传营业执照。',
  },
  '/pages-enterprise/label-page/label-page': { name: '企业标签', purpose: '选择或添加福利标签。' },
  '/pages-enterprise/edit-post/edit-post': { name: '发布职位', purpose: '发布或修改一个职位。' },
  '/pages-enterprise/talent-detail/talent-detail': {
    name: '人才详情',
    purpose: '应聘者的简历，可以邀请、婉拒或联系。',
  },
  '/pages-enterprise/post-posting-list/post-posting-list': {
    name: '职位管理',
    purpose: '上架、下架、修改和删除职位。',
  },
  '/pages/transferPage/transferPage': {
    name: '正在打开',
    purpose: '推荐计划的入口，带学员去员工推荐的页面。',
  },
  '/platforms/h5/pages-lottery/pages-lottery': {
    name: '抽奖',
    purpose: '转盘抽奖，做任务可以多得机会。',
  },
  '/pages-course/pages-lottery/pages-lottery': {
    name: '抽奖',
    purpose: '转盘抽奖，做任务可以多得机会。',
  },
  '/pages-activity/share-poster-edit/share-poster-edit': {
    name: '分享海报',
    purpose: '选模板、改推荐语，生成带二维码的海报。',
  },
  '/pages-activity/channel-code/index': { name: '加入群聊', purpose: '显示一个还没满的群二维码。' },
  '/pages-course/pages-marketing-live-list/pages-marketing-live-list': {
    name: '直播',
    purpose: '营销直播的列表：直播中、预告和回放。',
  },
  '/pages-course/pages-marketing-live/pages-marketing-live': {
    name: '直播间',
    purpose: '看营销直播，领券、下单、抽奖。',
  },
  '/pages-course/pages-marketing-live-details/pages-marketing-live-details': {
    name: '直播详情',
    purpose: '直播的介绍和商品，可以预约。',
  },
  '/pages-course/pages-marketing-live-prize-claim/pages-marketing-live-prize-claim': {
    name: '领取奖品',
    purpose: '确认领取；实物奖品要选收货地址。',
  },
  '/pages-course/pages-marketing-live-myAppointment/pages-marketing-live-myAppointment': {
    name: '我的预约',
    purpose: '已经预约的营销直播。',
  },
  '/pages-my/invite/invite': { name: '邀请有礼', purpose: '邀请新同学注册，按人数领奖励。' },
  '/pages-my/extension-product/extension-product': {
    name: '推广中心',
    purpose: '推广员的收益和可推广的商品。',
  },
  '/pages-my/extension-product/accumulative-award': {
    name: '累计奖励',
    purpose: '每一笔佣金和邀请奖励。',
  },
  '/pages-my/extension-product/extension-invite-client': {
    name: '我的客户',
    purpose: '推广员的客户，和邀请来的推广员。',
  },
  '/pages-my/extension-product/recruit-plan': {
    name: '招募计划',
    purpose: '推广员的佣金规则和加入条件。',
  },
  '/pages-my/extension-product/extension-audit': {
    name: '申请审核',
    purpose: '申请成为推广员，查看审核结果。',
  },
  '/pages-my/extension-product/condition-goods': {
    name: '指定商品',
    purpose: '买过其中一件，才能成为推广员。',
  },
  '/pages-my/my-prize/my-prize': { name: '我的奖品', purpose: '抽到和邀请得到的奖品。' },
  '/pages-microForm/micro-form/micro-form': {
    name: '表单',
    purpose: '填写学校的表单，留下联系方式。',
  },
  '/pages-microForm/micro-from-success/micro-from-success': {
    name: '提交成功',
    purpose: '提交表单后的提示和二维码。',
  },
  '/pages-promotion/event-promotion/event-promotion': {
    name: '活动',
    purpose: '活动落地页：介绍、表单和商品。',
  },
  '/pages-activity/test-student-serve/test-student-serve': {
    name: '考生服务',
    purpose: '按科目和城市找服务、查考试日程。',
  },
  '/pages-activity/test-student-serve/test-student-serve-details': {
    name: '服务详情',
    purpose: '一项考生服务的工具、课程和资料。',
  },
  '/pages-activity/test-student-serve/test-student-serve-graphicDetails': {
    name: '图文详情',
    purpose: '读一篇文章；付费的可以先试读。',
  },
  '/pages-activity/test-student-serve/examinee-signIn': {
    name: '考试报名',
    purpose: '报名、准考证、考试和查分的日期，可以订阅提醒。',
  },
  '/pages-activity/test-student-serve/information-assistance': {
    name: '助力',
    purpose: '请好友助力，解锁一份资料。',
  },
  '/pages-activity/test-student-serve/learning-share': {
    name: '学习分享',
    purpose: '把考生服务做成海报，分享给同学。',
  },
  '/pages-activity/test-student-serve/serve-column-list': {
    name: '知识合集',
    purpose: '成套的文章，可以一起购买。',
  },
  '/pages-activity/file/list': { name: '资料', purpose: '预览、下载或解锁一份资料。' },
  '/pages-activity/exam-room-list/exam-room-list': {
    name: '考场列表',
    purpose: '按城市、科目和距离找考点。',
  },
  '/pages-activity/pages-exam-room-introduce/pages-exam-room-introduce': {
    name: '考场介绍',
    purpose: '考点的照片、交通和电话，可以导航。',
  },
  '/pages-activity/pages-city-lists/pages-city-lists': {
    name: '选择城市',
    purpose: '按拼音找城市，或者用定位。',
  },
  '/pages-activity/test-student-more/test-student-more': {
    name: '更多',
    purpose: '一项考生服务的全部课程或资料。',
  },
  '/pages-campus/pages-exam-info/pages-exam-info': {
    name: '考试资讯',
    purpose: '一场考试的日程和资讯。',
  },
  '/choose-location': { name: '选择位置', purpose: '搜索一个地点，作为出发的位置。' },
  '/open-location': { name: '位置', purpose: '用地图应用导航到这里。' },
};
