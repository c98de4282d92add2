export { resumeCreated } from './basics';
export { hidesFrom, recordViewing } from './privacy';
export { presentResume, readContent, requireResume } from './reading';
export { attachments, hidings, qualifications, resumes, wants } from './tables';
