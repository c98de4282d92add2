/** The calls that manage staff, as one person makes them. Each gives the whole envelope. */
export function managing(client) {
  const roles = () => client.call('GET /api/admin/staff/roles');
  const members = async (query = {}) =>
    (await client.call('GET /api/admin/staff/members', { query })).items;

  return {
    roles,
    members,
    role: async (name) => (await roles()).find((role) => role.name === name),
    addRole: (body) => client.attempt('POST /api/admin/staff/roles', { body }),
    editRole: (role, changes) =>
      client.attempt('PUT /api/admin/staff/roles/{id}', {
        params: { id: role.id },
        body: { ...role, ...changes },
      }),
    deleteRole: (id) => client.attempt('DELETE /api/admin/staff/roles/{id}', { params: { id } }),
    add: (body) => client.attempt('POST /api/admin/staff/members', { body }),
    setRoles: (id, previousRoleIds, roleIds) =>
      client.attempt('PUT /api/admin/staff/members/{id}/roles', {
        params: { id },
        body: { roleIds, previousRoleIds },
      }),
    resetPassword: (id, password = 'a-new-password') =>
      client.attempt('PUT /api/admin/staff/members/{id}/password', {
        params: { id },
        body: { password },
      }),
    remove: (id) => client.attempt('DELETE /api/admin/staff/members/{id}', { params: { id } }),
  };
}

/** A new school with its owner, ready to manage staff. */
export async function schoolWithOwner(server) {
  const school = await server.createSchool();
  const owner = await school.owner();
  const asOwner = managing(owner);
  const [ownerRole, teacherRole] = [await asOwner.role('校长'), await asOwner.role('讲师')];
  return { school, owner, asOwner, ownerRole, teacherRole };
}
