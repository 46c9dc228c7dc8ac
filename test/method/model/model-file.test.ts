import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../lib/errors.js';
import { decodeModel, encodeModel } from '../../../lib/method/model/model-file.js';
import { inventedRows, prepared } from '../../support/invented-corpus.js';
import { modelOf } from './trained.js';

const model = modelOf(prepared(inventedRows(40)));
const bytes = encodeModel(model);
const edited = (from, to) => Buffer.from(Buffer.from(bytes).toString().replace(from, to));

it('a model file is JSON, and reads back as the same model and the same bytes', () => {
  expect(JSON.parse(Buffer.from(bytes).toString())).toMatchObject({ formatVersion: 1, checksum: model.checksum });
  expect(decodeModel(bytes, 'm')).toEqual(model);
  expect(encodeModel(decodeModel(bytes, 'm'))).toEqual(bytes);
});

it('any changed byte or lost ending is refused', () => {
  const places = fc.oneof(fc.nat(150), fc.nat(bytes.length - 1), fc.constant(bytes.length - 1));
  fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 255 }), (at, mask) => {
      expect(() => decodeModel(bytes.with(at, bytes[at] ^ mask), 'm')).toThrow(InputError);
      expect(() => decodeModel(bytes.subarray(0, at), 'm')).toThrow(InputError);
    }),
  );
});

it.each([
  [edited('"baseRate":0.5', '"baseRate":0.1'), 'robos.model is damaged or was altered'],
  [
    edited('"formatVersion":1', '"formatVersion":3'),
    'robos.model has model format 3, and this veripol reads up to format 2',
  ],
  [edited('"formatVersion":1', '"formatVersion":2'), 'it names model format 2, and holds format 1'],
  [Buffer.from('text,label\n'), 'robos.model is not a veripol model'],
])('a refusal names the file and the cause (%#)', (file, message) => {
  expect(() => decodeModel(file, 'robos.model')).toThrow(message);
});
