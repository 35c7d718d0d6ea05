import { type CompleteAnswer, piecesOf, type SeenMessage, type WireFormat } from './script.ts';

interface Item {
  type?: string;
  role?: string;
  content?: string | { text?: string }[];
  call_id?: string;
  name?: string;
  arguments?: string;
  output?: string;
}

/** An output item as it ends, and the events that stream it. */
interface OutputItem {
  item: { id: string; [field: string]: unknown };
  events: object[];
}

export const responsesFormat: WireFormat = {
  read(body) {
    const { input = [], tools = [] } = body as { input?: Item[]; tools?: { name: string }[] };
    const messages: SeenMessage[] = [];
    for (const { type, role = '', content = '', call_id: id = '', name = '', ...item } of input) {
      if (type === 'reasoning') continue;
      if (type === 'function_call_output') {
        messages.push({ role: 'tool', text: item.output ?? '', calls: [], callID: id });
      } else if (type === 'function_call') {
        if (messages.at(-1)?.role !== 'assistant') messages.push({ role: 'assistant', text: '', calls: [] });
        messages.at(-1)?.calls.push({ id, tool: name, rawArguments: item.arguments ?? '' });
      } else {
        const text =
          typeof content === 'string' ? content : content.flatMap((part) => part.text ?? []).join('\n');
        messages.push({ role: role === 'developer' ? 'system' : role, text, calls: [] });
      }
    }
    return { messages, toolNames: tools.map(({ name }) => name) };
  },

  stream(answer) {
    const events = [
      { type: 'response.created', response: responseOf(answer, []) },
      ...outputOf(answer).flatMap(({ item, events }, output_index) => [
        { type: 'response.output_item.added', output_index, item: { ...item, encrypted_content: undefined } },
        ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
        { type: 'response.output_item.done', output_index, item },
      ]),
      {
        type: answer.finishReason === 'length' ? 'response.incomplete' : 'response.completed',
        response: responseOf(answer, []),
      },
    ];
    return events.map((event) => `data: ${JSON.stringify(event)}\n\n`);
  },

  whole: (answer) => responseOf(answer, outputOf(answer)),
};

function outputOf({ id: answerID, reasoning, text, calls, signature }: CompleteAnswer): OutputItem[] {
  const thinking = {
    item: {
      type: 'reasoning',
      id: `rs_${answerID}`,
      encrypted_content: signature,
      summary: [{ type: 'summary_text', text: reasoning }],
    },
    events: [
      { type: 'response.reasoning_summary_part.added', summary_index: 0 },
      { type: 'response.reasoning_summary_text.delta', summary_index: 0, delta: reasoning },
      { type: 'response.reasoning_summary_part.done', summary_index: 0 },
    ],
  };
  const prose = {
    item: {
      type: 'message',
      id: `msg_${answerID}`,
      role: 'assistant',
      content: [{ type: 'output_text', text, annotations: [] }],
    },
    events: piecesOf(text).map((delta) => ({ type: 'response.output_text.delta', delta })),
  };
  const uses = calls.map(({ id, tool, rawArguments }) => ({
    item: {
      type: 'function_call',
      id: `fc_${id}`,
      call_id: id,
      name: tool,
      arguments: rawArguments,
      status: 'completed',
    },
    events: [{ type: 'response.function_call_arguments.delta', delta: rawArguments }],
  }));
  return [...(reasoning ? [thinking] : []), ...(text ? [prose] : []), ...uses];
}

function responseOf({ usage, finishReason, id }: CompleteAnswer, output: OutputItem[]): object {
  return {
    id: `resp_${id}`,
    created_at: 0,
    model: 'scripted',
    output: output.map(({ item }) => item),
    incomplete_details: finishReason === 'length' ? { reason: 'max_output_tokens' } : null,
    usage: usage && {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached },
      output_tokens: usage.output,
    },
  };
}
