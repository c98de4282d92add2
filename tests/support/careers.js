/** Forms for careers' calls, for API tests, journeys and benchmarks alike. */
const WANT = {
  position: '会计',
  industries: [],
  city: '杭州市',
  salaryMinYuan: 5000,
  salaryMaxYuan: 7000,
};

const FIRST_RESUME = {
  name: '测试求职者',
  sex: 0,
  birthday: '2000-05-01',
  phone: '13911112222',
  city: '杭州',
  education: 'college',
  experience: 'junior',
  want: WANT,
};

const COMPANY = {
  name: '测试财务公司',
  logoId: null,
  industry: '商务服务业',
  size: 'small',
  city: '杭州',
  address: '测试路 1 号',
  intro: '',
  tags: ['周末双休'],
  contactName: '测试人事',
  contactPhone: '0571-00000000',
};

const CREDIT_CODES = ['91000000000000001N', '91000000000000002R', '91000000000000003W'];

const JOB = {
  title: '记账会计',
  position: '会计',
  city: '杭州',
  address: '',
  salaryMinYuan: 5000,
  salaryMaxYuan: 8000,
  headcount: 1,
  education: '',
  experience: '',
  certificateType: '',
  description: '记账和报税',
};

module.exports = { COMPANY, CREDIT_CODES, FIRST_RESUME, JOB, WANT };
