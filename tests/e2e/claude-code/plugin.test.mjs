// The plugin in the real Claude Code. run.sh starts this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';
import { fileURLToPath, URL } from 'node:url';
import { Machine } from './machine.mjs';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));
const PLUGIN = path.join(REPOSITORY, 'resources/plugin');
const DAYBOOK = process.env.DAYBOOK;
const TOOL = 'mcp__plugin_daybook_db__';
const ADD = { tool: `${TOOL}journal_add`, input: { title: 'Added rate limiting', description: 'A token bucket.' } };

function connected(t, ...options) {
  const machine = new Machine(t);
  machine.run(DAYBOOK, 'connect', 'claude-code', ...options);
  return machine;
}

function write(machine, name) {
  return { tool: 'Write', input: { file_path: path.join(machine.project, name), content: 'FILE_CONTENTS' } };
}

const setUpOf = ({ events }) => events.find((event) => event.subtype === 'init');
const countOf = (text, words) => text.split(words).length - 1;

test('the plugin and the marketplace pass strict validation', (t) => {
  const machine = new Machine(t);
  for (const folder of [PLUGIN, REPOSITORY]) {
    assert.match(machine.run('claude', 'plugin', 'validate', '--strict', folder), /Validation passed/);
  }
});

test('a copy in any prefix connects; a tool call is stored, and is told after /clear', async (t) => {
  const machine = new Machine(t);
  const daybook = path.join(machine.folder('any prefix/bin'), 'daybook');
  fs.copyFileSync(DAYBOOK, daybook);
  const store = ['--db', path.join(machine.root, 'my store/work.db')];
  const settings = path.join(machine.folder('a home/.claude'), 'settings.json');
  fs.writeFileSync(settings, '{"cleanupPeriodDays": 77}');
  machine.run(daybook, 'connect', 'claude-code', ...store);
  assert.match(machine.run(daybook, 'connect', 'claude-code', ...store), /already connected/);

  const outcome = await machine.converse({
    prompts: ['remember that we added a limiter', '/clear', 'what was I working on?'],
    replies: [ADD, 'Saved.'],
    args: ['--allowedTools', `${TOOL}journal_add`],
  });
  assert.doesNotMatch(outcome.sent[0], /Daybook brief/);
  assert.doesNotMatch(outcome.sent[2], /remember that we added/);
  assert.match(outcome.sent[2], /Daybook brief for the project "tidepool"[^]*\*\*\[1\]\*\* Added rate limiting/);
  assert.match(machine.run(daybook, 'recent', ...store), /Added rate limiting/);
  assert.match(machine.run(daybook, 'doctor', ...store), /ok +Claude Code +Connected/);
  assert.ok(!setUpOf(outcome).agents.some((agent) => agent.includes('journal-assistant')));

  machine.run(daybook, 'disconnect', 'claude-code');
  assert.doesNotMatch(machine.run('claude', 'plugin', 'list'), /daybook/);
  assert.equal(JSON.parse(fs.readFileSync(settings, 'utf8')).cleanupPeriodDays, 77);
});

test('from the repository as a marketplace, each command resolves under its bare name', async (t) => {
  const machine = new Machine(t);
  fs.symlinkSync(DAYBOOK, path.join(machine.bin, 'daybook'));
  machine.run('claude', 'plugin', 'marketplace', 'add', REPOSITORY);
  machine.run('claude', 'plugin', 'install', 'daybook@daybook');
  const commands = {
    'journal-add': 'journal_add',
    'journal-search': 'journal_search',
    'journal-recent': 'journal_list_recent',
    'journal-time': 'journal_time_query',
    'journal-stats': 'journal_stats',
    'journal-export': 'journal_export',
    notes: 'note_list',
  };
  const names = Object.keys(commands);
  const outcome = await machine.converse({
    prompts: names.flatMap((name) => [`/${name}`, `/${name} words for ${name}`]),
    replies: [ADD],
  });

  for (const [index, name] of names.entries()) {
    const [bare, withWords] = outcome.sent.slice(2 * index);
    assert.equal(countOf(bare, 'They typed:'), 2 * index + 1, name);
    assert.ok(bare.split('They typed:').at(-1).includes(`\`${commands[name]}\``), name);
    assert.ok(withWords.includes(`They typed: words for ${name}`), name);
  }
  assert.deepEqual(outcome.denied, []);
  assert.match(machine.run(DAYBOOK, 'recent'), /Added rate limiting/);
  assert.equal(countOf(outcome.sent.at(-1), 'optional journal-assistant'), 1);
  for (const skill of ['journal-capture', 'context-recovery', 'find-related-work']) {
    assert.ok(setUpOf(outcome).skills.includes(`daybook:${skill}`), skill);
  }
  assert.doesNotMatch(machine.run(DAYBOOK, 'connect', 'claude-code'), /claude plugin/);
});

test('only reading needs no permission, and the third prompt brings the reminder', async (t) => {
  const machine = connected(t);
  const { sent, denied } = await machine.converse({
    prompts: ['one', 'two', 'three', 'four'],
    replies: [{ tool: `${TOOL}journal_stats` }, ADD],
  });
  assert.match(sent[0], /Total Entries/);
  assert.deepEqual(denied, [ADD.tool]);
  assert.deepEqual(sent.map((text) => countOf(text, 'call journal_auto_capture once')), [0, 0, 1, 1]);
});

test('the safety net keeps one entry through /compact and /clear', async (t) => {
  const machine = connected(t);
  const { sent } = await machine.converse({
    prompts: ['Add a limiter to the API', '/compact', 'now test it', '/clear', 'where were we?'],
    replies: [write(machine, 'limiter.ts'), 'The limiter is in.', write(machine, 'limiter.test.ts'), 'It is tested.'],
    args: ['--allowedTools', 'Write'],
  });
  assert.match(sent[2], /\*\*\[1\]\*\* Add a limiter to the API/);
  assert.match(sent[4], /Branch: main Files edited: - limiter.ts - limiter.test.ts Last answer: It is tested/);
  assert.doesNotMatch(sent[4], /\*\*\[2\]\*\*|FILE_CONTENTS/);
});

test('work that was saved needs no net, and a crash is made good at the next start', async (t) => {
  const machine = connected(t);
  const args = ['--allowedTools', 'Write', ADD.tool];
  await machine.converse({ prompts: ['Add a limiter to the API'], replies: [write(machine, 'a.ts'), ADD], args });
  const replies = [write(machine, 'b.ts')];
  await machine.converse({ prompts: ['Rename the tide tables'], replies, args, crashes: true });
  assert.doesNotMatch(machine.run(DAYBOOK, 'recent'), /auto-capture/);
  const { sent } = await machine.converse({ prompts: ['where were we?'] });
  assert.match(sent[0], /\*\*\[2\]\*\* Rename the tide tables/);
});

test('once accepted, the assistant runs with Daybook tools only', async (t) => {
  const machine = connected(t, '--assistant');
  const outcome = await machine.converse({ prompts: ['hello'], args: ['--agent', 'journal-assistant'] });
  const { agents, tools } = setUpOf(outcome);
  assert.ok(agents.includes('journal-assistant'));
  const listed = fs.readFileSync(path.join(PLUGIN, 'optional/journal-assistant.md'), 'utf8').match(/mcp__\w+/g);
  assert.deepEqual(tools.toSorted(), listed.toSorted());
});

test('without the program, hooks are silent and a command says how to get it', async (t) => {
  if (['/usr/bin', '/usr/local/bin', '/opt/daybook/bin'].some((folder) => fs.existsSync(`${folder}/daybook`))) {
    t.skip('Daybook is installed on this machine.');
    return;
  }
  const { sent, events } = await new Machine(t).converse({
    prompts: ['/journal-recent'],
    args: ['--plugin-dir', PLUGIN, '--include-hook-events'],
  });
  assert.match(sent[0], /program is missing: tell the user to install it/);
  const responses = events.filter((event) => event.subtype === 'hook_response');
  assert.ok(responses.length >= 2);
  assert.deepEqual(responses.filter((hook) => hook.exit_code !== 0 || hook.output), []);
});
