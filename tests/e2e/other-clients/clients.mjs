// Codex and Gemini CLI on a scratch machine, each against a scripted stand-in for its model.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

const CODEX = path.join(process.env.PACKAGES, '@openai/codex/bin/codex.js');
const GEMINI = path.join(process.env.PACKAGES, '@google/gemini-cli/bundle/gemini.js');

/** Runs a script of Node's, and gives its output. */
export async function runScript(machine, args, env = {}) {
  const running = promisify(execFile)(process.execPath, args, {
    cwd: machine.project,
    env: { ...machine.env, ...env },
    timeout: 180_000,
  });
  running.child.stdin.end();
  return (await running).stdout;
}

/** Answers each request with the events that `eventsFor` makes of the next reply, and gives the requests' bodies. */
async function withModel(replies, eventsFor, run) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const body = await text(request);
    if (!/\/responses|:streamGenerateContent/.test(request.url)) {
      response.writeHead(404).end('{}');
      return;
    }
    const events = eventsFor(replies[requests.length] ?? 'Done.', `n${requests.length}`);
    requests.push(body);
    response.setHeader('content-type', 'text/event-stream');
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await run(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  return requests;
}

/** A reply is text, or the fields of an output item. */
export function askCodex(machine, prompt, replies = []) {
  const eventsFor = (reply, id) => {
    const item =
      typeof reply === 'string'
        ? { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: reply }] }
        : { type: 'function_call', call_id: id, ...reply, arguments: JSON.stringify(reply.arguments) };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ];
  };
  return withModel(replies, eventsFor, (url) => {
    const provider = `model_providers.scripted={name="scripted",base_url="${url}/v1",wire_api="responses"}`;
    const settings = ['-c', provider, '-c', 'model_provider="scripted"', '--sandbox', 'danger-full-access'];
    return runScript(machine, [CODEX, 'exec', ...settings, prompt]);
  });
}

/** Does what the user does in Codex's /hooks. */
export async function approveCodexHooks(machine) {
  const server = spawn(process.execPath, [CODEX, 'app-server'], { cwd: machine.project, env: machine.env });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } });
  send({ method: 'initialized' });
  send({ id: 2, method: 'hooks/list', params: { cwds: [machine.project] } });
  for await (const line of readline.createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    const tables = result.data[0].hooks.map(
      (hook) => `\n[hooks.state.${JSON.stringify(hook.key)}]\ntrusted_hash = "${hook.currentHash}"\n`,
    );
    fs.appendFileSync(path.join(machine.home, '.codex/config.toml'), tables.join(''));
    server.stdin.end();
  }
}

export function setUpGemini(machine, settings = {}) {
  const security = { auth: { selectedType: 'gemini-api-key' } };
  fs.writeFileSync(path.join(machine.folder('a home/.gemini'), 'settings.json'), JSON.stringify({ security, ...settings }));
}

export function trustInGemini(machine) {
  const rules = JSON.stringify({ [machine.project]: 'TRUST_FOLDER' });
  fs.writeFileSync(path.join(machine.home, '.gemini/trustedFolders.json'), rules);
}

/** A reply is text, or {name, args}. */
export function askGemini(machine, prompt, replies = []) {
  const eventsFor = (reply) => {
    const parts = [typeof reply === 'string' ? { text: reply } : { functionCall: reply }];
    return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }];
  };
  return withModel(replies, eventsFor, (url) =>
    runScript(machine, [GEMINI, '-m', 'gemini-2.5-pro', '--approval-mode', 'yolo', '-p', prompt], {
      GEMINI_API_KEY: 'made-up-key-for-the-scripted-model',
      GOOGLE_GEMINI_BASE_URL: url,
    }),
  );
}

/** Starts `daybook serve --http` until the test ends. */
export async function serveHttp(test, machine) {
  const server = spawn(process.env.DAYBOOK, ['serve', '--http', '0'], { cwd: machine.home, env: machine.env });
  test.after(() => server.kill());
  const [url] = await once(readline.createInterface({ input: server.stdout }), 'line');
  return { url, authorization: `Bearer ${machine.run(process.env.DAYBOOK, 'serve', '--token').trim()}` };
}
