/** Each asks `kerf` itself, so none goes out of date. With no answer, the shell completes a file's name. */
export const SCRIPTS = {
  bash: `_kerf() {
  local line
  COMPREPLY=()
  while IFS= read -r line; do
    COMPREPLY+=("\${line%%$'\\t'*}")
  done < <(kerf completions bash -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _kerf kerf
`,
  zsh: `#compdef kerf
_kerf() {
  local -a found
  found=(\${(f)"$(kerf completions zsh -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  found=(\${found/$'\\t'/:})
  if (( $#found )); then _describe kerf found; else _files; fi
}
if [ "$funcstack[1]" = _kerf ]; then _kerf; else compdef _kerf kerf; fi
`,
  fish: `function __kerf_complete
  set -l word (commandline -ct)
  set -l found (kerf completions fish -- (commandline -opc)[2..] "$word" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$word"; end
end
complete -c kerf -f -a '(__kerf_complete)'
`,
};
