import assert from 'node:assert/strict';
import test from 'node:test';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { calls, scratchServer } from './scenario.mjs';

const eras = [
  ['handshake', {}, '2025-11-25'],
  ['stateless', { versionNegotiation: { mode: { pin: '2026-07-28' } } }, '2026-07-28'],
];

for (const [era, options, version] of eras) {
  test(`the official client uses every tool, resource and prompt in the ${era} era`, async (t) => {
    const client = new Client({ name: 'official', version: '1' }, options);
    await client.connect(new StdioClientTransport(scratchServer(t)));
    try {
      assert.equal(client.getNegotiatedProtocolVersion(), version);
      assert.match(client.getInstructions(), /recall/);
      const { tools } = await client.listTools();
      assert.deepEqual(new Set(tools.map((tool) => tool.name)), new Set(calls.map(([name]) => name)));

      for (const [name, given, expected] of calls) {
        const result = await client.callTool({ name, arguments: given });
        assert.match(result.content[0].text, expected, name);
      }

      const { resources } = await client.listResources();
      assert.ok((await client.readResource({ uri: resources[0].uri })).contents.length > 0);
      const { prompts } = await client.listPrompts();
      assert.ok((await client.getPrompt({ name: prompts[0].name })).messages.length > 0);
    } finally {
      await client.close();
    }
  });
}
