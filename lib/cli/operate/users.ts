import {
  AdminAddUserToGroupCommand,
  AdminCreateUserCommand,
  AdminGetUserCommand,
  CognitoIdentityProviderClient,
} from '@aws-sdk/client-cognito-identity-provider';
import { type Role, roleName } from '../../api/contract/access.js';
import { InputError } from '../../errors.js';
import { makeToken, signInUrl } from '../../local/tokens.js';
import { clientOptions, unless } from '../../store/clients/client-options.js';
import { USER_POOL_OUTPUT } from '../../store/services/backend.js';
import { print } from '../terminal/output.js';
import { connectToCollection, runningLocally, stackOutput, type TargetOptions } from './connect.js';

export async function add(name: string, options: TargetOptions & { role: Role; email?: string }): Promise<void> {
  if (!/^[\p{L}\p{N}._@-]{1,128}$/u.test(name))
    throw new InputError('A user name has letters, digits and . _ @ - only.');
  const { collection } = await connectToCollection(options);
  const role = roleName(collection.name, options.role);
  if (options.stack) {
    const invited = await addToPool(await stackOutput(options.stack, USER_POOL_OUTPUT), name, role, options.email);
    const sent = invited ? ` The first password is on its way to ${options.email}.` : '';
    return print(options, { name, role, invited }, () => `${name} is now ${role}.${sent}`);
  }
  const { secret, url } = await runningLocally(options.data);
  const token = makeToken(secret, { name, roles: [role] });
  print(options, { name, role, token }, () => `${name} is ${role} until local mode stops:\n${signInUrl(url, token)}`);
}

/** Returns whether the user is new. */
async function addToPool(UserPoolId: string, Username: string, GroupName: string, email?: string): Promise<boolean> {
  const client = new CognitoIdentityProviderClient(clientOptions({}));
  const user = { UserPoolId, Username };
  const exists = await unless(['UserNotFoundException'], client.send(new AdminGetUserCommand(user)));
  if (!exists) {
    if (!email) throw new InputError(`${Username} is a new user. Pass --email, for the first password.`);
    const UserAttributes = [
      { Name: 'email', Value: email },
      { Name: 'email_verified', Value: 'true' },
    ];
    await client.send(new AdminCreateUserCommand({ ...user, UserAttributes, DesiredDeliveryMediums: ['EMAIL'] }));
  }
  await client.send(new AdminAddUserToGroupCommand({ ...user, GroupName }));
  return !exists;
}
