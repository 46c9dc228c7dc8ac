import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportDetail, Utterance } from '../../api/types.js';
import { Card } from '../../components/card.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { reportWords as t } from '../../i18n/report.js';
import { Answer } from './answer.js';
import type { Labelling } from './labelling.js';
import { MarkLegend } from './marked-text.js';

interface Props {
  report: ReportDetail;
  text: string;
  labelling: Labelling;
}

const isFlagged = ({ score }: Utterance): boolean => score?.priority === 'high' || score?.priority === 'medium';

/** A hearing: each answer of the person heard with its own score, and everyone else's turns as context. */
export function Dialogue({ report: { turns = [], utterances = [] }, text, labelling }: Props): JSX.Element {
  const { language } = useWorkspace().collection;
  const answers = turns.map((): Utterance[] => []);
  for (const utterance of utterances) answers[utterance.turn - 1].push(utterance);
  const [isSifted, setSifted] = useState(false);
  const hasFlag = (turn: number): boolean => answers[turn]?.some(isFlagged);
  // A flagged answer keeps the turn before it, which is usually its question.
  const isShown = (turn: number): boolean => !isSifted || hasFlag(turn) || hasFlag(turn + 1);
  return (
    <Card title={t.dialogue} remark={t.dialogueRemark}>
      <div class="toolbar">
        <MarkLegend />
        {utterances.some(isFlagged) && (
          <label class="choice">
            <input type="checkbox" checked={isSifted} onChange={() => setSifted(!isSifted)} />
            {t.onlyFlagged}
          </label>
        )}
      </div>
      <ol class="dialogue">
        {turns.map(({ speaker, heard, start, end }, at) => (
          <li key={start} hidden={!isShown(at)} class={heard ? 'heard' : 'context'}>
            <bdi class="speaker">{speaker}</bdi>
            <div>
              {answers[at].length === 0 && (
                <p class="prose" lang={language}>
                  {text.slice(start, end)}
                </p>
              )}
              {answers[at].map((each) => (
                <Answer key={each.start} answer={each} text={text.slice(each.start, each.end)} labelling={labelling} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
