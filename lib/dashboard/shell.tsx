import type { JSX } from 'preact';
import type { Permission } from '../api/contract/access.js';
import type { Language } from '../method/text/types.js';
import { collectionApi } from './api/collection-api.js';
import type { Send } from './api/http.js';
import type { Me } from './api/types.js';
import { AuditPage } from './audit/audit-page.js';
import { ModelsPage } from './models/models-page.js';
import { VersionPage } from './models/version-page.js';
import { OverviewPage } from './overview/overview-page.js';
import { Masthead } from './parts/masthead.js';
import { Page } from './parts/page.js';
import { queueQueryOf } from './queue/place.js';
import { QueuePage } from './queue/queue-page.js';
import { ReportPage } from './report/report-page.js';
import { addressOf, navigate, type Route, SECTIONS, type Section, useRoute } from './routes.js';
import { common, sections } from './words/common.js';
import { sessionWords } from './words/session.js';
import { type Workspace, WorkspaceContext } from './workspace.js';

const NEEDS: Record<Section, Permission> = {
  reports: 'list',
  overview: 'overview',
  models: 'view-models',
  audit: 'audit',
};

interface Props {
  me: Me;
  send: Send;
  onSignOut(): void;
  onLanguage(language: Language): void;
}

/** The frame of every page, for someone who has signed in. */
export function Shell({ me, send, onLanguage, onSignOut }: Props): JSX.Element {
  const route = useRoute();
  const collection = route.collection
    ? me.collections.find(({ name }) => name === route.collection)
    : me.collections[0];
  const open = SECTIONS.filter((each) => collection?.permissions.includes(NEEDS[each]));
  const section = route.section ? open.find((each) => each === route.section) : open[0];
  const workspace: Workspace | undefined = collection && {
    user: me.name,
    collection,
    api: collectionApi(send, collection.name),
    may: (permission) => collection.permissions.includes(permission),
    address: (...place) => addressOf(collection.name, ...place),
  };

  const links = open.map((each) => (
    <a
      key={each}
      href={workspace?.address(each, each === 'reports' ? queueQueryOf(workspace.collection.name) : undefined)}
      aria-current={each === section ? 'page' : undefined}
    >
      {sections[each]}
    </a>
  ));
  return (
    <>
      <Masthead onLanguage={onLanguage} user={me.name} onSignOut={onSignOut}>
        {me.collections.length > 0 && <CollectionPicker me={me} chosen={collection?.name} />}
        <nav aria-label={common.sections}>{links}</nav>
      </Masthead>
      <main key={[collection?.name, section, route.id].join('/')}>
        {workspace && section ? (
          <WorkspaceContext.Provider value={workspace}>{pageOf(section, route)}</WorkspaceContext.Provider>
        ) : (
          <Page title={sessionWords.nothingHere}>
            <p>{me.collections.length === 0 ? sessionWords.noRole : sessionWords.noSuchPage}</p>
          </Page>
        )}
      </main>
    </>
  );
}

function pageOf(section: Section, { id, query }: Route): JSX.Element {
  switch (section) {
    case 'reports':
      return id ? <ReportPage id={id} /> : <QueuePage query={query} />;
    case 'overview':
      return <OverviewPage />;
    case 'models':
      return id ? <VersionPage version={id} /> : <ModelsPage />;
    case 'audit':
      return <AuditPage query={query} />;
  }
}

function CollectionPicker({ me, chosen = '' }: { me: Me; chosen?: string }): JSX.Element {
  return (
    <select
      aria-label={common.collection}
      value={chosen}
      onChange={(event) => navigate(`#/${event.currentTarget.value}`)}
    >
      {me.collections.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
