// The scenarios of @modelcontextprotocol/conformance that apply to a server with tools of its own. run.sh starts this.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';
import { URL } from 'node:url';
import { Machine } from '../claude-code/machine.mjs';
import { runScript, serveHttp } from './clients.mjs';

const COMMON = ['tools-list', 'resources-list', 'prompts-list', 'dns-rebinding-protection'];
const SUITES = [
  ['conformance-handshake', [], [...COMMON, 'server-initialize', 'ping']],
  [
    'conformance-stateless',
    ['--spec-version', '2026-07-28'],
    [...COMMON, 'caching', 'sep-2164-resource-not-found', 'http-header-validation', 'server-stateless'],
  ],
];
// These call tools that only the suite's own example server has.
const NEED_FIXTURES = [
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
];

/** The suite cannot send a token, so this adds one and passes all else on. */
async function withToken(t, { url, authorization }) {
  const proxy = http.createServer((request, response) => {
    const headers = { ...request.headers, authorization };
    const forwarded = http.request(new URL(request.url, url), { method: request.method, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers);
      answer.pipe(response);
    });
    response.on('close', () => response.writableEnded || forwarded.destroy());
    request.pipe(forwarded.on('error', () => response.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

for (const [suite, options, scenarios] of SUITES) {
  test(suite, async (t) => {
    const machine = new Machine(t);
    const url = await withToken(t, await serveHttp(t, machine));
    for (const scenario of scenarios) {
      await t.test(scenario, async () => {
        const results = machine.folder(scenario);
        const script = path.join(process.env.PACKAGES, suite, 'dist/index.js');
        // Its exit code does not tell which check failed.
        await runScript(machine, [script, 'server', '--url', url, '--scenario', scenario, '-o', results, ...options]).catch(String);
        const checks = JSON.parse(fs.readFileSync(fs.globSync(`${results}/**/checks.json`)[0]));
        const faults = checks.filter(({ id, status }) => /FAILURE|WARNING/.test(status) && !NEED_FIXTURES.includes(id));
        assert.deepEqual(faults.map(({ id, errorMessage }) => `${id}: ${errorMessage}`), []);
        assert.ok(checks.some(({ status }) => status === 'SUCCESS'));
      });
    }
  });
}
