// One memory in three real clients. run.sh starts this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Machine } from '../claude-code/machine.mjs';
import { approveCodexHooks, askCodex, askGemini, serveHttp, setUpGemini, trustInGemini } from './clients.mjs';

const DAYBOOK = process.env.DAYBOOK;
const PROMPT = 'Why does the zookeeper quorum flap after a netsplit?';
const ERROR = 'LedgerError: checksum of shard 7 does not match its manifest';
const FAILING = `python3 -c "import sys; sys.exit('${ERROR}')"`;
const SAVED = { title: 'Pinned the quorum timeout', description: 'Twelve seconds.' };

/** The brief shows the newest entries, so only a hint can tell of the first three. */
function machineWithPast(t) {
  const machine = new Machine(t);
  fs.writeFileSync(path.join(machine.project, 'kiln.c'), 'int kiln;\n');
  machine.run(DAYBOOK, 'add', 'Zookeeper quorum flaps after a netsplit', 'Raising syncLimit to 12 ended it.');
  machine.run(DAYBOOK, 'add', 'Ledger check failed', `${ERROR}\nFixed by writing the manifest last.`);
  machine.run(DAYBOOK, 'add', 'Decided to poll the kiln', 'Never use interrupts here.', '--file', 'kiln.c');
  for (let number = 1; number <= 20; number++) {
    machine.run(DAYBOOK, 'add', `Routine chore ${number}`, `Tidied corner ${number}.`);
  }
  return machine;
}

async function assertSharedMemory(machine, client, requests) {
  assert.match(requests[0], /Routine chore 20/);
  assert.match(requests[0], /Daybook hint[^"]*Zookeeper quorum flaps/);
  assert.doesNotMatch(requests[0], /manifest last|Never use interrupts/);
  assert.match(requests[1], /manifest last/);
  assert.match(requests[2], /Never use interrupts/);

  const [conversation] = JSON.parse(machine.run(DAYBOOK, 'conversations', '--json'));
  assert.equal(conversation.client, client);
  assert.match(machine.run(DAYBOOK, 'conversations', conversation.id), /Zookeeper[^]*Pinned the quorum timeout/);
  // What it changed after saving is left to the safety net.
  const net = () => machine.run(DAYBOOK, 'search', '#auto-capture', '--json');
  for (let tries = 0; tries < 50 && !net().includes('late.txt'); tries++) await setTimeout(100);
  assert.match(net(), /late\.txt/);
  assert.doesNotMatch(net(), /Routine chore/);

  machine.run(DAYBOOK, 'connect', 'claude-code');
  const { sent } = await machine.converse({ prompts: ['hello'] });
  assert.match(sent[0], /Pinned the quorum timeout/);
  assert.doesNotMatch(machine.run(DAYBOOK, 'doctor'), /warning/i);
}

test('Codex gets the brief and hints, and what it saves is in the next brief of Claude Code', async (t) => {
  const machine = machineWithPast(t);
  assert.match(machine.run(DAYBOOK, 'connect', 'codex'), /approve Daybook's hooks/);
  assert.doesNotMatch((await askCodex(machine, PROMPT))[0], /Routine chore/);
  await approveCodexHooks(machine);
  assert.match(machine.run(DAYBOOK, 'connect'), /^codex +Connected$/m);

  const shell = (cmd) => ({ name: 'exec_command', arguments: { cmd } });
  const requests = await askCodex(machine, PROMPT, [
    shell(FAILING),
    shell("sed -n '1,200p' kiln.c"),
    { namespace: 'mcp__daybook', name: 'journal_add', arguments: SAVED },
    shell("apply_patch <<'END'\n*** Begin Patch\n*** Add File: late.txt\n+x\n*** End Patch\nEND"),
  ]);
  await assertSharedMemory(machine, 'Codex', requests);
});

test('Gemini CLI gets the brief and hints, and what it saves is in the next brief of Claude Code', async (t) => {
  const machine = machineWithPast(t);
  setUpGemini(machine);
  assert.match(machine.run(DAYBOOK, 'connect', 'gemini'), /does not trust/);
  trustInGemini(machine);
  assert.match(machine.run(DAYBOOK, 'connect'), /^gemini +Connected$/m);

  const requests = await askGemini(machine, PROMPT, [
    { name: 'run_shell_command', args: { command: FAILING } },
    { name: 'read_file', args: { file_path: 'kiln.c' } },
    { name: 'mcp_daybook_journal_add', args: SAVED },
    { name: 'write_file', args: { file_path: 'late.txt', content: 'x' } },
  ]);
  await assertSharedMemory(machine, 'Gemini CLI', requests);
});

test('a pause holds in Codex, which passes no XDG variable on', async (t) => {
  const machine = new Machine(t);
  Object.assign(machine.env, { XDG_CONFIG_HOME: machine.folder('config'), XDG_STATE_HOME: machine.folder('state') });
  machine.run(DAYBOOK, 'connect', 'codex');
  machine.run(DAYBOOK, 'capture', 'pause');
  const call = { namespace: 'mcp__daybook', name: 'journal_auto_capture', arguments: SAVED };
  assert.match((await askCodex(machine, 'go', [call]))[1], /has paused capture/);
  assert.ok(!fs.existsSync(path.join(machine.home, '.local/state/daybook')));
});

test('Claude Code still reaches the tools when it is started in the home folder', async (t) => {
  const machine = new Machine(t);
  machine.project = machine.home;
  machine.run(DAYBOOK, 'connect', 'claude-code');
  const tool = 'mcp__plugin_daybook_db__journal_add';
  const { sent } = await machine.converse({ prompts: ['go'], replies: [{ tool, input: SAVED }], args: ['--allowedTools', tool] });
  assert.match(sent[0], /Journal entry created/);
});

test('each client calls a tool over HTTP, in the project that its address names', async (t) => {
  const machine = new Machine(t);
  const { url, authorization } = await serveHttp(t, machine);
  const entry = (title) => ({ title, description: 'Over HTTP.' });

  const header = `Authorization: ${authorization}`;
  machine.run('claude', 'mcp', 'add', '--transport', 'http', 'daybook', `${url}?project=one`, '--header', header);
  const tool = 'mcp__daybook__journal_add';
  await machine.converse({ prompts: ['go'], replies: [{ tool, input: entry('Claude') }], args: ['--allowedTools', tool] });

  const table = `[mcp_servers.daybook]\nurl = "${url}?project=two"\nhttp_headers = {Authorization = "${authorization}"}\n`;
  fs.writeFileSync(path.join(machine.folder('a home/.codex'), 'config.toml'), table);
  await askCodex(machine, 'go', [{ namespace: 'mcp__daybook', name: 'journal_add', arguments: entry('Codex') }]);

  setUpGemini(machine, { mcpServers: { daybook: { httpUrl: url, headers: { authorization, 'Daybook-Project': 'three' } } } });
  trustInGemini(machine);
  await askGemini(machine, 'go', [{ name: 'mcp_daybook_journal_add', args: entry('Gemini') }]);

  const saved = JSON.parse(machine.run(DAYBOOK, 'search', 'HTTP', '--json'));
  assert.deepEqual(saved.map(({ title, project }) => `${title} ${project}`).sort(), ['Claude one', 'Codex two', 'Gemini three']);
  assert.match(machine.run(DAYBOOK, 'history'), /Gemini CLI[^]*Codex[^]*Claude Code/);
});
