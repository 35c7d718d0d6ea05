import { matchesKey } from '@earendil-works/pi-tui/dist/keys.js';
import { folderRecord } from '@kerf/runtime/settings';
import { reportFailure } from '../exit.ts';
import { log } from '../log.ts';
import type { Theme } from '../terminal/draw/theme.ts';
import { clipboardImage } from '../terminal/input/clipboard.ts';
import { completion } from '../terminal/input/completion.ts';
import { editExternally } from '../terminal/input/external-editor.ts';
import { createImages, droppedImages } from '../terminal/input/images.ts';
import type { ShowPicker } from '../terminal/input/picker.ts';
import { PromptEditor } from '../terminal/input/prompt-editor.ts';
import type { Screen } from '../terminal/screen/screen.ts';
import type { Conversation, ConversationSetup } from './conversation.ts';
import { addToHistory, readHistory } from './history.ts';

/** Where a message is written: the editor, with its history, completion and images. */
export interface Composer {
  editor: PromptEditor;
  takeKey(data: string): void;
  paste(text: string): void;
  /** Whether `$EDITOR` has the terminal. */
  readonly isAway: boolean;
}

interface ComposerParts {
  conversation: Conversation;
  screen: Screen;
  theme: Theme;
  pick: ShowPicker;
  /** Returns true for an entry that answered a question, and so is no message. */
  intercept(text: string): boolean;
}

export function createComposer({ kerf, plan }: ConversationSetup, parts: ComposerParts): Composer {
  const { conversation, screen, theme, pick, intercept } = parts;
  const { dataDirectory, directory, secrets } = plan.settings;
  const historyFile = folderRecord(dataDirectory, 'history', directory);
  const editor = new PromptEditor(screen, theme);
  const images = createImages();
  let isAway = false;

  for (const entry of readHistory(historyFile) ?? []) editor.remember(entry);
  editor.setAutocompleteProvider(
    completion({
      commands: conversation.commands,
      findFiles: (query) => kerf.sessions.findFiles(directory, query),
    }),
  );
  editor.onEntry = (text) => {
    if (intercept(text) || text === '') return;
    editor.remember(text);
    addToHistory(historyFile, text, secrets);
    conversation.enter(text, images.in(text));
  };

  async function searchHistory(): Promise<void> {
    const entries = (readHistory(historyFile) ?? []).reverse().map((label) => ({ label }));
    const chosen = await pick('What you have typed here', entries);
    if (chosen) editor.text = chosen.label;
  }

  async function openEditor(): Promise<void> {
    isAway = true;
    screen.stop();
    try {
      editor.text = await editExternally(editor.text);
    } finally {
      isAway = false;
      screen.start();
    }
  }

  async function pasteImage(): Promise<void> {
    const bytes = await clipboardImage();
    if (bytes) editor.insertTextAtCursor(`${images.add(bytes)} `);
    else log.info('No image was found on the clipboard. On Linux, reading one takes wl-paste or xclip.');
  }

  /** Takes the last message that waits for the model back into the editor. */
  function withdraw(): boolean {
    const text = conversation.withdraw();
    if (text !== undefined) editor.giveBack(text);
    return text !== undefined;
  }

  function run(action: () => Promise<void>): void {
    void action()
      .catch(reportFailure)
      .then(() => screen.requestRender());
  }

  return {
    editor,
    get isAway() {
      return isAway;
    },
    takeKey(data) {
      if (matchesKey(data, 'ctrl+r')) run(searchHistory);
      else if (matchesKey(data, 'ctrl+g')) run(openEditor);
      else if (matchesKey(data, 'ctrl+v')) run(pasteImage);
      else if (matchesKey(data, 'alt+up')) withdraw();
      else if (!(editor.isEmpty && matchesKey(data, 'up') && withdraw())) editor.handleInput(data);
    },
    paste(text) {
      const dropped = droppedImages(text);
      if (dropped) editor.insertTextAtCursor(dropped.map((path) => `${images.add(path)} `).join(''));
      // Some terminals paste nothing when the clipboard holds an image.
      else if (text === '') run(pasteImage);
      else editor.paste(text);
    },
  };
}
