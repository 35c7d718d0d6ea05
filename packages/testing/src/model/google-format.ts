import { type CompleteAnswer, piecesOf, type SeenMessage, type WireFormat } from './script.ts';

interface Part {
  text?: string;
  thought?: boolean;
  functionCall?: { id?: string; name: string; args: unknown };
  functionResponse?: { id?: string; response: { content?: unknown } };
}

interface Content {
  role?: string;
  parts: Part[];
}

export const googleFormat: WireFormat = {
  read(body) {
    const {
      systemInstruction,
      contents = [],
      tools = [],
    } = body as {
      systemInstruction?: Content;
      contents?: Content[];
      tools?: { functionDeclarations: { name: string }[] }[];
    };
    return {
      messages: [...(systemInstruction ? [systemInstruction] : []), ...contents].flatMap(readContent),
      toolNames: tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)),
    };
  },

  stream(answer) {
    const chunks = partsOf(answer).map((part) => ({
      candidates: [{ content: { role: 'model', parts: [part] } }],
    }));
    return [...chunks, responseOf(answer, [])].map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`);
  },

  whole: (answer) => responseOf(answer, partsOf(answer)),
};

function readContent({ role = 'system', parts }: Content): SeenMessage[] {
  const results = parts.flatMap(({ functionResponse: result }) =>
    result ? [{ role: 'tool', text: String(result.response.content), calls: [], callID: result.id }] : [],
  );
  if (results.length === parts.length) return results;
  const calls = parts.flatMap(({ functionCall: call }) =>
    call ? [{ id: call.id ?? '', tool: call.name, rawArguments: JSON.stringify(call.args) }] : [],
  );
  const text = parts.flatMap((part) => (part.thought ? [] : (part.text ?? []))).join('\n');
  return [...results, { role: role === 'model' ? 'assistant' : role, text, calls }];
}

/** Gemini signs the first call of a reply, or else its last text. */
function partsOf({ reasoning, text, calls, signature }: CompleteAnswer): object[] {
  const pieces = piecesOf(text);
  return [
    ...(reasoning ? [{ text: reasoning, thought: true }] : []),
    ...pieces.map((piece, index) => ({
      text: piece,
      thoughtSignature: calls.length === 0 && index === pieces.length - 1 ? signature : undefined,
    })),
    ...calls.map(({ id, tool, rawArguments }, index) => ({
      functionCall: { id, name: tool, args: JSON.parse(rawArguments) },
      thoughtSignature: index === 0 ? signature : undefined,
    })),
  ];
}

function responseOf({ usage, finishReason }: CompleteAnswer, parts: object[]): object {
  return {
    candidates: [
      { content: { role: 'model', parts }, finishReason: finishReason === 'length' ? 'MAX_TOKENS' : 'STOP' },
    ],
    usageMetadata: usage && {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output,
    },
  };
}
