const TUS = { 'tus-resumable': '1.0.0' };

const base64 = (text) => Buffer.from(text).toString('base64');

export async function startUpload(staff, name, sizeBytes, visibility = 'private') {
  const metadata = `filename ${base64(name)},visibility ${base64(visibility)}`;
  const response = await staff.send('POST /api/admin/uploads', {
    headers: { ...TUS, 'upload-length': String(sizeBytes), 'upload-metadata': metadata },
  });
  return { response, id: response.headers.location?.split('/').pop() };
}

export const sendPart = (staff, id, offset, body) =>
  staff.send('PATCH /api/admin/uploads/{id}', {
    params: { id },
    headers: {
      ...TUS,
      'content-type': 'application/offset+octet-stream',
      'upload-offset': String(offset),
    },
    body,
  });

export async function finishUpload(staff, id) {
  const { file } = await staff.call('POST /api/admin/uploads/{id}/finish', { params: { id } });
  return file ?? finishUpload(staff, id);
}

/** Uploads as the console does, and returns the stored file. */
export async function uploadWhole(staff, name, content, visibility?) {
  const bytes = Buffer.from(content);
  const { id } = await startUpload(staff, name, bytes.length, visibility);
  await sendPart(staff, id, 0, bytes);
  return finishUpload(staff, id);
}
