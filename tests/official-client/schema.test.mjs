import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import test from 'node:test';
import Ajv07 from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { calls, scratchServer } from './scenario.mjs';

function checkerFor(revision) {
  const schema = JSON.parse(readFileSync(join(process.env.MCP_SCHEMA_DIR, `${revision}.json`), 'utf8'));
  const ajv = new (schema.$defs ? Ajv2020 : Ajv07)({ strict: false, validateFormats: false });
  ajv.addSchema(schema, 'mcp');
  return (type, value) => {
    const valid = ajv.validate(`mcp#/${schema.$defs ? '$defs' : 'definitions'}/${type}`, value);
    assert.ok(valid, `${type}: ${ajv.errorsText()} in ${JSON.stringify(value)}`);
  };
}

for (const revision of ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28']) {
  test(`replies follow the schema of ${revision}`, async (t) => {
    const check = checkerFor(revision);
    const { command, args, ...options } = scratchServer(t);
    const server = spawn(command, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
    const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    const isStateless = revision === '2026-07-28';
    const metaOf = (version) => ({
      _meta: { 'io.modelcontextprotocol/protocolVersion': version, 'io.modelcontextprotocol/clientCapabilities': {} },
    });

    let id = 0;
    const send = async (method, params) => {
      const meta = isStateless ? metaOf(revision) : {};
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params: { ...meta, ...params } })}\n`);
      const message = JSON.parse((await lines.next()).value);
      check('JSONRPCMessage', message);
      return message;
    };
    const ask = async (type, method, params) => {
      const { result } = await send(method, params);
      check(type, result);
      return result;
    };

    try {
      if (isStateless) {
        await ask('DiscoverResult', 'server/discover');
        check('UnsupportedProtocolVersionError', await send('tools/list', metaOf('1999-01-01')));
        check('SubscriptionsAcknowledgedNotification', await send('subscriptions/listen', { notifications: {} }));
      } else {
        const clientInfo = { name: 'schema', version: '1' };
        await ask('InitializeResult', 'initialize', { protocolVersion: revision, capabilities: {}, clientInfo });
        await ask('EmptyResult', 'ping');
      }
      await ask('ListToolsResult', 'tools/list');
      for (const [name, given] of calls) await ask('CallToolResult', 'tools/call', { name, arguments: given });
      await ask('ListResourceTemplatesResult', 'resources/templates/list');
      for (const { uri } of (await ask('ListResourcesResult', 'resources/list')).resources)
        await ask('ReadResourceResult', 'resources/read', { uri });
      for (const { name } of (await ask('ListPromptsResult', 'prompts/list')).prompts)
        await ask('GetPromptResult', 'prompts/get', { name });
      assert.equal((await send('no/such')).error.code, -32601);
      assert.throws(() => check('CallToolResult', { content: 'not a list' }));
    } finally {
      server.stdin.end();
      await once(server, 'exit');
    }
  });
}
