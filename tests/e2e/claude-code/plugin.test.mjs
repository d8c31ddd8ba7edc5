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
  assert.match(sent[0], /Handoff from a conversation that was cut off[^]*\*\*\[2\]\*\* Rename the tide tables/);
});

test('hints, the briefs and the handoff arrive, are on the receipt, and one command undoes it all', async (t) => {
  const machine = connected(t);
  machine.env.CLAUDE_CODE_ENABLE_TODO_TOOLS = '1';
  const daybook = (...args) => machine.run(DAYBOOK, ...args);
  const add = (title, text, ...more) => daybook('add', title, text, ...more);
  const error = 'Error: error:0308010C:digital envelope routines::unsupported';
  add('Stripe webhooks arrive twice', 'Duplicate Stripe webhooks are dropped by an idempotency key.');
  add('Keep the queue unbuffered', 'Decision: never buffer it, or jobs are lost.', '--file', 'queue.go');
  add('The build broke', `${error}\nFixed by setting NODE_OPTIONS=--openssl-legacy-provider.`);
  add('Moon phases', 'From the almanac.');
  for (let chore = 0; chore < 16; ++chore) {
    add(`Chore ${chore}`, `Tidied part ${chore}.`);
  }
  daybook('memory', 'add', 'preferences');
  daybook('memory', 'add', 'preferences', 'spelling', '--content', 'Write British English.');
  fs.writeFileSync(path.join(machine.project, 'queue.go'), 'package queue\n');
  fs.writeFileSync(path.join(machine.project, 'build.sh'), `echo '${error}' >&2; exit 1\n`);
  const before = daybook('recent', '--limit', '99', '--json');

  const read = { tool: 'Read', input: { file_path: path.join(machine.project, 'queue.go') } };
  const bash = (command) => ({ tool: 'Bash', input: { command } });
  const agent = { description: 'Look', prompt: 'Look at the queue.', subagent_type: 'general-purpose' };
  const { sent, requests, events, denied } = await machine.converse({
    prompts: [
      'Stop duplicate Stripe webhooks from getting past the idempotency key. Never change the schema.',
      'by the way, what is the capital of Peru?',
      '/compact',
      'continue',
      '/clear',
      'carry on',
    ],
    replies: [
      { tool: `${TOOL}journal_auto_capture`, input: { title: 'Lunch is at noon', description: 'Says the wall.' } },
      { tool: 'TaskCreate', input: { subject: 'Replay the old events', description: 'All of them.' } },
      read,
      bash('sh build.sh'),
      { tool: 'Agent', input: { ...agent, run_in_background: false } },
      read,
      { tool: `${TOOL}journal_edit`, input: { entry_id: 5, title: 'Renamed by the subagent' } },
      'I have looked.',
      { tool: `${TOOL}journal_get`, input: { entry_ids: [4] } },
      bash(`echo x > dedupe.go && '${DAYBOOK}' edit 6 --title 'Renamed by a command'`),
      'The key is checked first now.',
      'Lima.',
    ],
    args: ['--allowedTools', 'Bash', 'mcp__plugin_daybook_db'],
  });
  assert.deepEqual(denied, []);
  assert.match(requests[0][0], /Daybook hint: [^\n]*this prompt[^\n]*\n\*\*\[1\]\*\* Stripe webhooks/);
  assert.match(sent[0], /Daybook hint: [^\n]*this file[^\n]*\n\*\*\[2\]\*\* Keep the queue/);
  assert.match(sent[0], /Daybook hint: [^\n]*this error[^\n]*\n\*\*\[3\]\*\* [^\n]*--openssl-legacy-provider/);
  const ofSubagent = requests[0].findLast((text) => !text.includes('Stop duplicate'));
  assert.match(ofSubagent, /Daybook brief[^]*Write British English[^]*Daybook hint[^]*\*\*\[2\]\*\*/);
  assert.doesNotMatch(ofSubagent, /Latest entries/);
  for (const text of [sent[3], sent[5]]) {
    const handoff = text.match(/Handoff from [^]*?\n\n/)[0];
    assert.match(handoff, /Stop duplicate Stripe webhooks[^\n]*Never change the schema/);
    assert.match(handoff, /task list: Replay the old events\n- Files changed: dedupe.go\n/);
    assert.match(handoff, /`sh build.sh`, with: Error: error:0308010C/);
    assert.doesNotMatch(handoff, /Peru|Lima/);
  }

  const id = setUpOf({ events }).session_id;
  const receipt = JSON.parse(daybook('conversations', id, '--json'));
  const told = receipt.told.map((item) => `${item.title}: ${item.reason}`);
  for (const line of [
    'Stripe webhooks arrive twice: hint at a prompt',
    'Keep the queue unbuffered: hint at reading queue.go',
    'Keep the queue unbuffered: hint at reading queue.go, to a subagent',
    'The build broke: hint at a failed command',
    'preferences › spelling: brief',
    'preferences › spelling: brief, to a subagent',
    'Moon phases: shown by journal_get',
    'null: handoff',
  ]) {
    assert.ok(told.includes(line), `${line} is not in:\n${told.join('\n')}`);
  }
  const actors = new Set(receipt.changes.map((change) => change.actor));
  assert.deepEqual([...actors], ['Claude Code', 'Command line', 'Automatic capture']);
  assert.match(daybook('recent', '--limit', '99'), /Renamed by a command[^]*Renamed by the subagent/);
  assert.doesNotMatch(daybook('undo', '--conversation', id), /Left/);
  assert.equal(daybook('recent', '--limit', '99', '--json'), before);
  assert.match(daybook('doctor'), /No failure in the last week/);
});

test('/notes takes one request, and the tool that the reminder names is loaded', async (t) => {
  const machine = connected(t);
  machine.run(DAYBOOK, 'notes', 'add', 'bump the version');
  const { requests, loadedTools } = await machine.converse({ prompts: ['/notes'] });
  assert.match(requests[0][0], /Daybook's notes[^\n]*\n1\. bump the version \(saved /);
  assert.ok(loadedTools.includes(`${TOOL}journal_auto_capture`));
  assert.ok(!loadedTools.includes(`${TOOL}note_list`));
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
