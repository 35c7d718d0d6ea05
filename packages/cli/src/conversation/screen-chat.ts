import { matchesKey } from '@earendil-works/pi-tui/dist/keys.js';
import type { Session } from '@kerf/agent';
import { runningTurn } from '@kerf/schema';
import { EXIT, onInterrupt } from '../exit.ts';
import { showLogOn } from '../log.ts';
import { agentColour, footerLines } from '../terminal/draw/footer.ts';
import { fit, wrap } from '../terminal/draw/layout.ts';
import { inputLines } from '../terminal/draw/messages.ts';
import { createTheme, useBackground } from '../terminal/draw/theme.ts';
import { copyToClipboard } from '../terminal/input/clipboard.ts';
import { markedPaste, readPastes } from '../terminal/input/pastes.ts';
import { createPicker, type Picker, type ShowPicker } from '../terminal/input/picker.ts';
import { openQuestion, type QuestionPanel } from '../terminal/input/question.ts';
import { oneLine, printable } from '../terminal/printable.ts';
import { Screen } from '../terminal/screen/screen.ts';
import { createScrollback } from '../terminal/screen/scrollback.ts';
import type { SessionView } from '../terminal/session/session-view.ts';
import { SPINNER_MS, spinnerFrame } from '../terminal/spinner.ts';
import { createComposer } from './composer.ts';
import { type ConversationSetup, createConversation } from './conversation.ts';
import { trackFooter } from './footer-facts.ts';
import { KEYS } from './help.ts';

const BACKGROUND_WAIT_MS = 100;
const WAITING_SHOWN = 5;

/** The conversation on a terminal that can redraw. Resolves, when the person leaves, with the session to carry on. */
export async function screenChat(setup: ConversationSetup): Promise<string | undefined> {
  const screen = new Screen();
  const scrollback = createScrollback(screen);
  const theme = createTheme();
  const { paint } = theme;
  const preferences = { showsReasoning: setup.flags.reasoning === true };
  const redraw = (): void => screen.requestRender();
  let view: SessionView | undefined;
  let picker: Picker | undefined;
  let panel: QuestionPanel | undefined;
  let spinner: NodeJS.Timeout | undefined;
  let stops = 0;

  const print = (text: string): void => scrollback.add(wrap(printable(text), screen.width));
  const pick: ShowPicker = (title, options) =>
    new Promise((resolve) => {
      picker = createPicker(title, options, theme, (option) => {
        picker = undefined;
        resolve(option);
      });
      redraw();
    });
  const conversation = createConversation(setup, {
    keys: KEYS,
    follow,
    echo: (line) => scrollback.add(inputLines(line, screen.width, theme)),
    print,
    printDiff: (diff) => view?.printDiff(diff),
    choose: async ({ title, options }) => (await pick(title, options))?.line,
    draft: (text) => editor.giveBack(text),
    copy(text) {
      copyToClipboard(text);
      print('Copied.');
    },
    refresh() {
      if (conversation.entries.length === 0) footer.refresh();
      redraw();
    },
  });
  const footer = trackFooter(setup, conversation, redraw);
  const intercept = (text: string): boolean => panel?.takeEntry(text) === true;
  const composer = createComposer(setup, { conversation, screen, theme, pick, intercept });
  const { editor } = composer;

  async function follow(session: Session): Promise<Disposable> {
    const [{ openSessionView }] = await Promise.all([
      import('../terminal/session/session-view.ts'),
      background,
    ]);
    if (view) scrollback.add([paint('dim', '─'.repeat(screen.width))]);
    const context = { session, screen, scrollback, theme, preferences };
    const opened = openSessionView(context, () => conversation.enter('/build'));
    view = opened;
    const stop = session.subscribe((event) => {
      if (event.type === 'input.returned') editor.giveBack(event.text);
      if (event.type === 'turn.finished') footer.refresh();
    });
    redraw();
    return {
      [Symbol.dispose](): void {
        stop();
        opened[Symbol.dispose]();
      },
    };
  }

  function isBusy(): boolean {
    const state = conversation.session?.state;
    return conversation.entries.length > 0 || (state !== undefined && runningTurn(state) !== undefined);
  }

  /** Messages that the model has not had yet. */
  function waitingRows(width: number): string[] {
    const state = conversation.session?.state;
    const [first = '', ...later] = conversation.entries;
    const isTurn = state !== undefined && runningTurn(state) !== undefined;
    const waiting = [...(state?.pendingInputs ?? []).map(({ text }) => text), ...later];
    const isStarting = first !== '' && !first.startsWith('!') && !isTurn && !picker;
    const sending = first.startsWith('/') ? [] : ['', ...inputLines(first, width, theme)];
    const what = `${spinnerFrame()} ${first.startsWith('/') ? 'Working' : 'Starting'}`;
    return [
      ...(isStarting
        ? [...sending, '', fit(paint('cyan', what) + paint('dim', ' · Esc interrupts'), width)]
        : []),
      ...(waiting.length > 0
        ? ['', fit(paint('dim', 'Waiting for the next step · ↑ takes the last back'), width)]
        : []),
      ...waiting
        .slice(-WAITING_SHOWN)
        .map((text) => fit(`  ${paint('dim', '↳')} ${oneLine(text, 300)}`, width)),
    ];
  }

  function render(width: number): string[] {
    // Behind a list, a question would be ready for the Enter that closes the list.
    const question = picker ? undefined : view?.question();
    if (question?.id !== panel?.id) panel = question && openQuestion(question, editor, theme);
    if (isBusy() && !panel && !picker) spinner ??= setInterval(redraw, SPINNER_MS);
    else spinner = void clearInterval(spinner);

    editor.accent = agentColour(conversation.agent);
    const below =
      stops > 0
        ? [paint('dim', '  Press Ctrl-C again to leave.')]
        : footerLines(footer.facts(), width, theme);
    const input = picker?.render(width, screen.height) ?? [...editor.render(width), ...below];
    const asked = panel ? ['', ...panel.rows(width, screen.height - input.length - 2)] : [];
    return [...(view?.rows(width) ?? []), ...waitingRows(width), ...asked, '', ...input];
  }

  /** Interrupts, or clears the editor. Straight after itself it leaves, and a third time it does not wait for that. */
  function onCtrlC(): void {
    if (!isBusy() && !editor.isEmpty) editor.text = '';
    else if (++stops === 1) conversation.interrupt();
    else if (stops === 2) conversation.leave();
    else process.exit(EXIT.interrupted);
  }

  function onKey(data: string): void {
    if (pastes.take(data)) return;
    const is = (key: Parameters<typeof matchesKey>[1]): boolean => matchesKey(data, key);
    if (!is('ctrl+c')) stops = 0;
    if (is('ctrl+z')) screen.suspend();
    else if (is('ctrl+l')) screen.clearWindow();
    else if (picker) picker.handleInput(data);
    else if (is('ctrl+c')) onCtrlC();
    else if (editor.isShowingAutocomplete()) composer.takeKey(data);
    else if (panel?.takeKey(data)) return;
    else if (is('escape')) conversation.session?.skipChecks() || conversation.interrupt();
    else if (is('ctrl+d') && editor.isEmpty) conversation.leave();
    else if (is('ctrl+o'))
      void pick('Show in full', view?.expandables() ?? []).then((chosen) => chosen?.expand());
    else if (is('ctrl+t')) {
      preferences.showsReasoning = !preferences.showsReasoning;
      print(`Reasoning is ${preferences.showsReasoning ? 'shown' : 'folded'} from now on.`);
    } else if (is('shift+tab')) {
      conversation.setAgent(conversation.agent === 'plan' ? 'build' : 'plan');
      footer.refresh();
    } else composer.takeKey(data);
  }

  using pastes = readPastes((text) => {
    if (picker) picker.handleInput(markedPaste(oneLine(text, 200)));
    else composer.paste(text);
    panel?.standBack();
    redraw();
  });
  using _signals = onInterrupt(conversation.leave, { SIGINT: () => composer.isAway || onCtrlC() });
  const root = { render, handleInput: onKey, invalidate: () => editor.invalidate() };
  screen.addChild(root);
  screen.setFocus(root);
  screen.start();
  const onLateReply = (colours: { background?: Parameters<typeof useBackground>[1] }): void =>
    useBackground(theme, colours.background);
  const background = screen
    .queryTerminalColors({ timeoutMs: BACKGROUND_WAIT_MS, onLateReply })
    .then(onLateReply);
  showLogOn((line) => scrollback.add(wrap(line, screen.width), { group: 'log' }));
  try {
    footer.refresh();
    conversation.begin();
    return await conversation.ended;
  } finally {
    clearInterval(spinner);
    showLogOn();
    // With the Kitty protocol, the release of the last key would otherwise reach the shell.
    await screen.terminal.drainInput(200, 20);
    screen.stop();
  }
}
