// What both tests need: a scratch home, and a call of every tool.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchServer(test) {
  const home = mkdtempSync(join(tmpdir(), 'daybook-'));
  test.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return { command: process.env.DAYBOOK, args: ['mcp'], cwd: home, env: { HOME: home, TZ: 'UTC', LANG: 'C.UTF-8' } };
}

// Each is a tool, its arguments, and what its reply must match.
export const calls = [
  ['journal_add', { title: 'Rate limiting', description: 'Token bucket 🪣', project: 'api' }, /\(ID: 1\)/],
  ['journal_auto_capture', { title: 'Retry policy', description: '', project: 'old' }, /\(ID: 2\)/],
  ['journal_edit', { entry_id: 1, tags: ['perf'] }, /change 3/],
  ['undo', { change_id: 3 }, /Reverted 1 record/],
  ['journal_search', { query: 'bucket' }, /\*\*\[1\]\*\* Rate limiting/],
  ['recall', { query: 'how do we limit the rate?' }, /Token bucket 🪣/],
  ['journal_time_query', { time_expression: 'last 2 days' }, /2 found/],
  ['journal_list_recent', {}, /2 found/],
  ['journal_get', { entry_ids: [2] }, /auto-capture/],
  ['journal_list_projects', {}, /- api: 1 entries/],
  ['journal_stats', {}, /Total Entries: 2/],
  ['journal_export', { file_path: 'out.db' }, /Exported journal to \/.*out\.db/],
  ['journal_import', { file_path: 'out.db' }, /Imported 0 new entries/],
  ['journal_delete_by_project', { project: 'old' }, /Deleted 1 entries/],
  ['add_memory', { position: [], description: 'a' }, /"position":\["a"\]/],
  ['add_memory', { position: [], description: 'b' }, /"position":\["b"\]/],
  ['edit_memory', { position: ['b'], content: 'fact' }, /"updated_at":"2/],
  ['move_memory', { position: ['b'], new_parent: ['a'] }, /"position":\["a","b"\]/],
  ['read_memory', { position: ['a', 'b'] }, /"content":"fact"/],
  ['read_memory', { position: ['missing'] }, /^{"error":/],
  ['list_children', { position: [] }, /"children_count":1/],
  ['remove_memory', { position: ['a'] }, /"children_removed":1/],
  ['note_add', { text: 'later' }, /^saved note 1: later$/],
  ['note_list', {}, /^1\. later$/],
  ['note_remove', { note_id: 1 }, /^removed note 1/],
  ['journal_delete', { entry_id: 9 }, /Entry 9 not found/],
];
