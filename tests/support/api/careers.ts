import { COMPANY, CREDIT_CODES, FIRST_RESUME, JOB } from '../careers';
import { pdf } from '../media/fixtures';
import { uploadPhoto } from './community';

export const TALENT = '/api/consumer-uc/Talent';
export const JOBS = '/api/consumer-uc/JobRecruitment';
export const RECRUIT = '/api/consumer-oc/Recruit';

/** A school with a seeker who has a resume, and an approved company with an open job. */
export async function setUpCareers(server) {
  const school = await server.createSchool();
  const staff = await school.staff(['careers.manage']);
  const codes = [...CREDIT_CODES];

  async function vet(kind, id, verb = 'approve') {
    const { version } = (await staff.call(`GET /api/admin/${kind}`)).items.find(
      (row) => row.id === id,
    );
    return staff.attempt(`POST /api/admin/${kind}/{id}/${verb}`, {
      params: { id },
      body: { version, reason: '资料不实' },
    });
  }

  async function newRecruiter({ isApproved = true, creditCode = codes.shift() } = {}) {
    const person = await school.learner();
    const form = { ...COMPANY, creditCode, licenceId: await uploadPhoto(person, 'Private') };
    const { id: companyId } = await person.call(`POST ${RECRUIT}/CreateCompany`, { body: form });
    if (isApproved) await vet('companies', companyId);
    async function postJob(details = {}) {
      server.clock.advance(1000);
      const job = await person.call(`POST ${JOBS}/CucCreateJob`, { body: { ...JOB, ...details } });
      await vet('vacancies', job.id);
      return job;
    }
    return { ...person, companyId, form, postJob };
  }

  async function newSeeker(details = {}) {
    const person = await school.learner();
    await person.call(`POST ${TALENT}/CreateTalent`, { body: { ...FIRST_RESUME, ...details } });
    const headers = { 'content-type': 'application/octet-stream' };
    return {
      ...person,
      resume: async () => (await person.call(`GET ${TALENT}/GetTalent`)).resume,
      write: (name, body) => person.attempt(`POST ${TALENT}/${name}`, { body }),
      attach: (name = '简历.pdf', body = pdf()) =>
        person.attempt(`POST ${TALENT}/UploadAttachment`, { query: { name }, body, headers }),
      apply: ({ id: jobId }) =>
        person.attempt(`POST ${RECRUIT}/InsertRecruitDeliveryRecord`, { body: { jobId } }),
      applications: async () => (await person.call(`GET ${JOBS}/GetMyDeliveryList`)).items,
    };
  }

  const recruiter = await newRecruiter();
  const search = async (query = {}) =>
    (await school.guest.call(`GET ${JOBS}/SearchJobList`, { query })).items.map(
      ({ title }) => title,
    );
  return {
    school,
    staff,
    vet,
    newRecruiter,
    newSeeker,
    search,
    recruiter,
    seeker: await newSeeker(),
    job: await recruiter.postJob(),
  };
}
