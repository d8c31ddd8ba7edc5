// A scripted stand-in for the Messages API. It shows what a model is sent, not what one would do.
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

function sendReply(response, request, number, reply) {
  const isText = typeof reply === 'string';
  const block = isText
    ? { type: 'text', text: reply }
    : { type: 'tool_use', id: `toolu_${number}`, name: reply.tool, input: reply.input ?? {} };
  const ending = { stop_reason: isText ? 'end_turn' : 'tool_use' };
  const usage = { input_tokens: 100, output_tokens: 10 };
  const message = { id: `msg_${number}`, type: 'message', role: 'assistant', model: request.model, usage };
  if (!request.stream) {
    response.end(JSON.stringify({ ...message, content: [block], ...ending }));
    return;
  }

  response.setHeader('content-type', 'text/event-stream');
  const send = (type, fields) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  const delta = isText
    ? { type: 'text_delta', text: reply }
    : { type: 'input_json_delta', partial_json: JSON.stringify(block.input) };
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  send('content_block_start', { index: 0, content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) } });
  send('content_block_delta', { index: 0, delta });
  send('content_block_stop', { index: 0 });
  send('message_delta', { delta: ending, usage });
  send('message_stop', {});
  response.end();
}

/** Each request of the conversation itself is kept in `requests`, and takes one of `replies`: text or {tool, input}. */
export async function startModel(replies) {
  const requests = [];
  const remaining = [...replies];
  let count = 0;
  const server = http.createServer(async (incoming, response) => {
    const body = await text(incoming);
    response.setHeader('content-type', 'application/json');
    if (incoming.url.includes('count_tokens')) {
      response.end(JSON.stringify({ input_tokens: Math.ceil(body.length / 4) }));
    } else if (incoming.url.startsWith('/v1/messages')) {
      const request = JSON.parse(body);
      let reply = '{"ok":true}';
      if (/create a detailed summary/i.test(JSON.stringify(request.messages.slice(-2)))) {
        reply = '<summary>A summary.</summary>';
      } else if (request.tools?.length) {
        requests.push(request);
        reply = remaining.shift() ?? 'Done.';
      }
      sendReply(response, request, ++count, reply);
    } else {
      response.writeHead(404).end('{}');
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close: () => server.close() };
}
