import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../i18n/format.js';
import type { Erased, Report } from '../../../records/reports.js';
import { Card } from '../../components/card.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { Radios } from '../../components/radios.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { erasureQuestions, erasureScopes, erasureWords as t } from '../../i18n/cases.js';

const SCOPES = ['case', 'report'] as const;
const PATHS = { case: '/reports/{id}/case', report: '/reports/{id}' } as const;

export interface Erasure extends Erased {
  scope: (typeof SCOPES)[number];
}

export function EraseButton({ report, onErased }: { report: Report; onErased(erasure: Erasure): void }): JSX.Element {
  const { api } = useWorkspace();
  const { id, caseNumber, station } = report;
  const [chosen, setChosen] = useState<Erasure['scope']>('case');
  const scope = caseNumber ? chosen : 'report';
  const erase = async (): Promise<void> => onErased({ ...(await api.delete(PATHS[scope], { params: { id } })), scope });
  return (
    <ConfirmButton label={t.erase} question={erasureQuestions[scope]} tone="danger" onConfirm={erase}>
      {caseNumber && (
        <>
          <b>{[caseNumber, station].filter(Boolean).join(' · ')}</b>
          <Radios legend={t.scope} values={SCOPES} words={erasureScopes} chosen={scope} onChoose={setChosen} />
        </>
      )}
      <p>{t.warning}</p>
    </ConfirmButton>
  );
}

export function ErasureResult({ erased }: { erased: Erased }): JSX.Element {
  const { may, urlOf } = useWorkspace();
  if (erased.ids.length + erased.sheets === 0) return <Notice>{t.already}</Notice>;
  const kinds = ['uploaded', 'imported', 'sheets'] as const;
  return (
    <Card title={t.found}>
      <Facts look="tiles" facts={kinds.map((kind) => [t[kind], count(erased[kind])])} />
      <p>{t.remark}</p>
      <ul>
        {erased.ids.map((id) => (
          <li key={id}>
            <code>{may('audit') ? <a href={urlOf('audit', { subject: id })}>{id}</a> : id}</code>
          </li>
        ))}
      </ul>
    </Card>
  );
}
