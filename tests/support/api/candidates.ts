import { Readable } from 'node:stream';
import { grantEntitlement } from '@server/modules/entitlements';
import { storeFile } from '@server/modules/files';
import { createSubject } from '@server/modules/subjects';
import { pdf } from '@tests/support/media/fixtures';
import { campaignsOf } from './growth';

/** A school with a subject and a learner, and its owner's ways to publish for candidates. */
export async function setUpCandidates(server) {
  const school = await server.createSchool();
  const subject = await school.run(() => createSubject({ name: '会计', parentId: null }));
  const { owner, add } = await campaignsOf(server, school);
  async function addMaterial(terms) {
    const source = Readable.from(Buffer.from(await pdf()));
    const file = await school.inSteps(() =>
      storeFile({ source, name: 'a.pdf', visibility: 'private' }),
    );
    const body = {
      title: '讲义',
      description: '',
      subjectId: subject.id,
      fileId: file.id,
      isPublished: true,
    };
    return owner.call('POST /api/admin/materials', { body: { ...body, ...terms } });
  }
  async function publish(kind, fields) {
    const blank = {
      title: '一篇',
      summary: '',
      coverId: null,
      subjectId: null,
      tags: [],
      weight: 0,
      password: null,
    };
    const terms = {
      priceFen: 300,
      originalPriceFen: null,
      validDays: null,
      validUntil: null,
      intro: '<p>开头</p>',
    };
    const params = await owner.call(`POST /api/admin/${kind}`, {
      body: { ...blank, ...terms, ...fields },
    });
    await owner.call('POST /api/admin/offerings/{id}/publish', { params });
    return params.id;
  }
  const upload = (kind, lines) =>
    owner.call(`POST /api/admin/${kind}/import`, {
      query: { fileName: 'a.csv' },
      body: Buffer.from(lines.join('\n')),
      headers: { 'content-type': 'application/octet-stream' },
    });
  const grant = ({ userId }, productId) =>
    school.run(() => grantEntitlement({ userId, productId, source: 'staff' }));
  return {
    school,
    subject,
    owner,
    add,
    addMaterial,
    publish,
    upload,
    grant,
    person: await school.learner(),
  };
}
