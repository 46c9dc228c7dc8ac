// One stack, used through its API by every role. Each call that its functions make is recorded for the last test.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { makeToken } from '../../lib/local/tokens.js';
import { enqueue, queueDepth } from '../../lib/store/services/queue.js';
import { uploadMessage } from '../../lib/use-cases/scoring/messages.js';
import { startProxy } from '../support/aws-proxy.js';
import { covers, grantsOf, permissionsOf } from '../support/iam.js';
import { embedLocal, eventually, exampleCorpus, exampleRows, jsonLines, trainedModel } from '../support/stack.js';

const ROBOS = '/collections/robos';
const SECRET = 'Que el zarrapastroso ornitorrinco le arrebató un astrolabio';
const used = new Map();
let stack;
let beforeTask = async (_event) => {};

beforeAll(async () => {
  const record = (call, forward) => {
    // A presigned upload comes from the test itself, and names no caller.
    if (call.caller)
      used
        .set(call.caller, used.get(call.caller) ?? [])
        .get(call.caller)
        .push(...permissionsOf(call));
    return forward(call);
  };
  const probes = {
    proxy: (endpoint) => startProxy(endpoint, record),
    task: (invoke) => (event) => beforeTask(event).then(() => invoke(event)),
  };
  const hearings = {
    language: 'es',
    unit: 'utterance',
    seedModel: await trainedModel(exampleCorpus, 'es', '--unit', 'utterance'),
  };
  stack = await embedLocal({ robos: { language: 'es', sampleRate: 1 }, vistas: hearings }, probes);
});
afterAll(() => stack.stop());

const tokenFor = (...roles) =>
  makeToken(JSON.parse(readFileSync(join(stack.data, 'running.json'), 'utf8')).secret, { name: 'ana', roles });

async function upload(name, text, details = {}, collection = 'robos') {
  const { url, headers, key } = await stack.post(`/collections/${collection}/uploads`, {
    name,
    size: Buffer.byteLength(text),
    ...details,
  });
  expect((await fetch(url, { method: 'PUT', headers, body: text })).ok).toBe(true);
  return (await stack.settled(collection, 1, (report) => report.key === key))[0];
}

async function importSheet(kind, name, bytes) {
  const { id, url, headers } = await stack.post(`${ROBOS}/imports`, { size: bytes.length });
  await fetch(url, { method: 'PUT', headers, body: bytes });
  await stack.post(`${ROBOS}/imports/${id}`, { kind, name });
  return eventually(async () => {
    const job = await stack.api(`${ROBOS}/imports/${id}`);
    return job.state !== 'running' && job;
  });
}

async function retrain() {
  const { id } = await stack.post(`${ROBOS}/runs`);
  return eventually(async () => {
    const run = await stack.api(`${ROBOS}/runs/${id}`);
    return run.outcome && run;
  });
}

const filesHolding = (phrase) =>
  readdirSync(stack.data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(phrase))
    .map(({ name }) => name);

describe('access', () => {
  const MAY = {
    reviewer:
      'GET /reports, GET /reports/{id}, POST /reports/{id}/labels, POST /uploads, GET /export, GET /changes, POST /score, GET /overview, GET /models, GET /models/{version}, GET /models/{version}/report, GET /runs, GET /runs/{runId}',
    'model-owner':
      'POST /score, GET /overview, GET /models, GET /models/{version}, GET /models/{version}/report, POST /models/{version}/promote, POST /rollback, POST /rescore, GET /runs, POST /runs, GET /runs/{runId}, POST /imports, POST /imports/{importId}, GET /imports/{importId}',
    auditor:
      'GET /reports, GET /reports/{id}, DELETE /reports/{id}, GET /changes, GET /overview, GET /audit, GET /models, GET /models/{version}, GET /models/{version}/report, GET /runs, GET /runs/{runId}',
    'case-system': 'GET /reports, POST /reports/{id}/labels, POST /uploads, GET /changes, POST /score',
  };

  test('every route in the OpenAPI document refuses no token, a forged one, a wrong role and a wrong collection', async () => {
    const { paths } = await stack.api('/openapi.json', { as: '' });
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method.toUpperCase(), path]),
    );
    expect(routes.length).toBeGreaterThan(20);
    for (const [method, template] of routes) {
      const path = template.slice('/api'.length).replace('{collection}', 'robos').replace(/{\w+}/, '0'.repeat(32));
      const status = async (as) => (await stack.request(path, { method, as })).status;
      expect([
        await status(''),
        await status(makeToken('guess', { name: 'x', roles: ['robos:administrator'] })),
      ]).toEqual([401, 401]);
      if (!template.includes('{collection}')) continue;
      const name = `${method} ${template.split('{collection}')[1]}`;
      for (const roles of [[], ['vistas:administrator'], ['xrobos:administrator', 'robos:administrators']]) {
        expect([name, await status(tokenFor(...roles))]).toEqual([name, 403]);
      }
      for (const [role, allowed] of Object.entries(MAY)) {
        const isRefused = (await status(tokenFor(`robos:${role}`))) === 403;
        expect([role, name, isRefused]).toEqual([role, name, !allowed.split(', ').includes(name)]);
      }
    }
    await eventually(async () => (await stack.api(`${ROBOS}/runs`)).items.every(({ outcome }) => outcome));
  });

  test('users add gives a token for one role', async () => {
    const [{ token }] = await stack.cli('users', 'add', 'ana', '--role', 'auditor', '--collection', 'robos');
    expect(await stack.api('/me', { as: token })).toMatchObject({
      name: 'ana',
      collections: [{ name: 'robos', roles: ['auditor'] }],
    });
  });

  test.each(['limit=0', 'limit=x', 'cursor=nonsense', 'from=31/01/2027', 'priority=urgent'])(
    '%s gets a 400 that names it',
    async (query) => {
      const response = await stack.request(`${ROBOS}/reports?${query}`);
      expect([response.status, (await response.json()).error]).toEqual([
        400,
        expect.stringContaining(query.split('=')[0]),
      ]);
    },
  );
});

describe('a day of work', () => {
  let report;

  test('a sheet with a bad row imports nothing; a good one trains a model that scores what waited', async () => {
    report = await upload('Pérez.txt', `${exampleRows[0].text} ${SECRET}.`, { caseNumber: '=1+1', station: 'Málaga' });
    const bad = await importSheet('corpus', 'mala.csv', Buffer.from('text,label\nuno,false\ndos,quizá\n'));
    expect(bad).toMatchObject({ state: 'failed', message: expect.stringMatching(/mala\.csv.*row 3/s) });
    expect(await importSheet('corpus', 'robos.csv', readFileSync(exampleCorpus))).toMatchObject({
      counts: { added: 72 },
    });

    expect(await retrain()).toMatchObject({ outcome: 'published', rows: 72 });

    [report] = await stack.settled('robos', 1, ({ status }) => status === 'scored');
    expect(report).toMatchObject({ station: 'Málaga', caseNumber: '=1+1' });
  });

  test('the route that scores at once agrees with the stored score', async () => {
    const score = await stack.post(`${ROBOS}/score`, { text: `${exampleRows[0].text} ${SECRET}.` });
    expect(score.probability).toBe(report.probability);
    expect(score.contributions.length).toBeGreaterThan(5);
  });

  test('the overview counts flags and the random sample apart, with exact intervals', async () => {
    const pick = (label) => exampleRows.filter((row) => row.label === label).slice(1, 4);
    await stack.cli('upload', jsonLines([...pick('false'), ...pick('true')]), '--collection', 'robos', '--wait');
    const [flagged, sampled] = [
      await stack.reports('robos', 'priority=high'),
      await stack.reports('robos', 'queue=sample'),
    ];
    const label = ({ id }, outcome) =>
      stack.post(`${ROBOS}/reports/${id}/labels`, { outcome, grounds: 'evidence', scoreSeen: true });
    const others = (list) => list.filter(({ id }) => id !== report.id);
    await label(others(flagged)[0], 'false');
    await label(others(flagged)[1], 'interviewed');
    await label(others(sampled)[0], 'true');

    const overview = await eventually(async () => {
      const now = await stack.api(`${ROBOS}/overview`);
      return now.sample.followedUp === 1 && now;
    });

    expect(overview).toMatchObject({
      volume: { total: 7 },
      toReview: 4,
      flagged: { followedUp: 2, confirmedFalse: 1, share: 0.5 },
    });
    // binom.test(1, 2) in R.
    expect(overview.flagged.interval).toEqual([expect.closeTo(0.01258, 5), expect.closeTo(0.98742, 5)]);
    expect(overview.histogram.reduce((sum, count) => sum + count)).toBe(7);
    expect(overview.days.at(-1).total + overview.days.at(-2).total).toBe(7);
  });

  test('exports keep a formula as text, and hold no report text', async () => {
    const download = async (format) =>
      Buffer.from(await (await stack.request(`${ROBOS}/export?format=${format}&station=Málaga`)).arrayBuffer());
    const csv = await download('csv');
    expect(parse(csv, { columns: true, bom: true })).toMatchObject([
      { id: report.id, caseNumber: "'=1+1", station: 'Málaga' },
    ]);
    expect(csv.includes('ornitorrinco')).toBe(false);
    expect((await readSheet(await download('xlsx')))[1].slice(0, 3)).toEqual([report.id, '=1+1', 'Málaga']);
  });

  test('a hearing gets a score for each answer, and labels on them are trained on', async () => {
    const dialogue = `Q: ¿Qué pasó?\nA: No pude ver nada. Llevaba un casco negro.\nQ: ¿Seguro?\nA: ¿Cómo dice?\n`;
    const { id } = await upload('vista.txt', dialogue, {}, 'vistas');
    const path = `/collections/vistas/reports/${id}`;
    const { utterances, text, probability } = await stack.api(path);
    expect(utterances.map(({ start, end, score }) => [text.slice(start, end), score.priority === 'unrated'])).toEqual([
      ['No pude ver nada.', false],
      ['Llevaba un casco negro.', false],
      ['¿Cómo dice?', true],
    ]);
    expect(probability).toBe(Math.max(utterances[0].score.probability, utterances[1].score.probability));

    await stack.post(`${path}/labels`, {
      outcome: 'false',
      grounds: 'judgment',
      scoreSeen: false,
      utterance: utterances[1].utterance,
    });
    await stack.cli('import', exampleCorpus, '--collection', 'vistas');

    expect(await stack.cli('retrain', '--wait', '--collection', 'vistas')).toMatchObject([{ rows: 73, folds: 73 }]);
    expect(await upload('carta.txt', exampleRows[0].text, {}, 'vistas')).toMatchObject({ reason: 'not-a-transcript' });
    expect(await upload('muda.txt', 'Q: ¿Qué pasó?\nA:\n', {}, 'vistas')).toMatchObject({ reason: 'not-a-transcript' });
    await stack.api(path, { method: 'DELETE' });
  });

  test('an erasure in the middle of a run cancels it, and leaves no phrase in the data folder', async () => {
    await importSheet('outcomes', 'resultados.csv', Buffer.from('case number,outcome\n=1+1,false\n'));
    const { versionId } = await stack.backend.store.bucket.getObject({ key: report.key });
    await stack.api(`${ROBOS}/reports/${report.id}`, { as: tokenFor('robos:reviewer') });
    expect(filesHolding('ornitorrinco')).not.toEqual([]);
    beforeTask = async ({ task }) =>
      task === 'aggregate' && stack.api(`${ROBOS}/reports/${report.id}`, { method: 'DELETE' });

    expect(await retrain()).toMatchObject({ outcome: 'cancelled', rows: 75 });

    beforeTask = async () => {};
    await enqueue(stack.backend, uploadMessage({ key: report.key, versionId, time: report.receivedAt }));
    await eventually(async () => (await queueDepth(stack.backend)).waiting === 0);
    expect([...filesHolding('ornitorrinco'), ...filesHolding('zarrapastroso')]).toEqual([]);
    expect(await stack.reports('robos', 'station=Málaga')).toEqual([]);
    expect((await stack.request(`${ROBOS}/reports/${report.id}`)).status).toBe(404);
    expect(await retrain()).toMatchObject({ outcome: 'published', rows: 74 });
  });

  test('the audit tells who did what to a report, by its id alone', async () => {
    const { items } = await stack.api(`${ROBOS}/audit?subject=${report.id}`);
    expect(items.map(({ by, action }) => `${by} ${action}`)).toEqual(['local erase', 'ana read', 'local label']);
    expect((await stack.api(`${ROBOS}/audit?action=export&by=local`)).items).toHaveLength(2);
    expect(JSON.stringify(await stack.api(`${ROBOS}/audit?limit=1000`))).not.toMatch(/Pérez|=1\+1|Málaga/);
  });

  test('the change feed tells of the erasure, and then only of what is new', async () => {
    const all = await stack.api(`${ROBOS}/changes`);
    expect(all.items).toHaveLength(7);
    expect(all.items).toContainEqual({ id: report.id, changedAt: expect.any(String), erased: true });

    await stack.put(report.key, `${exampleRows[0].text} ${SECRET}.`, {
      'case-number': '%3D1%2B1',
      station: 'M%C3%A1laga',
    });

    const [again] = await eventually(async () => {
      const { items } = await stack.api(`${ROBOS}/changes?cursor=${all.nextCursor}`);
      return items.length > 0 && items;
    });
    expect(again).toMatchObject({ key: report.key, status: 'scored' });
    expect(again.id).not.toBe(report.id);
  });

  test('rolling back and forth publishes a layer for each set of live models, and prunes the old ones', async () => {
    const { live } = await stack.api(`${ROBOS}/models`);
    const layerCalls = (action) =>
      used.get(stack.backend.resources.upkeepFunction).filter(([each]) => each === `lambda:${action}`);
    expect((await stack.post(`${ROBOS}/rollback`)).version).toBe(live.previous.at(-1));
    await stack.post(`${ROBOS}/rescore`);
    await stack.cli('models', 'promote', await trainedModel(), '--collection', 'robos');
    await eventually(() => layerCalls('DeleteLayerVersion').length > 0);
    expect(await stack.cli('doctor', '--collection', 'robos')).toMatchObject([{ ok: true }]);
    expect(layerCalls('DeleteLayerVersion').every(([, layer]) => layer.includes('live-models'))).toBe(true);
  });
});

test('each role allows every call that its function made, and no action that it never needs', () => {
  /** Used by Lambda on the function's behalf, or only when something goes wrong. */
  const unseen = /^(logs:|s3:ListBucket$)/;
  const onlyAtTimes = {
    score: [
      'sqs:ReceiveMessage',
      'sqs:DeleteMessage',
      'sqs:GetQueueAttributes',
      'sqs:GetQueueUrl',
      'sqs:ChangeMessageVisibility',
      'sqs:SendMessage',
      's3:ListBucketVersions',
    ],
    // Presigning makes no call.
    api: ['s3:PutObject', 'states:DescribeExecution'],
    train: ['s3:DeleteObjectVersion'],
    upkeep: ['states:DescribeExecution'],
  };
  for (const [name, excused] of Object.entries(onlyAtTimes)) {
    const functionName = `${stack.backend.resources.deployment}-${name}`;
    const [grants, calls] = [grantsOf(stack.template, functionName), used.get(functionName)];
    expect([name, calls.filter((call) => !grants.some((grant) => covers(grant, call)))]).toEqual([name, []]);
    const unused = grants.filter(
      ([action]) => !unseen.test(action) && !excused.includes(action) && !calls.some(([made]) => made === action),
    );
    expect([name, unused]).toEqual([name, []]);
  }
});
