// A scratch user with Claude Code, a git repository named `tidepool`, and nothing else.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';
import { startModel } from './model.mjs';

const PATIENCE_MS = 180_000;

if (!process.env.CLAUDE || Object.keys(os.networkInterfaces()).some((name) => name !== 'lo')) {
  throw new Error('Start this through run.sh, which cuts off the network.');
}

export class Machine {
  constructor(test) {
    this.root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'daybook-claude-')));
    test.after(() => fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 }));
    this.home = this.folder('a home');
    this.project = this.folder('tidepool');
    this.bin = this.folder('bin');
    fs.symlinkSync(process.env.CLAUDE, path.join(this.bin, 'claude'));
    const temporary = this.folder('tmp');
    this.env = {
      PATH: `${this.bin}:/usr/bin:/bin`,
      HOME: this.home,
      TMPDIR: temporary,
      CLAUDE_CODE_TMPDIR: temporary,
      XDG_RUNTIME_DIR: temporary,
      LANG: 'C.UTF-8',
      SHELL: '/bin/bash',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
      ANTHROPIC_BASE_URL: 'http://127.0.0.1:18080', // Until a conversation starts its model.
      ANTHROPIC_API_KEY: 'made-up-key-for-the-scripted-model',
    };
    this.run('git', 'init', '--initial-branch=main');
    this.run('git', '-c', 'user.name=Test', '-c', 'user.email=t@test.invalid', 'commit', '--allow-empty', '-m', 'Go');
  }

  folder(name) {
    fs.mkdirSync(path.join(this.root, name), { recursive: true });
    return path.join(this.root, name);
  }

  /** Returns the program's output, and throws if it fails. */
  run(program, ...args) {
    const options = { cwd: this.project, env: this.env, encoding: 'utf8', input: '', timeout: PATIENCE_MS };
    return execFileSync(program, args, options);
  }

  /**
   * Types each prompt into one Claude Code process. Returns `sent`, all the text of the last request that each prompt
   * led to; `requests`, the text of each of them; the `loadedTools` of the very last; the client's `events`; and the
   * tools that it `denied` for want of permission.
   */
  async converse({ prompts, replies = [], args = [], crashes = false }) {
    const model = await startModel(replies);
    const streams = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
    const client = spawn('claude', ['-p', ...streams, '--permission-mode', 'default', ...args], {
      cwd: this.project,
      env: { ...this.env, ANTHROPIC_BASE_URL: model.url },
      stdio: ['pipe', 'pipe', 'inherit'],
      timeout: PATIENCE_MS,
    });
    const exit = once(client, 'exit');
    const outcome = { sent: [], requests: [], events: [], denied: [] };
    const next = () => {
      const content = prompts[outcome.sent.length];
      if (content !== undefined) {
        client.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`);
      } else if (crashes) {
        client.kill('SIGKILL');
      } else {
        client.stdin.end();
      }
    };

    next();
    for await (const line of readline.createInterface({ input: client.stdout })) {
      const event = JSON.parse(line);
      outcome.events.push(event);
      if (event.type === 'result') {
        const offered = model.requests.at(-1)?.tools ?? [];
        outcome.loadedTools = offered.filter((tool) => !tool.defer_loading).map((tool) => tool.name);
        const texts = model.requests.splice(0).map((request) => textOf(request.messages));
        outcome.requests.push(texts);
        outcome.sent.push(texts.at(-1) ?? '');
        outcome.denied.push(...(event.permission_denials ?? []).map((denial) => denial.tool_name));
        next();
      }
    }
    await exit;
    model.close();
    return outcome;
  }
}

function textOf(value) {
  return value && typeof value === 'object' ? Object.values(value).map(textOf).join('\n') : String(value ?? '');
}
