import { expect, test } from 'vitest';
import { callerOf, permissionsIn, rolesIn } from '../../lib/api/contract/access.js';

test.each([['[robos:reviewer udienze:auditor]'], [['robos:reviewer', 'udienze:auditor']]])(
  'groups given as %j are split',
  (groups) => {
    const caller = callerOf({ username: 'ana', 'cognito:groups': groups });
    expect(['robos', 'udienze', 'rob'].map((collection) => rolesIn(caller, collection))).toEqual([
      ['reviewer'],
      ['auditor'],
      [],
    ]);
  },
);

test("a case system's scope gives its role, and no scope gives a person's", () => {
  const caller = callerOf({
    client_id: 'abc',
    scope: 'veripol/api veripol/robos:case-system veripol/robos:administrator',
  });
  expect(caller.name).toBe('client:abc');
  expect(permissionsIn(caller, 'robos')).toEqual(['list', 'upload', 'label', 'score']);
});

test('claims that name nobody are no caller', () => {
  expect([callerOf(undefined), callerOf({ 'cognito:groups': '[robos:administrator]' })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('only an administrator sees unassigned uploads', () => {
  const may = (role) => permissionsIn({ name: 'ana', roles: [`robos:${role}`] }, 'unassigned');
  expect([may('reviewer'), may('administrator')]).toEqual([[], ['list', 'read', 'erase', 'audit']]);
});
