import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportDetail, Utterance } from '../../api/types.js';
import { Card } from '../../components/card.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { hearingWords } from '../../i18n/hearing.js';
import { reportWords as t } from '../../i18n/report.js';
import { Answer } from './answer.js';
import type { Labelling } from './labelling.js';
import { MarkLegend } from './marked-text.js';
import { Speakers } from './speakers.js';

interface Props {
  report: ReportDetail;
  text: string;
  labelling: Labelling;
  onCorrected(): Promise<unknown>;
}

const isFlagged = ({ score }: Utterance): boolean => score?.priority === 'high' || score?.priority === 'medium';

/** A hearing: each answer of the person heard with its own score, and everyone else's turns as context. */
export function Dialogue({ report, text, labelling, onCorrected }: Props): JSX.Element {
  const { turns = [], utterances = [] } = report;
  const { language } = useWorkspace().collection;
  const answers = turns.map((): Utterance[] => []);
  for (const utterance of utterances) answers[utterance.turn - 1].push(utterance);
  const [isSifted, setSifted] = useState(false);
  const hasFlag = (turn: number): boolean => answers[turn]?.some(isFlagged);
  // A flagged answer keeps the turn before it, which is usually its question.
  const isShown = (turn: number): boolean => !isSifted || hasFlag(turn) || hasFlag(turn + 1);
  const unscored = (start: number, end: number): JSX.Element | false =>
    text.slice(start, end).trim() !== '' && (
      <p class="prose unscored" lang={language}>
        {text.slice(start, end).trim()}
      </p>
    );
  const heading = unscored(0, turns[0].speaker ? text.slice(0, turns[0].start).lastIndexOf(turns[0].speaker) : 0);
  return (
    <Card title={t.dialogue} remark={t.dialogueRemark}>
      <Speakers report={report} onCorrected={onCorrected} />
      <div class="toolbar">
        <MarkLegend hasPersonal={report.utterances?.some(({ score }) => score?.personalSpans?.length)} />
        {utterances.some(isFlagged) && (
          <label class="choice">
            <input type="checkbox" checked={isSifted} onChange={() => setSifted(!isSifted)} />
            {t.onlyFlagged}
          </label>
        )}
      </div>
      <ol class="dialogue">
        {heading && (
          <li hidden={isSifted}>
            <span class="muted">{hearingWords.heading}</span>
            {heading}
          </li>
        )}
        {turns.map(({ speaker, heard, start, end }, at) => (
          <li key={start} hidden={!isShown(at)} class={heard ? 'heard' : 'context'}>
            <bdi class="speaker">{speaker}</bdi>
            <div>
              {answers[at].map((each, place) => (
                <Fragment key={each.start}>
                  {unscored(answers[at][place - 1]?.end ?? start, each.start)}
                  <Answer answer={each} text={text.slice(each.start, each.end)} labelling={labelling} />
                </Fragment>
              ))}
              {unscored(answers[at].at(-1)?.end ?? start, end)}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
