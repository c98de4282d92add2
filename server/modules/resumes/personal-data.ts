import { companies } from '@server/modules/companies';
import { lookUp, personRows, type PersonalData } from '@server/runtime/personal-data';
import { detachAll } from './attachments';
import {
  attachments,
  hidings,
  projects,
  qualifications,
  resumes,
  schoolings,
  skills,
  viewings,
  wants,
  works,
} from './tables';

const own = { onClose: 'delete', onMerge: 'move' } as const;
const once = { ...own, onClash: { says: '以保留账号的为准' } };
const mention = { export: false, onClose: 'keep', onMerge: 'move' } as const;

export const personalData: PersonalData = {
  rows: [
    personRows(wants, 'userId', {
      ...own,
      label: '求职期望',
      export: { 职位: wants.position, 城市: wants.city },
    }),
    personRows(works, 'userId', {
      ...own,
      label: '工作经历',
      export: {
        公司: works.company,
        职位: works.title,
        开始: works.startMonth,
        结束: works.endMonth,
        内容: works.description,
      },
    }),
    personRows(projects, 'userId', {
      ...own,
      label: '项目经历',
      export: {
        项目: projects.name,
        角色: projects.role,
        开始: projects.startMonth,
        内容: projects.description,
      },
    }),
    personRows(schoolings, 'userId', {
      ...own,
      label: '教育经历',
      export: {
        学校: schoolings.school,
        专业: schoolings.major,
        开始: schoolings.startMonth,
        结束: schoolings.endMonth,
      },
    }),
    personRows(skills, 'userId', { ...own, label: '专业技能', export: { 技能: skills.name } }),
    personRows(qualifications, 'userId', {
      ...own,
      label: '资格证书',
      export: { 名称: qualifications.name, 取得时间: qualifications.obtainedMonth },
    }),
    personRows(attachments, 'userId', { export: false, onClose: detachAll, onMerge: 'move' }),
    personRows(hidings, 'userId', {
      ...once,
      label: '屏蔽的企业',
      export: { 企业: lookUp(hidings.companyId, companies, companies.name) },
    }),
    personRows(viewings, 'userId', {
      ...once,
      label: '看过简历的企业',
      export: { 企业: lookUp(viewings.companyId, companies, companies.name), 时间: viewings.at },
    }),
    personRows(resumes, 'userId', {
      ...own,
      onClash: {
        says: '基本信息以保留账号的为准，有一份不公开就不公开',
        // The other's parts and attachments join it.
        combine: (kept, absorbed) => ({ isVisible: kept.isVisible && absorbed.isVisible }),
      },
      label: '简历',
      export: {
        姓名: resumes.name,
        出生日期: resumes.birthday,
        电话: resumes.phone,
        邮箱: resumes.email,
        城市: resumes.city,
        个人优势: resumes.strengths,
        其他说明: resumes.remarks,
      },
    }),
    personRows(resumes, 'referrerId', mention),
    personRows(resumes, 'agentId', mention),
  ],
};
