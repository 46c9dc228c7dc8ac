#!/usr/bin/env node
import { run } from '../lib/cli/program.js';

process.exitCode = await run(process.argv);
