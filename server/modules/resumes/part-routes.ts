import { route } from '@server/runtime/http/route';
import {
  projectPart,
  qualificationPart,
  schoolingPart,
  skillPart,
  wantPart,
  workPart,
} from './parts';

export const partRoutes = [
  route('POST /api/consumer-uc/Talent/CreateJobWant', ({ caller, body }) =>
    wantPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateJobWant', ({ caller, body }) =>
    wantPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteJobWant', ({ caller, query }) =>
    wantPart.remove(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/Talent/CreateJobExperience', ({ caller, body }) =>
    workPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateJobExperience', ({ caller, body }) =>
    workPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteJobExperience', ({ caller, query }) =>
    workPart.remove(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/Talent/CreateProjectExperience', ({ caller, body }) =>
    projectPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateProjectExperience', ({ caller, body }) =>
    projectPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteProjectExperience', ({ caller, query }) =>
    projectPart.remove(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/Talent/CreateEducationalExperience', ({ caller, body }) =>
    schoolingPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateEducationalExperience', ({ caller, body }) =>
    schoolingPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteEducationalExperience', ({ caller, query }) =>
    schoolingPart.remove(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/Talent/CreateVocationalSkill', ({ caller, body }) =>
    skillPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateVocationalSkill', ({ caller, body }) =>
    skillPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteVocationalSkill', ({ caller, query }) =>
    skillPart.remove(caller.userId, query.id),
  ),

  route('POST /api/consumer-uc/Talent/CreateCertificate', ({ caller, body }) =>
    qualificationPart.add(caller.userId, body),
  ),
  route('POST /api/consumer-uc/Talent/UpdateCertificate', ({ caller, body }) =>
    qualificationPart.change(caller.userId, body),
  ),
  route('DELETE /api/consumer-uc/Talent/DeleteCertificate', ({ caller, query }) =>
    qualificationPart.remove(caller.userId, query.id),
  ),
];
