import type { IncomingMessage } from 'node:http';
import { assertFileFits } from '@server/modules/question-files';
import { badRequest } from '@server/runtime/errors';
import { receiveBody } from '@server/runtime/http/raw-body';
import type { Upload } from './slices';

interface UploadNames {
  fileName: string;
  answersName?: string;
  answersBytes: number;
}

/** Reads a body that is a file followed by its answers. */
export async function receiveUpload(
  request: IncomingMessage,
  { fileName, answersName = '答案', answersBytes }: UploadNames,
): Promise<Upload> {
  const body = await receiveBody(request, (bodyBytes) =>
    assertFileFits(Math.max(bodyBytes - answersBytes, answersBytes)),
  );
  const fileBytes = body.length - answersBytes;
  if (fileBytes <= 0) throw badRequest('文件是空的');
  return {
    file: { name: fileName, bytes: body.subarray(0, fileBytes) },
    answers: answersBytes > 0 ? { name: answersName, bytes: body.subarray(fileBytes) } : undefined,
  };
}
