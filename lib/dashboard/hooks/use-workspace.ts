import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Permission } from '../../api/contract/access.js';
import type { CollectionApi } from '../api/client.js';
import type { Me } from '../api/types.js';
import type { Target } from '../navigation/routes.js';

/** The collection that is open, and what the signed-in user may do in it. */
export interface Workspace {
  collection: Me['collections'][number];
  user: string;
  api: CollectionApi;
  may(permission: Permission): boolean;
  urlOf(...target: Target): string;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;

/** A label for a day, with the zone in which the collection's days begin. */
export const inZone = (label: string, { timeZone = 'UTC' }: Workspace['collection']): string =>
  `${label} (${timeZone})`;
